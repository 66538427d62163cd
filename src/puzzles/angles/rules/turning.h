/* Turning points about the origin by way of an angle and without one, in real single or double
 * precision, and how far each route drifts from the truth. */
#pragma once

#include <glib.h>

enum {
  AY_FIGURE_POINTS = 10,
  AY_MAX_REPEATS = 10000,
  AY_MAX_DRIFT_SAMPLES = 100
};

typedef enum {
  AY_PRECISION_DOUBLE,
  AY_PRECISION_SINGLE
} AyPrecision;

typedef enum {
  AY_ROUTE_POLAR,
  AY_ROUTE_DIRECT,
  AY_ROUTE_COUNT
} AyRoute;

/* The turn whose cosine and sine are the first two over the third. */
typedef struct {
  int cosine, sine, hypotenuse;
} AyRotation;

typedef struct {
  double x, y;
} AyVector;

typedef struct {
  AyVector start[AY_FIGURE_POINTS];
  AyVector end[AY_FIGURE_POINTS];                         /* where they belong */
  AyVector errors[AY_ROUTE_COUNT][AY_FIGURE_POINTS];      /* from there to where each route put them */
  double drift[AY_ROUTE_COUNT];                           /* the longest of those */
  AyVector history[AY_ROUTE_COUNT][AY_MAX_DRIFT_SAMPLES]; /* the number of turns, and the drift by then */
  int samples;
} AyDrift;

/* Turns each point once. In single precision the points must be values that a float holds. */
void ay_turn_points(AyVector *points, int count, AyRotation rotation, AyRoute route, AyPrecision precision);
AyVector ay_vector_round(AyVector vector, AyPrecision precision);
/* Turns a small boat, whose middle is at `place`, again and again. */
void ay_drift_measure(AyDrift *self, AyVector place, AyRotation rotation, int repeats, AyPrecision precision);
