/* Writes the format of docs/lessons.md. */
#include "core/keys.h"
#include "teach/lesson-keys.h"
#include "teach/lesson-section.h"

static void clear_field(gpointer field) {
  g_free(((AyLessonField *)field)->value);
}

static GArray *new_fields(void) {
  GArray *fields = g_array_new(FALSE, FALSE, sizeof(AyLessonField));
  g_array_set_clear_func(fields, clear_field);
  return fields;
}

/* Takes the value. */
static AyLessonField *add(GArray *fields, const char *key, char *value) {
  g_array_append_vals(fields, &(AyLessonField){key, value}, 1);
  return &g_array_index(fields, AyLessonField, fields->len - 1);
}

static AyLessonField *add_text(GArray *fields, const char *key, const char *text) {
  return add(fields, key, g_strdup(text));
}

static char *unless_zero(double number) {
  return number != 0 ? ay_number_to_plain(number) : NULL;
}

static char *list_switches(AyShow show) {
  GString *names = g_string_new(NULL);
  for (int i = 0; ay_switch_keys[i]; i++)
    if (show >> i & 1)
      g_string_append_printf(names, "%s%s", names->len ? "; " : "", ay_switch_keys[i]);
  return g_string_free(names, FALSE);
}

GArray *ay_lesson_head_fields(const AyLesson *lesson) {
  GArray *fields = new_fields();
  const gboolean is_own = lesson->id && g_str_has_prefix(lesson->id, AY_OWN_LESSON);
  add(fields, "Version", ay_number_to_plain(AY_FORMAT_VERSION));
  add_text(fields, "Title", lesson->title);
  add_text(fields, "Id", is_own ? lesson->id + strlen(AY_OWN_LESSON) : NULL);
  add_text(fields, "Aim", lesson->aim);
  add_text(fields, "Needs", lesson->needs);
  add(fields, "Minutes", unless_zero(lesson->minutes));
  return fields;
}

static void add_kind(GArray *fields, const AyLessonStep *step) {
  const guint first = fields->len;
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    add_text(fields, ay_choice_keys[i], step->choices[i]);
  if (ay_lesson_step_spelt_answer(step))
    add_text(fields, "Answer", step->spelt_answer);
  else
    add(fields, "Answer", ay_lesson_step_is_guess(step) ? ay_number_to_plain(step->answer) : NULL);
  add_text(fields, "Task", ay_task_keys[step->ask]);
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    add_text(fields, ay_spare_choice_keys[i], step->spare.choices[i]);
  add(fields, "SpareRightChoice", unless_zero(step->spare.right_choice));
  add(fields, "SpareNumber", unless_zero(step->spare.number));
  for (guint i = first; i < fields->len; i++)
    g_array_index(fields, AyLessonField, i).decides_kind = TRUE;
}

GArray *ay_lesson_step_fields(const AyLessonStep *step) {
  GArray *fields = new_fields();
  add_text(fields, "Id", step->id);
  add_text(fields, "Position", step->link);
  add(fields, "Show", step->show ? list_switches(step->show) : NULL);
  add_text(fields, "Text", step->text);
  add_kind(fields, step);
  add(fields, "Tolerance", unless_zero(step->tolerance));
  add_text(fields, "AnswerIs", step->answer_is);
  add_text(fields, "Unit", step->unit);
  add_text(fields, "Goal", step->goal);
  add_text(fields, "Solution", step->solution);
  add_text(fields, "Hint", step->hint);
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    add_text(fields, ay_feedback_keys[i], step->feedback[i]);
  add_text(fields, "Optional", step->is_optional ? "true" : NULL);
  add_text(fields, "Reveal", step->reveal);
  add_text(fields, "RevealPosition", step->reveal_link);
  add(fields, "RevealShow", list_switches(step->reveal_show))->is_implied = step->reveal_show == step->show;
  add(fields, "WhyStep", step->why_step > 0 ? ay_number_to_plain(step->why_step + 1.0) : NULL);
  add_text(fields, "Marks", step->marks);
  add_text(fields, "RevealMarks", step->reveal_marks);
  add_text(fields, "Notes", step->notes);
  add_text(fields, "Expect", step->expect);
  return fields;
}

char *ay_lesson_format(const AyLesson *self) {
  GString *text = g_string_new(NULL);
  g_autoptr(GArray) head = ay_lesson_head_fields(self);
  ay_section_write(self->section, AY_LESSON_HEAD, head, AY_ASK_NOTHING, text);
  for (int i = 0; i < self->count; i++) {
    const AyLessonStep *step = &self->steps[i];
    g_autofree char *numbered = g_strdup_printf("Step %d", i + 1);
    g_autoptr(GArray) fields = ay_lesson_step_fields(step);
    if (!step->heading && !g_str_has_suffix(text->str + MAX(text->len, 2) - 2, "\n\n"))
      g_string_append_c(text, '\n');
    ay_section_write(step->section, step->heading ? step->heading : numbered, fields, step->ask, text);
  }
  return g_string_free(text, FALSE);
}
