/* The parameters of the three views, all that follows from them, and the words that the views share. */
#pragma once

#include "core/params.h"
#include "puzzles/angles/rules/accuracy.h"
#include "puzzles/angles/rules/triangle.h"

#define AY_LEAST_ANGLE 1e-10
#define AY_GREATEST_ANGLE 1.0
#define AY_BOAT_BOUND 0.7

typedef enum {
  AY_ANGLES_TRIANGLE,
  AY_ANGLES_TURNING,
  AY_ANGLES_PARALLEL
} AyAnglesView;

/* Beyond the triangle, only the part for the view is filled in. */
typedef struct {
  AyAnglesView view;
  gboolean numbers; /* they can be hidden, to be worked out first */
  AyPrecision precision;

  AyTriangle triangle;
  int corner; /* with the protractor */
  int grid;

  AyRotation rotation;
  int repeats;
  AyVector boat;
  AyDrift drift;

  double angle;
  AySineErrors errors;
  gboolean below;
  double functions[AY_TRIG_COUNT];
} AyAnglesState;

extern const AyParamSpec ay_angles_params[];
extern const AyChoice ay_angles_laws[]; /* by AyLaw */
extern const char *const ay_corner_keys[3];
extern const char *const ay_corner_names[3];
extern const char *const ay_corner_numbers[3]; /* lowered, for a spread or the quadrance opposite */
extern const char *const ay_sine_formulas[AY_SINE_COUNT];

AyAnglesState *ay_angles_new(const AyParams *params);
AyRotation ay_angles_rotation(const AyParams *params);

const char *ay_route_name(AyRoute route);
/* For the screen: "1.2 × 10⁻⁸", or a plain number if it is near 1. */
char *ay_angles_scientific(double number);
char *ay_angles_percent(double share);
/* A drift, or the word for none. */
char *ay_angles_drift_text(double drift);
