/* A teacher's lesson as a document. It holds the text of the lesson's file, so whatever the app does not
 * understand there survives, and each edit is a text that Undo can bring back. */
#pragma once

#include "play/history.h"
#include "session/document.h"
#include "teach/lesson.h"

#define AY_TYPE_LESSON_DOCUMENT (ay_lesson_document_get_type())
G_DECLARE_FINAL_TYPE(AyLessonDocument, ay_lesson_document, AY, LESSON_DOCUMENT, AyDocument)

/* It counts as saved, but has no file yet. */
AyDocument *ay_lesson_document_parse(const char *text, GError **error);
/* It is unsaved. */
AyDocument *ay_lesson_document_new(const AyLesson *lesson);
gboolean ay_draft_is_lesson(GKeyFile *draft);
AyDocument *ay_lesson_document_new_from_draft(const char *id, GKeyFile *draft, GError **error);

const char *ay_lesson_document_get_text(AyLessonDocument *self);
AyLesson *ay_lesson_document_read(AyLessonDocument *self);
/* The lesson must be one that can be read again. */
void ay_lesson_document_write(AyLessonDocument *self, const AyLesson *lesson, AyGesture gesture);
/* Takes over what has been read from its file anew. Undo brings back what it held before. */
void ay_lesson_document_reload(AyLessonDocument *self, AyLessonDocument *read);

/* `way` is -1 to undo, and 1 to redo. */
gboolean ay_lesson_document_can_travel(AyLessonDocument *self, int way);
void ay_lesson_document_travel(AyLessonDocument *self, int way);

/* The step that is being worked on, from 0. It may be past the last. */
int ay_lesson_document_get_place(AyLessonDocument *self);
void ay_lesson_document_set_place(AyLessonDocument *self, int step);
