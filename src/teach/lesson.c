#include "teach/lesson.h"

void ay_lesson_step_clear(AyLessonStep *step) {
  char *const owned[] = {step->link,     step->text,   step->notes,       step->unit,  step->goal,
                         step->solution, step->reveal, step->reveal_link, step->expect};
  for (gsize i = 0; i < G_N_ELEMENTS(owned); i++)
    g_free(owned[i]);
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    g_free(step->choices[i]);
  *step = (AyLessonStep){0};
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
