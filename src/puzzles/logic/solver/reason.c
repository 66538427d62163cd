#include "puzzles/logic/solver/reason.h"

#include "core/plan.h"
#include "puzzles/logic/solver/game-tree.h"

#define EXTRA_SECONDS 2.0 /* for searches that only the explanation needs */

enum {
  MOST_TOLD_SCORES = 12,
  TOP_SCORE = 2
};

static gboolean score_parts(const AyFormulaNode *tree, const AyJob *job, AyLogicParts *parts) {
  const AyJob brief = ay_job_within(job, EXTRA_SECONDS);
  g_autoptr(AyLogicSolver) solver = ay_logic_solver_new(&brief, AY_LOGIC_MAX_TABLE_BYTES);
  parts->count = ay_logic_parts(tree, parts->atoms);
  for (int i = 0; parts->count > 1 && i < parts->count; i++) {
    g_autofree AyFormulaNode *part = ay_tree_folded(
        tree, ay_logic_give((AyAssignment){{0, G_MAXUINT64}}, ~parts->atoms[i], !ay_tree_owner(tree)));
    for (int starter = FALSE; starter <= TRUE; starter++) {
      AyLogicProof proof;
      if (!ay_logic_solve(solver, part, parts->atoms[i], starter, &proof))
        return FALSE;
      parts->scores[i] += proof.wins == starter;
    }
  }
  return parts->count > 1;
}

static void tell_parts(const AyLogicParts *parts, const AyFormulaNode *tree, AyAnalysis *analysis) {
  const gboolean is_or = ay_tree_owner(tree);
  g_autoptr(GPtrArray) scores = g_ptr_array_new_with_free_func(g_free);
  int points = 0; /* for the side that needs only one part */
  AyAtoms told = 0;
  /* In the order in which they are written. */
  for (const AyFormulaNode *node = tree; node < ay_tree_end(tree); node++) {
    for (int i = 0; node->kind == AY_NODE_ATOM && i < parts->count; i++) {
      if (!(parts->atoms[i] & ~told & ay_atom(node->atom)))
        continue;
      told |= parts->atoms[i];
      points += is_or ? parts->scores[i] : TOP_SCORE - parts->scores[i];
      g_ptr_array_add(scores, g_strdup_printf("%d", parts->scores[i]));
    }
  }
  g_autofree char *list = ay_text_list(scores, MOST_TOLD_SCORES);
  const int score = is_or ? MIN(points, TOP_SCORE) : MAX(TOP_SCORE - points, 0);
  /* Translators: in these two, %s is a list of scores such as "0, 1". */
  ay_analysis_explain(
      analysis,
      g_strdup_printf(
          is_or
              ? _("Terms that are underlined alike make one part, which shares no atom with another. The "
                  "parts score %s (0: False wins, 1: the starter wins, 2: True wins). "
                  "“Or” adds them, up to 2, which makes %d.")
              : _("Terms that are underlined alike make one part, which shares no atom with another. The "
                  "parts score %s (0: False wins, 1: the starter wins, 2: True wins). "
                  "“And” adds them and takes away 2 for each join, but never goes below 0. That leaves %d."),
          list, score),
      "score = %d", score);
  ay_analysis_illustrate_aside(analysis, AY_LOGIC_PICTURE_PARTS, 0);
}

static void tell_game_tree(const AyFormulaNode *formula, AyAnalysis *analysis) {
  const AyLogicGameTree tree = ay_logic_game_tree(formula);
  const int score = tree.nodes[tree.starts[TRUE]].value + tree.nodes[tree.starts[FALSE]].value;
  ay_analysis_say(
      analysis,
      g_strdup(_("Here are all the games, on the atoms that are still in the formula, for each side to "
                 "start. Each ends with the formula true, ⊤, or false, ⊥.")));
  ay_analysis_illustrate_aside(analysis, AY_LOGIC_PICTURE_TREE, 0);
  ay_analysis_say(
      analysis,
      g_strdup(_("Fold the tree from the bottom. True picks a ⊤ if there is one, and False picks a ⊥.")));
  ay_analysis_illustrate_aside(analysis, AY_LOGIC_PICTURE_FOLDING, 0);
  ay_analysis_explain(
      analysis,
      g_strdup(score == 0
                   ? _("Both starts fold to ⊥, so the whole game is worth ⊥: False wins, whoever starts.")
               : score == 1
                   ? _("The whole game is written {⊤|⊥}: it comes to ⊤ if True starts, and to ⊥ if False "
                       "does. A single atom has the same value.")
                   : _("Both starts fold to ⊤, so the whole game is worth ⊤: True wins, whoever starts.")),
      "score = %d", score);
  ay_analysis_illustrate_aside(analysis, AY_LOGIC_PICTURE_FOLDED, 0);
}

/* For programs, where the whole plan is a pairing. */
static void add_pairs(const AyFormula *formula, const AyPlanNode *plan, AyFacts *facts) {
  g_autoptr(GStrvBuilder) pairs = g_strv_builder_new();
  AY_PLAN_EACH (link, plan) {
    if (!ay_plan_is_pair(link))
      return;
    g_autofree char *pair =
        g_strjoin(" ", formula->names[link[1].place], formula->names[link[2].place], NULL);
    g_strv_builder_add(pairs, pair);
  }
  g_auto(GStrv) list = g_strv_builder_end(pairs);
  if (list[0])
    ay_facts_add(facts,
                 (AyFact){"pairs", g_variant_new_strv((const char *const *)list, -1), .needs = AY_SHOW_WHY});
}

void ay_logic_add_postscript(const AyPosition *position, const AyJob *job, AyAnalysis *analysis) {
  const AyLogicState *state = position->state;
  AyLogicParts parts = {0};
  if (ay_stand_recall(&analysis->stand))
    add_pairs(state->formula, ay_stand_recall(&analysis->stand), analysis->facts);
  if (state->free_choice)
    return;
  if (score_parts(state->rest, job, &parts)) {
    ay_analysis_set_detail(analysis, g_memdup2(&parts, sizeof parts), sizeof parts);
    tell_parts(&parts, state->rest, analysis);
  }
  /* With “not” a move can hurt, and there are more than three values. */
  gboolean is_monotone = TRUE;
  for (const AyFormulaNode *node = state->rest; node < ay_tree_end(state->rest); node++)
    is_monotone &= !node->negated;
  if (is_monotone && position->ply == 0 && ay_atoms_count(ay_tree_atoms(state->rest)) <= AY_LOGIC_TREE_ATOMS)
    tell_game_tree(state->rest, analysis);
}
