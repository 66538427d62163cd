/* The three views, each a scene of its own, and their cards. */
#pragma once

#include "draw/scene.h"
#include "puzzles/angles/scene/layout.h"

extern const AyScene ay_triangle_view, ay_turning_view, ay_parallel_view;

/* One law, large, with the triangle's numbers. The card is there already. */
void ay_angles_draw_law(const AyFrame *frame, AyRect card);
/* Why the law of the frame's step holds. `corners` are on the canvas. */
void ay_angles_draw_proof(const AyFrame *frame, const AyPoint corners[3]);
/* The step from a side of the triangle to the far side of its square. */
AyPoint ay_angles_outwards(const AyTriangle *triangle, const AyPoint corners[3], int side);

/* The card on which a cosine gives the other five functions. */
void ay_six_draw(const AyFrame *frame, const AyAnglesState *self, AyRect card);
void ay_six_draw_handle(const AyFrame *frame, AyRect card);
void ay_six_add_target(const AyFrame *frame, AyRect card, AyTargets *targets);
char *ay_six_drag(const AyFrame *frame, AyRect card);
char *ay_six_nudge(const AyFrame *frame, int dx, int dy);
