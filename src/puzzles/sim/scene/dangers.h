/* What "Why it works" shows during a game: the free edges that would close a triangle. */
#pragma once

#include "puzzles/sim/scene/board.h"

gboolean ay_sim_shows_dangers(const AyFrame *frame);
/* To either side. */
AySimEdges ay_sim_fatal_edges(const AySimBoard *board);
/* The edge that a target's id names, or -1. */
int ay_sim_edge_among(AySimEdges among, const char *id);
/* The fatal edge whose triangles are shown, or -1. */
int ay_sim_explained_edge(const AyFrame *frame);
void ay_sim_draw_dangers(const AyFrame *frame, const AySimPegboard *pegboard);
void ay_sim_draw_danger_legend(const AyFrame *frame, const AySimPegboard *pegboard);
