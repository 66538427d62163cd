/* The magnifier: the rope, the ground and familiar things, all at one true scale. */
#pragma once

#include "puzzles/rope/scene/layout.h"

typedef struct {
  AyPoint centre;
  double radius;
  AyPoint foot; /* the ground under the measure */
  AyPoint top;  /* the rope above it */
  double scale; /* pixels to the metre */
} AyRopeLens;

AyRopeLens ay_rope_lens(const AyRopeLayout *layout);
/* The sky in it, which stands still. */
void ay_rope_draw_lens_back(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeLens *lens);
void ay_rope_draw_lens(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeLens *lens);
