/* The files that the app keeps by itself in the user's data folder. They are written whole or not at all,
 * in order, on a thread, so that a slow disk never holds the window up. */
#pragma once

#include <gio/gio.h>

typedef struct AyStore AyStore;

/* `complain` gets a sentence for the user, on the main thread. */
AyStore *ay_store_new(void (*complain)(gpointer owner, const char *message), gpointer owner);
/* Waits until all is written. */
void ay_store_free(AyStore *self);

char *ay_store_path(const char *name);
/* Hands a file's text, if there is one, to `read`. One that cannot be read is set aside, with a complaint. */
void ay_store_read(AyStore *self, const char *name,
                   gboolean (*read)(const char *text, gpointer data, GError **error), gpointer data);
/* Takes the text. */
void ay_store_write(AyStore *self, const char *name, char *text);
/* Whether the last write failed, so that all should be written again. */
gboolean ay_store_has_failed(const AyStore *self);
