/* The words with which a lesson closes. */
#pragma once

#include "teach/progress.h"

/* Its aim, and how the class voted on each question. */
char *ay_lesson_summary(const AyLesson *lesson, AyProgress *progress);
