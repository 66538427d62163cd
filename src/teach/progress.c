#include "teach/progress.h"

#include "teach/classes.h"

#define HEAD "Progress"

enum {
  FORMAT_VERSION = 1
};

AyProgress *ay_progress_new(void) {
  AyProgress *self = g_key_file_new();
  g_key_file_set_integer(self, HEAD, "Version", FORMAT_VERSION);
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
  g_autofree char *group = ay_progress_group(self, lesson->id);
  /* The step is named with it, since another login may have moved the lesson on. */
  if (g_key_file_get_integer(self, group, "PositionStep", NULL) != ay_progress_step(self, lesson) + 1)
    return NULL;
  *revealed = g_key_file_get_boolean(self, group, "Revealed", NULL);
  return g_key_file_get_string(self, group, "Position", NULL);
}

void ay_progress_set_position(AyProgress *self, const AyLesson *lesson, const char *link, gboolean revealed) {
  g_autofree char *group = ay_progress_group(self, lesson->id);
  g_key_file_set_integer(self, group, "PositionStep", ay_progress_step(self, lesson) + 1);
  g_key_file_set_string(self, group, "Position", link);
  g_key_file_set_boolean(self, group, "Revealed", revealed);
}

int ay_progress_step(AyProgress *self, const AyLesson *lesson) {
  g_autofree char *group = ay_progress_group(self, lesson->id);
  const int number = g_key_file_get_integer(self, group, "Step", NULL);
  return CLAMP(number, 1, lesson->count) - 1;
}

void ay_progress_set_step(AyProgress *self, const AyLesson *lesson, int step) {
  g_autofree char *group = ay_progress_group(self, lesson->id);
  g_key_file_set_integer(self, group, "Step", step + 1);
}
void ay_progress_finish(AyProgress *self, const AyLesson *lesson) {
  g_autofree char *group = ay_progress_group(self, lesson->id);
  g_key_file_set_boolean(self, group, "Finished", TRUE);
}

static char *votes_key(const AyLesson *lesson, int step) {
  return g_strconcat("Votes", lesson->steps[step].id, NULL);
}

GArray *ay_progress_votes(AyProgress *self, const AyLesson *lesson, int step) {
  g_autofree char *group = ay_progress_group(self, lesson->id);
  g_autofree char *key = votes_key(lesson, step);
  gsize count = 0;
  g_autofree double *votes = g_key_file_get_double_list(self, group, key, &count, NULL);
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(double)), votes, votes ? count : 0);
}

void ay_progress_set_votes(AyProgress *self, const AyLesson *lesson, int step, const GArray *votes) {
  g_autofree char *group = ay_progress_group(self, lesson->id);
  g_autofree char *key = votes_key(lesson, step);
  if (votes->len)
    g_key_file_set_double_list(self, group, key, &g_array_index(votes, double, 0), votes->len);
  else
    g_key_file_remove_key(self, group, key, NULL);
}
