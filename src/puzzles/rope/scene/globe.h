/* The bodies, from the marble to the Sun, as lit spheres seen from any height. */
#pragma once

#include "draw/frame.h"
#include "puzzles/rope/rules/state.h"

typedef struct {
  AyPoint centre;
  double radius;
  double tilt; /* how far north of the equator the eye is; a quarter-turn looks down on the pole */
  double roll; /* of the axis, clockwise */
} AyRopeGlobe;

/* The usual view, from a little above the equator. */
AyRopeGlobe ay_rope_globe(AyPoint centre, double radius);
/* Where a point in the plane of the equator appears. Its y grows towards the eye. */
AyPoint ay_rope_globe_place(const AyRopeGlobe *globe, AyPoint point);
void ay_rope_draw_globe(const AyFrame *frame, const AyRopeGlobe *globe, AyRopeBody body);
/* Its ground, from close by. */
AyColour ay_rope_ground_colour(const AyFrame *frame, AyRopeBody body);
/* The air or the glare round it, for a dark background. */
void ay_rope_draw_halo(const AyFrame *frame, const AyRopeGlobe *globe, AyRopeBody body, double reach);
