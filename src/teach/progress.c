#include "teach/progress.h"

#define HEAD "Progress"

enum {
  FORMAT_VERSION = 1
};

AyProgress *ay_progress_new(void) {
  AyProgress *self = g_key_file_new();
  ay_progress_reset(self);
  return self;
}

gboolean ay_progress_load(AyProgress *self, const char *text, GError **error) {
  g_autoptr(GKeyFile) trial = g_key_file_new();
  if (!g_key_file_load_from_data(trial, text, strlen(text), G_KEY_FILE_NONE, error))
    return FALSE;
  if (g_key_file_get_integer(trial, HEAD, "Version", NULL) != FORMAT_VERSION)
    return ay_refuse(error, _("The document is damaged at “%s”"), "Version");
  return g_key_file_load_from_data(self, text, strlen(text), G_KEY_FILE_NONE, error);
}

void ay_progress_reset(AyProgress *self) {
  g_key_file_load_from_data(self, "", 0, G_KEY_FILE_NONE, NULL);
  g_key_file_set_integer(self, HEAD, "Version", FORMAT_VERSION);
}

char *ay_progress_format(AyProgress *self) {
  return g_key_file_to_data(self, NULL, NULL);
}

/* Copies into `self` what `after` says about each key of `listed` on which the two states differ. */
static void merge_keys(AyProgress *self, AyProgress *listed, AyProgress *before, AyProgress *after) {
  g_auto(GStrv) groups = g_key_file_get_groups(listed, NULL);
  for (char **group = groups; *group; group++) {
    g_auto(GStrv) keys = g_key_file_get_keys(listed, *group, NULL, NULL);
    for (char **key = keys; *key; key++) {
      g_autofree char *old = g_key_file_get_value(before, *group, *key, NULL);
      g_autofree char *now = g_key_file_get_value(after, *group, *key, NULL);
      if (!now)
        g_key_file_remove_key(self, *group, *key, NULL);
      else if (g_strcmp0(old, now) != 0)
        g_key_file_set_value(self, *group, *key, now);
    }
  }
}

void ay_progress_merge(AyProgress *self, AyProgress *before, AyProgress *after) {
  merge_keys(self, before, before, after);
  merge_keys(self, after, before, after);
}

char *ay_progress_position(AyProgress *self, const AyLesson *lesson, gboolean *revealed) {
  /* The step is named with it, since another login may have moved the lesson on. */
  if (g_key_file_get_integer(self, lesson->id, "PositionStep", NULL) != ay_progress_step(self, lesson) + 1)
    return NULL;
  *revealed = g_key_file_get_boolean(self, lesson->id, "Revealed", NULL);
  return g_key_file_get_string(self, lesson->id, "Position", NULL);
}

void ay_progress_set_position(AyProgress *self, const AyLesson *lesson, const char *link, gboolean revealed) {
  g_key_file_set_integer(self, lesson->id, "PositionStep", ay_progress_step(self, lesson) + 1);
  g_key_file_set_string(self, lesson->id, "Position", link);
  g_key_file_set_boolean(self, lesson->id, "Revealed", revealed);
}

int ay_progress_step(AyProgress *self, const AyLesson *lesson) {
  const int number = g_key_file_get_integer(self, lesson->id, "Step", NULL);
  return CLAMP(number, 1, lesson->count) - 1;
}

void ay_progress_set_step(AyProgress *self, const AyLesson *lesson, int step) {
  g_key_file_set_integer(self, lesson->id, "Step", step + 1);
}
gboolean ay_progress_is_finished(AyProgress *self, const char *lesson_id) {
  return g_key_file_get_boolean(self, lesson_id, "Finished", NULL);
}
void ay_progress_finish(AyProgress *self, const AyLesson *lesson) {
  g_key_file_set_boolean(self, lesson->id, "Finished", TRUE);
}

/* A teacher may reorder the steps of their own lesson, so there the votes follow the question. */
static char *votes_key(const AyLesson *lesson, int step) {
  if (lesson->is_built_in)
    return g_strdup_printf("Votes%d", step + 1);
  const AyLessonStep *asked = &lesson->steps[step];
  g_autofree char *choices = g_strjoinv("\n", (char **)asked->choices);
  g_autofree char *question = g_strjoin("\n", asked->link, asked->text, choices, NULL);
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, question, -1);
  return g_strdup_printf("Votes-%.12s", sum);
}

GArray *ay_progress_votes(AyProgress *self, const AyLesson *lesson, int step) {
  g_autofree char *key = votes_key(lesson, step);
  gsize count = 0;
  g_autofree double *votes = g_key_file_get_double_list(self, lesson->id, key, &count, NULL);
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(double)), votes, votes ? count : 0);
}

void ay_progress_set_votes(AyProgress *self, const AyLesson *lesson, int step, const GArray *votes) {
  g_autofree char *key = votes_key(lesson, step);
  if (votes->len)
    g_key_file_set_double_list(self, lesson->id, key, &g_array_index(votes, double, 0), votes->len);
  else
    g_key_file_remove_key(self, lesson->id, key, NULL);
}
