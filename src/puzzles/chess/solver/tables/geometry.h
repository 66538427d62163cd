/* The board as 64-bit sets of squares, a1 being bit 0, and its eight symmetries. */
#pragma once

#include "puzzles/chess/solver/tables/tables.h"

enum {
  AY_PATHS = 1024
};

/* A set of placements of the two kings: the white king picks the word, the black king the bit. */
typedef struct {
  _Alignas(64) AyChessSquares words[AY_CHESS_SQUARES];
} AyPlane;

/* Any combination of these. The flips come before the transposition. */
typedef enum {
  AY_SYMMETRY_NONE = 0,
  AY_SYMMETRY_FLIP_FILES = 1 << 0,
  AY_SYMMETRY_FLIP_RANKS = 1 << 1,
  AY_SYMMETRY_TRANSPOSE = 1 << 2,
  AY_SYMMETRIES = 8
} AySymmetry;

typedef struct {
  guint8 image[AY_SYMMETRIES][AY_CHESS_SQUARES];
  AyChessSquares king[AY_CHESS_SQUARES], knight[AY_CHESS_SQUARES],
      pawn[2][AY_CHESS_SQUARES];                                         /* attacks; a pawn's by AySide */
  AyChessSquares straight[AY_CHESS_SQUARES], diagonal[AY_CHESS_SQUARES]; /* attacks on an empty board */
  AyChessSquares beyond[AY_CHESS_SQUARES][AY_CHESS_SQUARES]; /* what the second square hides from the first */
  /* The squares strictly between two others, as an index into `paths`. Path 0 is empty, and path 1 + n is
   * square n alone. */
  guint16 path[AY_CHESS_SQUARES][AY_CHESS_SQUARES];
  AyChessSquares paths[AY_PATHS];
} AyGeometry;

/* Filled by ay_geometry_init(), which may be called any number of times, and never changed afterwards. */
extern AyGeometry ay_geometry;
void ay_geometry_init(void);

static inline gboolean ay_plane_has(const AyPlane *plane, const int kings[2]) {
  return (plane->words[kings[AY_SIDE_FIRST]] >> kings[AY_SIDE_SECOND] & 1) != 0;
}

/* These work on one set of squares or on a vector of them. The first swaps the bits of `mask` with those
 * `shift` places higher. */
#define AY_SWAP_BITS(x, mask, shift)                                                                         \
  do {                                                                                                       \
    const __typeof__(x) differing = ((x) ^ (x) >> (shift)) & (mask);                                         \
    (x) ^= differing | differing << (shift);                                                                 \
  } while (0)
#define AY_FLIP_FILES(x)                                                                                     \
  do {                                                                                                       \
    AY_SWAP_BITS(x, 0x5555555555555555u, 1);                                                                 \
    AY_SWAP_BITS(x, 0x3333333333333333u, 2);                                                                 \
    AY_SWAP_BITS(x, 0x0f0f0f0f0f0f0f0fu, 4);                                                                 \
  } while (0)
#define AY_TRANSPOSE(x)                                                                                      \
  do {                                                                                                       \
    AY_SWAP_BITS(x, 0x00aa00aa00aa00aau, 7);                                                                 \
    AY_SWAP_BITS(x, 0x0000cccc0000ccccu, 14);                                                                \
    AY_SWAP_BITS(x, 0x00000000f0f0f0f0u, 28);                                                                \
  } while (0)

/* The squares whose images under the symmetry lie in the set. */
static inline AyChessSquares ay_squares_pull_back(AyChessSquares squares, AySymmetry symmetry) {
  if (symmetry & AY_SYMMETRY_TRANSPOSE)
    AY_TRANSPOSE(squares);
  if (symmetry & AY_SYMMETRY_FLIP_FILES)
    AY_FLIP_FILES(squares);
  return symmetry & AY_SYMMETRY_FLIP_RANKS ? __builtin_bswap64(squares) : squares;
}

/* What a man attacks, up to and including the first occupied square of each line. */
AyChessSquares ay_geometry_attacks(const AyTablesMan *man, AyChessSquares occupied);
