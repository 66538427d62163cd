/* The reason for a position's value, for "Why it works": what the defender's men are tied to, and where each
 * move leads. A line stops at something that can be seen, such as a captured man, and not only at mate. */
#pragma once

#include "core/job.h"
#include "puzzles/chess/rules/moves.h"

enum {
  AY_CHESS_MAX_LINE = 25,
  AY_CHESS_MAX_DUTIES = 3,
  AY_CHESS_NO_DUTY = AY_CHESS_MAX_DUTIES
};

/* The pictures of the steps. Their subject is the index of a duty, or of a line. */
typedef enum {
  AY_CHESS_PICTURE_DUTY = 1,
  AY_CHESS_PICTURE_LINE
} AyChessPicture;

typedef enum {
  AY_CHESS_GOAL_CAPTURE,   /* the winner takes a man, and cannot be taken back */
  AY_CHESS_GOAL_PROMOTION, /* the winner promotes, and the new piece cannot be taken */
  AY_CHESS_GOAL_MATE,
  AY_CHESS_GOAL_DISTANT, /* the winner reaches none of those within a line's length */
  AY_CHESS_GOAL_STALEMATE,
  AY_CHESS_GOAL_DRAWING_CAPTURE,
  AY_CHESS_GOAL_HELD, /* a draw with nothing to show but a reply that keeps it */
} AyChessGoal;

typedef struct {
  AyChessMove moves[AY_CHESS_MAX_LINE]; /* the first is the move that the line explains */
  int count;
  AyChessGoal goal;
  AySide actor;     /* the winner; in a draw, the side that moves last */
  AyChessKind kind; /* of the man that is captured, or of the new piece */
  AyValue left;     /* for the side to move at the end */
  int dropped;      /* the duty that its first move gives up, or AY_CHESS_NO_DUTY */
} AyChessLine;

/* A man that is the only one to guard a square that matters. */
typedef struct {
  AyChessSquare guard, square;
  AyChessSquare
      pawn; /* the enemy pawn that must cross the square; AY_CHESS_NOWHERE if an attacked man stands there */
} AyChessDuty;

typedef struct {
  AyChessDuty duties[AY_CHESS_MAX_DUTIES];
  int duty_count;
  int costly_count; /* the losing moves whose refutation starts with a capture */
  int line_count;
  AyChessLine lines[]; /* in the order of the analysis's moves; one more is for a pass, and empty in check */
} AyChessReason;

static inline gsize ay_chess_reason_size(int line_count) {
  return sizeof(AyChessReason) + (line_count + 1) * sizeof(AyChessLine);
}

/* For a board whose moves are all valued in the analysis. NULL if the job stops, or with an error. */
AyChessReason *ay_chess_reason_find(const AyChessBoard *board, const AyAnalysis *analysis, const AyJob *job,
                                    GError **error);
/* The board after so many moves of the line. */
AyChessBoard ay_chess_line_board(const AyChessBoard *board, const AyChessLine *line, int count);
