/* What "Why it works" shows before the proof: why the first player wins, the opponent's threats, and where
 * the value is unknown the links that there are. */
#pragma once

#include "core/analysis.h"
#include "puzzles/hex/solver/connections.h"
#include "puzzles/hex/solver/values.h"

/* A link between two groups, or a group and an edge. */
typedef struct {
  AySide side;
  int ends[2]; /* each an edge, or a stone */
  AyHexCells carrier;
} AyHexSpan;

/* With one more stone, on `key`, the opponent would be linked from edge to edge. */
typedef struct {
  int key; /* or AY_HEX_NOWHERE */
  AyHexCells carrier;
} AyHexThreat;

/* An analysis's detail. */
typedef struct {
  AyHexCells must_play; /* every move outside it loses; 0 if either side has a link after one more move of the
                           mover's */
  int threat_count;
  AyHexThreat threats[AY_HEX_MAX_THREATS]; /* a few that have just that region in common */
  int span_count;
  AyHexSpan spans[AY_HEX_MAX_CELLS / 2]; /* small ones of both sides; no two share a cell */
} AyHexReason;

/* The game is not over. */
AyHexReason *ay_hex_reason_new(const AyHexBoard *board);

typedef enum {
  AY_HEX_PICTURE_WALK = 1,
  AY_HEX_PICTURE_MIRROR,
  AY_HEX_PICTURE_SPARE_STONE,
  AY_HEX_PICTURE_THREATS,
  AY_HEX_PICTURE_SPANS
} AyHexPicture;

void ay_hex_reason_tell(const AyHexReason *self, const AyHexBoard *board, AyHexValues values,
                        AyAnalysis *analysis);

/* The cells with which its threats begin. */
AyHexCells ay_hex_threat_keys(const AyHexReason *self);
