#include "puzzles/angles/rules/accuracy.h"

#include <tgmath.h>

#define HEADING_STEP 2.399963229728653L /* the golden angle, so that no heading is a round one */

/* Rounding can push the dot product past 1, where neither formula has a value. */
#define DEFINE_SINES(Real)                                                                                   \
  static void sines_##Real(AyVector one, AyVector other, double *sines) {                                    \
    const Real ax = (Real)one.x, ay = (Real)one.y, bx = (Real)other.x, by = (Real)other.y;                   \
    const Real dot = fmin(ax * bx + ay * by, (Real)1);                                                       \
    sines[AY_SINE_ACOS] = (double)sin(acos(dot));                                                            \
    sines[AY_SINE_ROOT] = (double)sqrt(1 - dot * dot);                                                       \
    sines[AY_SINE_CROSS] = (double)(ax * by - ay * bx);                                                      \
  }

DEFINE_SINES(float)
DEFINE_SINES(double)

AySineErrors ay_sine_errors(double angle, AyPrecision precision) {
  const long double sine = sin((long double)angle), cosine = cos((long double)angle);
  AySineErrors errors = {{G_MAXDOUBLE, G_MAXDOUBLE, G_MAXDOUBLE}};
  for (int i = 1; i <= AY_HEADINGS; i++) {
    const long double x = cos(i * HEADING_STEP), y = sin(i * HEADING_STEP);
    const AyVector one = {(double)x, (double)y},
                   other = {(double)(cosine * x - sine * y), (double)(sine * x + cosine * y)};
    double sines[AY_SINE_COUNT];
    (precision == AY_PRECISION_SINGLE ? sines_float : sines_double)(one, other, sines);
    for (AySineWay way = 0; way < AY_SINE_COUNT; way++) {
      const double error = (double)fabs((sines[way] - sine) / sine);
      errors.least[way] = fmin(errors.least[way], error);
      errors.worst[way] = fmax(errors.worst[way], error);
    }
  }
  return errors;
}

void ay_six_functions(double cosine, gboolean below, double values[AY_TRIG_COUNT]) {
  const double sine = (below ? -1 : 1) * sqrt((1 - cosine) * (1 + cosine));
  values[AY_TRIG_COS] = cosine;
  values[AY_TRIG_SIN] = sine;
  values[AY_TRIG_TAN] = sine / cosine;
  values[AY_TRIG_SEC] = 1 / cosine;
  values[AY_TRIG_CSC] = 1 / sine;
  values[AY_TRIG_COT] = cosine / sine;
}
