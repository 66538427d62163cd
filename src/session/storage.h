/* The folder in which the app keeps drafts and progress; docs/files.md describes it. These functions
 * block, and one thread at a time may call them.
 *
 * Several logins may share one home folder. So each process locks a numbered folder under drafts/ and
 * writes only there, and at its start it takes over the drafts of any folder that is not locked. */
#pragma once

#include "session/document.h"
#include "teach/progress.h"

typedef struct AyStorage AyStorage;

AyStorage *ay_storage_new(const char *folder);
/* Gives up the lock. */
void ay_storage_free(AyStorage *self);

/* Adds the document of each draft, and loads the progress. What cannot be read is set aside, and a
 * sentence about it is added to `complaints`. */
void ay_storage_read(AyStorage *self, GPtrArray *documents, AyProgress *progress, GString *complaints);
/* Without a text it deletes the draft. */
gboolean ay_storage_write_draft(AyStorage *self, const char *id, const char *text, GError **error);
/* Makes the changes that lead from one text of the progress to the other. */
gboolean ay_storage_write_progress(AyStorage *self, const char *before, const char *after, GError **error);
