/* One piece of work. It owns its undo stack, its file and that file's tag, and knows whether it has been
 * modified. Undo never leaves it, so Save can only ever write this document over its own file.
 *
 * Properties: "record" (notified at every change), "name", "status", "modified", "kept", "file", "saving"
 * and "problem" (why the last save failed, until one succeeds). */
#pragma once

#include "session/undo-stack.h"
#include "teach/lesson.h"

#include <gio/gio.h>

#define AY_TYPE_DOCUMENT (ay_document_get_type())
G_DECLARE_FINAL_TYPE(AyDocument, ay_document, AY, DOCUMENT, GObject)

/* Where a document came from decides when it becomes the user's, and is kept until they close it. */
typedef enum {
  AY_ORIGIN_EXAMPLE, /* or a link: once it is modified */
  AY_ORIGIN_LESSON,  /* once something is typed into it */
  AY_ORIGIN_USER,    /* a file or pasted text: from the start */
} AyOrigin;

/* Changes that name the same gesture, one after the other, are one undo step. */
typedef guint AyGesture;
#define AY_NO_GESTURE 0u
AyGesture ay_gesture_new(void);

/* These take the record. `label` names a document without a file or a title; it may be NULL. */
AyDocument *ay_document_new(AyRecord *record, AyOrigin origin, const char *label);
AyDocument *ay_document_new_for_file(AyRecord *record, GFile *file, const char *tag);

/* A teacher's lesson is a document too. It holds the lesson's text, and its record only gives it a picture.
 */
AyDocument *ay_document_new_for_lesson(const char *text, GFile *file, const char *tag, GError **error);
/* It is unsaved. */
AyDocument *ay_document_new_from_lesson(const AyLesson *lesson);
gboolean ay_document_is_lesson(AyDocument *self);
AyLesson *ay_document_read_lesson(AyDocument *self);
/* The lesson must be one that can be read again. */
void ay_document_write_lesson(AyDocument *self, const AyLesson *lesson, AyGesture gesture);

/* A draft is the document's text, with a group that holds all else that it must remember. */
char *ay_document_to_draft(AyDocument *self);
/* Without that group it is an autosave of the first release, which was its page's document. */
AyDocument *ay_document_new_from_draft(const char *id, const char *text, GError **error);

/* Unique, and the same after a restart. */
const char *ay_document_get_id(AyDocument *self);
AyRecord *ay_document_get_record(AyDocument *self);
char *ay_document_dup_name(AyDocument *self);
/* Whether it is saved, in a word or two. */
const char *ay_document_get_status(AyDocument *self);
/* Looking at other moves is no modification. */
gboolean ay_document_is_modified(AyDocument *self);
gboolean ay_document_is_kept(AyDocument *self);
/* Whether closing it must ask first. */
gboolean ay_document_has_unsaved_work(AyDocument *self);
/* Whether a new tree in its place would cost more than a game that was merely played. */
gboolean ay_document_needs_its_tree(AyDocument *self);
/* That of the last change. */
AyGesture ay_document_get_gesture(AyDocument *self);

/* When it was last put on its page, in microseconds since 1970; 0 if never. */
gint64 ay_document_get_shown(AyDocument *self);
void ay_document_mark_shown(AyDocument *self);
/* Names the lesson's step that it was made for, or is NULL. */
const char *ay_document_get_step(AyDocument *self);
void ay_document_set_step(AyDocument *self, const char *step);

/* Takes the record, which is of the same puzzle. */
void ay_document_change(AyDocument *self, AyRecord *record, AyGesture gesture);
gboolean ay_document_play(AyDocument *self, const char *move, AyStep step, GError **error);
void ay_document_go_to(AyDocument *self, AyNode *node);
/* Goes to the start of a game, or back to the opening of another puzzle. The tree stays. */
void ay_document_restart(AyDocument *self);
void ay_document_set_title(AyDocument *self, const char *title, AyGesture gesture);
/* `node` is one of the current tree. */
void ay_document_set_note(AyDocument *self, AyNode *node, const char *note, AyGesture gesture);
/* Those of the current place. */
void ay_document_set_marks(AyDocument *self, const char *marks);
gboolean ay_document_can_undo(AyDocument *self);
gboolean ay_document_can_redo(AyDocument *self);
void ay_document_undo(AyDocument *self);
void ay_document_redo(AyDocument *self);

/* Where Save writes, or NULL. */
GFile *ay_document_get_file(AyDocument *self);
const char *ay_document_get_tag(AyDocument *self);
const char *ay_document_get_problem(AyDocument *self);
gboolean ay_document_is_saving(AyDocument *self);
/* Says that it exists nowhere else, as when its file no longer holds it. */
void ay_document_mark_unsaved(AyDocument *self);
/* With NULL it writes to its own file, and fails with G_IO_ERROR_WRONG_ETAG if that has changed on disk. A
 * file that is given is one that the user agreed to replace, and becomes its own. */
void ay_document_save_async(AyDocument *self, GFile *file, GAsyncReadyCallback callback, gpointer data);
gboolean ay_document_save_finish(AyDocument *self, GAsyncResult *result, GError **error);
