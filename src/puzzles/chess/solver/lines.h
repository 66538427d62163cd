/* Lines of play. One stops at a milestone, which can be seen on the board, and not only at mate. */
#pragma once

#include "puzzles/chess/solver/oracle.h"

enum {
  AY_CHESS_MAX_LINE = 41,
  AY_CHESS_MAX_MOTIFS = 3
};

typedef enum {
  AY_CHESS_GOAL_CAPTURE,   /* the winner takes a man, and cannot be taken back */
  AY_CHESS_GOAL_PROMOTION, /* the winner promotes, and the new piece cannot be taken */
  AY_CHESS_GOAL_MATE,
  AY_CHESS_GOAL_STALEMATE,
  AY_CHESS_GOAL_DRAWING_CAPTURE, /* after which no pawn is left */
  AY_CHESS_GOAL_BOTH_QUEEN,
  AY_CHESS_GOAL_REPETITION,
  /* These two are no milestones: the line has merely run out. */
  AY_CHESS_GOAL_DISTANT,
  AY_CHESS_GOAL_HELD,
} AyChessGoal;

typedef enum {
  AY_CHESS_MOTIF_DOUBLE_PURPOSE, /* a king nears the square of the pawn `one`, and its own pawn `other` */
  AY_CHESS_MOTIF_INTO_SQUARE,    /* a king steps into the square of the pawn `one` */
  AY_CHESS_MOTIF_OUT_OF_SQUARE,  /* the pawn `one` outruns the king `other` */
  AY_CHESS_MOTIF_OPPOSITION,     /* of the kings `one` and `other` */
  AY_CHESS_MOTIF_KEY_SQUARE,     /* of the pawn `one` */
  AY_CHESS_MOTIF_FORK,           /* of the men `one` and `other` */
  AY_CHESS_MOTIF_SACRIFICE,      /* of the man `one`, which is taken next */
  AY_CHESS_MOTIF_UNDER_PROMOTION,
} AyChessMotifKind;

/* Something with a name that a move of a line does. */
typedef struct {
  AyChessMotifKind kind;
  int played; /* how many moves of the line have been, that one included */
  AyChessSquare one, other;
  gboolean avoids_stalemate; /* an under-promotion does */
} AyChessMotif;

typedef struct {
  AyChessMove moves[AY_CHESS_MAX_LINE]; /* the first is the move that the line explains */
  int count;
  AyChessGoal goal;
  AySide actor;     /* the winner; in a draw, the side that moves last */
  AyChessKind kind; /* of the man that is captured, or of the new piece */
  AyValue left;     /* for the side to move at the end */
  gboolean is_race;
  int dropped; /* the duty that its first move gives up, or AY_CHESS_NO_DUTY */
  int motif_count;
  AyChessMotif motifs[AY_CHESS_MAX_MOTIFS];
} AyChessLine;

static inline gboolean ay_chess_line_arrives(const AyChessLine *line) {
  return line->goal < AY_CHESS_GOAL_DISTANT;
}

/* The index of the move that shows the result most plainly, or for a side that cannot win the most testing
 * one. */
int ay_chess_choose_model(AyChessOracle *oracle, const AyChessBoard *board);
/* The line that begins with a move. To look for the most testing defence takes thirty times as long as to
 * take the one that lasts longest. */
AyChessLine ay_chess_play_out(AyChessOracle *oracle, const AyChessBoard *board, AyChessMove first,
                              gboolean is_testing);
/* The board after so many moves of the line. */
AyChessBoard ay_chess_line_board(const AyChessBoard *board, const AyChessLine *line, int count);
/* The kind of the man that a move captures, or AY_CHESS_NONE. */
AyChessKind ay_chess_victim_kind(const AyChessBoard *board, AyChessMove move);

/* What a side has to play for. A minor piece alone is nothing. */
int ay_chess_weigh_men(const AyChessBoard *board, AySide side);
