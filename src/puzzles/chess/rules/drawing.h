/* The arrows and marked squares that PGN comments ask for, as [%cal Ge2e4] and [%csl Rd5]. */
#pragma once

#include "puzzles/chess/rules/squares.h"

enum {
  AY_CHESS_MAX_STROKES = 64
};

typedef struct {
  char colour;            /* the first letter of its English name */
  AyChessSquare from, to; /* the same for a marked square */
} AyChessStroke;

/* Returns how many there are. `tags` may be NULL. */
int ay_chess_read_strokes(const char *tags, AyChessStroke strokes[AY_CHESS_MAX_STROKES]);

/* The same as marks, which have no colours; NULL if there are none. */
char *ay_chess_read_marks(const char *tags);
