/* Points and rectangles on the canvas, where y grows downwards. */
#pragma once

#include <glib.h>
#include <math.h>

#define AY_TURN (2 * G_PI)

typedef struct {
  double x, y;
} AyPoint;
typedef struct {
  double x, y, width, height;
} AyRect;

static inline double ay_mix(double from, double to, double t) {
  return from + (to - from) * t;
}

/* Eases from 0 to 1 while `t` goes from `begin` to `end`. */
static inline double ay_phase(double t, double begin, double end) {
  const double part = CLAMP((t - begin) / (end - begin), 0, 1);
  return part * part * (3 - 2 * part);
}

static inline AyPoint ay_point_mix(AyPoint from, AyPoint to, double t) {
  return (AyPoint){ay_mix(from.x, to.x, t), ay_mix(from.y, to.y, t)};
}

static inline double ay_point_distance(AyPoint a, AyPoint b) {
  return hypot(a.x - b.x, a.y - b.y);
}

/* Angles are Cairo's: clockwise from the right. */
static inline AyPoint ay_point_polar(AyPoint centre, double radius, double angle) {
  return (AyPoint){centre.x + radius * cos(angle), centre.y + radius * sin(angle)};
}

static inline AyPoint ay_rect_centre(AyRect rect) {
  return (AyPoint){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline AyRect ay_rect_around(AyPoint centre, double width, double height) {
  return (AyRect){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline AyRect ay_rect_inset(AyRect rect, double margin) {
  return (AyRect){rect.x + margin, rect.y + margin, MAX(rect.width - 2 * margin, 0),
                  MAX(rect.height - 2 * margin, 0)};
}

/* The largest centred rectangle whose width is `aspect` times its height. */
static inline AyRect ay_rect_fit(AyRect rect, double aspect) {
  const double width = MIN(rect.width, rect.height * aspect);
  return ay_rect_around(ay_rect_centre(rect), width, width / aspect);
}

static inline gboolean ay_rect_contains(AyRect rect, AyPoint point) {
  return point.x >= rect.x && point.x <= rect.x + rect.width && point.y >= rect.y &&
         point.y <= rect.y + rect.height;
}

static inline gboolean ay_rect_overlaps(AyRect a, AyRect b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

typedef enum {
  AY_EDGE_LEFT,
  AY_EDGE_RIGHT,
  AY_EDGE_TOP,
  AY_EDGE_BOTTOM
} AyEdge;

/* Cuts a strip off one edge and returns it. */
static inline AyRect ay_rect_cut(AyRect *rect, AyEdge edge, double size) {
  AyRect strip = *rect;
  if (edge == AY_EDGE_LEFT || edge == AY_EDGE_RIGHT) {
    strip.width = MIN(size, rect->width);
    rect->width -= strip.width;
    *(edge == AY_EDGE_LEFT ? &rect->x : &strip.x) += edge == AY_EDGE_LEFT ? strip.width : rect->width;
  } else {
    strip.height = MIN(size, rect->height);
    rect->height -= strip.height;
    *(edge == AY_EDGE_TOP ? &rect->y : &strip.y) += edge == AY_EDGE_TOP ? strip.height : rect->height;
  }
  return strip;
}
