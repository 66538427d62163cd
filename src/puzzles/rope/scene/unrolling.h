/* The ground and the rope rolled out flat, and then the extra piece measured in gaps. */
#pragma once

#include "puzzles/rope/scene/stage.h"

void ay_rope_draw_unrolling(const AyFrame *frame, const AyRopeStage *stage);
AyRopeGrip ay_rope_unrolling_grip(const AyRopeStage *stage);
void ay_rope_draw_measuring(const AyFrame *frame, const AyRopeStage *stage);
