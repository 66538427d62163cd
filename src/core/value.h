/* What is known about a position, and how. A value is always seen by the player to move. */
#pragma once

#include <glib.h>

typedef enum {
  AY_SIDE_FIRST,
  AY_SIDE_SECOND
} AySide;

static inline AySide ay_side_other(AySide side) {
  return side == AY_SIDE_FIRST ? AY_SIDE_SECOND : AY_SIDE_FIRST;
}

typedef enum {
  AY_RESULT_UNKNOWN,
  AY_RESULT_LOSS,
  AY_RESULT_DRAW,
  AY_RESULT_WIN
} AyResult;

typedef enum {
  AY_VALUE_PLAIN,    /* the result alone */
  AY_VALUE_DISTANCE, /* with `plies` */
  AY_VALUE_SHARES,   /* with `mine` and `theirs` */
  AY_VALUE_STRATEGY, /* proved by a stated strategy, not by search */
} AyValueKind;

/* All zeros is "unknown". */
typedef struct {
  AyResult result;
  AyValueKind kind;
  int plies;           /* single moves to the end, the winner hurrying and the loser delaying */
  gint64 mine, theirs; /* the final totals of the player to move and of the other */
} AyValue;

/* The switches of a view. They also say what an analysis is asked for, and what a fact gives away. */
typedef enum {
  AY_SHOW_NOTHING = 0,
  AY_SHOW_ANSWERS = 1 << 0,
  AY_SHOW_WHY = 1 << 1,
  AY_SHOW_PASS = 1 << 2,
  AY_SHOW_EDIT = 1 << 3, /* the scene edits the set-up instead of playing */
  AY_SHOW_SOLVED = AY_SHOW_ANSWERS | AY_SHOW_WHY | AY_SHOW_PASS,
} AyShow;

/* A win or a loss in so many plies; a draw has no distance. */
AyValue ay_value_distance(AyResult result, int plies);
AyValue ay_value_shares(gint64 mine, gint64 theirs);
/* The same value as the other player sees it. */
AyValue ay_value_flip(AyValue value);
/* The value of a move, from the value of the position that it leaves to the opponent. */
AyValue ay_value_before_move(AyValue after);

/* Orders known values for the player to move, by result and share: below 0 if `a` is worse. */
int ay_value_compare_outcome(AyValue a, AyValue b);
/* The same, and then by distance: the quicker win, the slower loss. */
int ay_value_compare(AyValue a, AyValue b);

const char *ay_result_id(AyResult result);
const char *ay_side_id(AySide side);
/* The winner as conditions name it: "first", "second", "none" or "unknown". */
const char *ay_winner_id(AySide mover, AyResult result);
