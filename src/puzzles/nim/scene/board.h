/* Nim's board: the numbers by decade, the counter, and the ladder that explains them. */
#pragma once

#include "draw/frame.h"
#include "puzzles/nim/solver/values.h"

typedef struct {
  const AyNimState *state;
  AyNimReach reach;
  int lowest, highest; /* the numbers in view; a long game scrolls with the counter */
  int newest_rung;     /* while the ladder is being built, the rung just added; else -1 */
  AyRect tray, grid, ladder, caption;
} AyNimBoard;

AyNimBoard ay_nim_board(const AyFrame *frame);
AyRect ay_nim_cell(const AyNimBoard *board, int number);
static inline gboolean ay_nim_in_reach(AyNimReach reach, int number) {
  return number >= reach.lowest && number <= reach.highest;
}

/* All but the counter and the caption. */
void ay_nim_draw_board(const AyFrame *frame, gconstpointer newest_rung);
/* Red's counter has a plain ring, and Blue's a dotted one. The text may be NULL. */
void ay_nim_draw_counter(const AyFrame *frame, AyPoint centre, double radius, AySide side, const char *text);
