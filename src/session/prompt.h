/* The line above the scene: what to do, what the computer is doing, or how the game ended. */
#pragma once

#include "session/view.h"

char *ay_prompt_for(AyView *view, const AyFrame *frame);
/* "Blue played AB.", for a position with a last move. */
char *ay_prompt_last_move(const AyPosition *position);
