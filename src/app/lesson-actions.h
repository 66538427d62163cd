/* A window's actions that make, edit and follow lessons, and choose the class. */
#pragma once

#include "app/navigation/chapter-bar.h"

/* `chapters` knows the study to which a document belongs. */
void ay_lesson_actions_add(GtkApplicationWindow *window, AyWorkspace *workspace, AyChapterBar *chapters);
