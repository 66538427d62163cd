#include "session/old-formats.h"

#include "core/link.h"
#include "core/native/file.h"
#include "core/record-file.h"
#include "puzzles/registry.h"
#include "session/game-document.h"
#include "teach/classes.h"
#include "teach/votes.h"

#define DISPLACED_FOLDER "replaced"

static gboolean is_untouched(const AyRecord *record) {
  g_autoptr(AyParams) defaults = ay_params_new(record->puzzle->params);
  return !record->tree->root->first_child && !record->tree->title && !ay_record_is_annotated(record) &&
         !ay_params_differ(defaults, record->params, AY_CHANGE_APPEARANCE);
}

void ay_upgrade_draft(GKeyFile *draft) {
  if (g_key_file_has_group(draft, AY_DRAFT_GROUP))
    return;
  g_autoptr(AyRecord) record = ay_record_from_keys(draft, ay_registry_find, NULL);
  g_key_file_set_string(draft, AY_DRAFT_GROUP, "Origin", "example");
  g_key_file_set_boolean(draft, AY_DRAFT_GROUP, "Modified", record && !is_untouched(record));
  /* It was on its page, before anything else was. */
  g_key_file_set_int64(draft, AY_DRAFT_GROUP, "Shown", 1);
}

static char *opened_mark(const char *folder) {
  return g_build_filename(folder, DISPLACED_FOLDER, "opened", NULL);
}

GPtrArray *ay_open_displaced_work(const char *folder) {
  GPtrArray *documents = g_ptr_array_new_with_free_func(g_object_unref);
  g_autofree char *mark = opened_mark(folder);
  g_autofree char *displaced = g_path_get_dirname(mark);
  g_autoptr(GDir) entries = g_file_test(mark, G_FILE_TEST_EXISTS) ? NULL : g_dir_open(displaced, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    if (!g_str_has_suffix(name, "." AY_DOCUMENT_ENDING))
      continue;
    g_autoptr(GFile) file = g_file_new_build_filename(displaced, name, NULL);
    g_autofree char *tag = NULL;
    g_autofree char *text = ay_file_load(file, NULL, &tag, NULL);
    AyRecord *record = text ? ay_record_parse(text, ay_registry_find, NULL) : NULL;
    if (record)
      g_ptr_array_add(documents, ay_game_document_new_for_file(record, file, tag));
  }
  return documents;
}

void ay_mark_displaced_work_opened(const char *folder) {
  g_autofree char *mark = opened_mark(folder);
  g_file_set_contents(mark, "", 0, NULL);
}

/* The stored position did not say what it had started from, and a teacher's file may have changed since. */
static gboolean can_come_from(const AyLesson *lesson, const AyLessonStep *step, const char *link) {
  g_autoptr(AyPosition) reached = ay_link_parse(link, ay_registry_find, NULL);
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  if (!reached || !start || reached->puzzle != start->puzzle)
    return FALSE;
  const gboolean may_be_set_up = lesson->is_built_in || step->ask == AY_ASK_SETUP;
  return may_be_set_up || g_strcmp0(link, step->reveal_link) == 0 ||
         ay_position_has_setup(start, reached->params);
}

static gboolean upgrade_place(AyProgress *progress, const char *group, const AyLesson *lesson) {
  static const char *const keys[] = {"Step", "PositionStep", "Position", "Revealed"};
  if (!g_key_file_has_key(progress, group, "Step", NULL))
    return FALSE;
  const int number = g_key_file_get_integer(progress, group, "Step", NULL);
  AyLessonPlace place = {CLAMP(number, 1, lesson->count) - 1};
  g_autofree char *link = g_key_file_get_string(progress, group, "Position", NULL);
  const gboolean is_of_step =
      link && g_key_file_get_integer(progress, group, "PositionStep", NULL) == place.step + 1;
  if (is_of_step && can_come_from(lesson, &lesson->steps[place.step], link)) {
    place.link = link;
    place.revealed = g_key_file_get_boolean(progress, group, "Revealed", NULL);
  }
  ay_progress_set_place(progress, lesson, place);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    g_key_file_remove_key(progress, group, keys[i], NULL);
  return TRUE;
}

/* Two apps that upgrade the same votes give them the same names, so that none is counted twice. */
static gboolean upgrade_votes(AyProgress *progress, const char *group, const AyLesson *lesson, int step) {
  g_autofree char *key = g_strconcat("Votes", lesson->steps[step].id, NULL);
  gsize count = 0;
  g_autofree double *votes = g_key_file_get_double_list(progress, group, key, &count, NULL);
  for (gsize i = 0; votes && i < count; i++) {
    g_autofree char *name = g_strdup_printf("n%zu", i);
    ay_votes_add(progress, lesson, step, votes[i], name);
  }
  return g_key_file_remove_key(progress, group, key, NULL);
}

static gboolean upgrade_current_class(AyProgress *progress, const AyLesson *lesson) {
  g_autofree char *group = ay_progress_group(progress, lesson->id);
  gboolean has_changed = upgrade_place(progress, group, lesson);
  for (int step = 0; step < lesson->count; step++)
    has_changed |= upgrade_votes(progress, group, lesson, step);
  return has_changed;
}

gboolean ay_upgrade_progress(AyProgress *progress, const AyLesson *lesson) {
  g_autofree char *current = ay_classes_current(progress);
  g_auto(GStrv) classes = ay_classes_list(progress);
  gboolean has_changed = upgrade_current_class(progress, lesson);
  for (char **id = classes; *id; id++) {
    if (g_str_equal(*id, current))
      continue;
    ay_classes_choose(progress, *id);
    has_changed |= upgrade_current_class(progress, lesson);
    ay_classes_choose(progress, current);
  }
  return has_changed;
}

/* Wherever there were votes, there was a step. */
void ay_upgrade_built_in_progress(AyProgress *progress) {
  g_auto(GStrv) groups = g_key_file_get_groups(progress, NULL);
  for (char **group = groups; *group; group++) {
    if (!g_key_file_has_key(progress, *group, "Step", NULL))
      continue;
    const char *slash = strrchr(*group, '/');
    g_autoptr(AyLesson) lesson = ay_lesson_load(slash ? slash + 1 : *group);
    if (lesson)
      ay_upgrade_progress(progress, lesson);
  }
}
