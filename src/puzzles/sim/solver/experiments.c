#include "puzzles/sim/solver/experiments.h"

#include "puzzles/sim/rules/game.h"
#include "puzzles/sim/solver/census.h"

static void add_find(AyReport *report, const AySimBoard *board, int played) {
  g_autofree char *moves = ay_sim_moves_to(board);
  g_autofree char *query = g_strdup_printf("points=%d&player2=person&moves=%s", board->points, moves);
  g_autofree char *caption = g_strdup_printf(ngettext("After %d move", "After %d moves", played), played);
  ay_report_add_find(report, FALSE, query, caption);
}

static gboolean hunt(const AyParams *page, const AyParams *settings, const AyJob *job, AyReport *report,
                     GError **error) {
  int by_length[AY_SIM_MAX_EDGES + 1] = {0};
  ay_job_progress(job, -1, _("Listing every position"));
  g_auto(AySimCensus) census = ay_sim_census(ay_params_int(page, "points"), job);
  for (guint i = 0; i < census.boards->len && !ay_job_stopped(job); i++) {
    const AySimBoard *board = &g_array_index(census.boards, AySimBoard, i);
    const int played = ay_sim_count(board->coloured[0] | board->coloured[1]);
    if (ay_sim_is_deadlock(board)) {
      by_length[played]++;
      add_find(report, board, played);
    }
  }
  for (int played = 0; played <= AY_SIM_MAX_EDGES; played++) {
    g_autofree char *label = g_strdup_printf("%d", played);
    g_autofree char *figure = g_strdup_printf("%'d", by_length[played]);
    if (by_length[played])
      ay_report_add_bar(report, _("Positions found, by the number of moves played"), label, by_length[played],
                        figure);
  }
  report->count = report->found->len;
  g_autofree char *found = g_strdup_printf("%'u", report->found->len);
  g_autofree char *searched = g_strdup_printf("%'u", census.boards->len);
  report->summary = g_strdup_printf(_("Every free edge is doomed in %s of the %s positions. Positions that "
                                      "differ only in their letters count once."),
                                    found, searched);
  return TRUE;
}

/* No edge is doomed where a triangle wins. */
static gboolean has_dead_ends(const AyParams *page) {
  return !ay_sim_triangle_wins(page);
}

const AyExperiment ay_sim_experiments[] = {
    {"hunt", N_("Hunt for Dead Ends…"),
     N_("Finds the positions in which every free edge loses at once, for both colours."), NULL, hunt,
     .applies = has_dead_ends},
    {NULL},
};
