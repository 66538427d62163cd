/* What the coin page draws to explain: the room left, twins, the half-turn, and a reply that fails. */
#pragma once

#include "puzzles/coins/rules/state.h"
#include "puzzles/coins/scene/board.h"

/* These two go under the coins. */
void ay_coins_draw_room(const AyFrame *frame, const AyCoinsView *view);
void ay_coins_draw_twins(const AyFrame *frame, const AyCoinsView *view);

/* A tracing of the table and the first `count` coins. `turned` is 1 after half a turn. */
void ay_coins_draw_tracing(const AyFrame *frame, const AyCoinsView *view, const GArray *coins, guint count,
                           double turned, double shown);

/* The state whose last coin a copier cannot copy, if the copier is to move or has just played elsewhere. */
const AyCoinsState *ay_coins_find_failure(const AyFrame *frame);
/* The mirror or the line through the centre, under the coins; and the illegal reply, over them. */
void ay_coins_draw_copy_line(const AyFrame *frame, const AyCoinsView *view, const AyCoinsState *failure);
void ay_coins_draw_failure(const AyFrame *frame, const AyCoinsView *view, const AyCoinsState *failure);
