#include "puzzles/sim/solver/blue-rule.h"

#include "core/link.h"
#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/values.h"

typedef struct {
  int points, largest;
  AySimEdges own;
  int *counts;
} Tally;

static AySimEdges edges_among(guint points) {
  AySimEdges edges = 0;
  for (int high = 1; high < AY_SIM_MAX_POINTS; high++)
    for (int low = 0; low < high; low++)
      edges |= (points >> low & points >> high & 1) << ay_sim_edge(low, high);
  return edges;
}

/* Tries each edge of `open` in and out of the set. */
static void count_sets(Tally *tally, AySimEdges set, AySimEdges open) {
  open &= ~ay_sim_closing(tally->points, tally->own | set);
  if (ay_sim_count(set | open) < tally->largest)
    return;
  if (open) {
    count_sets(tally, set | (open & -open), open & (open - 1));
    count_sets(tally, set, open & (open - 1));
    return;
  }
  for (int edge = 0; edge < AY_SIM_MAX_EDGES; edge++)
    tally->counts[edge] =
        (ay_sim_count(set) > tally->largest ? 0 : tally->counts[edge]) + ay_sim_has(set, edge);
  tally->largest = ay_sim_count(set);
}

static AySimEdges keep_most(AySimEdges edges, const int *counts) {
  AySimEdges kept = 0;
  for (; edges; edges &= edges - 1) {
    const int lead = kept ? counts[ay_sim_first(edges)] - counts[ay_sim_first(kept)] : 0;
    kept = (lead > 0 ? 0 : kept) | (lead >= 0 ? edges & -edges : 0);
  }
  return kept;
}

AySimBlueRule ay_sim_blue_rule(const AySimBoard *board) {
  const AySimEdges coloured = board->coloured[AY_SIDE_FIRST] | board->coloured[AY_SIDE_SECOND];
  AySimBlueRule self = {0};
  for (guint points = 1; points < 1U << board->points; points++) {
    const AySimEdges there = edges_among(points), safe = there & ay_sim_safe(board, AY_SIDE_SECOND);
    if (safe && !(coloured & ~there) && (!self.points || ay_sim_count(points) < ay_sim_count(self.points)))
      self = (AySimBlueRule){points, {safe}};
  }
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    count_sets(&(Tally){board->points, 0, board->coloured[side], self.counts[side]}, 0,
               edges_among(self.points) & ~coloured);
  self.kept[1] = keep_most(self.kept[0], self.counts[AY_SIDE_SECOND]);
  self.kept[2] = keep_most(self.kept[1], self.counts[AY_SIDE_FIRST]);
  return self;
}

gboolean ay_sim_explain_blue_rule(const AyPosition *position, AyAnalysis *analysis) {
  AySimBoard board = *(const AySimBoard *)position->state;
  const gboolean red_first = ay_sim_to_move(&board) == AY_SIDE_FIRST;
  if (board.points != AY_SIM_RAMSEY_POINTS ||
      analysis->value.result != (red_first ? AY_RESULT_LOSS : AY_RESULT_WIN))
    return FALSE;
  const char *supposed = red_first ? ay_analysis_best(analysis) : "";
  const int subject = red_first ? ay_sim_edge_named(supposed) + 1 : 0;
  if (red_first)
    board = ay_sim_play(&board, subject - 1);
  const AySimBlueRule rule = ay_sim_blue_rule(&board);
  /* It is proved only for a Blue who has kept to it from the start. */
  if (board.over || !rule.kept[2] || rule.kept[2] & ~ay_sim_winning(&board, NULL))
    return FALSE;

  const AySimName choice = ay_sim_edge_name(ay_sim_first(rule.kept[2]));
  g_autofree char *moves = g_strjoin(" ", supposed, choice.text, NULL), *kept = ay_sim_list(rule.kept[2]);
  g_autofree char *expect = ay_link_expect_winner(position, moves, "second");
  ay_analysis_explain(analysis,
                      red_first
                          ? g_strdup_printf(_("Blue has a rule. Say Red takes %s. Blue looks only at the "
                                              "fewest points that hold every coloured edge and a safe one."),
                                            supposed)
                          : g_strdup(_("Blue has a rule: look only at the fewest points that hold every "
                                       "coloured edge and a safe one.")),
                      "winner = second");
  ay_analysis_illustrate(analysis, AY_SIM_PICTURE_POINTS, subject);
  ay_analysis_explain(analysis,
                      g_strdup(_("List all the ways in which Blue could add as many edges there as possible, "
                                 "safely. Keep the edges that are in the most ways.")),
                      "winner = second");
  ay_analysis_illustrate(analysis, AY_SIM_PICTURE_BLUE_COUNTS, subject);
  if (ay_sim_count(rule.kept[1]) > 1) {
    ay_analysis_explain(
        analysis, g_strdup(_("That is a tie, so count the same for Red, and take what Red needs most.")),
        "winner = second");
    ay_analysis_illustrate(analysis, AY_SIM_PICTURE_RED_COUNTS, subject);
  }
  /* Translators: %s is an edge or a list of them, such as "AB, CD". */
  ay_analysis_explain(
      analysis,
      g_strdup_printf(_("The rule leaves %s. A search through every reply confirms that Blue wins that way."),
                      kept),
      "%s", expect);
  ay_analysis_illustrate(analysis, AY_SIM_PICTURE_CHOICE, subject);
  return TRUE;
}
