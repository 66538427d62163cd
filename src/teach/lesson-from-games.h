/* Makes a lesson of the notes on games, such as a study's chapters. */
#pragma once

#include "core/reading.h"
#include "teach/lesson.h"

/* A step for the start of each game, and for each move with a note or marks. `name` is the title if they have
 * none. */
AyLesson *ay_lesson_from_games(const AyReading *games, const char *name, GError **error);
