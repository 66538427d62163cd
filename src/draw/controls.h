/* Things on the canvas that look as if they can be used. */
#pragma once

#include "draw/frame.h"

/* The knob of the handle with this id. It is left out of exported pictures. */
void ay_draw_handle(const AyFrame *frame, const char *id, AyPoint centre, double radius);
/* A button for the target with this id. */
void ay_draw_button(const AyFrame *frame, const char *id, AyRect rect, const char *text, gboolean chosen);
