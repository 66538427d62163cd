/* One HTML file with the player in it, in the language of the program. These block while they solve what
 * would keep a pupil waiting in a lesson, and fail if the program was built without the player. */
#pragma once

#include "teach/lesson.h"

/* It holds none of the teacher's notes. */
GBytes *ay_web_page_of_lesson(const AyLesson *lesson, const AyJob *job, GError **error);
/* All the puzzles, with their lessons and practice. Without a position it opens on its home page. */
GBytes *ay_web_page_of_explorer(const AyPosition *position, const AyJob *job, GError **error);
