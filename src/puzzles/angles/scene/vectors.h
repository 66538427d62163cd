/* Steps on the canvas, and the squares that are made of them. */
#pragma once

#include "draw/shapes.h"
#include "puzzles/angles/rules/triangle.h"

static inline AyPoint ay_plus(AyPoint a, AyPoint b) {
  return (AyPoint){a.x + b.x, a.y + b.y};
}

static inline AyPoint ay_minus(AyPoint a, AyPoint b) {
  return (AyPoint){a.x - b.x, a.y - b.y};
}

static inline AyPoint ay_times(AyPoint step, double factor) {
  return (AyPoint){factor * step.x, factor * step.y};
}

static inline double ay_dot(AyPoint a, AyPoint b) {
  return a.x * b.x + a.y * b.y;
}

static inline double ay_heading(AyPoint step) {
  return atan2(step.y, step.x);
}

static inline AyPoint ay_turned(AyPoint step, double angle) {
  return ay_point_polar((AyPoint){0}, hypot(step.x, step.y), ay_heading(step) + angle);
}

/* The part of `step` that lies along `way`. */
static inline AyPoint ay_shadow(AyPoint step, AyPoint way) {
  return ay_times(way, ay_dot(step, way) / ay_dot(way, way));
}

/* The step from a side of the triangle to the far side of its square. */
static inline AyPoint ay_angles_outwards(const AyTriangle *triangle, const AyPoint corners[3], int side) {
  const AyPoint from = corners[(side + 1) % 3], to = corners[(side + 2) % 3];
  const double sign = triangle->cross < 0 ? -1 : 1;
  return (AyPoint){sign * (from.y - to.y), sign * (to.x - from.x)};
}

/* A parallelogram, by one corner and its two sides from there. */
typedef struct {
  AyPoint at, u, v;
} AyPatch;

static inline AyPoint ay_patch_point(AyPatch patch, double u, double v) {
  return ay_plus(patch.at, ay_plus(ay_times(patch.u, u), ay_times(patch.v, v)));
}

static inline void ay_path_patch(cairo_t *cr, AyPatch patch) {
  const AyPoint corners[] = {patch.at, ay_patch_point(patch, 1, 0), ay_patch_point(patch, 1, 1),
                             ay_patch_point(patch, 0, 1)};
  ay_path_polygon(cr, corners, G_N_ELEMENTS(corners));
}

/* The square on a side: u runs along the side, and v away from the triangle. */
static inline AyPatch ay_angles_square(const AyTriangle *triangle, const AyPoint corners[3], int side) {
  const AyPoint from = corners[(side + 1) % 3];
  return (AyPatch){from, ay_minus(corners[(side + 2) % 3], from),
                   ay_angles_outwards(triangle, corners, side)};
}
