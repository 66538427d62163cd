#include "teach/lesson.h"

#include "core/answer.h"
#include "core/link.h"
#include "core/record.h"
#include "draw/marks.h"
#include "puzzles/registry.h"
#include "teach/lesson-keys.h"
#include "teach/lesson-section.h"

enum {
  ID_LENGTH = 8,
  GUESS_DIGITS = 10,
  STEP_TEXTS = 16 + 3 * AY_MAX_CHOICES
};

/* The places of all the strings that a step owns. */
typedef struct {
  char **places[STEP_TEXTS];
} Texts;

static Texts texts_of(AyLessonStep *step) {
  Texts texts = {{&step->link, &step->text, &step->notes, &step->unit, &step->goal, &step->solution,
                  &step->reveal, &step->reveal_link, &step->expect, &step->id, &step->marks,
                  &step->reveal_marks, &step->answer_is, &step->heading, &step->spelt_answer, &step->hint}};
  for (int i = 0; i < AY_MAX_CHOICES; i++) {
    texts.places[STEP_TEXTS - 1 - 3 * i] = &step->choices[i];
    texts.places[STEP_TEXTS - 2 - 3 * i] = &step->spare.choices[i];
    texts.places[STEP_TEXTS - 3 - 3 * i] = &step->feedback[i];
  }
  return texts;
}

void ay_lesson_step_clear(AyLessonStep *step) {
  const Texts texts = texts_of(step);
  for (int i = 0; i < STEP_TEXTS; i++)
    g_free(*texts.places[i]);
  ay_section_unref(step->section);
  *step = (AyLessonStep){0};
}

AyLessonStep ay_lesson_step_copy(const AyLessonStep *step) {
  AyLessonStep copy = *step;
  const Texts texts = texts_of(&copy);
  for (int i = 0; i < STEP_TEXTS; i++)
    *texts.places[i] = g_strdup(*texts.places[i]);
  ay_section_ref(copy.section);
  return copy;
}

gboolean ay_lesson_check_words(const char *key, const char *words, GError **error) {
  return !words || g_utf8_strlen(words, -1) <= AY_MAX_STEP_CHARACTERS ||
         ay_refuse(error, _("%1$s is longer than the limit of %2$d characters"), key, AY_MAX_STEP_CHARACTERS);
}

gboolean ay_lesson_step_check_limits(const AyLessonStep *step, GError **error) {
  const char *const words[][2] = {{"Text", step->text},
                                  {"Reveal", step->reveal},
                                  {"Notes", step->notes},
                                  {"Unit", step->unit},
                                  {"Hint", step->hint}};
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    if (!ay_lesson_check_words(words[i][0], words[i][1], error))
      return FALSE;
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    if (!ay_lesson_check_words(ay_choice_keys[i], step->choices[i], error) ||
        !ay_lesson_check_words(ay_feedback_keys[i], step->feedback[i], error))
      return FALSE;
  return ay_record_check_marks(step->marks, error) && ay_record_check_marks(step->reveal_marks, error);
}

AyPosition *ay_lesson_step_position(const AyLessonStep *step) {
  return step->link ? ay_link_parse(step->link, ay_registry_find, NULL) : NULL;
}

const AyPuzzle *ay_lesson_step_puzzle(const AyLessonStep *step) {
  g_autoptr(AyPosition) position = ay_lesson_step_position(step);
  return position ? position->puzzle : NULL;
}

AyPosition *ay_lesson_cover(const AyLesson *self) {
  for (int i = 0; i < self->count; i++)
    if (self->steps[i].link)
      return ay_lesson_step_position(&self->steps[i]);
  return ay_position_opening(ay_registry_get(0)->puzzle);
}

const AyPuzzle *ay_lesson_puzzle(const AyLesson *self) {
  g_autoptr(AyPosition) cover = ay_lesson_cover(self);
  return cover->puzzle;
}

char *ay_lesson_step_answer_marks(const AyLessonStep *step, const AyPosition *shown) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  return ay_marks_join(shown->key == start->key ? step->marks : NULL, step->reveal_marks);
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

AyLesson *ay_lesson_new(const char *title, AyLessonStep first, GError **error) {
  g_autoptr(AyLesson) self = g_new0(AyLesson, 1);
  self->title = g_strdup(title);
  ay_lesson_make_own(self);
  return ay_lesson_insert(self, 0, first, error) ? g_steal_pointer(&self) : NULL;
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
                     self->count,
                     ay_section_ref(self->section)};
  for (int i = 0; i < self->count; i++)
    copy->steps[i] = ay_lesson_step_copy(&self->steps[i]);
  return copy;
}

/* Headings such as "Step 3" follow the order. Any other is the author's, and stays. */
static void renumber(AyLesson *self) {
  g_autoptr(GRegex) numbered = g_regex_new("^Step [0-9]+$", 0, 0, NULL);
  for (AyLessonStep *step = self->steps; step < self->steps + self->count; step++)
    if (step->heading && g_regex_match(numbered, step->heading, 0, NULL))
      g_clear_pointer(&step->heading, g_free);
}

void ay_lesson_move(AyLesson *self, int from, int to) {
  g_return_if_fail(MIN(from, to) >= 0 && MAX(from, to) < self->count);
  renumber(self);
  const AyLessonStep moved = self->steps[from];
  for (; from != to; from += from < to ? 1 : -1)
    self->steps[from] = self->steps[from + (from < to ? 1 : -1)];
  self->steps[to] = moved;
}

gboolean ay_lesson_insert(AyLesson *self, int index, AyLessonStep step, GError **error) {
  g_return_val_if_fail(index >= 0 && index <= self->count, FALSE);
  const gboolean has_room =
      self->count < AY_MAX_STEPS || ay_refuse(error, _("A lesson has at most %d steps"), AY_MAX_STEPS);
  if (!has_room || !ay_lesson_step_check_limits(&step, error)) {
    ay_lesson_step_clear(&step);
    return FALSE;
  }
  g_clear_pointer(&step.heading, g_free); /* a copy must not repeat its original's */
  g_free(step.id);
  step.id = new_id("");
  self->steps = g_renew(AyLessonStep, self->steps, self->count + 1);
  self->steps[self->count] = step;
  ay_lesson_move(self, self->count++, index);
  return TRUE;
}

void ay_lesson_remove(AyLesson *self, int index) {
  g_return_if_fail(index >= 0 && index < self->count);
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
  ay_section_unref(self->section);
  g_free(self);
}

const char *ay_lesson_step_spelt_answer(const AyLessonStep *step) {
  const char *spelt = step->spelt_answer;
  double meant = 0;
  if (step->ask != AY_ASK_NUMBER || !spelt || !spelt[strspn(spelt, "+-.,0123456789eE ")])
    return NULL;
  return ay_answer_parse(spelt, NULL, AY_NOTATION_PLAIN, &meant, NULL) && meant == step->answer ? spelt
                                                                                                : NULL;
}

char *ay_lesson_step_format_answer(const AyLessonStep *step, int digits) {
  const char *spelt = ay_lesson_step_spelt_answer(step);
  return spelt ? g_strdup(spelt) : ay_number_format(step->answer, digits);
}

char *ay_lesson_step_tell_guess(const AyLessonStep *step, double guess) {
  for (int i = 0; step->choices[i]; i++)
    if (guess == i + 1)
      return ay_text_one_line(step->choices[i]);
  g_autofree char *digits = guess == step->answer ? ay_lesson_step_format_answer(step, GUESS_DIGITS)
                                                  : ay_number_format(guess, GUESS_DIGITS);
  return g_strjoin(" ", digits, step->unit, NULL);
}

gboolean ay_lesson_step_is_guess(const AyLessonStep *step) {
  return step->ask == AY_ASK_CHOICE || step->ask == AY_ASK_NUMBER;
}

gboolean ay_ask_is_task(AyAsk ask) {
  return ask == AY_ASK_MOVE || ask == AY_ASK_WIN || ask == AY_ASK_SETUP;
}

gboolean ay_lesson_step_accepts(const AyLessonStep *step, double guess) {
  const double reach = step->ask == AY_ASK_NUMBER ? ay_number_reach(step->answer, step->tolerance) : 0;
  return guess >= step->answer - reach && guess <= step->answer + reach;
}
