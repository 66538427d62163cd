/* All the user's work: the open documents, each puzzle's page, and the progress in the lessons.
 *
 * A document is open while it is on its page or is kept. Each open one has a draft, so all is there again
 * after a restart or a crash.
 *
 * It emits "moved" on going to another page, to the home page or to the editor, "closed" after closing a
 * document, and "classes-changed". Its property "problem" is a sentence about work that could not be written,
 * or NULL. */
#pragma once

#include "session/lesson-document.h"
#include "session/page.h"

#define AY_TYPE_WORKSPACE (ay_workspace_get_type())
G_DECLARE_FINAL_TYPE(AyWorkspace, ay_workspace, AY, WORKSPACE, GObject)

/* It keeps its files in `folder`, and must be loaded before it is used. */
AyWorkspace *ay_workspace_new(const char *folder);
void ay_workspace_load_async(AyWorkspace *self, GAsyncReadyCallback callback, gpointer data);
/* It works all the same after an error, which says what could not be read and was set aside. */
gboolean ay_workspace_load_finish(AyWorkspace *self, GAsyncResult *result, GError **error);
/* Waits for saves that have begun, and writes the drafts. It fails if "problem" is set after that. */
void ay_workspace_flush_async(AyWorkspace *self, GAsyncReadyCallback callback, gpointer data);
gboolean ay_workspace_flush_finish(AyWorkspace *self, GAsyncResult *result, GError **error);

/* The kept documents, the last shown first. */
GListModel *ay_workspace_get_work(AyWorkspace *self);
/* The document to which "problem" refers, or NULL if it is about the drafts. */
AyDocument *ay_workspace_find_failed_save(AyWorkspace *self);
/* The kept document that saves to this file, or NULL. */
AyDocument *ay_workspace_find_file(AyWorkspace *self, GFile *file);
/* The kept document with this id, or NULL. */
AyDocument *ay_workspace_find_id(AyWorkspace *self, const char *id);

/* The document that the puzzle's page shows for exploring; NULL if it has never shown one. */
AyDocument *ay_workspace_get_shown(AyWorkspace *self, const AyPuzzle *puzzle);
/* NULL on the home page and in the editor. */
AyPage *ay_workspace_get_page(AyWorkspace *self);
/* The document on the screen, or NULL on the home page. */
AyDocument *ay_workspace_get_current(AyWorkspace *self);
/* With NULL it goes to the home page. */
void ay_workspace_go_to(AyWorkspace *self, const AyPuzzle *puzzle);
void ay_workspace_go_to_mode(AyWorkspace *self, const AyPuzzle *puzzle, AyMode mode);
/* Puts the document on its page, for exploring, and goes there. A lesson goes to the editor. */
void ay_workspace_show(AyWorkspace *self, AyDocument *document);
/* The lesson in the editor, which is shown instead of the home page; or NULL. */
AyLessonDocument *ay_workspace_get_edited(AyWorkspace *self);
/* The lesson that was last edited or opened, or NULL. */
AyLessonDocument *ay_workspace_find_lesson(AyWorkspace *self);
/* These go to the page of a lesson's first step, and to where the class has got. The first takes the lesson.
 */
void ay_workspace_follow_built_in(AyWorkspace *self, AyLesson *lesson);
void ay_workspace_follow(AyWorkspace *self, AyLessonDocument *lesson);
/* Goes to the step that is being worked on instead, and leaves the class's place and votes alone. */
void ay_workspace_try(AyWorkspace *self, AyLessonDocument *lesson);
/* The document of the teacher's lesson that the page is following, or NULL. */
AyLessonDocument *ay_workspace_get_followed(AyWorkspace *self);
/* A copy of the lesson on the screen, be it edited or followed, a teacher's or built in; or NULL. */
AyLesson *ay_workspace_read_lesson(AyWorkspace *self);
/* What the header names and Save writes: that lesson, until its step has become a document too; else the
 * current one. */
AyDocument *ay_workspace_get_subject(AyWorkspace *self);
/* Makes sure that a document which was changed from outside a page is open, if it is now one to keep. */
void ay_workspace_adopt(AyWorkspace *self, AyDocument *document);
/* Closes it for good, whatever is unsaved: the user must have agreed. */
void ay_workspace_close(AyWorkspace *self, AyDocument *document);

AyProgress *ay_workspace_get_progress(AyWorkspace *self);
/* Call it after a change of the classes. With `switched`, every lesson goes to where the current class has
 * got. */
void ay_workspace_classes_changed(AyWorkspace *self, gboolean switched);
