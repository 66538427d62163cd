/* One sentence of the reason, under the picture that goes with it, with Back, Play and Next. */
#pragma once

#include "app/room.h"
#include "play/argument.h"

#include <adwaita.h>

#define AY_TYPE_REASON_BAR (ay_reason_bar_get_type())
G_DECLARE_FINAL_TYPE(AyReasonBar, ay_reason_bar, AY, REASON_BAR, GtkBox)

/* Without ample room the sentence has the whole width. */
void ay_reason_bar_set_room(AyReasonBar *self, AyRoom room);
/* Returns whether the sentence is a new one. */
gboolean ay_reason_bar_show(AyReasonBar *self, const AyArgument *argument);
