/* The texts of the lessons that come with the program, wherever a host keeps them. */
#pragma once

#include <glib.h>

/* The names of their files, in any order. */
GStrv ay_built_in_lesson_files(void);
/* The text of one, which ends in a zero byte; NULL if there is no such file. */
GBytes *ay_built_in_lesson_text(const char *file);
