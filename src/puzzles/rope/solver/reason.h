/* Why the rope rises as it does, in steps. */
#pragma once

#include "core/position.h"

/* Below this angle from the peak to where the rope lands, the height is within 5% of a square of it. */
#define AY_ROPE_GENTLE_ANGLE 0.3

typedef enum {
  /* Lifted evenly. */
  AY_ROPE_PICTURE_SIDES = 1,
  AY_ROPE_PICTURE_WEDGES,
  AY_ROPE_PICTURE_MORE_SIDES,
  AY_ROPE_PICTURE_POINT,
  AY_ROPE_PICTURE_UNROLLED,
  AY_ROPE_PICTURE_MEASURED,
  /* Pulled at one point. */
  AY_ROPE_PICTURE_SLOPES,
  AY_ROPE_PICTURE_TIPS,
  AY_ROPE_PICTURE_HALVED,
  AY_ROPE_PICTURE_PEAK,
} AyRopePicture;

void ay_rope_explain(const AyPosition *position, AyAnalysis *analysis);
