/* The three views and the proof of a law, each a scene of its own, and their cards. */
#pragma once

#include "draw/scene.h"
#include "puzzles/angles/scene/layout.h"

extern const AyScene ay_triangle_view, ay_proof_view, ay_turning_view, ay_parallel_view;

/* One law, large, with the triangle's numbers. The card is there already. */
void ay_angles_draw_law(const AyFrame *frame, AyRect card);
/* The working up to the proof's picture with this index, whose own lines appear as `t` reaches 1. */
void ay_angles_draw_working(const AyFrame *frame, AyRect room, const AyAnglesProof *proof, int index,
                            double t);

/* The card on which a cosine gives the other five functions. */
void ay_six_draw(const AyFrame *frame, const AyAnglesState *self, AyRect card);
void ay_six_draw_handle(const AyFrame *frame, AyRect card);
void ay_six_add_target(const AyFrame *frame, AyRect card, AyTargets *targets);
char *ay_six_drag(const AyFrame *frame, AyRect card);
char *ay_six_nudge(const AyFrame *frame, int dx, int dy);
