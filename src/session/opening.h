/* From links, pasted text and files to documents. Nothing here changes a document that is open. */
#pragma once

#include "session/workspace.h"

/* These give one document, or several for the user to choose from; ay_workspace_show() opens one. */
GPtrArray *ay_open_text(const char *text, GError **error);
/* A file that is open already gives that document, unless it has been changed on disk alone. If the user has
 * agreed to give up a document for what its file now holds, `reloaded` is that, and it is closed. */
void ay_open_file_async(AyWorkspace *workspace, GFile *file, AyDocument *reloaded,
                        GAsyncReadyCallback callback, gpointer data);
GPtrArray *ay_open_file_finish(AyWorkspace *workspace, GAsyncResult *result, GError **error);

/* A document that says "Saved" may have been open for weeks. This looks whether its file still holds it.
 * If the file has changed, it takes the document's place; if it has gone, the document is unsaved. */
void ay_check_file(AyWorkspace *workspace, AyDocument *document);
