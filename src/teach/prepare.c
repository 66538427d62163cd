#include "teach/prepare.h"

#include "core/error.h"
#include "core/link.h"
#include "core/text.h"
#include "puzzles/registry.h"

static gboolean builds_tables(const AyPuzzle *puzzle) {
  return puzzle->game && puzzle->game->builds_tables;
}

gboolean ay_lesson_needs_tables(const AyLesson *self) {
  for (int i = 0; i < self->count; i++)
    if (builds_tables(ay_lesson_step_puzzle(&self->steps[i])))
      return TRUE;
  return FALSE;
}

/* Best play is followed only while a distance shrinks, so it ends. */
static gboolean prepare_link(const char *link, const AyJob *job, GError **error) {
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, error);
  for (AyShow wanted = AY_SHOW_SOLVED; position && builds_tables(position->puzzle);
       wanted = AY_SHOW_NOTHING) {
    g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, wanted, job, error);
    if (!analysis)
      return FALSE;
    if (ay_job_stopped(job)) {
      g_set_error_literal(error, AY_ERROR, AY_ERROR_FAILED,
                          _("the time ran out; what is solved so far is kept"));
      return FALSE;
    }
    if (analysis->value.kind != AY_VALUE_DISTANCE || !ay_analysis_best(analysis))
      break;
    g_autoptr(AyPosition) before = position;
    position = ay_position_play(before, ay_analysis_best(analysis), error);
  }
  return position != NULL;
}

gboolean ay_lesson_prepare(const AyLesson *self, const AyJob *job, GError **error) {
  const AyJob quiet = ay_job_within(job, 0);
  for (int i = 0; i < self->count; i++) {
    const char *const links[] = {self->steps[i].link, self->steps[i].reveal_link, self->steps[i].solution};
    for (gsize j = 0; j < G_N_ELEMENTS(links); j++) {
      if (links[j] && !prepare_link(links[j], &quiet, error)) {
        ay_lesson_blame(error, i);
        return FALSE;
      }
    }
  }
  return TRUE;
}
