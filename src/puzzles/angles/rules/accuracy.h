/* Three ways to the sine of the angle between two unit vectors, and how wrong each is; and the six
 * trigonometric functions from a cosine alone. */
#pragma once

#include "puzzles/angles/rules/turning.h"

enum {
  AY_HEADINGS = 24
};

typedef enum {
  AY_SINE_ACOS, /* sin(acos(dot)) */
  AY_SINE_ROOT, /* √(1 − dot²) */
  AY_SINE_CROSS,
  AY_SINE_COUNT,
} AySineWay;

/* Relative errors, over AY_HEADINGS directions of the first vector. */
typedef struct {
  double least[AY_SINE_COUNT], worst[AY_SINE_COUNT];
} AySineErrors;

typedef enum {
  AY_TRIG_COS,
  AY_TRIG_SIN,
  AY_TRIG_TAN,
  AY_TRIG_SEC,
  AY_TRIG_CSC,
  AY_TRIG_COT,
  AY_TRIG_COUNT,
} AyTrig;

AySineErrors ay_sine_errors(double angle, AyPrecision precision);
/* `below` says that the angle lies in the third or fourth quadrant. An undefined value is not finite. */
void ay_six_functions(double cosine, gboolean below, double values[AY_TRIG_COUNT]);
