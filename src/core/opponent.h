/* The computer's choice of a move. */
#pragma once

#include "core/position.h"

/* The id of the choice that plays this side, such as "person". */
const char *ay_player_of(const AyParams *params, AySide side);
gboolean ay_player_is_person(const AyParams *params, AySide side);

/* The move of `player` in a game that is not over. Blocks while it solves. Sets a remark when the move
 * is not backed by a proof, or a strategy has something to say. */
char *ay_opponent_choose(const AyPosition *position, const char *player, GRand *random, const AyJob *job,
                         char **remark, GError **error);
