/* A placing of the pawns, and the moves that change it. Kings move freely within one, and no move leads back.
 */
#pragma once

#include "puzzles/chess/solver/race/plane.h"

enum {
  AY_RACE_MAX_EXITS =
      5 * AY_CHESS_MAX_SIDE_MEN /* each pawn has four moves, and each of the other's can be taken */
};

typedef struct {
  AyChessSquares pawns[2]; /* by side */
  AyChessSquares skipped;  /* the square on which a pawn may take en passant, if there is one */
} AyRacePawns;

typedef struct {
  AyRacePawns next;       /* after a promotion, without the new queen */
  AyChessSquares queen;   /* its square, if the move promotes */
  AyChessSquares taken;   /* the pawn's square, if the move is a king's capture */
  AyChessSquares crossed; /* the squares on which neither king may stand */
} AyRaceExit;

/* What is known for one side to move. A legal placing that is in neither other plane is a draw. */
typedef struct {
  AyRacePlane legal, wins, losses;
} AyRaceResults;

guint ay_race_pawns_hash(gconstpointer pawns);
gboolean ay_race_pawns_equal(gconstpointer a, gconstpointer b);
/* Returns their number. */
int ay_race_list_exits(AyRacePawns pawns, AySide side, AyRaceExit exits[AY_RACE_MAX_EXITS]);
void ay_race_find_legal(AyRacePawns pawns, AySide to_move, AyRacePlane *legal);
/* The results for the side that must reply to a promotion. `without` has those of the promoter, to move once
 * the queen has been taken. */
void ay_race_judge_promotion(const AyRaceExit *exit, AySide promoter, const AyRaceResults *without,
                             AyRaceResults *results);
