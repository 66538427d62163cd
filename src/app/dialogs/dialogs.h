/* The dialogs. Each is modal, and looks after itself until it is closed. */
#pragma once

#include "session/collection.h"
#include "session/workspace.h"

#include <gtk/gtk.h>

void ay_show_claims(GtkWindow *parent);
void ay_show_experiment(GtkWindow *parent, const AyPosition *position, const AyExperiment *experiment);
void ay_show_help(GtkWindow *parent, const AyPuzzle *puzzle);
void ay_show_shortcuts(GtkWindow *parent);
void ay_show_preferences(GtkWindow *parent, GSettings *settings);
/* Edits the document's title, and the note on its last move. */
void ay_show_notes(GtkWindow *parent, AyWorkspace *workspace, AyDocument *document);
/* Copies, saves or prints the view's picture. */
void ay_show_export(GtkWindow *parent, AyView *view);
void ay_show_worksheet(GtkWindow *parent, const AyRecord *record);
/* Saves the whole explorer as one page, which may open on the position. */
void ay_show_web_page(GtkWindow *parent, const AyPosition *position);
/* Lets the user choose among documents, and shows that one. */
void ay_show_games(GtkWindow *parent, AyWorkspace *workspace, AyCollection *collection);
void ay_show_classes(GtkWindow *parent, AyWorkspace *workspace);
/* Offers to present, follow or edit the lesson, and shows nothing that a class must not see. It emits "paste"
 * at Ctrl+V. */
GtkWindow *ay_show_lesson_cover(GtkWindow *parent, AyWorkspace *workspace, AyLessonDocument *document);
/* Asks for a puzzle, and activates the parent's action "new-lesson-about" with its id. */
void ay_show_new_lesson(GtkWindow *parent);
/* Takes the lesson, and makes a web page, slides or notes of it. */
void ay_show_lesson_export(GtkWindow *parent, AyLesson *lesson);
/* Takes the lesson, and solves it ahead. */
void ay_show_lesson_prepare(GtkWindow *parent, AyLesson *lesson);
