/* What the mirror strategy is shown on: the sample game, and a coin to try. For the drawing thread only. */
#pragma once

#include "draw/target.h"
#include "puzzles/coins/scene/board.h"
#include "puzzles/coins/solver/mirror.h"

#define AY_COINS_TRIED_ID "tried"

const AyCoinsMirror *ay_coins_shown_mirror(const AyFrame *frame);

/* The coin that the viewer tries to bring up against its twin, in the picture that has it. */
AyCoinsSpot ay_coins_tried_spot(const AyFrame *frame);
void ay_coins_add_tried_coin(const AyFrame *frame, AyTargets *targets);
void ay_coins_drag_tried_coin(const AyFrame *frame, AyAction *action);
void ay_coins_nudge_tried_coin(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action);
