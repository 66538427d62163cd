#include "puzzles/rope/rules/height.h"

#include <glib.h>
#include <math.h>

#define SERIES_BELOW 0.5
#define FIRST_TERM_BELOW 1e-9

enum {
  SERIES_TERMS = 28,
  NEWTON_STEPS = 8
};

/* tan t − t, from slope = tan t. The two nearly cancel for a small angle, so there it is a series. */
static double excess(double slope) {
  if (slope >= SERIES_BELOW)
    return slope - atan(slope);
  double sum = 0;
  for (int k = SERIES_TERMS; k > 0; k--)
    sum = 1.0 / (2 * k + 1) - slope * slope * sum;
  return slope * slope * slope * sum;
}

double ay_rope_gap(double extra) {
  return extra / (2 * G_PI);
}

/* Solves tan t − t = extra / 2R for tan t, which unlike t keeps its digits near a quarter-turn. The
 * function is convex and the first value is right at both extremes, so Newton's method settles fast. */
AyRopePeak ay_rope_peak(double radius, double extra) {
  const double wanted = extra / (2 * radius);
  double slope = cbrt(extra) * cbrt(1.5 / radius) + wanted;
  for (int step = 0; step < NEWTON_STEPS && slope > FIRST_TERM_BELOW; step++)
    slope -= (excess(slope) - wanted) * (1 + 1 / (slope * slope));
  return (AyRopePeak){radius * slope * slope / (hypot(1, slope) + 1), atan(slope)};
}

double ay_rope_extra_for_peak(double radius, double height) {
  return 2 * radius * excess(sqrt(height * (2 * radius + height)) / radius);
}
