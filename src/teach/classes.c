#include "teach/classes.h"

#include "core/text.h"

#define CLASSES "Classes"
#define HEAD "Progress"

GStrv ay_classes_list(GKeyFile *progress) {
  g_auto(GStrv) named = g_key_file_get_keys(progress, CLASSES, NULL, NULL);
  g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
  g_strv_builder_add(ids, AY_FIRST_CLASS);
  for (char **id = named; id && *id; id++)
    if (!g_str_equal(*id, AY_FIRST_CLASS))
      g_strv_builder_add(ids, *id);
  return g_strv_builder_end(ids);
}

char *ay_classes_current(GKeyFile *progress) {
  g_autofree char *id = g_key_file_get_string(progress, HEAD, "Class", NULL);
  return g_strdup(id && g_key_file_has_key(progress, CLASSES, id, NULL) ? id : AY_FIRST_CLASS);
}

void ay_classes_choose(GKeyFile *progress, const char *id) {
  g_key_file_set_string(progress, HEAD, "Class", id);
}

char *ay_classes_name(GKeyFile *progress, const char *id) {
  g_autofree char *name = g_key_file_get_string(progress, CLASSES, id, NULL);
  g_auto(GStrv) ids = ay_classes_list(progress);
  int number = 1;
  while (ids[number] && !g_str_equal(ids[number - 1], id))
    number++;
  return name && *name ? ay_text_title(name) : g_strdup_printf(_("Class %d"), number);
}

void ay_classes_rename(GKeyFile *progress, const char *id, const char *name) {
  g_key_file_set_string(progress, CLASSES, id, name);
}

char *ay_classes_add(GKeyFile *progress) {
  char *id = g_uuid_string_random();
  *strchr(id, '-') = '\0';
  ay_classes_rename(progress, id, "");
  return id;
}

void ay_classes_remove(GKeyFile *progress, const char *id) {
  g_auto(GStrv) groups = g_key_file_get_groups(progress, NULL);
  for (char **group = groups; *group; group++) {
    const char *slash = strchr(*group, '/');
    g_autofree char *owner = slash ? g_strndup(*group, slash - *group) : g_strdup(AY_FIRST_CLASS);
    if (g_str_equal(owner, id) && !g_str_equal(*group, HEAD) && !g_str_equal(*group, CLASSES))
      g_key_file_remove_group(progress, *group, NULL);
  }
  g_key_file_remove_key(progress, CLASSES, id, NULL);
}

char *ay_progress_group(GKeyFile *progress, const char *name) {
  g_autofree char *id = ay_classes_current(progress);
  return g_str_equal(id, AY_FIRST_CLASS) ? g_strdup(name) : g_strjoin("/", id, name, NULL);
}
