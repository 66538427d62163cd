/* Choosing a file: GtkFileDialog from GTK 4.10, and GtkFileChooserNative before. */
#pragma once

#include <adwaita.h>

/* Asks for a file to open. */
void ay_choose_to_open_async(GtkWindow *parent, GtkFileFilter *filter, GAsyncReadyCallback callback,
                             gpointer data);
/* Asks where to write, starting from the `current` file if there is one, and else suggesting `name`. */
void ay_choose_to_save_async(GtkWindow *parent, GFile *current, const char *name,
                             GAsyncReadyCallback callback, gpointer data);
/* NULL if the user cancelled, if the parent has closed, or if the dialog failed, which it has then said. */
GFile *ay_choose_finish(GAsyncResult *result);
/* The same for any number of files to open. */
void ay_choose_several_async(GtkWindow *parent, GtkFileFilter *filter, GAsyncReadyCallback callback,
                             gpointer data);
GListModel *ay_choose_several_finish(GAsyncResult *result);
