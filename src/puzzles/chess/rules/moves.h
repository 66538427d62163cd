/* The rules of chess: a board, its legal moves, and the board after one. Nothing here allocates. */
#pragma once

#include "puzzles/chess/rules/squares.h"

#define AY_CHESS_WHITE AY_SIDE_FIRST
#define AY_CHESS_BLACK AY_SIDE_SECOND

enum {
  AY_CHESS_MAX_SIDE_MEN = 16,
  AY_CHESS_MAX_MOVES = 27 * AY_CHESS_MAX_SIDE_MEN /* no man has more moves than a queen */
};

typedef enum __attribute__((packed)) {
  AY_CHESS_NONE,
  AY_CHESS_KING,
  AY_CHESS_QUEEN,
  AY_CHESS_ROOK,
  AY_CHESS_BISHOP,
  AY_CHESS_KNIGHT,
  AY_CHESS_PAWN,
  AY_CHESS_KINDS
} AyChessKind;

/* The capital letters of the kinds, in their order. */
#define AY_CHESS_LETTERS " KQRBNP"

/* All zeros is an empty square. */
typedef struct {
  AyChessKind kind;
  guint8 side; /* an AySide */
} AyChessMan;

typedef struct {
  AyChessMan men[AY_CHESS_SQUARES];
  AyChessSquares held[2];  /* by AySide */
  AyChessSquares castling; /* the rooks that may still castle */
  AyChessSquare kings[2];
  AySide to_move;
  AyChessPasses passes;
  gboolean is_race;         /* kings and pawns race for a queen, which decides after one reply */
  AyChessSquare en_passant; /* the square that a pawn has just skipped, if it can be taken there */
  int quiet_plies;          /* since the last capture or pawn move */
  int move_number;
} AyChessBoard;

/* Castling is the king's move. All zeros is a pass. */
typedef struct {
  guint8 from, to;
  AyChessKind promotion;
} AyChessMove;

typedef struct {
  int count;
  AyChessMove list[AY_CHESS_MAX_MOVES];
} AyChessMoves;

typedef enum {
  AY_CHESS_GOES_ON,
  AY_CHESS_CHECKMATE,
  AY_CHESS_STALEMATE,
  AY_CHESS_TOO_FEW_MEN,  /* a king with at most one minor piece against a bare king */
  AY_CHESS_REPETITION,   /* needs the game's history, so ay_chess_ending() never gives it */
  AY_CHESS_QUEEN_STANDS, /* the side to move has won the race */
  AY_CHESS_BOTH_QUEEN,
} AyChessEnding;

/* What a pawn's step adds to its square. */
static inline int ay_chess_forward(AySide side) {
  return side == AY_CHESS_WHITE ? AY_CHESS_FILES : -AY_CHESS_FILES;
}

static inline AyChessSquares ay_chess_occupied(const AyChessBoard *board) {
  return board->held[AY_CHESS_WHITE] | board->held[AY_CHESS_BLACK];
}

static inline AyChessPasses ay_chess_passes_for(AySide side) {
  return side == AY_CHESS_WHITE ? AY_CHESS_PASSES_WHITE : AY_CHESS_PASSES_BLACK;
}

static inline gboolean ay_chess_is_pass(AyChessMove move) {
  return move.from == move.to;
}

/* No men, and White to move. */
AyChessBoard ay_chess_empty_board(void);
void ay_chess_put(AyChessBoard *board, AyChessSquare square, AyChessMan man);
AyChessSquares ay_chess_find(const AyChessBoard *board, AyChessKind kind);
/* The rooks that stand, with their king, where castling needs them. */
AyChessSquares ay_chess_rooks_at_home(const AyChessBoard *board);

/* The squares that the man on this one attacks or defends. */
AyChessSquares ay_chess_guarded(const AyChessBoard *board, AyChessSquare square);
/* The men of one side that attack or defend a square. */
AyChessSquares ay_chess_guards(const AyChessBoard *board, AyChessSquare square, AySide side);

/* The rest needs one king on each side, and no pawn on the first or last rank. */
gboolean ay_chess_in_check(const AyChessBoard *board, AySide side);
void ay_chess_list_moves(const AyChessBoard *board, AyChessMoves *moves);
gboolean ay_chess_can_take_en_passant(const AyChessBoard *board);
AyChessBoard ay_chess_play(const AyChessBoard *board, AyChessMove move);
/* The square of the man that the move captures, or AY_CHESS_NOWHERE. */
AyChessSquare ay_chess_victim(const AyChessBoard *board, AyChessMove move);
/* The rook's part of the move if it castles, else a pass. */
AyChessMove ay_chess_rook_move(const AyChessBoard *board, AyChessMove move);

AyChessEnding ay_chess_ending(const AyChessBoard *board);
/* For the side to move. */
AyValue ay_chess_ending_value(AyChessEnding ending);
gboolean ay_chess_is_pawn_ending(const AyChessBoard *board);
/* Whether the two are one position, as repetition counts them. */
gboolean ay_chess_same_position(const AyChessBoard *a, const AyChessBoard *b);
