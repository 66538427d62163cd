/* A layout is a position without its kings. The solver treats all 4,096 placements of the kings at once, so
 * layouts are what it numbers, joins by moves and stores. */
#pragma once

#include "puzzles/chess/solver/tables/geometry.h"

enum {
  AY_LAYOUT_MAX_MEN = AY_TABLES_MAX_MEN - 2,
  AY_LAYOUT_MAX_MOVES = 27 * AY_LAYOUT_MAX_MEN
};

typedef struct {
  int count;
  AyTablesMan men[AY_LAYOUT_MAX_MEN];
  gboolean en_passant; /* one pawn has just made a double step, and stands beside the other */
} AyLayout;

/* Names a table: the men, the file of each pawn, the colour of each bishop, and who may pass. Only a capture
 * or a promotion leads from one table to another. */
typedef guint32 AyTableId;
/* Names a layout within its table: six bits for each man's square, and above them one for en passant. */
typedef guint32 AyLayoutKey;

/* Where the value of a position is kept. */
typedef struct {
  AyTableId table;
  AyLayoutKey key;
  AySide to_move;
  int kings[2];
} AyAddress;

/* A move by a man other than a king, or a capture by a king. The kings must keep off the path between
 * `from` and `to`. */
typedef struct {
  AyLayout after;
  AyChessSquare from, to;
  gboolean converts; /* it is a capture or a promotion */
} AyLayoutMove;

AyTableId ay_layout_table(const AyLayout *self, AyChessPasses passes);
/* The least key among the layout's mirror images, and the symmetry that leads to it. */
AyLayoutKey ay_layout_key(const AyLayout *self, AySymmetry *symmetry);
AyLayout ay_layout_from_key(AyTableId table, AyLayoutKey key);

/* The placements of the kings that are legal with that side to move. */
void ay_layout_legal(const AyLayout *self, AySide to_move, AyPlane *legal);
/* Lists first the king's capture of each enemy man, from and to that man's square, and then the moves of the
 * other men. Returns how many there are in all. */
int ay_layout_moves(const AyLayout *self, AySide side, AyLayoutMove *moves);

/* Kings are not counted. */
int ay_table_men(AyTableId table);
int ay_table_men_of(AyTableId table, AySide side);
int ay_table_pawns(AyTableId table);
AyChessPasses ay_table_passes(AyTableId table);
/* Every key is below this. */
AyLayoutKey ay_table_key_limit(AyTableId table);
/* Of AyLayoutKey, ascending: one for each layout, up to symmetry. */
GArray *ay_table_keys(AyTableId table);
/* Such as "KRvKN" or "KBdPavKN-black-passes". */
char *ay_table_name(AyTableId table);

/* Whether the position is legal and covered. */
gboolean ay_address_valid(const AyTablesPosition *position);
/* The address of a valid position, or with `swapped` that of its twin with the colours exchanged. */
AyAddress ay_address_of(const AyTablesPosition *position, AyChessPasses passes, gboolean swapped);
/* Whether the twin is the one to build, so that White has the stronger men. */
gboolean ay_address_prefers_swap(const AyTablesPosition *position);
AyTablesPosition ay_address_swap_colours(const AyTablesPosition *position);
