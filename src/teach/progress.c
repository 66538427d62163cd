#include "teach/progress.h"

#include "core/keys.h"
#include "teach/classes.h"

#define HEAD "Progress"

/* The items of a step's key "Reached". */
enum {
  REACHED_TIME,
  REACHED_BASIS,
  REACHED_REVEALED,
  REACHED_LINK,
  REACHED_ITEMS
};

enum {
  DIGEST_LENGTH = 8
};

AyProgress *ay_progress_new(void) {
  AyProgress *self = g_key_file_new();
  g_key_file_set_integer(self, HEAD, "Version", AY_FORMAT_VERSION);
  return self;
}

gboolean ay_progress_load(AyProgress *self, const char *text, GError **error) {
  g_autoptr(GKeyFile) trial = ay_keys_load(text, HEAD, error);
  if (!trial)
    return FALSE;
  if (g_key_file_get_integer(trial, HEAD, "Version", NULL) < 1)
    return ay_refuse(error, _("The document is damaged at “%s”"), "Version");
  return g_key_file_load_from_data(self, text, strlen(text), G_KEY_FILE_NONE, error);
}

char *ay_progress_format(AyProgress *self) {
  return g_key_file_to_data(self, NULL, NULL);
}

char *ay_progress_digest(const char *text) {
  char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text ? text : "", -1);
  sum[DIGEST_LENGTH] = '\0';
  return sum;
}

typedef struct {
  AyProgress *stored, *before, *after;
} Merge;

static GStrv read_list(AyProgress *progress, const char *group, const char *key) {
  GStrv list = g_key_file_get_string_list(progress, group, key, NULL, NULL);
  return list ? list : g_new0(char *, 1);
}

static gboolean has_item(GStrv list, const char *item) {
  return g_strv_contains((const char *const *)list, item);
}

static void merge_set(const Merge *merge, const char *group, const char *key) {
  g_auto(GStrv) stored = read_list(merge->stored, group, key);
  g_auto(GStrv) before = read_list(merge->before, group, key);
  g_auto(GStrv) after = read_list(merge->after, group, key);
  g_autoptr(GPtrArray) merged = g_ptr_array_new();
  for (char **item = stored; *item; item++)
    if (!has_item(before, *item) || has_item(after, *item))
      g_ptr_array_add(merged, *item);
  for (char **item = after; *item; item++)
    if (!has_item(before, *item) && !has_item(stored, *item))
      g_ptr_array_add(merged, *item);
  if (merged->len > 0)
    g_key_file_set_string_list(merge->stored, group, key, (const char *const *)merged->pdata, merged->len);
  else
    g_key_file_remove_key(merge->stored, group, key, NULL);
}

static void merge_count(const Merge *merge, const char *group, const char *key) {
  const gint64 sum = (gint64)g_key_file_get_integer(merge->stored, group, key, NULL) +
                     g_key_file_get_integer(merge->after, group, key, NULL) -
                     g_key_file_get_integer(merge->before, group, key, NULL);
  g_key_file_set_integer(merge->stored, group, key, (int)CLAMP(sum, 0, G_MAXINT));
}

static void merge_key(const Merge *merge, const char *group, const char *key) {
  g_autofree char *before = g_key_file_get_value(merge->before, group, key, NULL);
  g_autofree char *after = g_key_file_get_value(merge->after, group, key, NULL);
  if (g_strcmp0(before, after) == 0)
    return;
  if (g_str_has_prefix(key, AY_VOTES_KEY))
    merge_set(merge, group, key);
  else if (!after)
    g_key_file_remove_key(merge->stored, group, key, NULL);
  else if (g_str_equal(key, "Solved"))
    merge_count(merge, group, key);
  else
    g_key_file_set_value(merge->stored, group, key, after);
}

/* Merges each key of `listed` that `done` lacks. That may be NULL. */
static void merge_keys(const Merge *merge, AyProgress *listed, AyProgress *done) {
  g_auto(GStrv) groups = g_key_file_get_groups(listed, NULL);
  for (char **group = groups; *group; group++) {
    g_auto(GStrv) keys = g_key_file_get_keys(listed, *group, NULL, NULL);
    for (char **key = keys; *key; key++)
      if (!done || !g_key_file_has_key(done, *group, *key, NULL))
        merge_key(merge, *group, *key);
  }
}

void ay_progress_merge(AyProgress *self, AyProgress *before, AyProgress *after) {
  const Merge merge = {self, before, after};
  merge_keys(&merge, after, NULL);
  merge_keys(&merge, before, after);
}

/* A position that a class has reached means something only for the same start and the same task. */
static char *basis_of_position(const AyLessonStep *step) {
  const char *const parts[] = {step->link, step->goal, step->solution, step->reveal_link};
  g_autoptr(GString) all = g_string_new(NULL);
  g_string_printf(all, "%d", step->ask);
  for (gsize i = 0; i < G_N_ELEMENTS(parts); i++)
    g_string_append_printf(all, "\n%s", parts[i] ? parts[i] : "");
  return ay_progress_digest(all->str);
}

static char *reached_key(const AyLessonStep *step) {
  return g_strconcat("Reached.", step->id, NULL);
}

/* The items of the step that was visited last, and its index; NULL if none was. */
static GStrv find_latest(AyProgress *self, const AyLesson *lesson, int *index, gint64 *time) {
  g_autofree char *group = ay_progress_group(self, lesson->id);
  GStrv latest = NULL;
  *index = 0;
  *time = 0;
  for (int i = 0; i < lesson->count; i++) {
    g_autofree char *key = reached_key(&lesson->steps[i]);
    g_auto(GStrv) items = read_list(self, group, key);
    const gint64 visited =
        g_strv_length(items) > REACHED_REVEALED ? g_ascii_strtoll(items[REACHED_TIME], NULL, 10) : 0;
    if (visited <= *time || visited == G_MAXINT64)
      continue;
    g_strfreev(latest);
    latest = g_steal_pointer(&items);
    *index = i;
    *time = visited;
  }
  return latest;
}

AyLessonPlace ay_progress_place(AyProgress *self, const AyLesson *lesson) {
  AyLessonPlace place = {0};
  gint64 time = 0;
  g_auto(GStrv) items = find_latest(self, lesson, &place.step, &time);
  g_autofree char *basis = basis_of_position(&lesson->steps[place.step]);
  if (items && g_str_equal(items[REACHED_BASIS], basis)) {
    ay_text_set(&place.link, items[REACHED_LINK]);
    place.revealed = g_str_equal(items[REACHED_REVEALED], "true");
  }
  return place;
}

int ay_progress_step(AyProgress *self, const AyLesson *lesson) {
  int step = 0;
  g_strfreev(find_latest(self, lesson, &step, &(gint64){0}));
  return step;
}

void ay_progress_set_place(AyProgress *self, const AyLesson *lesson, AyLessonPlace place) {
  g_return_if_fail(place.step >= 0 && place.step < lesson->count);
  const AyLessonStep *step = &lesson->steps[place.step];
  int last_step = 0;
  gint64 last_time = 0;
  g_strfreev(find_latest(self, lesson, &last_step, &last_time));
  /* A clock may be put back, and two computers' clocks differ. */
  const gint64 now = g_get_real_time();
  g_autofree char *time = g_strdup_printf("%" G_GINT64_FORMAT, MAX(now, last_time + 1));
  g_autofree char *basis = basis_of_position(step);
  g_autofree char *group = ay_progress_group(self, lesson->id);
  g_autofree char *key = reached_key(step);
  const char *const items[REACHED_ITEMS] = {time, basis, place.revealed ? "true" : "false",
                                            place.link ? place.link : ""};
  g_key_file_set_string_list(self, group, key, items, REACHED_ITEMS);
}

void ay_progress_finish(AyProgress *self, const AyLesson *lesson) {
  g_autofree char *group = ay_progress_group(self, lesson->id);
  g_key_file_set_boolean(self, group, "Finished", TRUE);
}
