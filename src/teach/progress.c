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

GArray *ay_progress_votes(AyProgress *self, const AyLesson *lesson, int step) {
  g_autofree char *key = g_strdup_printf("Votes%d", step + 1);
  gsize count = 0;
  g_autofree double *votes = g_key_file_get_double_list(self, lesson->id, key, &count, NULL);
  return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(double)), votes, votes ? count : 0);
}

void ay_progress_set_votes(AyProgress *self, const AyLesson *lesson, int step, const GArray *votes) {
  g_autofree char *key = g_strdup_printf("Votes%d", step + 1);
  if (votes->len)
    g_key_file_set_double_list(self, lesson->id, key, &g_array_index(votes, double, 0), votes->len);
  else
    g_key_file_remove_key(self, lesson->id, key, NULL);
}
