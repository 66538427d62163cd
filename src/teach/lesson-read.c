/* Reads the format of docs/lessons.md. The files may be anybody's. */
#include "core/answer.h"
#include "core/keys.h"
#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "teach/lesson-keys.h"
#include "teach/lesson-slips.h"

#define HEAD AY_LESSON_HEAD

typedef struct {
  GKeyFile *keys;
  const char *group;
  GError *error; /* the first */
} Reader;

static const char *skip_byte_order_mark(const char *text) {
  return g_str_has_prefix(text, "\uFEFF") ? text + strlen("\uFEFF") : text;
}

gboolean ay_lesson_recognise(const char *text) {
  text = skip_byte_order_mark(text);
  for (text += strspn(text, " \t\r\n"); *text == '#'; text += strspn(text, " \t\r\n"))
    text += strcspn(text, "\n");
  return strncmp(text, "[" HEAD "]", strlen("[" HEAD "]")) == 0;
}

static GError **next_error(Reader *self) {
  return self->error ? NULL : &self->error;
}

static char *read_plain(const Reader *self, const char *key) {
  g_autofree char *text = ay_lesson_get_text(self->keys, self->group, key);
  return text && *g_strstrip(text) ? g_steal_pointer(&text) : NULL;
}

static char *read_words(Reader *self, const char *key) {
  char *words = read_plain(self, key);
  ay_lesson_check_words(key, words, next_error(self));
  return words;
}

static char *read_marks(Reader *self, const char *key) {
  char *marks = read_plain(self, key);
  ay_record_check_marks(marks, next_error(self));
  return marks;
}

static double read_number(Reader *self, const char *key) {
  g_autofree char *text = read_plain(self, key);
  g_autofree char *unit = read_plain(self, "Unit");
  double number = 0;
  if (text && !self->error && !ay_answer_parse(text, unit, AY_NOTATION_PLAIN, &number, &self->error))
    g_prefix_error(&self->error, "%s: ", key);
  return number;
}

static char *read_id(Reader *self) {
  g_autofree char *id = read_plain(self, "Id");
  if (id && !g_regex_match_simple("^[A-Za-z0-9-]{1,40}$", id, 0, 0))
    ay_refuse(next_error(self), _("Id is up to 40 letters, digits and hyphens"));
  return g_steal_pointer(&id);
}

static AyShow read_show(Reader *self, const char *key) {
  g_autofree char *text = read_plain(self, key), *lower = g_ascii_strdown(text ? text : "", -1);
  g_auto(GStrv) names = ay_text_words(lower, ";,");
  AyShow show = AY_SHOW_NOTHING;
  for (char **name = names; *name; name++) {
    g_autofree char *excerpt = ay_text_excerpt(*name);
    if (!ay_switch_named(*name))
      ay_refuse(next_error(self), _("“%s” is not one of %s"), excerpt, "answers, why, pass, edit");
    show |= ay_switch_named(*name);
  }
  return show;
}

static gboolean read_flag(Reader *self, const char *key) {
  static const char *const yes[] = {"true", "yes", "1", NULL}, *const no[] = {"false", "no", "0", NULL};
  g_autofree char *text = read_plain(self, key), *lower = g_ascii_strdown(text ? text : *no, -1);
  g_autofree char *excerpt = ay_text_excerpt(lower);
  if (!g_strv_contains(yes, lower) && !g_strv_contains(no, lower))
    ay_refuse(next_error(self), _("“%s” is not one of %s"), excerpt, "true, false");
  return g_strv_contains(yes, lower);
}

static AyAsk read_ask(Reader *self, gboolean has_choices) {
  g_autofree char *task = read_plain(self, "Task"), *answer = read_plain(self, "Answer");
  if (!task)
    return has_choices ? AY_ASK_CHOICE : answer ? AY_ASK_NUMBER : AY_ASK_NOTHING;
  for (AyAsk ask = AY_ASK_MOVE; ask <= AY_ASK_EXPLAIN; ask++)
    if (g_ascii_strcasecmp(task, ay_task_keys[ask]) == 0)
      return ask;
  g_autofree char *excerpt = ay_text_excerpt(task);
  ay_refuse(next_error(self), _("“%s” is not one of %s"), excerpt, "move, win, setup, explain");
  return AY_ASK_NOTHING;
}

/* NULL without an error if there is no link. */
static AyPosition *open_link(Reader *self, const char *key, const char *link, const AyPosition *start) {
  g_autoptr(AyPosition) position = link ? ay_link_parse(link, ay_registry_find, &self->error) : NULL;
  if (position && start && position->puzzle != start->puzzle)
    ay_refuse(&self->error, _("this is another puzzle than the step’s"));
  else if (position)
    ay_position_fits_screen(position, &self->error);
  g_prefix_error(&self->error, "%s: ", key);
  return self->error ? NULL : g_steal_pointer(&position);
}

/* A link under a mistyped key shows that the step was not meant to be text alone. */
static gboolean needs_position(const Reader *self, const AyLessonStep *step) {
  g_autoptr(GArray) known = ay_lesson_step_fields(&(AyLessonStep){0});
  g_auto(GStrv) keys = g_key_file_get_keys(self->keys, self->group, NULL, NULL);
  for (char **key = keys; *key; key++) {
    g_autofree char *value = read_plain(self, *key);
    if (value && ay_link_recognise(value) && !ay_lesson_find_key(known, *key))
      return TRUE;
  }
  return ay_ask_is_task(step->ask) || step->solution || step->reveal_link || !(step->text || step->id);
}

static void check_step(Reader *self, AyLessonStep *step) {
  const guint choices = g_strv_length(step->choices);
  if (!step->link && needs_position(self, step))
    ay_refuse(next_error(self), _("%s is missing"), "Position");
  if (step->ask == AY_ASK_SETUP && !step->goal)
    ay_refuse(next_error(self), _("%s is missing"), "Goal");
  if (step->ask == AY_ASK_CHOICE &&
      (step->answer < 1 || step->answer > choices || step->answer != floor(step->answer)))
    ay_refuse(next_error(self), _("Answer is the number of a choice, from 1 to %u"), choices);
  g_autoptr(AyPosition) start = self->error ? NULL : open_link(self, "Position", step->link, NULL);
  if (!step->text)
    step->text = g_strdup(start ? ay_wording_question(start) : "");
  if (!start)
    return;
  ay_position_unref(open_link(self, "Solution", step->solution, start));
  if (!self->error)
    ay_position_unref(open_link(self, "RevealPosition", step->reveal_link, start));
}

/* Choices that stand beside a task are spare ones too. */
static void read_spare(Reader *self, AyLessonStep *step) {
  const gboolean has_idle_choices = step->ask != AY_ASK_CHOICE && step->choices[0];
  for (int i = 0; i < AY_MAX_CHOICES; i++) {
    if (has_idle_choices)
      step->spare.choices[i] = g_steal_pointer(&step->choices[i]);
    else if (i == 0 || step->spare.choices[i - 1])
      step->spare.choices[i] = read_words(self, ay_spare_choice_keys[i]);
  }
  const double right = has_idle_choices ? step->answer : read_number(self, "SpareRightChoice");
  step->spare.right_choice = (int)CLAMP(right, 0, AY_MAX_CHOICES);
  step->spare.number = read_number(self, "SpareNumber");
}

static void read_step(Reader *self, AyLessonStep *step) {
  for (int i = 0; i <= AY_MAX_CHOICES; i++) {
    g_autofree char *key = g_strdup_printf("Choice%d", i + 1), *choice = read_words(self, key);
    if (choice && (i == AY_MAX_CHOICES || (i > 0 && !step->choices[i - 1])))
      ay_refuse(next_error(self), _("choices are numbered from 1 to at most %d, without a gap"),
                AY_MAX_CHOICES);
    else
      step->choices[i] = g_steal_pointer(&choice);
  }
  step->ask = read_ask(self, step->choices[0] != NULL);
  step->link = read_plain(self, "Position");
  step->text = read_words(self, "Text");
  step->notes = read_words(self, "Notes");
  step->hint = read_words(self, "Hint");
  for (int i = 0; i < AY_MAX_CHOICES; i++)
    step->feedback[i] = read_words(self, ay_feedback_keys[i]);
  step->is_optional = read_flag(self, "Optional");
  step->show = read_show(self, "Show");
  step->answer = read_number(self, "Answer");
  step->spelt_answer = read_plain(self, "Answer");
  step->tolerance = fabs(read_number(self, "Tolerance"));
  step->unit = read_words(self, "Unit");
  step->goal = read_plain(self, "Goal");
  step->solution = read_plain(self, "Solution");
  step->reveal = read_words(self, "Reveal");
  step->reveal_link = read_plain(self, "RevealPosition");
  step->reveal_show = g_key_file_has_key(self->keys, self->group, "RevealShow", NULL)
                          ? read_show(self, "RevealShow")
                          : step->show;
  step->expect = read_plain(self, "Expect");
  step->id = read_id(self);
  step->marks = read_marks(self, "Marks");
  step->reveal_marks = read_marks(self, "RevealMarks");
  step->answer_is = read_plain(self, "AnswerIs");
  const double why_step = read_number(self, "WhyStep");
  step->why_step = (int)CLAMP(why_step - 1, 0, G_MAXINT - 1);
  read_spare(self, step);
  check_step(self, step);
}

/* Without an id of its own, a built-in step goes by its number, and another by its question. */
static void identify_step(AyLesson *lesson, int index) {
  AyLessonStep *step = &lesson->steps[index];
  g_autofree char *choices = g_strjoinv("\n", step->choices),
                  *question = g_strjoin("\n", step->link ? step->link : "", step->text, choices, NULL);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, question, -1);
  if (!step->id)
    step->id = lesson->is_built_in ? g_strdup_printf("%d", index + 1) : g_strdup_printf("%.12s", sum);
  for (int i = 0; i < index; i++) {
    if (g_str_equal(lesson->steps[i].id, step->id)) {
      g_free(step->id);
      step->id = g_strdup_printf("%.12s-%d", sum, index + 1);
    }
  }
}

/* A key file would silently merge a step with its pasted copy. */
static gboolean check_headings(const char *text, GError **error) {
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
  for (char **line = lines; *line; line++) {
    if (*g_strstrip(*line) != '[')
      continue;
    g_autofree char *excerpt = ay_text_excerpt(*line);
    if (!g_hash_table_add(seen, *line))
      return ay_refuse(error, _("The heading %s is given twice"), excerpt);
    if (g_hash_table_size(seen) > AY_MAX_STEPS + 1)
      return ay_refuse(error, _("A lesson has at most %d steps"), AY_MAX_STEPS);
  }
  return TRUE;
}

static GKeyFile *load_keys(const char *text, GError **error) {
  if (!ay_lesson_recognise(text)) {
    ay_refuse(error, _("This is not a lesson: those start with [Lesson]"));
    return NULL;
  }
  return check_headings(text, error) ? ay_keys_load(text, HEAD, error) : NULL;
}

static void read_head(Reader *reader, AyLesson *self) {
  self->title = read_words(reader, "Title");
  self->aim = read_words(reader, "Aim");
  self->needs = read_words(reader, "Needs");
  const double minutes = read_number(reader, "Minutes");
  self->minutes = (int)CLAMP(minutes, 0, G_MAXINT);
  if (!self->title)
    ay_refuse(next_error(reader), _("%s is missing"), "Title");
  g_autofree char *id = read_id(reader);
  self->id = id ? g_strconcat(AY_OWN_LESSON, id, NULL) : NULL;
}

static void identify_lesson(AyLesson *self, const char *built_in_id) {
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, self->title, -1);
  self->is_built_in = built_in_id != NULL;
  if (built_in_id)
    ay_text_set(&self->id, built_in_id);
  else if (!self->id)
    self->id = g_strdup_printf(AY_OWN_LESSON "%.12s", sum);
}

static void translate(char **words) {
  if (*words && **words)
    ay_text_set(words, _(*words));
}

static void translate_lesson(AyLesson *self) {
  translate(&self->title);
  translate(&self->aim);
  translate(&self->needs);
  for (AyLessonStep *step = self->steps; step < self->steps + self->count; step++) {
    translate(&step->text);
    translate(&step->notes);
    translate(&step->reveal);
    translate(&step->unit);
    translate(&step->hint);
    for (int i = 0; i < AY_MAX_CHOICES; i++) {
      translate(&step->choices[i]);
      translate(&step->feedback[i]);
    }
  }
}

/* This comes before ids are made up and words are translated, so that those count as changes to write. */
static void keep_sections(AyLesson *self, const GPtrArray *sections, char *const *headings,
                          gboolean is_forgiven) {
  for (guint i = 0; i < sections->len; i++)
    ((AySection *)sections->pdata[i])->is_forgiven = is_forgiven;
  self->section = ay_section_ref(sections->pdata[0]);
  self->section->fields = ay_lesson_head_fields(self);
  for (int i = 0; i < self->count; i++) {
    AyLessonStep *step = &self->steps[i];
    step->heading = g_strdup(headings[i + 1]);
    step->section = ay_section_ref(sections->pdata[i + 1]);
    step->section->fields = ay_lesson_step_fields(step);
    step->section->ask = step->ask;
  }
}

static AyLesson *read_lesson(const char *text, GKeyFile *keys, gboolean is_forgiven, GError **error) {
  gsize count = 0;
  g_auto(GStrv) groups = g_key_file_get_groups(keys, &count);
  g_autoptr(GPtrArray) sections = ay_sections_split(text);
  g_autoptr(AyLesson) self = g_new0(AyLesson, 1);
  Reader reader = {keys, HEAD};
  read_head(&reader, self);
  if (count < 2)
    ay_refuse(next_error(&reader), _("A lesson needs at least one step"));
  if (count != sections->len)
    ay_refuse(next_error(&reader), _("The document is damaged at “%s”"), "[");
  self->steps = g_new0(AyLessonStep, count);
  for (; !reader.error && groups[self->count + 1]; self->count++) {
    reader.group = groups[self->count + 1];
    read_step(&reader, &self->steps[self->count]);
    ay_lesson_blame(&reader.error, self->count);
  }
  if (reader.error) {
    g_propagate_error(error, reader.error);
    return NULL;
  }

  keep_sections(self, sections, groups, is_forgiven);
  return g_steal_pointer(&self);
}

AyLesson *ay_lesson_parse(const char *text, const char *built_in_id, GError **error) {
  text = skip_byte_order_mark(text);
  g_autoptr(GKeyFile) keys = load_keys(text, error);
  if (!keys)
    return NULL;
  const gboolean has_misspelt_keys = ay_lesson_forgive_spelling(keys);
  g_autoptr(GError) cause = NULL;
  g_autoptr(AyLesson) self = read_lesson(text, keys, TRUE, &cause);
  /* A misspelt line must not keep a lesson shut that opens without it. It is named as a slip instead. */
  if (!self && has_misspelt_keys) {
    g_autoptr(GKeyFile) as_typed = load_keys(text, NULL);
    self = read_lesson(text, as_typed, FALSE, NULL);
  }
  if (!self) {
    g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
  }

  identify_lesson(self, built_in_id);
  for (int i = 0; i < self->count; i++)
    identify_step(self, i);
  if (self->is_built_in)
    translate_lesson(self);
  return g_steal_pointer(&self);
}
