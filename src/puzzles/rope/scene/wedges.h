/* A planet with straight sides, and the circle that the wedges at its corners make: from the first few
 * corners, through ever more, to a planet that is only a point. */
#pragma once

#include "puzzles/rope/scene/stage.h"

/* Where the last of these pictures leaves its two circles, for the next to start from. */
typedef struct {
  AyPoint planet, circle;
  double gap; /* the radius of both */
} AyRopeCircles;

void ay_rope_draw_wedges(const AyFrame *frame, const AyRopeStage *stage);
AyRopeGrip ay_rope_wedges_grip(const AyRopeStage *stage);
AyRopeCircles ay_rope_circles(const AyRopeStage *stage);
