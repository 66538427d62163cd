/* The whole body with the rope round it. A gap that would be too small to see is drawn larger. */
#pragma once

#include "puzzles/rope/scene/globe.h"
#include "puzzles/rope/scene/layout.h"

typedef struct {
  AyRopeGlobe globe; /* for a body with corners, the radius reaches the corners */
  double gap;        /* in pixels */
  double cord;       /* the rope's width */
  gboolean to_scale;
  gboolean shrunk; /* the body is drawn smaller, to make room for the gap */
  AyPoint spot;    /* what the magnifier looks at */
  AyPoint grip;    /* where the rope is dragged */
} AyRopeOrbit;

AyRopeOrbit ay_rope_orbit(const AyRopeLayout *layout);

/* The sky, with the body's glow unless the body changes its size. */
typedef struct {
  AyRopeStill still;
  gboolean has_glow;
} AyRopeBackdrop;

AyRopeBackdrop ay_rope_backdrop(const AyRopeLayout *layout);
void ay_rope_draw_backdrop(const AyFrame *frame, const AyRopeBackdrop *self);
/* From the back to the front. The glow and the body stand still while the rope moves. */
void ay_rope_draw_glow(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit);
void ay_rope_draw_far_side(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit);
void ay_rope_draw_body(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit);
void ay_rope_draw_ring(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeOrbit *orbit);

/* The direction of a corner of a body that stands on a side. */
double ay_rope_corner_angle(int corners, int index);
/* The share of its room that an enlarged gap takes: it grows with every power of ten. */
double ay_rope_enlarged(double extra);
