/* From links, pasted text and files to documents. A document that is open changes only to follow its file. */
#pragma once

#include "session/collection.h"
#include "session/workspace.h"

/* ay_workspace_show() opens one of the documents that these give. A bare list of moves is played from the
 * start of `beside`, which may be NULL. */
AyCollection *ay_open_text(const char *text, const AyRecord *beside, GError **error);
/* A file that is open already gives that document, unless it has been changed on disk alone. If the user has
 * agreed to give up a document for what its file now holds, `reloaded` is that, and it is closed.
 * `encoding` is a static name, or NULL for UTF-8. */
void ay_open_file_async(AyWorkspace *workspace, GFile *file, const char *encoding, AyDocument *reloaded,
                        GAsyncReadyCallback callback, gpointer data);
AyCollection *ay_open_file_finish(AyWorkspace *workspace, GAsyncResult *result, GError **error);

/* A document that says "Saved" may have been open for weeks. This looks whether its file still holds it.
 * If the file has changed, what it holds takes the document's place; if it has gone, the document is unsaved.
 */
void ay_check_file(AyWorkspace *workspace, AyDocument *document);
/* Does so for every lesson, since one can be followed and added to without being shown. */
void ay_check_lesson_files(AyWorkspace *workspace);
/* Before it is closed: unless its file holds it just now, the document is unsaved afterwards. There is no
 * result. */
void ay_confirm_saved_async(AyDocument *document, GAsyncReadyCallback callback, gpointer data);
