/* A wooden board to lay things on: maple in the light, walnut in the dark, an outline in print. */
#pragma once

#include "draw/frame.h"

/* A rounded rectangle, with its thickness and shadow. AY_ROLE_INK reads on it. */
void ay_draw_wooden_board(const AyFrame *frame, AyRect board, double radius);
