/* A countdown for work in pairs. It shows only while it runs or has just run out, and a tap stops it. */
#pragma once

#include <adwaita.h>

#define AY_TYPE_TIMER (ay_timer_get_type())
G_DECLARE_FINAL_TYPE(AyTimer, ay_timer, AY, TIMER, GtkButton)

void ay_timer_start(AyTimer *self, int minutes);
