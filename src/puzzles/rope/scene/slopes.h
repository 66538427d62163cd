/* The rope pulled up at one point, from close by: its two slopes, their tips, and how both shrink. */
#pragma once

#include "puzzles/rope/scene/stage.h"

/* The top of the body, which stands still behind the slopes until the view closes in. */
typedef struct {
  AyRopeBody body;
  AyPoint top;
  double radius; /* 0 if there is none */
} AyRopeDome;

AyRopeDome ay_rope_dome(const AyRopeStage *stage);
void ay_rope_draw_dome(const AyFrame *frame, const AyRopeDome *dome, AyRect sky);
void ay_rope_draw_slopes(const AyFrame *frame, const AyRopeStage *stage);
AyRopeGrip ay_rope_slopes_grip(const AyRopeStage *stage);
