#include "teach/result.h"

#include "core/keys.h"
#include "teach/classes.h"

#define HEAD "After You Result"
#define FIRST_LINE "[" HEAD "]"
#define LAST_LINE "[End]"
#define STEP "Step "

static const char *const head_keys[] = {"Version", "Lesson", "Pupil", "Takes", "Title", "Name", NULL};

static void clear_step(gpointer data) {
  AyResultStep *step = data;
  g_free(step->id);
  g_free(step->basis);
  ay_attempt_clear(&step->attempt);
}

static AyPupilResult *new_result(void) {
  AyPupilResult *self = g_new0(AyPupilResult, 1);
  self->steps = g_array_new(FALSE, FALSE, sizeof(AyResultStep));
  g_array_set_clear_func(self->steps, clear_step);
  return self;
}

void ay_pupil_result_free(AyPupilResult *self) {
  g_free(self->lesson_id);
  g_free(self->title);
  g_free(self->name);
  g_free(self->pupil);
  g_array_unref(self->steps);
  g_free(self);
}

AyPupilResult *ay_pupil_result_of(AyProgress *progress, const AyLesson *lesson) {
  AyPupilResult *self = new_result();
  self->lesson_id = g_strdup(lesson->id);
  self->title = ay_text_title(lesson->title);
  self->pupil = ay_classes_current(progress);
  self->name = ay_classes_name(progress, self->pupil);
  self->takes = ay_takes_count(progress, lesson);
  for (const AyLessonStep *step = lesson->steps; step < lesson->steps + lesson->count; step++) {
    if (step->ask == AY_ASK_NOTHING)
      continue;
    const AyResultStep done = {g_strdup(step->id), ay_attempt_basis(lesson, step),
                               ay_attempt_recall(progress, lesson, step)};
    g_array_append_val(self->steps, done);
  }
  return self;
}

const AyAttempt *ay_pupil_result_find(const AyPupilResult *self, const AyLesson *lesson,
                                      const AyLessonStep *step) {
  for (guint i = 0; i < self->steps->len; i++) {
    const AyResultStep *done = &g_array_index(self->steps, AyResultStep, i);
    if (!g_str_equal(done->id, step->id))
      continue;
    g_autofree char *basis = ay_attempt_basis(lesson, step);
    return g_str_equal(done->basis, basis) ? &done->attempt : NULL;
  }
  return NULL;
}

/* Each value is one line, so nothing needs an escape. */
char *ay_pupil_result_format(const AyPupilResult *self) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, FIRST_LINE "\nVersion=%d\nLesson=%s\nPupil=%s\nTakes=%d\nTitle=%s\nName=%s\n",
                  AY_FORMAT_VERSION, self->lesson_id, self->pupil, self->takes, self->title, self->name);
  for (guint i = 0; i < self->steps->len; i++) {
    const AyResultStep *step = &g_array_index(self->steps, AyResultStep, i);
    g_autoptr(GKeyFile) keys = g_key_file_new();
    ay_attempt_write(&step->attempt, keys, STEP);
    g_string_append_printf(text, "[" STEP "%s]\nAsks=%s\n", step->id, step->basis);
    for (const char *const *key = ay_attempt_keys; *key; key++) {
      g_autofree char *value = g_key_file_get_string(keys, STEP, *key, NULL);
      if (value)
        g_string_append_printf(text, "%s=%s\n", *key, value);
    }
  }
  return g_string_free(g_string_append(text, LAST_LINE "\n"), FALSE);
}

/* Whether the line ends in the first line of a result. What stands before it is a greeting, or marks of
 * quoting, or the end of a result that was copied without its line break. */
static gboolean begins_result(const char *line) {
  return g_str_has_suffix(line, FIRST_LINE) && !strchr(line, '=');
}

gboolean ay_pupil_result_recognise(const char *text) {
  g_auto(GStrv) found = strstr(text, FIRST_LINE) ? ay_pupil_results_split(text, NULL) : NULL;
  return found != NULL;
}

static const char *skip_quoting(const char *line, int depth) {
  for (; depth > 0 && *line == '>'; depth--)
    line += 1 + (line[1] == ' ');
  return line;
}

static int count_quoting(const char *line) {
  int depth = 0;
  for (; *line == '>' || *line == ' '; line++)
    depth += *line == '>';
  return depth;
}

GStrv ay_pupil_results_split(const char *text, GError **error) {
  if (strlen(text) > AY_MAX_RESULT_BYTES) {
    ay_refuse(error, _("It is larger than the limit of %d MB"), AY_MAX_RESULT_BYTES >> 20);
    return NULL;
  }
  g_auto(GStrv) lines = g_strsplit_set(text, "\r\n", -1);
  g_autoptr(GPtrArray) found = g_ptr_array_new();
  GString *open = NULL;
  int depth = 0;
  for (char **each = lines; *each; each++) {
    g_autofree char *line = ay_text_one_line(*each);
    const char *own = skip_quoting(line, depth);
    if (open && (g_str_equal(own, LAST_LINE) || g_str_equal(own, LAST_LINE FIRST_LINE))) {
      g_string_append(open, LAST_LINE "\n");
      open = NULL;
    }
    if (begins_result(line)) {
      open = g_string_new(FIRST_LINE "\n");
      g_ptr_array_add(found, open);
      depth = count_quoting(line);
    } else if (open && *own) {
      g_string_append_printf(open, "%s\n", own);
    }
  }
  if (found->len == 0) {
    ay_refuse(error, _("It holds no pupil’s result"));
    return NULL;
  }
  GStrv texts = g_new0(char *, found->len + 1);
  for (guint i = 0; i < found->len; i++)
    texts[i] = g_string_free(found->pdata[i], FALSE);
  return texts;
}

typedef struct {
  GKeyFile *keys;
  char *group;
  int steps;
  const char *key; /* whose value is being read */
  GString *value;
} Reader;

/* The key that the line sets. An answer comes last, so a line after it is more of a wrapped sentence. */
static const char *find_key(const Reader *self, const char *line) {
  if (g_strcmp0(self->key, "Answer") == 0)
    return NULL;
  if (self->steps > 0 && g_str_has_prefix(line, "Asks="))
    return "Asks";
  for (const char *const *key = self->steps > 0 ? ay_attempt_keys : head_keys; *key; key++)
    if (g_str_has_prefix(line, *key) && line[strlen(*key)] == '=')
      return *key;
  return NULL;
}

static gboolean is_heading(const char *line) {
  if (!g_str_has_prefix(line, "[" STEP))
    return FALSE;
  const char *id = line + strlen("[" STEP);
  const gsize length = strspn(id, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "-");
  return length > 0 && g_str_equal(id + length, "]");
}

static gboolean begin_step(Reader *self, const char *line, GError **error) {
  g_free(self->group);
  self->group = g_strndup(line + 1, strlen(line) - 2);
  self->key = NULL;
  if (++self->steps > AY_MAX_STEPS)
    return ay_refuse(error, _("A lesson has at most %d steps"), AY_MAX_STEPS);
  g_autofree char *excerpt = ay_text_excerpt(line);
  if (g_key_file_has_group(self->keys, self->group))
    return ay_refuse(error, _("The heading %s is given twice"), excerpt);
  /* So that a step whose lines are all lost still counts, as damaged. */
  g_key_file_set_string(self->keys, self->group, "Heading", "");
  return TRUE;
}

static gboolean read_line(Reader *self, const char *line, GError **error) {
  if (is_heading(line))
    return begin_step(self, line, error);
  const char *key = find_key(self, line);
  if (key) {
    self->key = key;
    g_string_assign(self->value, line + strlen(key) + 1);
  } else if (self->key) {
    g_string_append_printf(self->value, " %s", line);
  } else {
    g_autofree char *excerpt = ay_text_excerpt(line);
    return ay_refuse(error, _("It is damaged at “%s”"), excerpt);
  }
  g_autofree char *value = g_strstrip(g_strdup(self->value->str));
  /* Wrapping may add spaces inside a long word. */
  if (g_utf8_strlen(value, -1) > 2 * AY_MAX_SENTENCE)
    return ay_refuse(error, _("%1$s is longer than the limit of %2$d characters"), self->key,
                     2 * AY_MAX_SENTENCE);
  g_key_file_set_string(self->keys, self->group, self->key, value);
  return TRUE;
}

static GKeyFile *read_keys(const char *text, GError **error) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autoptr(GString) value = g_string_new(NULL);
  g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
  Reader reader = {keys, g_strdup(HEAD), .value = value};
  g_autoptr(GError) cause = NULL;
  char **line = lines + 1;
  while (*line && **line && !g_str_equal(*line, LAST_LINE) && read_line(&reader, *line, &cause))
    line++;
  g_free(reader.group);
  g_autofree char *version = g_key_file_get_string(keys, HEAD, "Version", NULL);
  const gint64 format = version ? g_ascii_strtoll(version, NULL, 10) : 0;
  if (format > AY_FORMAT_VERSION)
    g_set_error(error, AY_ERROR, AY_ERROR_NEWER,
                _("The file is from a newer version of After You (format %d)"), (int)MIN(format, G_MAXINT));
  else if (cause)
    g_propagate_error(error, g_steal_pointer(&cause));
  else if (g_strcmp0(*line, LAST_LINE) != 0)
    ay_refuse(error, _("It is cut off before its last line, %s"), LAST_LINE);
  else
    return g_steal_pointer(&keys);
  return NULL;
}

static gboolean read_head(AyPupilResult *self, GKeyFile *keys, GError **error) {
  for (const char *const *key = head_keys; *key; key++) {
    g_autofree char *value = g_key_file_get_string(keys, HEAD, *key, NULL);
    if (!value || !*value)
      return ay_refuse(error, _("%s is missing"), *key);
  }
  g_autofree char *title = g_key_file_get_string(keys, HEAD, "Title", NULL);
  g_autofree char *name = g_key_file_get_string(keys, HEAD, "Name", NULL);
  self->lesson_id = g_key_file_get_string(keys, HEAD, "Lesson", NULL);
  self->pupil = g_key_file_get_string(keys, HEAD, "Pupil", NULL);
  self->title = ay_text_title(title);
  self->name = ay_text_title(name);
  self->takes = g_key_file_get_integer(keys, HEAD, "Takes", NULL);
  return self->takes > 0 || ay_refuse(error, _("It is damaged at “%s”"), "Takes");
}

AyPupilResult *ay_pupil_result_parse(const char *text, GError **error) {
  g_return_val_if_fail(g_str_has_prefix(text, FIRST_LINE "\n"), NULL);
  g_autoptr(GKeyFile) keys = read_keys(text, error);
  g_autoptr(AyPupilResult) self = new_result();
  if (!keys || !read_head(self, keys, error))
    return NULL;
  g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
  for (char **group = groups + 1; *group; group++) {
    AyResultStep step = {g_strdup(*group + strlen(STEP)), g_key_file_get_string(keys, *group, "Asks", NULL)};
    const gboolean is_read = ay_attempt_read(&step.attempt, keys, *group, error);
    g_array_append_val(self->steps, step);
    if (!is_read || (!step.basis && !ay_refuse(error, _("%s is missing"), "Asks")))
      return NULL;
  }
  return g_steal_pointer(&self);
}
