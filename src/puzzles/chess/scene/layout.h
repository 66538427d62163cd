/* What one frame of the chess scene shows and where, worked out once for drawing and for targets alike. */
#pragma once

#include "draw/frame.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/reason.h"

typedef enum {
  AY_CHESS_MODE_PLAY,
  AY_CHESS_MODE_LINE, /* Why plays one move out */
  AY_CHESS_MODE_SETUP,
} AyChessMode;

/* The selection, and the draft, while a pawn waits to be told what it becomes. */
#define AY_CHESS_PROMOTING "promoting"
typedef struct {
  AyChessSquare from, to;
} AyChessPromotion;

/* The draft from when a line is picked in the list until the reason goes to another step. */
typedef struct {
  int line;
} AyChessPick;

typedef struct {
  const AyFrame *frame;
  AyChessMode mode;
  const AyChessReason *reason; /* NULL unless Why is on and the reason is known */
  int line;                    /* the index of the line that is played out, or -1 */
  const AyChessMotif *motif;   /* with which the part that is played ends, or NULL */
  int first_step, last_step;   /* of that part: how many moves have been played before and after it */
  int step;                    /* how many of its moves have begun */

  AyChessBoard board;  /* as it is shown, once the men have arrived */
  AyChessBoard before; /* before the last move */
  AyChessMove last;
  double glide;           /* how far the last move has come, from 0 to 1 */
  AyChessSquare selected; /* a square, or AY_CHESS_NOWHERE */
  AyChessSquare
      promoting_on; /* where the selected pawn goes once its new kind is chosen, or AY_CHESS_NOWHERE */

  gboolean flipped;
  AyRect outer; /* the board with its rim */
  double rim;   /* 0 where every pixel is needed for the squares */
  double square;
  AyRect card; /* for the moves or the palette; it has no width where there is none */
  gboolean card_beside;
} AyChessLayout;

AyChessLayout ay_chess_layout(const AyFrame *frame);
AyRect ay_chess_layout_rect(const AyChessLayout *self, AyChessSquare square);
AyPoint ay_chess_layout_centre(const AyChessLayout *self, AyChessSquare square);
/* The square whose target has this id, or AY_CHESS_NOWHERE. The id may be NULL. */
AyChessSquare ay_chess_layout_square(const char *id);
/* The moves that can be played on the board as it is shown. */
void ay_chess_layout_moves(const AyChessLayout *self, AyChessMoves *moves);
/* The query that plays out the line of a move. */
char *ay_chess_line_query(const AyFrame *frame, const char *move);
