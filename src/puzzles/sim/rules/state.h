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
  gboolean triangle_wins; /* then what is called fatal below is a win instead */
} AySimBoard;

/* Edges are numbered AB, AC, BC, AD, …, so that a smaller board's come first. */
static inline int ay_sim_edge(int a, int b) {
  return MAX(a, b) * (MAX(a, b) - 1) / 2 + MIN(a, b);
}
void ay_sim_edge_ends(int edge, int *low, int *high);

/* The letters of a point, an edge or a triangle, in the order of the alphabet. */
typedef struct {
  char text[4];
} AySimName;
AySimName ay_sim_point_name(int point);
AySimName ay_sim_edge_name(int edge);
AySimName ay_sim_triangle_name(int edge, int apex);
/* The edge with this canonical name. */
int ay_sim_edge_named(const char *name);

static inline AySimEdges ay_sim_all(int points) {
  return (1U << ay_sim_edge(0, points)) - 1;
}
static inline int ay_sim_count(AySimEdges edges) {
  return __builtin_popcount(edges);
}
/* The lowest edge of a set that is not empty. */
static inline int ay_sim_first(AySimEdges edges) {
  return __builtin_ctz(edges);
}
static inline gboolean ay_sim_has(AySimEdges edges, int edge) {
  return (edges >> edge & 1) != 0;
}
/* The edges whose ends have a common neighbour in `edges`. */
AySimEdges ay_sim_closing(int points, AySimEdges edges);
/* The points, as bits, that make a triangle of `edges` with this edge. */
guint ay_sim_apexes(int points, AySimEdges edges, int edge);

AySimEdges ay_sim_free(const AySimBoard *board);
/* The free edges that would complete a triangle of this side's colour, and the other free edges. */
AySimEdges ay_sim_fatal(const AySimBoard *board, AySide side);
AySimEdges ay_sim_safe(const AySimBoard *board, AySide side);
/* The free edges that are fatal to both sides. */
AySimEdges ay_sim_doomed(const AySimBoard *board);
/* Whether there are free edges, and all are doomed. */
gboolean ay_sim_is_deadlock(const AySimBoard *board);

AySide ay_sim_to_move(const AySimBoard *board);
AySimBoard ay_sim_play(const AySimBoard *board, int edge);
/* Moves that reach a triangle-free board. Any order of its edges will do, as long as the sides alternate. */
char *ay_sim_moves_to(const AySimBoard *board);
/* The names of the edges in the order of the alphabet, with commas between them. */
char *ay_sim_list(AySimEdges edges);

/* In the order of the choices of the parameter `view`. */
typedef enum {
  AY_SIM_VIEW_GAME,
  AY_SIM_VIEW_PROOF
} AySimView;
