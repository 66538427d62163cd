/* The moves of the line being played, its branches, and the chart of its value. */
#pragma once

#include "play/view.h"

#include <adwaita.h>

#define AY_TYPE_MOVE_LIST (ay_move_list_get_type())
G_DECLARE_FINAL_TYPE(AyMoveList, ay_move_list, AY, MOVE_LIST, GtkBox)

void ay_move_list_set_view(AyMoveList *self, AyView *view);
