/* The reason for a position's value: what the defender's men are tied to, and where each move leads. */
#pragma once

#include "puzzles/chess/solver/lines.h"

enum {
  AY_CHESS_MAX_DUTIES = 3,
  AY_CHESS_NO_DUTY = AY_CHESS_MAX_DUTIES
};

typedef enum {
  AY_CHESS_PICTURE_DUTY = 1, /* its subject is the index of a duty */
  AY_CHESS_PICTURE_LINE,     /* its subject is an AyChessPassage */
  AY_CHESS_PICTURE_CORRESPONDING
} AyChessPicture;

/* A part of a line: from the motif before this one, up to it. Past the last motif, that is up to the end. */
typedef struct {
  int line, motif;
} AyChessPassage;

static inline int ay_chess_passage_subject(AyChessPassage passage) {
  return passage.line * (AY_CHESS_MAX_MOTIFS + 1) + passage.motif;
}

static inline AyChessPassage ay_chess_subject_passage(int subject) {
  return (AyChessPassage){subject / (AY_CHESS_MAX_MOTIFS + 1), subject % (AY_CHESS_MAX_MOTIFS + 1)};
}

/* A man that is the only one to guard a square that matters. */
typedef struct {
  AyChessSquare guard, square;
  AyChessSquare
      pawn; /* the enemy pawn that must cross the square; AY_CHESS_NOWHERE if an attacked man stands there */
} AyChessDuty;

/* In which sense the side to move suffers from having to move. */
typedef enum {
  AY_CHESS_ZUGZWANG_UNKNOWN,
  AY_CHESS_ZUGZWANG_NO,
  AY_CHESS_ZUGZWANG_MUTUAL,    /* one pass would help */
  AY_CHESS_ZUGZWANG_ONE_SIDED, /* only passing at will would */
} AyChessZugzwang;

typedef struct {
  AyChessDuty duties[AY_CHESS_MAX_DUTIES];
  int duty_count;
  int costly_count; /* the losing moves whose refutation starts with a capture */
  int model;        /* the index of the plainest move, or of the most testing one */
  int second;       /* in a draw, that of another try which ends otherwise; or -1 */
  AyChessZugzwang zugzwang;
  gboolean has_bite; /* in zugzwang for one side, the last line leads to where only a pass would hold */
  int line_count;
  AyChessLine lines[]; /* in the order of the moves; one more is for a pass or the bite, and may be empty */
} AyChessReason;

static inline gsize ay_chess_reason_size(int line_count) {
  return sizeof(AyChessReason) + (line_count + 1) * sizeof(AyChessLine);
}

/* Gives an analysis whose moves are all valued its reason as the detail, unless the oracle falls silent. */
void ay_chess_add_reason(AyChessOracle *oracle, const AyChessBoard *board, AyAnalysis *analysis);
/* For a lost board on which passing at will would help. `passing` knows the values of that game. */
void ay_chess_find_bite(AyChessOracle *oracle, AyChessOracle *passing, const AyChessBoard *board,
                        AyChessReason *reason);
