#include "teach/prepare.h"

#include "core/link.h"
#include "puzzles/registry.h"

static gboolean can_prepare(const AyPuzzle *puzzle) {
  return puzzle && puzzle->game && puzzle->game->prepare;
}

gboolean ay_lesson_needs_tables(const AyLesson *self) {
  for (int i = 0; i < self->count; i++)
    if (can_prepare(ay_lesson_step_puzzle(&self->steps[i])))
      return TRUE;
  return FALSE;
}

static gboolean prepare_link(const char *link, const AyJob *job, GError **error) {
  g_autoptr(AyPosition) position = ay_link_parse(link, ay_registry_find, error);
  if (!position)
    return FALSE;
  return !can_prepare(position->puzzle) || position->puzzle->game->prepare(position, job, error);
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
