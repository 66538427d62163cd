/* Keeps the drafts and the progress on disk up to date, on a thread, so that a slow disk never holds the
 * window up. Its property "problem" says why the last attempt failed, until one succeeds. */
#pragma once

#include "session/document.h"
#include "teach/progress.h"

#define AY_TYPE_AUTOSAVE (ay_autosave_get_type())
G_DECLARE_FINAL_TYPE(AyAutosave, ay_autosave, AY, AUTOSAVE, GObject)

AyAutosave *ay_autosave_new(const char *folder, AyProgress *progress);
const char *ay_autosave_get_problem(AyAutosave *self);

/* Reads the drafts, and the progress, which must be left alone meanwhile. Call it once, first. */
void ay_autosave_load_async(AyAutosave *self, GAsyncReadyCallback callback, gpointer data);
/* The documents. If something was set aside, `complaints` says so. */
GPtrArray *ay_autosave_load_finish(AyAutosave *self, GAsyncResult *result, char **complaints);

/* These take effect within a second. */
void ay_autosave_write(AyAutosave *self, AyDocument *document);
void ay_autosave_delete(AyAutosave *self, AyDocument *document);
void ay_autosave_write_progress(AyAutosave *self);

/* Writes at once all that is unwritten, also what failed before. */
void ay_autosave_flush_async(AyAutosave *self, GAsyncReadyCallback callback, gpointer data);
gboolean ay_autosave_flush_finish(AyAutosave *self, GAsyncResult *result, GError **error);
