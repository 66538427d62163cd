/* The three views, each a scene of its own, and their cards. */
#pragma once

#include "draw/scene.h"
#include "puzzles/angles/scene/layout.h"

extern const AyScene ay_triangle_view, ay_turning_view, ay_parallel_view;

/* The laws' tiles change only with this key; their numbers change with every move of a corner. */
guint64 ay_angles_laws_key(const AyAnglesState *self);
void ay_angles_draw_laws(const AyFrame *frame, AyRect card);
void ay_angles_fill_in_laws(const AyFrame *frame, AyRect card);

/* The card on which a cosine gives the other five functions. */
void ay_six_draw(const AyFrame *frame, AyRect card);
void ay_six_draw_handle(const AyFrame *frame, AyRect card);
void ay_six_add_target(const AyFrame *frame, AyRect card, AyTargets *targets);
char *ay_six_drag(const AyFrame *frame, AyRect card);
char *ay_six_nudge(const AyFrame *frame, int dx, int dy);
