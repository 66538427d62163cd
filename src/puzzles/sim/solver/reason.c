#include "puzzles/sim/solver/reason.h"

#include "puzzles/sim/solver/blue-rule.h"
#include "puzzles/sim/solver/counting.h"
#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/ramsey.h"
#include "puzzles/sim/solver/values.h"

static void tell_doomed_edges(const AySimBoard *board, AyAnalysis *analysis) {
  for (int low = 0; low < board->points; low++) {
    for (int high = low + 1; high < board->points; high++) {
      const int edge = ay_sim_edge(low, high);
      if (!ay_sim_has(ay_sim_free(board), edge))
        continue;
      const int red = ay_sim_first(ay_sim_apexes(board->points, board->coloured[AY_SIDE_FIRST], edge));
      const int blue = ay_sim_first(ay_sim_apexes(board->points, board->coloured[AY_SIDE_SECOND], edge));
      /* Translators: an edge such as "AB", and two triangles such as "ABC". */
      ay_analysis_say(analysis,
                      g_strdup_printf(_("In red, %1$s completes %2$s. In blue, it completes %3$s."),
                                      ay_sim_edge_name(edge).text, ay_sim_triangle_name(edge, red).text,
                                      ay_sim_triangle_name(edge, blue).text));
      ay_analysis_illustrate_aside(analysis, AY_SIM_PICTURE_DOOMED, edge);
    }
  }
}

static void tell_dead_end(const AyPosition *position, AyAnalysis *analysis) {
  if (ay_sim_is_deadlock(position->state))
    ay_analysis_explain(
        analysis,
        g_strdup_printf(_("Every free edge is doomed: it completes a triangle in either colour. "
                          "%s has to move, and so loses."),
                        ay_doubter_name(position, analysis)),
        "safe_first = 0; safe_second = 0; plies = 1");
  else
    ay_analysis_explain(analysis,
                        g_strdup_printf(_("%s has no safe edge left: each free edge completes a triangle."),
                                        ay_doubter_name(position, analysis)),
                        "plies = 1");
}

static char *tell_reserve(const AyPosition *position, const AySimCount *count, const AyAnalysis *analysis) {
  const char *prover = ay_prover_name(position, analysis);
  const char *doubter = ay_doubter_name(position, analysis);
  const int shared = ay_sim_count(count->shared);
  g_autofree char *edges = ay_sim_list(count->reserve);
  /* Translators: a player's name, and a list of edges such as "AB, CD". */
  g_autofree char *claim = g_strdup_printf(ngettext("%1$s can safely colour %2$s.",
                                                    "%1$s can colour all of %2$s without making a triangle.",
                                                    ay_sim_count(count->reserve)),
                                           prover, edges);
  g_autofree char *contest =
      shared ? g_strdup_printf(ngettext("%2$d of them is safe for %1$s too, who may take it.",
                                        "%2$d of them are safe for %1$s too, so %3$s goes for those first, "
                                        "and gets at least %4$d.",
                                        shared),
                               doubter, shared, prover, shared / 2)
             : g_strdup_printf(ngettext("%s cannot take it without losing.",
                                        "%s cannot take any of them without losing.",
                                        ay_sim_count(count->reserve)),
                               doubter);
  g_autofree char *outcome =
      count->wins
          ? g_strdup_printf(ngettext("So each has %1$d more move, and then %2$s, who goes first, is stuck.",
                                     "So %2$s has at most %1$d more moves, and the other side at least as "
                                     "many. Going first, %2$s is stuck first.",
                                     count->doubters_moves),
                            count->doubters_moves, doubter)
          : g_strdup_printf(_("That lasts until the board is full, so %s cannot lose."), prover);
  return g_strjoin(" ", claim, contest, outcome, NULL);
}

static void tell_count(const AyPosition *position, AyAnalysis *analysis) {
  const AySimBoard *board = position->state;
  const AySimEdges safe = ay_sim_safe(board, ay_sim_to_move(board));
  const AySimCount count = ay_sim_count_with(board, *(const AySimEdges *)ay_stand_recall(&analysis->stand));
  g_autofree char *edges = ay_sim_list(safe);
  if (!safe) {
    tell_dead_end(position, analysis);
  } else if (!count.reserve) {
    ay_analysis_explain(analysis,
                        g_strdup_printf(_("Only %1$s is left, and %2$s can colour it safely: a draw."), edges,
                                        ay_doubter_name(position, analysis)),
                        "moves = 1; winner = none");
  } else {
    /* Translators: a player's name, a number, and a list of edges such as "AB, CD". */
    ay_analysis_say(analysis,
                    g_strdup_printf(ngettext("%1$s has %2$d safe edge left: %3$s.",
                                             "%1$s has %2$d safe edges left: %3$s.", ay_sim_count(safe)),
                                    ay_doubter_name(position, analysis), ay_sim_count(safe), edges));
    ay_analysis_illustrate(analysis, AY_SIM_PICTURE_DOUBTERS_EDGES, 0);
    ay_analysis_say(analysis, tell_reserve(position, &count, analysis));
    ay_analysis_illustrate(analysis, AY_SIM_PICTURE_RESERVE, 0);
  }
}

/* Moves that lose at once are no cases worth counting. */
static char *tell_avoiding_cases(const AyPosition *position, gboolean wins, const AyAnalysis *analysis) {
  const AySimBoard *board = position->state;
  const int safe = ay_sim_count(ay_sim_safe(board, ay_sim_to_move(board)));
  const int cases = ay_stand_count_groups(&analysis->stand) - (safe < ay_sim_count(ay_sim_free(board)));
  const char *prover = ay_prover_name(position, analysis);
  const char *doubter = ay_doubter_name(position, analysis);
  /* Translators: in these two, the players' names and a number. */
  g_autofree char *claim =
      wins ? g_strdup_printf(ngettext("%1$s has %3$d safe edge, and %2$s has a winning answer to it.",
                                      "%1$s has %3$d safe edges, and %2$s has a winning answer to each.",
                                      safe),
                             doubter, prover, safe)
           : g_strdup_printf(ngettext("%1$s has %3$d safe edge, and it does not beat %2$s.",
                                      "%1$s has %3$d safe edges, and none of them beats %2$s.", safe),
                             doubter, prover, safe);
  g_autofree char *grouping =
      cases < safe
          ? g_strdup_printf(
                ngettext("They differ only in how the points are lettered, so they make %d case.",
                         "Some differ only in how the points are lettered, so they make %d cases.", cases),
                cases)
          : NULL;
  return g_strjoin(" ", claim, grouping, NULL);
}

static void tell_cases(const AyPosition *position, AyAnalysis *analysis) {
  const AySimBoard *board = position->state;
  const gboolean wins = ay_sim_value(board, NULL).result != AY_RESULT_DRAW;
  g_autofree char *threats = ay_sim_list(ay_sim_fatal(board, analysis->stand.prover));
  if (board->triangle_wins && *threats && analysis->stand.move)
    /* Translators: a player's name, and an edge such as "AB". */
    ay_prover_point(analysis, g_strdup_printf(_("%1$s can complete a triangle at once: %2$s."),
                                              ay_prover_name(position, analysis), analysis->stand.move));
  else if (board->triangle_wins && *threats)
    /* Translators: the players' names, and an edge such as "AB". */
    ay_analysis_say(
        analysis,
        g_strdup_printf(_("%1$s threatens to complete a triangle with %3$s, so %2$s must take that edge."),
                        ay_prover_name(position, analysis), ay_doubter_name(position, analysis), threats));
  else if (!board->triangle_wins && !analysis->stand.move)
    ay_analysis_say(analysis, tell_avoiding_cases(position, wins, analysis));
  else
    ay_prover_tell_plainly(position, wins, analysis);
}

void ay_sim_tell(const AyPosition *position, AyTelling telling, AyAnalysis *analysis) {
  const char *prover = ay_prover_name(position, analysis);
  g_autofree char *threats = ay_sim_list(ay_sim_fatal(position->state, analysis->stand.prover));
  const AySimBoard *board = position->state;
  const gboolean has_fatal = ay_sim_fatal(board, AY_SIDE_FIRST) || ay_sim_fatal(board, AY_SIDE_SECOND);
  if (telling == AY_TELL_FIRST && !board->triangle_wins && has_fatal && analysis->stand.move)
    ay_analysis_say(
        analysis, g_strdup(_("Two edges of one colour that meet make the third side fatal to that colour.")));
  if (telling == AY_TELL_FIRST && !board->triangle_wins && ay_sim_is_deadlock(board))
    tell_doomed_edges(board, analysis);
  if (telling == AY_TELL_FIRST && position->ply == 0 && !board->triangle_wins &&
      board->points >= AY_SIM_RAMSEY_POINTS)
    ay_sim_explain_forced_triangle(board->points, analysis);
  if (analysis->stand.idea == AY_IDEA_COUNT)
    tell_count(position, analysis);
  else if (analysis->stand.idea == AY_IDEA_FORK)
    /* Translators: a player's name, and a list of edges such as "AB, CD". */
    ay_analysis_explain(
        analysis,
        g_strdup_printf(_("%1$s threatens %2$s, and one move can block only one of them."), prover, threats),
        "plies = 2");
  else if (analysis->stand.idea == AY_IDEA_BLOCKED)
    ay_analysis_say(analysis,
                    g_strdup_printf(_("%1$s has an edge in every triangle, so %2$s can never complete one."),
                                    prover, ay_doubter_name(position, analysis)));
  else
    tell_cases(position, analysis);
  if (position->ply == 0 && !analysis->stand.move && analysis->stand.idea == AY_IDEA_CASES)
    ay_analysis_illustrate(analysis, AY_SIM_PICTURE_DOUBTERS_EDGES, 0);
}

char *ay_sim_tell_answer(const AyPosition *position, const AyStand *before, const AyAnalysis *analysis) {
  const AySimBoard *board = position->state;
  const char *prover = ay_prover_name(position, analysis);
  const char *move = analysis->stand.move;
  const AySimEdges edge = 1U << ay_sim_edge_named(move);
  const AySimEdges theirs = ay_sim_fatal(board, ay_side_other(before->prover));
  /* Translators: in these four, the doubter's edge, the other player's name, and the answer. */
  if (before->idea == AY_IDEA_COUNT)
    return g_strdup_printf(_("After %1$s, %2$s takes one of the edges that were put by: %3$s."),
                           position->move, prover, move);
  if (board->triangle_wins && ay_sim_fatal(board, before->prover) & edge)
    return g_strdup_printf(_("%1$s does not stop %2$s from playing %3$s."), position->move, prover, move);
  if (board->triangle_wins && theirs & edge)
    return g_strdup_printf(_("%1$s threatens a triangle, so %2$s blocks it with %3$s."), position->move,
                           prover, move);
  return g_strdup_printf(_("After %1$s, %2$s answers %3$s."), position->move, prover, move);
}

void ay_sim_add_postscript(const AyPosition *position, const AyJob *job, AyAnalysis *analysis) {
  const AySimBoard *board = position->state;
  if (analysis->value.result == AY_RESULT_DRAW && ay_sim_count(ay_sim_free(board)) > 1)
    ay_analysis_say(analysis,
                    g_strdup_printf(_("Back where we began, %1$s need not lose either, so it is a draw. Try "
                                      "any other move for %2$s, and see."),
                                    ay_doubter_name(position, analysis), ay_prover_name(position, analysis)));
  if (board->triangle_wins && position->ply == 0)
    ay_analysis_say(
        analysis,
        g_strdup(_("When a triangle wins, an extra edge never hurts. So Blue cannot have a winning plan: "
                   "Red could colour any edge, and then steal it.")));
  if (!board->triangle_wins && analysis->stand.idea == AY_IDEA_CASES && analysis->stand.move)
    ay_sim_explain_blue_rule(position, job, analysis);
  if (!board->triangle_wins && position->ply == 0 && board->points == AY_SIM_RAMSEY_POINTS)
    ay_sim_explain_two_triangles(analysis);
}
