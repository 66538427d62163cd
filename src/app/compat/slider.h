/* Holds a GtkScale, and has a screen reader say its value in words, not the number that the scale slides. */
#pragma once

#include <adwaita.h>

#define AY_TYPE_SLIDER (ay_slider_get_type())
G_DECLARE_FINAL_TYPE(AySlider, ay_slider, AY, SLIDER, AdwBin)

void ay_slider_describe(AySlider *self, const char *title, const char *value);
