/* The moves of the line being played, its branches, and the chart of its value. */
#pragma once

#include "app/model/view.h"

#include <adwaita.h>

#define AY_TYPE_HISTORY (ay_history_get_type())
G_DECLARE_FINAL_TYPE(AyHistory, ay_history, AY, HISTORY, GtkBox)

void ay_history_set_view(AyHistory *self, AyView *view);
