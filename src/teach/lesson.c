#include "teach/lesson.h"

#include "core/link.h"
#include "puzzles/registry.h"

#define TEXTS_OF(step)                                                                                       \
  {                                                                                                          \
    &(step)->link, &(step)->text, &(step)->notes, &(step)->unit, &(step)->goal, &(step)->solution,           \
        &(step)->reveal, &(step)->reveal_link, &(step)->expect, &(step)->id, &(step)->marks,                 \
        &(step)->answer_is, &(step)->choices[0], &(step)->choices[1], &(step)->choices[2],                   \
        &(step)->choices[3]                                                                                  \
  }

enum {
  ID_LENGTH = 8
};

void ay_lesson_step_clear(AyLessonStep *step) {
  char **const texts[] = TEXTS_OF(step);
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    g_free(*texts[i]);
  *step = (AyLessonStep){0};
}

AyLessonStep ay_lesson_step_copy(const AyLessonStep *step) {
  AyLessonStep copy = *step;
  char **const texts[] = TEXTS_OF(&copy);
  for (gsize i = 0; i < G_N_ELEMENTS(texts); i++)
    *texts[i] = g_strdup(*texts[i]);
  return copy;
}

const AyPuzzle *ay_lesson_step_puzzle(const AyLessonStep *step) {
  g_autoptr(AyPosition) position = ay_link_parse(step->link, ay_registry_find, NULL);
  return position->puzzle;
}

static char *new_id(const char *prefix) {
  g_autofree char *uuid = g_uuid_string_random();
  return g_strdup_printf("%s%.*s", prefix, ID_LENGTH, uuid);
}

void ay_lesson_make_own(AyLesson *self) {
  g_free(self->id);
  self->id = new_id(AY_OWN_LESSON);
  self->is_built_in = FALSE;
}

AyLesson *ay_lesson_new(const char *title, AyLessonStep first) {
  AyLesson *self = g_new0(AyLesson, 1);
  self->title = g_strdup(title);
  ay_lesson_make_own(self);
  ay_lesson_insert(self, 0, first, NULL);
  return self;
}

AyLesson *ay_lesson_copy(const AyLesson *self) {
  AyLesson *copy = g_new(AyLesson, 1);
  *copy = (AyLesson){g_strdup(self->id),
                     self->is_built_in,
                     g_strdup(self->title),
                     g_strdup(self->aim),
                     g_strdup(self->needs),
                     self->minutes,
                     g_new(AyLessonStep, self->count),
                     self->count};
  for (int i = 0; i < self->count; i++)
    copy->steps[i] = ay_lesson_step_copy(&self->steps[i]);
  return copy;
}

void ay_lesson_move(AyLesson *self, int from, int to) {
  const AyLessonStep moved = self->steps[from];
  for (; from != to; from += from < to ? 1 : -1)
    self->steps[from] = self->steps[from + (from < to ? 1 : -1)];
  self->steps[to] = moved;
}

gboolean ay_lesson_insert(AyLesson *self, int index, AyLessonStep step, GError **error) {
  if (self->count == AY_MAX_STEPS) {
    ay_lesson_step_clear(&step);
    return ay_refuse(error, _("A lesson has at most %d steps"), AY_MAX_STEPS);
  }
  g_free(step.id);
  step.id = new_id("");
  self->steps = g_renew(AyLessonStep, self->steps, self->count + 1);
  self->steps[self->count] = step;
  ay_lesson_move(self, self->count++, index);
  return TRUE;
}

void ay_lesson_remove(AyLesson *self, int index) {
  ay_lesson_move(self, index, self->count - 1);
  ay_lesson_step_clear(&self->steps[--self->count]);
}

void ay_lesson_free(AyLesson *self) {
  for (int i = 0; i < self->count; i++)
    ay_lesson_step_clear(&self->steps[i]);
  g_free(self->steps);
  g_free(self->id);
  g_free(self->title);
  g_free(self->aim);
  g_free(self->needs);
  g_free(self);
}

gboolean ay_lesson_step_is_guess(const AyLessonStep *step) {
  return step->ask == AY_ASK_CHOICE || step->ask == AY_ASK_NUMBER;
}

gboolean ay_lesson_step_accepts(const AyLessonStep *step, double guess) {
  return guess >= step->answer - step->tolerance && guess <= step->answer + step->tolerance;
}
