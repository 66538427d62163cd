/* A reason as steps: the defender's duties, the moves by the duty that they drop, and then a pass. */
#pragma once

#include "core/position.h"
#include "puzzles/chess/solver/reason.h"

/* In which sense the side to move suffers from having to move. */
typedef enum {
  AY_CHESS_ZUGZWANG_UNKNOWN,
  AY_CHESS_ZUGZWANG_NO,
  AY_CHESS_ZUGZWANG_MUTUAL,    /* one pass would help */
  AY_CHESS_ZUGZWANG_ONE_SIDED, /* only passing at will would */
} AyChessZugzwang;

void ay_chess_tell_reason(const AyPosition *position, const AyChessReason *reason, AyAnalysis *analysis);
/* Gives programs the sense, in place of an earlier one. */
void ay_chess_set_zugzwang(AyChessZugzwang sense, AyAnalysis *analysis);
/* Tells it in words too. The analysis has its reason already. */
void ay_chess_tell_zugzwang(AyChessZugzwang sense, AyAnalysis *analysis);
