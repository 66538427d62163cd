/* The way into the search as it is compiled for boards of one word, on which it is faster. The types
 * here are the same on both sides, and number cells as wide boards do. */
#pragma once

#include "core/job.h"
#include "puzzles/hex/rules/state.h"

typedef struct {
  int size;
  AySide to_move;
  AyHexWideCells stones[2];
} AyHexWideBoard;

/* What callers use of an AyHexNode. */
typedef struct {
  float to_win, to_lose;
  AyHexWideCells carrier;
  int best;
} AyHexWideResult;

/* `search` is made on first use, and freed with g_free(). */
AyHexWideResult ay_hex_search_narrowly(gpointer *search, const AyJob *job, AyHexWideBoard board, int budget);
