/* Slips in a lesson that was written by hand: those that are forgiven, and those that can only be named. */
#pragma once

#include "teach/lesson-section.h"

/* Gives each key that is merely spelt differently its value under the right spelling. FALSE if there was
 * none. */
gboolean ay_lesson_forgive_spelling(GKeyFile *keys);
/* A text of the file. A backslash that the app would not have written stays as it was typed. */
char *ay_lesson_get_text(GKeyFile *keys, const char *group, const char *key);
/* Adds a phrase for each line that does nothing, or not what it seems to. `section` may be NULL. */
void ay_section_list_slips(const AySection *section, GPtrArray *slips);
/* The key among the fields that was typed so, or NULL. */
const char *ay_lesson_find_key(const GArray *fields, const char *typed);
