/* The whole game of a small formula: a tree that grows, folds from the bottom, and shrinks into its value. */
#pragma once

#include "draw/frame.h"

gboolean ay_logic_shows_tree(const AyFrame *frame);
void ay_logic_draw_tree(const AyFrame *frame);
