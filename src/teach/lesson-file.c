/* Reads and writes the format of docs/lessons.md. The files may be anybody's. */
#include "core/link.h"
#include "core/record-file.h"
#include "core/wording.h"
#include "draw/marks.h"
#include "puzzles/registry.h"
#include "teach/lesson.h"

#define HEAD "Lesson"

enum {
  FORMAT_VERSION = 1,

  MAX_QUOTED_BYTES = 200
};

static const char *const switches[] = {"answers", "why", "pass", "edit",
                                       NULL}; /* in the order of their bits */
static const char *const tasks[] = {[AY_ASK_MOVE] = "move", [AY_ASK_WIN] = "win", [AY_ASK_SETUP] = "setup"};

typedef struct {
  GKeyFile *keys;
  const char *group;
  gboolean is_built_in;
  GError *error; /* the first */
} Reader;

gboolean ay_lesson_recognise(const char *text) {
  text += g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0;
  for (text += strspn(text, " \t\r\n"); *text == '#'; text += strspn(text, " \t\r\n"))
    text += strcspn(text, "\n");
  return strncmp(text, "[" HEAD "]", strlen("[" HEAD "]")) == 0;
}

void ay_lesson_blame(GError **error, int step) {
  g_prefix_error(error, _("Step %d: "), step + 1);
}

static GError **next_error(Reader *self) {
  return self->error ? NULL : &self->error;
}

static char *read_plain(const Reader *self, const char *key) {
  g_autofree char *text = ay_keys_get_text(self->keys, self->group, key);
  return text && *g_strstrip(text) ? g_steal_pointer(&text) : NULL;
}

static char *read_words(Reader *self, const char *key) {
  g_autofree char *text = read_plain(self, key);
  if (text && g_utf8_strlen(text, -1) > AY_MAX_STEP_CHARACTERS)
    ay_refuse(next_error(self), _("%1$s is longer than the limit of %2$d characters"), key,
              AY_MAX_STEP_CHARACTERS);
  return g_strdup(text && self->is_built_in ? _(text) : text);
}

static double read_number(Reader *self, const char *key) {
  g_autofree char *text = read_plain(self, key);
  double number = 0;
  if (text && !self->error && !ay_number_parse(text, AY_NOTATION_PLAIN, &number, &self->error))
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
    if (!g_strv_contains(switches, *name))
      ay_refuse(next_error(self), _("“%s” is not one of %s"), excerpt, "answers, why, pass, edit");
    for (int i = 0; switches[i]; i++)
      show |= g_str_equal(switches[i], *name) << i;
  }
  return show;
}

static AyAsk read_ask(Reader *self, gboolean has_choices) {
  g_autofree char *task = read_plain(self, "Task"), *answer = read_plain(self, "Answer");
  if (!task)
    return has_choices ? AY_ASK_CHOICE : answer ? AY_ASK_NUMBER : AY_ASK_NOTHING;
  for (AyAsk ask = AY_ASK_MOVE; ask <= AY_ASK_SETUP; ask++)
    if (g_ascii_strcasecmp(task, tasks[ask]) == 0)
      return ask;
  g_autofree char *excerpt = ay_text_excerpt(task);
  ay_refuse(next_error(self), _("“%s” is not one of %s"), excerpt, "move, win, setup");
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

static void check_step(Reader *self, AyLessonStep *step) {
  const guint choices = g_strv_length(step->choices);
  if (!step->link)
    ay_refuse(next_error(self), _("%s is missing"), "Position");
  if (step->ask == AY_ASK_SETUP && !step->goal)
    ay_refuse(next_error(self), _("%s is missing"), "Goal");
  if (step->ask == AY_ASK_CHOICE &&
      (step->answer < 1 || step->answer > choices || step->answer != floor(step->answer)))
    ay_refuse(next_error(self), _("Answer is the number of a choice, from 1 to %u"), choices);
  g_autoptr(AyPosition) start = self->error ? NULL : open_link(self, "Position", step->link, NULL);
  if (!start)
    return;
  ay_position_unref(open_link(self, "Solution", step->solution, start));
  if (!self->error)
    ay_position_unref(open_link(self, "RevealPosition", step->reveal_link, start));
  if (!step->text)
    step->text = g_strdup(ay_wording_question(start));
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
  step->show = read_show(self, "Show");
  step->answer = read_number(self, "Answer");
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
  step->marks = read_plain(self, "Marks");
  step->answer_is = read_plain(self, "AnswerIs");
  const double why_step = read_number(self, "WhyStep");
  step->why_step = (int)CLAMP(why_step - 1, 0, G_MAXINT);
  if (step->marks && strlen(step->marks) > AY_MAX_MARKS_BYTES)
    ay_refuse(next_error(self), _("%1$s is longer than the limit of %2$d characters"), "Marks",
              AY_MAX_MARKS_BYTES);
  check_step(self, step);
}

/* Without an id of its own, a built-in step goes by its number, as votes always have, and another by its
 * question. */
static void identify_step(AyLesson *lesson, int index) {
  AyLessonStep *step = &lesson->steps[index];
  g_autofree char *choices = g_strjoinv("\n", step->choices),
                  *question = g_strjoin("\n", step->link, step->text, choices, NULL);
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
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autoptr(GError) cause = NULL;
  if (!ay_lesson_recognise(text)) {
    ay_refuse(error, _("This is not a lesson: those start with [Lesson]"));
    return NULL;
  }
  text += g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0;
  if (!check_headings(text, error))
    return NULL;
  g_key_file_load_from_data(keys, text, strlen(text), G_KEY_FILE_NONE, &cause);
  const int version = g_key_file_get_integer(keys, HEAD, "Version", NULL);
  g_autofree char *quoted =
      cause ? g_utf8_make_valid(cause->message, (gssize)strnlen(cause->message, MAX_QUOTED_BYTES)) : NULL;
  if (version > FORMAT_VERSION)
    g_set_error(error, AY_ERROR, AY_ERROR_NEWER,
                _("The file is from a newer version of After You (format %d)"), version);
  else if (cause)
    ay_refuse(error, _("The document is damaged: %s"), g_strdelimit(quoted, "\r\n", ' '));
  else
    return g_steal_pointer(&keys);
  return NULL;
}

static void read_head(Reader *reader, AyLesson *self, const char *built_in_id) {
  self->title = read_words(reader, "Title");
  self->aim = read_words(reader, "Aim");
  self->needs = read_words(reader, "Needs");
  const double minutes = read_number(reader, "Minutes");
  self->minutes = (int)CLAMP(minutes, 0, G_MAXINT);
  if (!self->title)
    ay_refuse(next_error(reader), _("%s is missing"), "Title");
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, self->title ? self->title : "", -1);
  g_autofree char *id = read_id(reader);
  self->id = built_in_id ? g_strdup(built_in_id)
             : id        ? g_strconcat(AY_OWN_LESSON, id, NULL)
                         : g_strdup_printf(AY_OWN_LESSON "%.12s", sum);
  self->is_built_in = built_in_id != NULL;
}

AyLesson *ay_lesson_parse(const char *text, const char *built_in_id, GError **error) {
  g_autoptr(GKeyFile) keys = load_keys(text, error);
  if (!keys)
    return NULL;
  gsize count = 0;
  g_auto(GStrv) groups = g_key_file_get_groups(keys, &count);
  g_autoptr(AyLesson) self = g_new0(AyLesson, 1);
  Reader reader = {keys, HEAD, built_in_id != NULL};
  read_head(&reader, self, built_in_id);
  if (count < 2)
    ay_refuse(next_error(&reader), _("A lesson needs at least one step"));
  self->steps = g_new0(AyLessonStep, count);
  for (; !reader.error && groups[self->count + 1]; self->count++) {
    reader.group = groups[self->count + 1];
    read_step(&reader, &self->steps[self->count]);
    if (!reader.error)
      identify_step(self, self->count);
    ay_lesson_blame(&reader.error, self->count);
  }
  if (reader.error)
    g_propagate_error(error, reader.error);
  return reader.error ? NULL : g_steal_pointer(&self);
}

static void write_text(GKeyFile *keys, const char *group, const char *key, const char *text) {
  if (text)
    g_key_file_set_string(keys, group, key, text);
}

static void write_number(GKeyFile *keys, const char *group, const char *key, double number) {
  g_autofree char *text = ay_number_to_plain(number);
  write_text(keys, group, key, text);
}

static void write_show(GKeyFile *keys, const char *group, const char *key, AyShow show) {
  g_autoptr(GString) names = g_string_new(NULL);
  for (int i = 0; switches[i]; i++)
    if (show >> i & 1)
      g_string_append_printf(names, "%s%s", names->len ? "; " : "", switches[i]);
  write_text(keys, group, key, names->str);
}

static void write_step(GKeyFile *keys, const char *group, const AyLessonStep *step) {
  write_text(keys, group, "Id", step->id);
  write_text(keys, group, "Position", step->link);
  if (step->show)
    write_show(keys, group, "Show", step->show);
  write_text(keys, group, "Text", step->text);
  for (int i = 0; step->ask == AY_ASK_CHOICE && step->choices[i]; i++) {
    g_autofree char *key = g_strdup_printf("Choice%d", i + 1);
    write_text(keys, group, key, step->choices[i]);
  }
  if (ay_lesson_step_is_guess(step))
    write_number(keys, group, "Answer", step->answer);
  if (step->ask == AY_ASK_NUMBER)
    write_number(keys, group, "Tolerance", step->tolerance);
  write_text(keys, group, "AnswerIs", step->answer_is);
  write_text(keys, group, "Unit", step->unit);
  write_text(keys, group, "Task", tasks[step->ask]);
  write_text(keys, group, "Goal", step->goal);
  write_text(keys, group, "Solution", step->solution);
  write_text(keys, group, "Reveal", step->reveal);
  write_text(keys, group, "RevealPosition", step->reveal_link);
  if (step->reveal_show != step->show)
    write_show(keys, group, "RevealShow", step->reveal_show);
  if (step->why_step > 0)
    write_number(keys, group, "WhyStep", step->why_step + 1.0);
  write_text(keys, group, "Marks", step->marks);
  write_text(keys, group, "Notes", step->notes);
  write_text(keys, group, "Expect", step->expect);
}

char *ay_lesson_format(const AyLesson *self) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_key_file_set_integer(keys, HEAD, "Version", FORMAT_VERSION);
  write_text(keys, HEAD, "Title", self->title);
  if (self->id && g_str_has_prefix(self->id, AY_OWN_LESSON))
    write_text(keys, HEAD, "Id", self->id + strlen(AY_OWN_LESSON));
  write_text(keys, HEAD, "Aim", self->aim);
  write_text(keys, HEAD, "Needs", self->needs);
  if (self->minutes > 0)
    write_number(keys, HEAD, "Minutes", self->minutes);
  for (int i = 0; i < self->count; i++) {
    g_autofree char *group = g_strdup_printf("Step %d", i + 1);
    write_step(keys, group, &self->steps[i]);
  }
  return g_key_file_to_data(keys, NULL, NULL);
}

char *ay_lesson_peek_title(const char *text) {
  const char *start = strstr(text, "[" HEAD "]"), *end = start ? strstr(start, "\n[") : NULL;
  g_autoptr(GKeyFile) keys = g_key_file_new();
  if (start)
    g_key_file_load_from_data(keys, start, end ? (gsize)(end - start) : strlen(start), G_KEY_FILE_NONE, NULL);
  return ay_keys_get_text(keys, HEAD, "Title");
}
