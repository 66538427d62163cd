/* A countdown for work in pairs. It shows only while it runs or has just run out. It is a button, so that a
 * tap can stop it. */
#pragma once

#include <adwaita.h>

#define AY_TYPE_TIMER (ay_timer_get_type())
G_DECLARE_FINAL_TYPE(AyTimer, ay_timer, AY, TIMER, GtkButton)

#define AY_TIMER_OFF 0

/* The end is a monotonic time, or AY_TIMER_OFF. */
gint64 ay_timer_get_end(AyTimer *self);
void ay_timer_set_end(AyTimer *self, gint64 end);
