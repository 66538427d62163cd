/* Unseen widgets that stand for a board's targets, for the focus and the screen reader. They are the only
 * children of their canvas, and activate its action "canvas.use". */
#pragma once

#include "play/board.h"

#include <gtk/gtk.h>

/* Gives each target a proxy. Those without a target stay, so that the focus can leave them first. */
void ay_proxies_update(GtkWidget *canvas, const AyBoard *board);
void ay_proxies_prune(GtkWidget *canvas, const AyBoard *board);
/* Allocates them. FALSE if they are not those of the targets. */
gboolean ay_proxies_place(GtkWidget *canvas, const AyBoard *board);

GtkWidget *ay_proxies_find(GtkWidget *canvas, const char *id);
const char *ay_proxy_get_id(GtkWidget *proxy);
