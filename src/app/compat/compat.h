/* The few things that differ between GTK 4.8 with libadwaita 1.2 and their later versions. */
#pragma once

#include <adwaita.h>

typedef struct {
  const char *id;    /* NULL ends a table */
  const char *label; /* marked with N_() */
  AdwResponseAppearance appearance;
} AyResponse;

/* Asks a question. The first response must be the harmless one, since Esc and Enter give it. */
void ay_ask_async(GtkWindow *parent, const char *heading, const char *body, const AyResponse *responses,
                  GAsyncReadyCallback callback, gpointer data);
const char *ay_ask_finish(GAsyncResult *result);
/* Shows a message that stays until it is closed. Both texts are plain. */
void ay_alert(GtkWindow *parent, const char *heading, const char *body);
void ay_show_about(GtkWindow *parent, const char *comments);
/* Takes a reference to the toast. */
void ay_show_toast(AdwToastOverlay *overlay, AdwToast *toast);
/* Call once, before GTK starts. */
void ay_compat_init(void);
void ay_css_load(GtkCssProvider *provider, const char *css);
/* Pixels of the screen to one of the widget, such as 1.5. Before GTK 4.12 it is a whole number. */
double ay_widget_scale(GtkWidget *widget);
/* Call it once a box that was empty and hidden has been filled and shown. */
void ay_refresh_layout(GtkWidget *box);
