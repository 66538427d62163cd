/* A Sim board: the edges of each colour, as sets of bits. */
#pragma once

#include "core/value.h"

enum {
  AY_SIM_MAX_POINTS = 7,
  AY_SIM_MAX_EDGES = 21
};

typedef guint32 AySimEdges;

typedef struct {
  int points;
  AySimEdges coloured[2]; /* by side: Red is first */
  gboolean over;          /* the last edge closed a triangle */
} AySimBoard;

/* Edges are numbered AB, AC, BC, AD, …, so that a smaller board's come first. */
static inline int ay_sim_edge(int a, int b) {
  return MAX(a, b) * (MAX(a, b) - 1) / 2 + MIN(a, b);
}
void ay_sim_edge_ends(int edge, int *low, int *high);
void ay_sim_edge_name(int edge, char name[static 3]);

AySimEdges ay_sim_free(const AySimBoard *board);
AySide ay_sim_to_move(const AySimBoard *board);
/* A point that makes a triangle of `edges` with this edge, or -1. */
int ay_sim_apex(int points, AySimEdges edges, int edge);
AySimBoard ay_sim_play(const AySimBoard *board, int edge);
