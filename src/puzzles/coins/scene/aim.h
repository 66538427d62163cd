/* From a pointer, a key or a screen reader to an exact place on the table. For the drawing thread only. */
#pragma once

#include "draw/target.h"
#include "puzzles/coins/rules/arrangement.h"
#include "puzzles/coins/scene/board.h"

#define AY_COINS_TABLE_ID "table"

/* The layout of the frame's position. It is kept until another is asked for. */
const AyCoinsArrangement *ay_coins_shown_layout(const AyFrame *frame);
/* A place in each gap, of AyCoinsSpot, once the room left is too small to see; else none. */
const GArray *ay_coins_gaps(const AyFrame *frame);

/* The place, legal or not, that the pointer or the focus stands for, if it is on the table. */
gboolean ay_coins_aim(const AyFrame *frame, AyCoinsSpot *spot);

void ay_coins_targets(const AyFrame *frame, AyTargets *targets);
void ay_coins_drop(const AyFrame *frame, const char *id, AyPoint from, AyAction *action);
