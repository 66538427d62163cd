#include "cli/output.h"
#include "core/wording.h"
#include "teach/printout.h"

#include <stdio.h>

enum {
  MOVE_COLUMN = 8,
  FACT_COLUMN = 26
};

static void print_verdict(const AyPosition *position, const AyAnalysis *analysis) {
  if (ay_position_is_over(position, NULL)) {
    g_autofree char *ending = ay_wording_ending(position);
    puts(ending);
    return;
  }
  g_autofree char *verdict = ay_wording_verdict(position, analysis->value);
  printf(_("%s to move. With best play: %s.\n"), ay_position_mover_name(position), verdict);
  if (analysis->remark)
    puts(analysis->remark);
  if (analysis->why)
    puts(analysis->why);
  if (ay_analysis_is_zugzwang(analysis)) {
    g_autofree char *pass = ay_wording_pass(position, analysis);
    puts(pass);
  }
}

static void print_for_people(const AyPosition *position, const AyAnalysis *analysis) {
  if (position->puzzle->game)
    print_verdict(position, analysis);
  else if (analysis->why)
    puts(analysis->why);
  for (guint i = 0; i < analysis->facts->len; i++) {
    const AyFact *fact = &g_array_index(analysis->facts, AyFact, i);
    if (fact->label)
      ay_output_row(fact->label, FACT_COLUMN, fact->text);
  }
  for (guint i = 0; i < analysis->moves->len; i++) {
    const AyMoveValue *move = ay_analysis_move(analysis, i);
    g_autofree char *verdict = ay_wording_verdict(position, move->value);
    g_autofree char *text = move->best ? g_strdup_printf(_("%s (best)"), verdict) : g_strdup(verdict);
    ay_output_row(move->move, MOVE_COLUMN, text);
  }
}

static gboolean solve(const AyRequest *request, const AyPosition *position, GError **error) {
  const AyJob job = ay_request_job(request);
  g_autoptr(AyAnalysis) analysis =
      ay_position_analyse(position, ay_printout_wants(request->why), &job, error);
  ay_request_end_progress();
  if (analysis && (request->json || request->batch))
    ay_output_printout(ay_printout_solution(position, analysis, request->why));
  else if (analysis)
    print_for_people(position, analysis);
  return analysis != NULL;
}

gboolean ay_command_solve(const AyRequest *request, GError **error) {
  return ay_request_each_position(request, solve, error);
}
