#include "teach/handout/rehearsal.h"

#include "core/link.h"
#include "puzzles/registry.h"

/* A position whose value fails or stays unknown is left for the page to say so. */
static AyAnalysis *look_at(const AyPosition *position, AyShow wanted, const AyJob *job) {
  return ay_position_analyse(position, wanted, job, NULL);
}

/* Every move, as the judge sees it and with the switches that follow it, and the reply that refutes it. */
static void try_each_move(const AyPosition *position, AyShow wanted, const AyJob *job) {
  g_autoptr(GPtrArray) moves = ay_position_moves(position);
  for (guint i = 0; i < moves->len; i++) {
    g_autoptr(AyPosition) tried = ay_position_play(position, moves->pdata[i], NULL);
    g_autoptr(AyAnalysis) analysis = look_at(tried, wanted, job);
  }
}

/* Only while a distance shrinks, so that it ends. */
static void follow_best_play(const AyPosition *start, const AyJob *job) {
  for (g_autoptr(AyPosition) position = ay_position_ref(start); !ay_job_stopped(job);) {
    g_autoptr(AyAnalysis) analysis = look_at(position, AY_SHOW_SOLVED, job);
    if (!analysis || analysis->value.kind != AY_VALUE_DISTANCE || !ay_analysis_best(analysis))
      return;
    g_autoptr(AyPosition) before = position;
    position = ay_position_play(before, ay_analysis_best(analysis), NULL);
  }
}

static void rehearse_link(const char *link, const AyLessonStep *step, const AyJob *job) {
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, NULL);
  const AyGame *game = position->puzzle->game;
  if (!game || !game->prepare)
    return;
  follow_best_play(position, job);
  try_each_move(position, step->ask == AY_ASK_MOVE ? step->reveal_show : AY_SHOW_NOTHING, job);
  for (const AyPosition *earlier = position->parent; earlier; earlier = earlier->parent) {
    g_autoptr(AyAnalysis) analysis = look_at(earlier, AY_SHOW_ANSWERS, job);
  }
}

gboolean ay_lesson_rehearse(const AyLesson *self, const AyJob *job, GError **error) {
  const AyJob quiet = ay_job_within(job, 0);
  for (int i = 0; i < self->count; i++) {
    const AyLessonStep *step = &self->steps[i];
    const char *const links[] = {step->link, step->reveal_link, step->solution};
    if (!ay_lesson_reach_step(self, i, job, error))
      return FALSE;
    for (gsize j = 0; j < G_N_ELEMENTS(links); j++)
      if (links[j])
        rehearse_link(links[j], step, &quiet);
    if (!ay_lesson_check_time(i, job, error))
      return FALSE;
  }
  return TRUE;
}
