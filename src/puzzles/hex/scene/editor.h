/* Setting stones up by hand. */
#pragma once

#include "draw/scene.h"

/* What a tap on a cell does: empty turns red, red turns blue, and blue is taken off. */
char *ay_hex_edit_cell(const AyFrame *frame, int cell);
void ay_hex_add_edit_commands(const AyFrame *frame, AyTargets *targets);
