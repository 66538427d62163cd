/* Named classes, each with progress and votes of its own in one progress file. The first class always exists,
 * and has what was stored before there were classes. */
#pragma once

#include <glib.h>

#define AY_FIRST_CLASS "first"

/* Their ids, in order. */
GStrv ay_classes_list(GKeyFile *progress);
char *ay_classes_current(GKeyFile *progress);
void ay_classes_choose(GKeyFile *progress, const char *id);
char *ay_classes_name(GKeyFile *progress, const char *id);
void ay_classes_rename(GKeyFile *progress, const char *id, const char *name);
/* Returns its id. */
char *ay_classes_add(GKeyFile *progress);
/* Removes it with all that it has. The first class is only emptied. */
void ay_classes_remove(GKeyFile *progress, const char *id);

/* The group in which the current class keeps something, such as a lesson's progress. */
char *ay_progress_group(GKeyFile *progress, const char *name);
