/* Maps: the result with one man on each square in turn, and the squares on which the two kings correspond.
 * They are facts of an analysis, so that scenes, lessons and JSON read the same. */
#pragma once

#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/oracle.h"

typedef enum {
  AY_CHESS_MAP_WHITE_WINS,
  AY_CHESS_MAP_DRAWN,
  AY_CHESS_MAP_BLACK_WINS,
  AY_CHESS_MAP_RESULTS
} AyChessMapResult;

/* The square of the man that the position's `map` names, or AY_CHESS_NOWHERE. */
AyChessSquare ay_chess_mapped_man(const AyPosition *position);
gboolean ay_chess_maps_kings(const AyPosition *position);
/* Adds the map that the position asks for, if any. */
gboolean ay_chess_add_map(const AyPosition *position, AyChessValuer valuer, gpointer data,
                          AyAnalysis *analysis, GError **error);

gboolean ay_chess_add_kings_map(const AyChessBoard *board, AyChessValuer valuer, gpointer data,
                                AyAnalysis *analysis, GError **error);

AyChessSquares ay_chess_map_squares(const AyAnalysis *analysis, AyChessMapResult result);
/* The squares of one side's king in the group of corresponding squares with this index; 0 past the last. */
AyChessSquares ay_chess_map_group(const AyAnalysis *analysis, gsize index, AySide side);
/* Whether the corresponding squares have been found, even if there are none. */
gboolean ay_chess_has_kings_map(const AyAnalysis *analysis);
