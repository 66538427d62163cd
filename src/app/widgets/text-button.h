/* A button whose "text" wraps, so that a long translation never widens the window. */
#pragma once

#include <adwaita.h>

#define AY_TYPE_TEXT_BUTTON (ay_text_button_get_type())
G_DECLARE_FINAL_TYPE(AyTextButton, ay_text_button, AY, TEXT_BUTTON, GtkButton)

GtkWidget *ay_text_button_new(const char *text);
void ay_text_button_set_text(gpointer button, const char *text);
/* Any button shows the icon in place of its label, if there is one. */
void ay_button_abbreviate(GtkWidget *button, const char *label, const char *icon);
