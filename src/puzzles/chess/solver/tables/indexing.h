/* The numbers by which tables, and the layouts in them, are known. */
#pragma once

#include "puzzles/chess/solver/tables/layout.h"

/* Names a table: the men, the file of each pawn, the colour of each bishop, the rights to castle, who may
 * pass, and what is assumed. Only a move that converts leads from one table to another. */
typedef guint32 AyTableId;
/* Names a layout within its table: six bits for each man's square, and above them two for the passer. */
typedef guint32 AyLayoutKey;

/* Five men with several pawns rest on dozens of large tables. To assume that one side mates at once in all of
 * those is quick, and the true value lies between the two that come of it. */
typedef enum {
  AY_ASSUME_NOTHING,
  AY_ASSUME_WHITE_MATES,
  AY_ASSUME_BLACK_MATES
} AyAssumption;

enum {
  AY_TABLE_MAX_CHILDREN = 4 * AY_LAYOUT_MAX_MEN
};

AyTableId ay_layout_table(const AyLayout *self, AyChessPasses passes);
/* The least key among the layout's mirror images, and the symmetry that leads to it. */
AyLayoutKey ay_layout_key(const AyLayout *self, AySymmetry *symmetry);
AyLayout ay_layout_from_key(AyTableId table, AyLayoutKey key);
/* The key of the same layout once en passant is no longer allowed. */
AyLayoutKey ay_key_without_passer(AyTableId table, AyLayoutKey key);

/* Kings are not counted. */
int ay_table_men(AyTableId table);
int ay_table_pawns(AyTableId table);
AyChessSquares ay_table_castling(AyTableId table);
AyChessPasses ay_table_passes(AyTableId table);
AyAssumption ay_table_assumption(AyTableId table);

static inline gboolean ay_table_has_five_men(AyTableId table) {
  return ay_table_men(table) == AY_LAYOUT_MAX_MEN;
}

/* Whether it takes tens of megabytes, as five men do unless two are pawns or a king is bound to its home. */
gboolean ay_table_is_large(AyTableId table);
/* Whether it is one of those whose values are assumed instead of solved. */
gboolean ay_table_is_assumed(AyTableId table);
/* The same table under an assumption, which means nothing to fewer than five men. */
AyTableId ay_table_assuming(AyTableId table, AyAssumption assumption);
/* The table that a move out of this one leads to. */
AyTableId ay_table_after(AyTableId table, const AyLayout *after);
/* The tables with as many men that one move leads to, some perhaps twice. Returns how many. */
int ay_table_children(AyTableId table, AyTableId children[AY_TABLE_MAX_CHILDREN]);

/* Its men, on squares that say nothing but each pawn's file and each bishop's colour. */
AyLayout ay_table_sample(AyTableId table);
/* Every key is below this. */
AyLayoutKey ay_table_key_limit(AyTableId table);
/* Of AyLayoutKey, ascending: one for each layout, up to symmetry. */
GArray *ay_table_keys(AyTableId table);
void ay_keys_sort(GArray *keys);
/* Such as "KRvKN", "KRPdvKR-castles-h1" or "KBdPavKN-black-passes". */
char *ay_table_name(AyTableId table);
