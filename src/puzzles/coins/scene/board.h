/* The wooden table and the coins, as pictures. Red coins have a plain ring and blue ones a ring of beads,
 * so they differ in grey too. */
#pragma once

#include "draw/frame.h"
#include "puzzles/coins/rules/geometry.h"

/* Where a table is in a frame. */
typedef struct {
  AyCoinsTable table;
  AyRect box;     /* round the table's top */
  AyPoint centre; /* the place 0,0 */
  double scale;   /* pixels in a length of 1 */
  double coin;    /* a coin's radius in pixels */
} AyCoinsView;

AyCoinsView ay_coins_view(const AyFrame *frame);
AyPoint ay_coins_to_canvas(const AyCoinsView *self, AyCoinsSpot spot);
AyCoinsSpot ay_coins_from_canvas(const AyCoinsView *self, AyPoint point);

/* For what is drawn over the table to explain. */
static inline double ay_coins_line_width(const AyCoinsView *self) {
  return MAX(self->scale / 170, 1.3);
}

/* Adds the table's outline, moved inwards by `inset` pixels. The hole runs the other way round. */
void ay_coins_path_table(cairo_t *cr, const AyCoinsView *self, double inset);
/* The table's top, within the present clip. */
void ay_coins_paint_wood(const AyFrame *frame, const AyCoinsView *self);
void ay_coins_draw_table(const AyFrame *frame, const AyCoinsView *self);
/* Each side's pile of spare coins, where there is room beside or under the table. */
void ay_coins_draw_piles(const AyFrame *frame, const AyCoinsView *self, gboolean shows_turn);
/* Says under a side's pile that it cannot move. */
void ay_coins_draw_stuck(const AyFrame *frame, const AyCoinsView *self, AySide side, double shown);

/* Coin number 1 is red, 2 is blue, and so on. `lift` runs from 0, lying on the table, to 1, in the hand. */
void ay_coins_draw_coin(const AyFrame *frame, AyPoint at, double radius, int number, double lift);
/* A coin without its number. */
void ay_coins_draw_blank(const AyFrame *frame, AyPoint at, double radius, AySide side, double lift);
/* The dashed outline of a coin that is not there; crossed out if it cannot be. */
void ay_coins_draw_ghost(const AyFrame *frame, AyPoint at, double radius, AyColour colour, gboolean crossed);
