/* Times M4RI on a matrix of 0s and 1s: m4ri ROWS COLUMNS RUNS < digits. Prints the median
 * milliseconds to reach echelon form, and the rank. */
#include <m4ri/m4ri.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec * 1e3 + time.tv_nsec / 1e6;
}

static int ascending(const void *one, const void *other) {
  double difference = *(const double *)one - *(const double *)other;
  return (difference > 0) - (difference < 0);
}

int main(int count, char **arguments) {
  if (count != 4) {
    fputs("usage: m4ri ROWS COLUMNS RUNS < digits\n", stderr);
    return 2;
  }
  int rows = atoi(arguments[1]), columns = atoi(arguments[2]), runs = atoi(arguments[3]);
  mzd_t *matrix = mzd_init(rows, columns);
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      mzd_write_bit(matrix, row, column, getchar() == '1');
    }
  }
  double times[runs];
  rci_t rank = 0;
  for (int run = 0; run < runs; run++) {
    mzd_t *copy = mzd_copy(NULL, matrix);
    double start = now();
    rank = mzd_echelonize_m4ri(copy, /* full= */ 0, /* k= */ 0);
    times[run] = now() - start;
    mzd_free(copy);
  }
  qsort(times, runs, sizeof *times, ascending);
  printf("%f %d\n", times[runs / 2], rank);
  return 0;
}
