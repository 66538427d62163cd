/* Pictures of the familiar things that stand beside the rope. */
#pragma once

#include "draw/frame.h"
#include "puzzles/rope/rules/state.h"

/* The width of the picture over its height. */
double ay_rope_thing_aspect(AyRopeThing thing);
/* Draws it `height` pixels tall, with the middle of its foot at `foot`. */
void ay_rope_draw_thing(const AyFrame *frame, AyRopeThing thing, AyPoint foot, double height);
/* Draws it as large as fits the box. */
void ay_rope_draw_emblem(const AyFrame *frame, AyRopeThing thing, AyRect box);
