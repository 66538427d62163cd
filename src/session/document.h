/* One piece of work: a game or a lesson. It owns its file and that file's tag, and knows whether it has been
 * modified. Undo never leaves it, so Save can only ever write this document over its own file.
 *
 * It emits "changed" whenever its draft would differ. Properties: "name", "status", "modified", "kept",
 * "file", "saving" and "problem" (why the last save failed, until one succeeds). */
#pragma once

#include "core/position.h"

#include <gio/gio.h>

/* The group of a draft that holds all that the document's own text does not. */
#define AY_DRAFT_GROUP "Draft"

#define AY_TYPE_DOCUMENT (ay_document_get_type())
G_DECLARE_DERIVABLE_TYPE(AyDocument, ay_document, AY, DOCUMENT, GObject)

struct _AyDocumentClass {
  GObjectClass parent_class;
  const char *ending;
  const char *(*get_title)(AyDocument *self);
  AyPosition *(*dup_cover)(AyDocument *self);
  gboolean (*is_modified)(AyDocument *self);
  gboolean (*is_kept)(AyDocument *self);
  void (*mark_unsaved)(AyDocument *self);
  GKeyFile *(*to_draft)(AyDocument *self);
  /* One save runs at a time. With `is_copy`, the file that it has been in until now stays as well. */
  GBytes *(*begin_save)(AyDocument *self, gboolean is_copy, GError **error);
  void (*end_save)(AyDocument *self, gboolean succeeded);
};

/* For the kinds of document, after each change of their own. */
void ay_document_note_change(AyDocument *self);

/* Unique, and the same after a restart. */
const char *ay_document_get_id(AyDocument *self);
char *ay_document_dup_name(AyDocument *self);
/* Of its files, without the dot. */
const char *ay_document_get_ending(AyDocument *self);
/* The position that stands for it in a list. */
AyPosition *ay_document_dup_cover(AyDocument *self);
/* Whether it is saved, in a word or two. */
const char *ay_document_get_status(AyDocument *self);
gboolean ay_document_is_modified(AyDocument *self);
/* Whether it is the user's, and stays until they close it. */
gboolean ay_document_is_kept(AyDocument *self);
/* Whether closing it must ask first. */
gboolean ay_document_has_unsaved_work(AyDocument *self);

/* When it was last put on the screen, in microseconds since 1970; 0 if never. */
gint64 ay_document_get_shown(AyDocument *self);
void ay_document_mark_shown(AyDocument *self);

char *ay_document_to_draft(AyDocument *self);
/* Takes up what every kind of document keeps in its draft. */
void ay_document_read_draft(AyDocument *self, const char *id, GKeyFile *draft);

/* Where Save writes, or NULL. */
GFile *ay_document_get_file(AyDocument *self);
const char *ay_document_get_tag(AyDocument *self);
void ay_document_set_file(AyDocument *self, GFile *file, const char *tag);
/* Says that it exists nowhere else, as when its file no longer holds it. */
void ay_document_mark_unsaved(AyDocument *self);
const char *ay_document_get_problem(AyDocument *self);
gboolean ay_document_is_saving(AyDocument *self);
/* With NULL it writes to its own file, and fails with G_IO_ERROR_WRONG_ETAG if that has changed on disk. A
 * file that is given is one that the user agreed to replace, and becomes its own. */
void ay_document_save_async(AyDocument *self, GFile *file, GAsyncReadyCallback callback, gpointer data);
gboolean ay_document_save_finish(AyDocument *self, GAsyncResult *result, GError **error);
