#include "puzzles/sim/board.h"

void ay_sim_edge_ends(int edge, int *low, int *high) {
  for (*high = 1; edge >= *high; ++*high)
    edge -= *high;
  *low = edge;
}

void ay_sim_edge_name(int edge, char name[static 3]) {
  int low, high;
  ay_sim_edge_ends(edge, &low, &high);
  g_snprintf(name, 3, "%c%c", 'A' + low, 'A' + high);
}

AySimEdges ay_sim_free(const AySimBoard *board) {
  return ((1U << ay_sim_edge(0, board->points)) - 1) & ~(board->coloured[0] | board->coloured[1]);
}

AySide ay_sim_to_move(const AySimBoard *board) {
  return (AySide)__builtin_parity(board->coloured[0] | board->coloured[1]);
}

int ay_sim_apex(int points, AySimEdges edges, int edge) {
  int low, high;
  ay_sim_edge_ends(edge, &low, &high);
  for (int apex = 0; apex < points; apex++)
    if (apex != low && apex != high && edges >> ay_sim_edge(low, apex) & edges >> ay_sim_edge(high, apex) & 1)
      return apex;
  return -1;
}

AySimBoard ay_sim_play(const AySimBoard *board, int edge) {
  AySimBoard next = *board;
  const AySide mover = ay_sim_to_move(board);
  next.over = ay_sim_apex(board->points, board->coloured[mover], edge) >= 0;
  next.coloured[mover] |= 1U << edge;
  return next;
}
