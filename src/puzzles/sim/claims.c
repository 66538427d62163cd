#include "core/claim.h"
#include "core/link.h"
#include "puzzles/puzzles.h"
#include "puzzles/sim/examples.h"
#include "puzzles/sim/solver/census.h"
#include "puzzles/sim/solver/players.h"
#include "puzzles/sim/solver/proof.h"
#include "puzzles/sim/solver/values.h"

enum {
  POINTS = AY_SIM_RAMSEY_POINTS,
  EDGES = POINTS * (POINTS - 1) / 2,
  MOVE_WIDTH = 3 /* two letters and a space */
};

/* A game between two people, so that it stays as it is when opened. */
static char *link_to(const char *moves) {
  g_autofree char *query = g_strdup_printf("player2=person&moves=%s", moves);
  g_autoptr(AyPosition) position = ay_position_from_query(&ay_sim_puzzle, query, NULL);
  return ay_link_format(position);
}

static AyVerdict verdict_of(gboolean holds) {
  return holds ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
}

static int count_moves(const char *moves) {
  return (int)(strlen(moves) + 1) / MOVE_WIDTH;
}

static AySimBoard board_after(const char *moves, int count) {
  AySimBoard board = {.points = POINTS};
  for (int i = 0; i < count; i++)
    board = ay_sim_play(&board, ay_sim_edge_named(moves + MOVE_WIDTH * i));
  return board;
}

static int count_triangles(AySimEdges edges) {
  int sides = 0;
  for (AySimEdges rest = edges; rest; rest &= rest - 1)
    sides += ay_sim_count(ay_sim_apexes(POINTS, edges, ay_sim_first(rest)));
  return sides / 3;
}

static void check_second(const AyJob *job, AyFinding *finding) {
  const AyValue value = ay_sim_value(&(AySimBoard){POINTS}, job);
  finding->verdict = verdict_of(value.result == AY_RESULT_LOSS);
  finding->found = g_strdup_printf(
      ngettext("All games were searched. With best play the game lasts %d move.",
               "All games were searched. With best play the game lasts %d moves.", value.plies),
      value.plies);
  finding->link = g_strdup("after-you:sim");
}

static void check_ramsey(const AyJob *job, AyFinding *finding) {
  const AySimEdges all = ay_sim_all(POINTS);
  int fewest = G_MAXINT, endings = 0, closed = G_MAXINT;
  for (AySimEdges red = 0; red <= all; red++)
    fewest = MIN(fewest, count_triangles(red) + count_triangles(all & ~red));
  g_auto(AySimCensus) census = ay_sim_census(POINTS, job);
  for (guint i = 0; i < census.boards->len; i++) {
    const AySimBoard *board = &g_array_index(census.boards, AySimBoard, i);
    if (ay_sim_count(ay_sim_free(board)) == 1) {
      endings++;
      closed = MIN(closed, count_triangles(board->coloured[AY_SIDE_FIRST] | ay_sim_free(board)));
    }
  }
  g_autofree char *colourings = g_strdup_printf("%'u", all + 1);
  finding->verdict =
      verdict_of(fewest == 2 && closed == 2 && ay_sim_value(&(AySimBoard){POINTS}, job).plies == EDGES);
  finding->found =
      g_strdup_printf(_("Fewest one-colour triangles in all %s colourings: %d. Positions after 14 moves, up "
                        "to relabelling: %d. Triangles that the last edge completes: %d."),
                      colourings, fewest, endings, closed);
  finding->link = link_to(AY_SIM_PERFECT_GAME);
}

static void check_nine(const AyJob *job, AyFinding *finding) {
  const AySimBoard claimed = board_after(AY_SIM_NINE_MOVES, count_moves(AY_SIM_NINE_MOVES));
  g_auto(AySimCensus) census = ay_sim_census(POINTS, job);
  int shortest = EDGES, ties = 0;
  for (guint i = 0; i < census.boards->len; i++) {
    const AySimBoard *board = &g_array_index(census.boards, AySimBoard, i);
    const int played = EDGES - ay_sim_count(ay_sim_free(board));
    if (played <= shortest && ay_sim_is_deadlock(board)) {
      shortest = played;
      ties++;
    }
  }
  g_autofree char *doomed = ay_sim_list(ay_sim_doomed(&claimed));
  finding->verdict = verdict_of(ay_sim_is_deadlock(&claimed) && shortest == count_moves(AY_SIM_NINE_MOVES));
  finding->found = g_strdup_printf(_("Doomed edges: %s. Fewest moves to such a position, in all games: %d. "
                                     "Positions of that length, up to relabelling: %d."),
                                   doomed, shortest, ties);
  finding->link = link_to(AY_SIM_NINE_MOVES);
}

static void check_imperfect(const AyJob *job, AyFinding *finding) {
  GString *found = g_string_new(NULL);
  gboolean blue_errs = FALSE;
  for (int played = 0; played < count_moves(AY_SIM_NINE_MOVES); played++) {
    const AySimBoard board = board_after(AY_SIM_NINE_MOVES, played);
    const AySimEdges winning = ay_sim_winning(&board, job);
    const gboolean blue = ay_sim_to_move(&board) == AY_SIDE_SECOND;
    if (!winning || ay_sim_has(winning, ay_sim_edge_named(&AY_SIM_NINE_MOVES[MOVE_WIDTH * played])))
      continue;
    g_autofree char *list = ay_sim_list(winning);
    blue_errs |= blue;
    g_string_append(found, found->len ? " " : "");
    /* Translators: %s is a list such as "AB, CD". */
    g_string_append_printf(found,
                           blue ? _("Blue throws the win away at move %d (winning: %s).")
                                : _("Red throws the win away at move %d (winning: %s)."),
                           played + 1, list);
  }
  finding->verdict = verdict_of(blue_errs);
  finding->found = g_string_free(found, FALSE);
  finding->link = link_to(AY_SIM_NINE_MOVES);
}

static void check_rule(const AyJob *job, AyFinding *finding) {
  GString *found = g_string_new(NULL);
  gboolean always = TRUE, ever = FALSE;
  for (int tolerated = 0; tolerated <= 1; tolerated++) {
    const gboolean surely = ay_sim_rule_wins((AySimRuleOfThumb){tolerated, FALSE});
    const gboolean luckily = ay_sim_rule_wins((AySimRuleOfThumb){tolerated, TRUE});
    always &= surely;
    ever |= luckily;
    g_string_append_printf(found, "%s%s %s", tolerated ? " " : "",
                           tolerated ? _("Now let Blue put up with one doomed edge.")
                                     : _("Let Blue always leave as few doomed edges as possible."),
                           surely    ? _("Then Blue wins, however ties are broken.")
                           : luckily ? _("Then Blue wins only by breaking ties in the right way.")
                                     : _("Then Red can force a win, however ties are broken."));
  }
  finding->verdict = ever && !always ? AY_VERDICT_NEEDS_CARE : verdict_of(always);
  finding->found = g_string_free(found, FALSE);
  finding->link = g_strdup("after-you:sim?player1=perfect&player2=thrifty");
}

const AyClaim ay_sim_claims[] = {
    {"sim-second", N_("On six points, whoever goes second can force a win."), check_second},
    {"sim-ramsey",
     N_("Any full colouring of six points has two one-colour triangles, and the last edge of a perfect game "
        "completes both."),
     check_ramsey},
    {"sim-nine",
     N_("No game reaches a position where every edge loses for both sides sooner than AB BE AC CE AD DE AF "
        "FE AE."),
     check_nine},
    {"sim-imperfect", N_("Blue gets into that nine-move position only by making mistakes."), check_imperfect},
    {"sim-rule", N_("To win, Blue need only avoid making doomed edges, apart from one at the end."),
     check_rule},
    {NULL},
};
