#include "puzzles/angles/rules/turning.h"

#include <tgmath.h>

#define SAMPLE_RATIO 1.12

/* The hull, the mainsail and the jib. */
static const AyVector boat[AY_FIGURE_POINTS] = {{-0.27, -0.11}, {0.29, -0.11}, {0.18, -0.24},  {-0.2, -0.24},
                                                {-0.01, -0.07}, {-0.01, 0.33}, {-0.25, -0.07}, {0.03, -0.07},
                                                {0.03, 0.25},   {0.25, -0.07}};

/* One text for both precisions: tgmath.h picks the functions that go with the type. */
#define DEFINE_ROUTES(Real)                                                                                  \
  static void turn_polar_##Real(AyVector *points, int count, AyRotation rotation) {                          \
    const Real turn = atan2((Real)rotation.sine, (Real)rotation.cosine);                                     \
    for (int i = 0; i < count; i++) {                                                                        \
      const Real x = (Real)points[i].x, y = (Real)points[i].y;                                               \
      const Real radius = sqrt(x * x + y * y), angle = atan2(y, x) + turn;                                   \
      points[i] = (AyVector){(double)(radius * cos(angle)), (double)(radius * sin(angle))};                  \
    }                                                                                                        \
  }                                                                                                          \
  static void turn_direct_##Real(AyVector *points, int count, AyRotation rotation) {                         \
    const Real cosine = (Real)rotation.cosine / (Real)rotation.hypotenuse;                                   \
    const Real sine = (Real)rotation.sine / (Real)rotation.hypotenuse;                                       \
    for (int i = 0; i < count; i++) {                                                                        \
      const Real x = (Real)points[i].x, y = (Real)points[i].y;                                               \
      points[i] = (AyVector){(double)(cosine * x - sine * y), (double)(sine * x + cosine * y)};              \
    }                                                                                                        \
  }

DEFINE_ROUTES(float)
DEFINE_ROUTES(double)

void ay_turn_points(AyVector *points, int count, AyRotation rotation, AyRoute route, AyPrecision precision) {
  const gboolean single = precision == AY_PRECISION_SINGLE;
  if (route == AY_ROUTE_POLAR) {
    (single ? turn_polar_float : turn_polar_double)(points, count, rotation);
  } else if (rotation.cosine == -rotation.hypotenuse) {
    for (int i = 0; i < count; i++)
      points[i] = (AyVector){-points[i].x, -points[i].y};
  } else if (rotation.sine == rotation.hypotenuse) {
    for (int i = 0; i < count; i++)
      points[i] = (AyVector){-points[i].y, points[i].x};
  } else {
    (single ? turn_direct_float : turn_direct_double)(points, count, rotation);
  }
}

/* The floats are stored, so that no optimiser can skip the rounding. */
AyVector ay_vector_round(AyVector vector, AyPrecision precision) {
  const volatile float x = (float)vector.x, y = (float)vector.y;
  return precision == AY_PRECISION_SINGLE ? (AyVector){(double)x, (double)y} : vector;
}

/* Compares both routes with the start turned by this cosine and sine. */
static void take_sample(AyDrift *self, AyVector points[][AY_FIGURE_POINTS], long double cosine,
                        long double sine, int turns) {
  for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++) {
    self->drift[route] = 0;
    for (int i = 0; i < AY_FIGURE_POINTS; i++) {
      const long double x = self->start[i].x, y = self->start[i].y;
      const long double true_x = cosine * x - sine * y, true_y = sine * x + cosine * y;
      const AyVector error = {(double)(points[route][i].x - true_x), (double)(points[route][i].y - true_y)};
      self->end[i] = (AyVector){(double)true_x, (double)true_y};
      self->errors[route][i] = error;
      self->drift[route] = fmax(self->drift[route], hypot(error.x, error.y));
    }
    self->history[route][self->samples] = (AyVector){turns, self->drift[route]};
  }
  self->samples++;
}

void ay_drift_measure(AyDrift *self, AyVector place, AyRotation rotation, int repeats,
                      AyPrecision precision) {
  AyVector points[AY_ROUTE_COUNT][AY_FIGURE_POINTS];
  for (int i = 0; i < AY_FIGURE_POINTS; i++) {
    self->start[i] = ay_vector_round((AyVector){place.x + boat[i].x, place.y + boat[i].y}, precision);
    points[AY_ROUTE_POLAR][i] = points[AY_ROUTE_DIRECT][i] = self->start[i];
  }
  long double cosine = 1, sine = 0;
  double next_sample = 1;
  self->samples = 0;
  for (int turns = 1; turns <= repeats; turns++) {
    const long double turned = (cosine * rotation.cosine - sine * rotation.sine) / rotation.hypotenuse;
    sine = (sine * rotation.cosine + cosine * rotation.sine) / rotation.hypotenuse;
    cosine = turned;
    for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++)
      ay_turn_points(points[route], AY_FIGURE_POINTS, rotation, route, precision);
    if (turns >= next_sample || turns == repeats) {
      take_sample(self, points, cosine, sine, turns);
      next_sample = turns * SAMPLE_RATIO;
    }
  }
}
