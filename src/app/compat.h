/* The few things that differ between GTK 4.8 with libadwaita 1.2 and their later versions. */
#pragma once

#include <adwaita.h>

typedef void (*AyFileChosen)(GFile *file, GtkWindow *parent, gpointer data);

/* Asks for a file to open, or, given a name to suggest, for one to write. `chosen` is not called if the
 * user cancels. `filter` may be NULL, and is taken. */
void ay_choose_file(GtkWindow *parent, const char *suggested_name, GtkFileFilter *filter, AyFileChosen chosen,
                    gpointer data, GDestroyNotify free_data);
/* Shows a message that stays until it is closed. Both texts are plain. */
void ay_alert(GtkWindow *parent, const char *heading, const char *body);
void ay_show_about(GtkWindow *parent, const char *comments);
/* Takes a reference to the toast. */
void ay_show_toast(AdwToastOverlay *overlay, AdwToast *toast);
/* Has a screen reader say it. */
void ay_announce(GtkWidget *widget, const char *text);
/* Call once, before GTK starts. */
void ay_compat_init(void);
void ay_css_load(GtkCssProvider *provider, const char *css);
