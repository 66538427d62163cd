/* The board that a formula was generated from, played in step with it. */
#pragma once

#include "draw/hexgrid.h"
#include "puzzles/logic/scene/atoms.h"

typedef struct {
  AyHexGrid grid; /* for Hex and Y */
  AyRect square;  /* for the others, */
  double pitch;   /* with the distance between their columns */
} AyBoardView;

/* Adds a spot for each atom. */
AyBoardView ay_board_view(const AyFrame *frame, AyRect bounds, GArray *spots);
/* The board with its built-in stones, the pairs, and the winning cells. */
void ay_board_view_draw_ground(const AyFrame *frame, const AyBoardView *self);
void ay_board_view_draw_pieces(const AyFrame *frame, const AyBoardView *self, AyAtoms atoms);
