#include "puzzles/sim/rules/game.h"

gboolean ay_sim_triangle_wins(const AyParams *settings) {
  return g_str_equal(ay_params_text(settings, "goal"), "make");
}

gpointer ay_sim_start(const AyParams *settings, GError **error) {
  return g_memdup2(&(AySimBoard){.points = ay_params_int(settings, "points"),
                                 .triangle_wins = ay_sim_triangle_wins(settings)},
                   sizeof(AySimBoard));
}

gboolean ay_sim_outcome(const AyPosition *position, AyValue *value) {
  const AySimBoard *board = position->state;
  if (!board->over && ay_sim_free(board))
    return FALSE;
  *value = ay_value_distance(!board->over           ? AY_RESULT_DRAW
                             : board->triangle_wins ? AY_RESULT_LOSS
                                                    : AY_RESULT_WIN,
                             0);
  return TRUE;
}

gpointer ay_sim_apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  const AySimBoard *board = position->state;
  const gsize length = strlen(move);
  const gboolean shaped = length == 2 || (length == 3 && move[1] == '-');
  const int a = g_ascii_toupper(move[0]) - 'A', b = shaped ? g_ascii_toupper(move[length - 1]) - 'A' : -1;
  if (MIN(a, b) < 0 || MAX(a, b) >= board->points || a == b) {
    ay_refuse(error, _("an edge joins two different points from A to %c"), 'A' + board->points - 1);
    return NULL;
  }
  if (!ay_sim_has(ay_sim_free(board), ay_sim_edge(a, b))) {
    ay_refuse(error, _("that edge is already coloured"));
    return NULL;
  }
  const AySimBoard next = ay_sim_play(board, ay_sim_edge(a, b));
  *canonical = g_strdup_printf("%c%c", 'A' + MIN(a, b), 'A' + MAX(a, b));
  return g_memdup2(&next, sizeof next);
}

void ay_sim_list_moves(const AyPosition *position, GPtrArray *moves) {
  const AySimBoard *board = position->state;
  for (int a = 0; a < board->points; a++)
    for (int b = a + 1; b < board->points; b++)
      if (ay_sim_has(ay_sim_free(board), ay_sim_edge(a, b)))
        g_ptr_array_add(moves, g_strdup_printf("%c%c", 'A' + a, 'A' + b));
}
