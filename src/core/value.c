#include "core/value.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

AyValue ay_value_distance(AyResult result, int plies) {
  if (result != AY_RESULT_WIN && result != AY_RESULT_LOSS)
    return (AyValue){.result = result};
  return (AyValue){.result = result, .kind = AY_VALUE_DISTANCE, .plies = plies};
}

AyValue ay_value_shares(gint64 mine, gint64 theirs) {
  const AyResult result = (AyResult)(AY_RESULT_DRAW + COMPARE(mine, theirs));
  return (AyValue){.result = result, .kind = AY_VALUE_SHARES, .mine = mine, .theirs = theirs};
}

AyValue ay_value_flip(AyValue value) {
  AyValue flipped = value;
  flipped.mine = value.theirs;
  flipped.theirs = value.mine;
  if (value.result == AY_RESULT_WIN)
    flipped.result = AY_RESULT_LOSS;
  else if (value.result == AY_RESULT_LOSS)
    flipped.result = AY_RESULT_WIN;
  return flipped;
}

AyValue ay_value_before_move(AyValue after) {
  AyValue value = ay_value_flip(after);
  if (value.kind == AY_VALUE_DISTANCE)
    value.plies++;
  return value;
}

int ay_value_compare_outcome(AyValue a, AyValue b) {
  return a.result != b.result ? COMPARE(a.result, b.result) : COMPARE(a.mine, b.mine);
}

int ay_value_compare(AyValue a, AyValue b) {
  const int order = ay_value_compare_outcome(a, b);
  if (order != 0 || a.kind != AY_VALUE_DISTANCE || b.kind != AY_VALUE_DISTANCE)
    return order;
  return a.result == AY_RESULT_WIN ? COMPARE(b.plies, a.plies) : COMPARE(a.plies, b.plies);
}

const char *ay_result_id(AyResult result) {
  static const char *const ids[] = {"unknown", "loss", "draw", "win"};
  return ids[result];
}

const char *ay_side_id(AySide side) {
  return side == AY_SIDE_FIRST ? "first" : "second";
}

const char *ay_winner_id(AySide mover, AyResult result) {
  if (result == AY_RESULT_UNKNOWN || result == AY_RESULT_DRAW)
    return result == AY_RESULT_DRAW ? "none" : "unknown";
  return ay_side_id(result == AY_RESULT_WIN ? mover : ay_side_other(mover));
}
