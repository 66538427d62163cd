/* What "Why it works" shows: forced connections on the board as it stands, with nothing filled in. */
#pragma once

#include "core/analysis.h"
#include "puzzles/hex/solver/connections.h"
#include "puzzles/hex/solver/values.h"

/* A link between two groups, or a group and an edge. */
typedef struct {
  AySide side;
  int ends[2];          /* places, as in connections.h */
  AyHexCells stones[2]; /* at each end; for an edge, the stones that are joined to it */
  AyHexCells carrier;
} AyHexSpan;

/* With one more stone, on `key`, the opponent would be linked from edge to edge. */
typedef struct {
  int key; /* or AY_HEX_NOWHERE */
  AyHexCells carrier;
} AyHexThreat;

typedef enum {
  AY_HEX_REASON_SEARCH,    /* the rules find nothing from edge to edge; the spans are small ones */
  AY_HEX_REASON_MUST_PLAY, /* the same, but the opponent has threats */
  AY_HEX_REASON_KEY,       /* after the move `key`, the spans and stones join the mover's edges */
  AY_HEX_REASON_LINKED,    /* they join the edges of `side` already */
} AyHexReasonKind;

typedef struct {
  AyHexReasonKind kind;
  AySide side; /* who has the chain of spans */
  int key;     /* a winning move that the spans count as played, or AY_HEX_NOWHERE */
  int span_count;
  AyHexSpan spans[AY_HEX_MAX_CELLS / 2]; /* no two share a cell */
  AyHexCells must_play; /* every move outside it loses; 0 if the opponent has no threat, or a link */
  int threat_count;
  AyHexThreat threats[AY_HEX_MAX_THREATS]; /* a few that have just that region in common */
  /* Where there is a chain: the owner's answer to a stone on each cell of a span, or AY_HEX_NOWHERE. */
  int answers[AY_HEX_PLACES];
} AyHexReason;

/* The game is not over. `wins` are moves that are proved to win. */
AyHexReason *ay_hex_reason_new(const AyHexBoard *board, AyHexCells wins);

static inline const AyHexSpan *ay_hex_reason_span(const AyHexReason *self, guint index) {
  return &self->spans[index];
}

/* The pictures of the steps that show why somebody wins, and why it is the first player. */
typedef enum {
  AY_HEX_PICTURE_WALK = 1,
  AY_HEX_PICTURE_MIRROR,
  AY_HEX_PICTURE_SPARE_STONE
} AyHexPicture;

void ay_hex_reason_tell(const AyHexReason *self, const AyHexBoard *board, AyHexValues values,
                        AyAnalysis *analysis);
