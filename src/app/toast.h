/* News that passes. A window names the overlay in which its toasts appear. */
#pragma once

#include <adwaita.h>

void ay_toast_set_overlay(gpointer window, AdwToastOverlay *overlay);
/* Takes away a toast that is about something no longer on the screen. */
void ay_toast_dismiss(AdwToastOverlay *overlay);
/* The text is plain. */
void ay_toast(gpointer widget, const char *text);
/* With a button for an action; `target` may be NULL. */
void ay_toast_with_button(gpointer widget, const char *text, const char *label, const char *action,
                          const char *target);
