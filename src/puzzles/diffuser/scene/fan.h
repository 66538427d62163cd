/* The half disc in front of a panel: its polar plot, and the crests of the waves that cross it. */
#pragma once

#include "puzzles/diffuser/scene/layout.h"

#define AY_FAN_MAX_RAYS 721

/* The far field in directions spread evenly from left to right. */
typedef struct {
  AyPoint centre;
  double radius;
  double spacing; /* between crests, in pixels */
  double incidence;
  int rays;
  AyPoint way[AY_FAN_MAX_RAYS];     /* a unit vector on the canvas */
  double strength[AY_FAN_MAX_RAYS]; /* the pressure, as a share of that in the loudest direction */
  double lead[AY_FAN_MAX_RAYS];     /* the phase in waves, without jumps of a whole wave */
} AyFan;

void ay_fan_init(AyFan *self, AyPoint centre, double radius, const AyPanel *panel, double hz);
/* The place on the canvas at a distance in a direction of the model. */
AyPoint ay_fan_point(AyPoint centre, double distance, double direction);

void ay_fan_draw_plain_ground(const AyFrame *frame, AyPoint centre, double radius);
/* The same with angles round it, if it is large enough. */
void ay_fan_draw_ground(const AyFrame *frame, AyPoint centre, double radius);
/* A train of straight crests, whose first has come `travelled` pixels from the top. */
void ay_fan_draw_arrival(const AyFrame *frame, const AyFan *self, double travelled);
/* The scattered crests, as thick as they are strong, whose front has gone `travelled` pixels. */
void ay_fan_draw_crests(const AyFrame *frame, const AyFan *self, double travelled);
/* The polar plot of the pressure; and its two parts, grown to `share` of their size. */
void ay_fan_draw_plot(const AyFrame *frame, const AyFan *self);
void ay_fan_fill_plot(const AyFrame *frame, const AyFan *self, double share);
void ay_fan_stroke_plot(const AyFrame *frame, const AyFan *self, double share);
/* The plot as a dashed outline, for comparison. */
void ay_fan_draw_outline(const AyFrame *frame, const AyFan *self);
