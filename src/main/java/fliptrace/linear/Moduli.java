package fliptrace.linear;

import fliptrace.message.RefusalException;
import java.util.ArrayList;
import java.util.List;

/** The moduli that a puzzle may be given. */
public final class Moduli {
  public static final int LARGEST = 97;

  private Moduli() {}

  public static List<Integer> all() {
    List<Integer> all = new ArrayList<>();
    for (int modulus = 2; modulus <= LARGEST; modulus++) {
      all.add(modulus);
    }
    return all;
  }

  public static int require(int modulus) {
    if (modulus < 2 || modulus > LARGEST) {
      throw new RefusalException("linear.modulus", modulus, LARGEST);
    }
    return modulus;
  }
}
