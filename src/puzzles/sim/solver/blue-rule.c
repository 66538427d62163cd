#include "puzzles/sim/solver/blue-rule.h"

#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/symmetry.h"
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

/* `won` holds the forms of the boards that are known to be. */
static gboolean wins_by_rule(const AySimBoard *board, const AyJob *job, GHashTable *won) {
  const gboolean is_reds_turn = ay_sim_to_move(board) == AY_SIDE_FIRST;
  const guint64 key = ay_sim_form_key(
      ay_sim_form(board->points, board->coloured[AY_SIDE_FIRST], board->coloured[AY_SIDE_SECOND]));
  if (g_hash_table_contains(won, &key))
    return TRUE;
  if (ay_job_stopped(job) ||
      ay_sim_value(board, job).result != (is_reds_turn ? AY_RESULT_LOSS : AY_RESULT_WIN))
    return FALSE;
  for (AySimEdges rest = is_reds_turn ? ay_sim_safe(board, AY_SIDE_FIRST) : ay_sim_blue_rule(board).kept[2];
       rest; rest &= rest - 1) {
    const AySimBoard next = ay_sim_play(board, ay_sim_first(rest));
    if (!wins_by_rule(&next, job, won))
      return FALSE;
  }
  g_hash_table_add(won, g_memdup2(&key, sizeof key));
  return TRUE;
}

/* Whether Blue wins by keeping to it from here, whatever Red does and however ties are broken. It is proved
 * for the empty board, but fails in many positions that Blue could win. FALSE if the job stops. */
static gboolean rule_wins(const AySimBoard *board, const AyJob *job) {
  g_autoptr(GHashTable) won = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  return board->points == AY_SIM_RAMSEY_POINTS && wins_by_rule(board, job, won);
}

static void add_step(AyAnalysis *analysis, char *text, AySimPicture picture) {
  ay_analysis_say(analysis, text);
  ay_analysis_illustrate_aside(analysis, picture, 0);
}

void ay_sim_explain_blue_rule(const AyPosition *position, const AyJob *job, AyAnalysis *analysis) {
  const AySimBoard *board = position->state;
  if (ay_sim_to_move(board) != AY_SIDE_SECOND || !rule_wins(board, job))
    return;
  const AySimBlueRule rule = ay_sim_blue_rule(board);
  g_autofree char *kept = ay_sim_list(rule.kept[2]);
  add_step(analysis,
           g_strdup(_("Blue can also win by a rule. Look only at the marked points: as few as will hold all "
                      "the coloured edges, with a safe edge left between them.")),
           AY_SIM_PICTURE_POINTS);
  add_step(analysis,
           g_strdup(_("List all the ways in which Blue could add as many edges there as possible, "
                      "safely. Keep the edges that are in the most ways.")),
           AY_SIM_PICTURE_BLUE_COUNTS);
  if (ay_sim_count(rule.kept[1]) > 1)
    add_step(analysis, g_strdup(_("That is a tie, so count the same for Red, and take what Red needs most.")),
             AY_SIM_PICTURE_RED_COUNTS);
  /* Translators: %s is an edge or a list of them, such as "AB, CD". */
  add_step(
      analysis,
      g_strdup_printf(
          _("The rule leaves %s. From here it has been played out against every reply, and it always wins."),
          kept),
      AY_SIM_PICTURE_CHOICE);
}
