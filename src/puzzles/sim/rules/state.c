#include "puzzles/sim/rules/state.h"

void ay_sim_edge_ends(int edge, int *low, int *high) {
  for (*high = 1; edge >= *high; ++*high)
    edge -= *high;
  *low = edge;
}

AySimName ay_sim_point_name(int point) {
  return (AySimName){{(char)('A' + point)}};
}

AySimName ay_sim_edge_name(int edge) {
  int low, high;
  ay_sim_edge_ends(edge, &low, &high);
  return (AySimName){{(char)('A' + low), (char)('A' + high)}};
}

AySimName ay_sim_triangle_name(int edge, int apex) {
  int low, high;
  ay_sim_edge_ends(edge, &low, &high);
  return (AySimName){
      {(char)('A' + MIN(low, apex)), (char)('A' + CLAMP(apex, low, high)), (char)('A' + MAX(high, apex))}};
}

int ay_sim_edge_named(const char *name) {
  return ay_sim_edge(name[0] - 'A', name[1] - 'A');
}

AySimEdges ay_sim_closing(int points, AySimEdges edges) {
  guint neighbours[AY_SIM_MAX_POINTS] = {0};
  for (int high = 1; high < points; high++) {
    for (int low = 0; low < high; low++, edges >>= 1) {
      neighbours[low] |= (edges & 1) << high;
      neighbours[high] |= (edges & 1) << low;
    }
  }
  AySimEdges closing = 0;
  for (int high = 1, edge = 0; high < points; high++)
    for (int low = 0; low < high; low++, edge++)
      closing |= (AySimEdges)((neighbours[low] & neighbours[high]) != 0) << edge;
  return closing;
}

guint ay_sim_apexes(int points, AySimEdges edges, int edge) {
  int low, high;
  guint apexes = 0;
  ay_sim_edge_ends(edge, &low, &high);
  for (int apex = 0; apex < points; apex++)
    if (apex != low && apex != high && ay_sim_has(edges, ay_sim_edge(low, apex)) &&
        ay_sim_has(edges, ay_sim_edge(high, apex)))
      apexes |= 1U << apex;
  return apexes;
}

AySimEdges ay_sim_free(const AySimBoard *board) {
  return ay_sim_all(board->points) & ~(board->coloured[0] | board->coloured[1]);
}

AySimEdges ay_sim_fatal(const AySimBoard *board, AySide side) {
  return ay_sim_free(board) & ay_sim_closing(board->points, board->coloured[side]);
}

AySimEdges ay_sim_safe(const AySimBoard *board, AySide side) {
  return ay_sim_free(board) & ~ay_sim_fatal(board, side);
}

AySimEdges ay_sim_doomed(const AySimBoard *board) {
  return ay_sim_fatal(board, AY_SIDE_FIRST) & ay_sim_fatal(board, AY_SIDE_SECOND);
}

gboolean ay_sim_is_deadlock(const AySimBoard *board) {
  return ay_sim_free(board) && ay_sim_doomed(board) == ay_sim_free(board);
}

AySide ay_sim_to_move(const AySimBoard *board) {
  return (AySide)__builtin_parity(board->coloured[0] | board->coloured[1]);
}

AySimBoard ay_sim_play(const AySimBoard *board, int edge) {
  AySimBoard next = *board;
  const AySide mover = ay_sim_to_move(board);
  next.over = ay_sim_apexes(board->points, board->coloured[mover], edge) != 0;
  next.coloured[mover] |= 1U << edge;
  return next;
}

char *ay_sim_moves_to(const AySimBoard *board) {
  GString *moves = g_string_new(NULL);
  AySimEdges rest[] = {board->coloured[0], board->coloured[1]};
  for (int move = 0; rest[move % 2]; rest[move % 2] &= rest[move % 2] - 1, move++)
    g_string_append_printf(moves, "%s%s", move ? " " : "",
                           ay_sim_edge_name(ay_sim_first(rest[move % 2])).text);
  return g_string_free(moves, FALSE);
}

char *ay_sim_list(AySimEdges edges) {
  GString *list = g_string_new(NULL);
  for (int low = 0; low < AY_SIM_MAX_POINTS; low++)
    for (int high = low + 1; high < AY_SIM_MAX_POINTS; high++)
      if (ay_sim_has(edges, ay_sim_edge(low, high)))
        g_string_append_printf(list, "%s%c%c", list->len ? ", " : "", 'A' + low, 'A' + high);
  return g_string_free(list, FALSE);
}
