#include "teach/lesson.h"

#include "teach/lesson-resources.h"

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

static char *read_translated(GKeyFile *keys, const char *group, const char *key) {
  g_autofree char *text = g_key_file_get_string(keys, group, key, NULL);
  return text && *text ? g_strdup(_(text)) : NULL;
}

static AyShow read_show(GKeyFile *keys, const char *group, const char *key) {
  static const char *const names[] = {"answers", "why", "pass", "edit"}; /* in the order of their bits */
  g_autofree char *text = g_key_file_get_string(keys, group, key, NULL);
  AyShow show = AY_SHOW_NOTHING;
  for (gsize i = 0; text && i < G_N_ELEMENTS(names); i++)
    if (strstr(text, names[i]))
      show |= 1 << i;
  return show;
}

static AyAsk read_ask(GKeyFile *keys, const char *group) {
  g_autofree char *task = g_key_file_get_string(keys, group, "Task", NULL);
  if (task)
    return g_str_equal(task, "move") ? AY_ASK_MOVE : g_str_equal(task, "win") ? AY_ASK_WIN : AY_ASK_SETUP;
  if (g_key_file_has_key(keys, group, "Choice1", NULL))
    return AY_ASK_CHOICE;
  return g_key_file_has_key(keys, group, "Answer", NULL) ? AY_ASK_NUMBER : AY_ASK_NOTHING;
}

static AyLessonStep read_step(GKeyFile *keys, const char *group) {
  AyLessonStep step = {
      .ask = read_ask(keys, group),
      .link = g_key_file_get_string(keys, group, "Position", NULL),
      .text = read_translated(keys, group, "Text"),
      .notes = read_translated(keys, group, "Notes"),
      .show = read_show(keys, group, "Show"),
      .answer = g_key_file_get_double(keys, group, "Answer", NULL),
      .tolerance = g_key_file_get_double(keys, group, "Tolerance", NULL),
      .unit = read_translated(keys, group, "Unit"),
      .goal = g_key_file_get_string(keys, group, "Goal", NULL),
      .solution = g_key_file_get_string(keys, group, "Solution", NULL),
      .reveal = read_translated(keys, group, "Reveal"),
      .reveal_link = g_key_file_get_string(keys, group, "RevealPosition", NULL),
      .reveal_show =
          read_show(keys, group, g_key_file_has_key(keys, group, "RevealShow", NULL) ? "RevealShow" : "Show"),
      .expect = g_key_file_get_string(keys, group, "Expect", NULL),
  };
  for (int i = 0; i < AY_MAX_CHOICES; i++) {
    g_autofree char *key = g_strdup_printf("Choice%d", i + 1);
    step.choices[i] = read_translated(keys, group, key);
  }
  return step;
}

static AyLesson *load_lesson(const char *id) {
  g_autofree char *path = g_strdup_printf("/lessons/%s.lesson", id);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(ay_lesson_get_resource(), path, 0, NULL);
  if (!bytes)
    return NULL;
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autoptr(GError) error = NULL;
  if (!g_key_file_load_from_bytes(keys, bytes, G_KEY_FILE_NONE, &error))
    g_error("%s: %s", path, error->message);
  gsize count = 0;
  g_auto(GStrv) groups = g_key_file_get_groups(keys, &count);
  AyLesson *self = g_new(AyLesson, 1);
  *self = (AyLesson){.id = g_strdup(id),
                     .title = read_translated(keys, "Lesson", "Title"),
                     .aim = read_translated(keys, "Lesson", "Aim"),
                     .needs = read_translated(keys, "Lesson", "Needs"),
                     .minutes = g_key_file_get_integer(keys, "Lesson", "Minutes", NULL),
                     .steps = g_new(AyLessonStep, count),
                     .count = (int)count - 1};
  for (int i = 0; i < self->count; i++)
    self->steps[i] = read_step(keys, groups[i + 1]);
  return self;
}

GPtrArray *ay_lessons_load(const AyPuzzle *puzzle) {
  GPtrArray *lessons = g_ptr_array_new_with_free_func((GDestroyNotify)ay_lesson_free);
  for (AyLesson *lesson = load_lesson(puzzle->id); lesson;) {
    g_ptr_array_add(lessons, lesson);
    g_autofree char *next = g_strdup_printf("%s-%u", puzzle->id, lessons->len + 1);
    lesson = load_lesson(next);
  }
  return lessons;
}

gboolean ay_lesson_step_is_guess(const AyLessonStep *step) {
  return step->ask == AY_ASK_CHOICE || step->ask == AY_ASK_NUMBER;
}

gboolean ay_lesson_step_accepts(const AyLessonStep *step, double guess) {
  return guess >= step->answer - step->tolerance && guess <= step->answer + step->tolerance;
}
