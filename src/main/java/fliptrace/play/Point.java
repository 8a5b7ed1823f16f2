package fliptrace.play;

/** A place or a direction in a drawing. Square roots are exact in every engine; sines are not. */
record Point(double x, double y) {
  Point plus(Point other) {
    return new Point(x + other.x, y + other.y);
  }

  Point minus(Point other) {
    return new Point(x - other.x, y - other.y);
  }

  Point times(double factor) {
    return new Point(x * factor, y * factor);
  }

  double dot(Point other) {
    return x * other.x + y * other.y;
  }

  double length() {
    return Math.sqrt(dot(this));
  }

  /** The same direction with length 1; rightwards for no direction. */
  Point unit() {
    return length() < 1e-9 ? new Point(1, 0) : times(1 / length());
  }

  /** Turned by a right angle. */
  Point across() {
    return new Point(-y, x);
  }

  /** Its sign tells on which side of the line this point lies. */
  double side(Point from, Point to) {
    return minus(from).dot(to.minus(from).across());
  }

  double distanceToSegment(Point from, Point to) {
    Point along = to.minus(from).unit();
    double reach = Math.max(0, Math.min(minus(from).dot(along), to.minus(from).length()));
    return minus(from.plus(along.times(reach))).length();
  }

  /** As a path writes it. */
  String written() {
    return (int) Math.floor(x + 0.5) + " " + (int) Math.floor(y + 0.5);
  }
}
