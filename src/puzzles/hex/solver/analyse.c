#include "puzzles/hex/solver/analyse.h"
#include "puzzles/hex/solver/engine.h"
#include "puzzles/hex/solver/reason.h"

#define THINKING_SECONDS 1.0
#define THINKING_SHARE 0.7 /* of the time that there is */
#define WIDE_SECONDS                                                                                         \
  30.0 /* a large board's proof is given up after this, unless the job has a limit of its own */
#define GLANCE_SECONDS 0.05 /* a quicker analysis arrives whole */

typedef struct {
  const AyHexBoard *board;
  AyShow wanted;
  const AyJob *job;
  gboolean may_swap;
  int guess; /* on a large board, or AY_HEX_NOWHERE */
} Request;

static void add_reason(const AyHexBoard *board, AyHexValues values, AyAnalysis *analysis) {
  AyHexReason *reason = ay_hex_reason_new(board);
  ay_hex_reason_tell(reason, board, values, analysis);
  ay_analysis_set_detail(analysis, reason, sizeof *reason);
  if (reason->must_play) {
    g_autofree char *cells = ay_hex_names(reason->must_play, " ");
    ay_facts_add(analysis->facts, (AyFact){"must_play", g_variant_new_string(cells)});
  }
}

/* After a swap Red faces the mirror image of what Blue faces now, so a swap wins just if every cell loses. */
static AyResult swap_result(const AyHexBoard *board, AyHexValues values) {
  return values.wins                            ? AY_RESULT_LOSS
         : values.losses == ay_hex_empty(board) ? AY_RESULT_WIN
                                                : AY_RESULT_UNKNOWN;
}

/* That also settles every opening, without a search. */
static void analyse_opening(const AyHexBoard *board, AyAnalysis *analysis) {
  AY_HEX_EACH (cell, ay_hex_empty(board))
    ay_analysis_add_move(analysis, ay_hex_name(cell).text, (AyValue){AY_RESULT_LOSS});
}

static void write_analysis(const Request *request, AyHexValues values, AyAnalysis *analysis) {
  const AyHexCells empty = ay_hex_empty(request->board);
  const int wins = ay_hex_count(values.wins), unknown = ay_hex_count(empty & ~(values.wins | values.losses));
  AY_HEX_EACH (cell, empty)
    ay_analysis_add_move(analysis, ay_hex_name(cell).text,
                         (AyValue){ay_hex_has(values.wins, cell)     ? AY_RESULT_WIN
                                   : ay_hex_has(values.losses, cell) ? AY_RESULT_LOSS
                                                                     : AY_RESULT_UNKNOWN});
  if (unknown)
    analysis->remark = g_strdup_printf(
        ngettext("%d cell is not proved yet.", "%d cells are not proved yet.", unknown), unknown);
  else
    ay_facts_add(analysis->facts,
                 (AyFact){"winning_cells", g_variant_new_int32(wins), _("Winning cells"),
                          /* Translators: so many cells win, out of so many empty ones. */
                          g_strdup_printf(C_("cells", "%1$d of %2$d"), wins, ay_hex_count(empty)),
                          AY_SHOW_ANSWERS});
  if (request->guess != AY_HEX_NOWHERE && !values.wins && !ay_hex_has(values.losses, request->guess))
    analysis->guess = g_strdup(ay_hex_name(request->guess).text);
  if (request->may_swap)
    ay_analysis_add_move(analysis, AY_HEX_SWAP, (AyValue){swap_result(request->board, values)});
  if (!(request->wanted & AY_SHOW_WHY))
    return;
  if (!request->may_swap || values.wins)
    add_reason(request->board, values, analysis);
  else if (unknown)
    ay_analysis_say(
        analysis, g_strdup(_("If some cell wins for Blue, Blue plays it. If none does, Blue swaps, and then "
                             "none wins for Red.")));
}

static void publish(AyHexValues values, gpointer data) {
  const Request *request = data;
  g_autoptr(AyAnalysis) analysis = ay_analysis_new();
  write_analysis(request, values, analysis);
  ay_analysis_conclude(analysis);
  ay_job_partial(request->job, analysis);
}

static AyHexValues think_first(Request *request) {
  const double left = (double)(request->job->deadline - g_get_monotonic_time()) / G_USEC_PER_SEC;
  const AyJob brief =
      ay_job_within(request->job, CLAMP(THINKING_SHARE * left, GLANCE_SECONDS, THINKING_SECONDS));
  const AyHexPlan plan = ay_hex_think(request->board, &brief);
  request->guess = plan.cell;
  return (AyHexValues){plan.proved ? ay_hex_only(plan.cell) : 0};
}

/* Where nothing is proved, a first stone away from the rim is worth taking over. */
static gboolean looks_worth_swapping(const AyHexBoard *board) {
  const int cell = ay_hex_first(board->stones[AY_SIDE_FIRST]), row = ay_hex_row(cell),
            column = ay_hex_column(cell);
  return MIN(row, board->size - 1 - row) >= 2 && MIN(column, board->size - 1 - column) >= 1;
}

gboolean ay_hex_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error) {
  Request request = {ay_hex_board(position), wanted, job, ay_hex_may_swap(position), AY_HEX_NOWHERE};
  if (ay_hex_swap_is_open(position) && !request.may_swap) {
    analyse_opening(request.board, analysis);
    return TRUE;
  }
  AyJob limited = job ? *job : (AyJob){0};
  AyHexValues values = {0};
  if (request.board->size > AY_HEX_NARROW_SIZE) {
    limited.deadline = limited.deadline ? limited.deadline : ay_job_within(job, WIDE_SECONDS).deadline;
    request.job = job = &limited;
    if (job->wants_guess || job->partial)
      values = think_first(&request);
  }
  AyJob glance = ay_job_within(job, GLANCE_SECONDS);
  glance.progress = NULL;
  const gboolean watched = job && job->partial;
  values = ay_hex_solve(request.board, watched ? &glance : job, values, NULL, NULL);
  if (watched && (values.wins | values.losses) != ay_hex_empty(request.board)) {
    publish(values, &request);
    values = ay_hex_solve(request.board, job, values, publish, &request);
  }
  write_analysis(&request, values, analysis);
  const AyResult swapped = request.may_swap ? swap_result(request.board, values) : AY_RESULT_LOSS;
  const int suggestion = analysis->guess ? AY_HEX_NOWHERE : ay_hex_suggest(request.board, values);
  if (swapped == AY_RESULT_WIN || (swapped == AY_RESULT_UNKNOWN && looks_worth_swapping(request.board)))
    ay_text_set(&analysis->guess, AY_HEX_SWAP);
  else if (suggestion != AY_HEX_NOWHERE)
    analysis->guess = g_strdup(ay_hex_name(suggestion).text);
  return TRUE;
}
