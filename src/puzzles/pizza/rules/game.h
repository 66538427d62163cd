/* The pizza as a game in turns: moves, values, opponents with a fixed idea, and practice. */
#pragma once

#include "core/position.h"

extern const AyGame ay_pizza_game;

/* The text of the move that takes a slice, which is counted from 0. */
static inline char *ay_pizza_move(int slice) {
  return g_strdup_printf("%d", slice + 1);
}
