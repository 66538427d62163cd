#include "puzzles/sim/solver/players.h"

#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/symmetry.h"

/* The safe edges that the rule allows the player to move. */
static AySimEdges rule_edges(const AySimBoard *board, int tolerated) {
  AySimEdges allowed = 0;
  int fewest = G_MAXINT;
  for (AySimEdges rest = ay_sim_safe(board, ay_sim_to_move(board)); rest; rest &= rest - 1) {
    const AySimBoard next = ay_sim_play(board, ay_sim_first(rest));
    const int doomed = MAX(ay_sim_count(ay_sim_doomed(&next)), tolerated);
    if (doomed < fewest)
      allowed = 0;
    fewest = MIN(fewest, doomed);
    if (doomed == fewest)
      allowed |= rest & -rest;
  }
  return allowed;
}

static gboolean blue_wins(const AySimBoard *board, AySimRuleOfThumb rule, GHashTable *known) {
  const gboolean red = ay_sim_to_move(board) == AY_SIDE_FIRST;
  const AySimEdges choices = red ? ay_sim_safe(board, AY_SIDE_FIRST) : rule_edges(board, rule.tolerated);
  if (!choices)
    return red;
  const guint64 key = ay_sim_form_key(ay_sim_form(board->points, board->coloured[0], board->coloured[1]));
  gpointer kept;
  if (g_hash_table_lookup_extended(known, &key, NULL, &kept))
    return GPOINTER_TO_INT(kept);

  /* Whoever chooses here looks for one edge with the outcome that they want. */
  const gboolean wanted = !red && rule.lucky_ties;
  gboolean wins = !wanted;
  for (AySimEdges rest = choices; rest && wins != wanted; rest &= rest - 1) {
    const AySimBoard next = ay_sim_play(board, ay_sim_first(rest));
    wins = blue_wins(&next, rule, known);
  }
  g_hash_table_insert(known, g_memdup2(&key, sizeof key), GINT_TO_POINTER(wins));
  return wins;
}

gboolean ay_sim_rule_wins(AySimRuleOfThumb rule) {
  g_autoptr(GHashTable) known = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  return blue_wins(&(AySimBoard){.points = AY_SIM_RAMSEY_POINTS}, rule, known);
}

int ay_sim_pick_edge(AySimEdges edges, GRand *random) {
  for (int skipped = g_rand_int_range(random, 0, ay_sim_count(edges)); skipped > 0; skipped--)
    edges &= edges - 1;
  return ay_sim_first(edges);
}

char *ay_sim_play_by_rule(const AyPosition *position, const char *id, GRand *random, char **remark) {
  const AySimEdges allowed = rule_edges(position->state, 0);
  return g_strdup(
      ay_sim_edge_name(ay_sim_pick_edge(allowed ? allowed : ay_sim_free(position->state), random)).text);
}
