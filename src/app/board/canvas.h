/* A view's board as a widget. It forwards the pointer, touch and keys, draws, and gives each target a widget
 * for the screen reader. It emits "changed" when the board's targets, commands or story may have. */
#pragma once

#include "play/board.h"

#include <gtk/gtk.h>

#define AY_TYPE_CANVAS (ay_canvas_get_type())
G_DECLARE_FINAL_TYPE(AyCanvas, ay_canvas, AY, CANVAS, GtkWidget)

void ay_canvas_set_view(AyCanvas *self, AyView *view);
/* NULL without a view. */
AyBoard *ay_canvas_get_board(AyCanvas *self);
