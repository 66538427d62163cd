/* What can be proved about a table of coins, and the ways in which the computer plays. */
#pragma once

#include "core/value.h"
#include "puzzles/coins/rules/arrangement.h"

/* A table is balanced if half a turn leaves it as it is, coins and all, and no free place touches its own
 * twin. Then every coin can be answered by its twin, which balances the table again. */
typedef enum {
  AY_COINS_UNKNOWN,
  AY_COINS_BALANCED,    /* so the player to move loses */
  AY_COINS_TAKE_CENTRE, /* which balances it */
  AY_COINS_TAKE_TWIN,   /* of the one coin that has none, which balances it */
  AY_COINS_TAKE_LAST,   /* a coin that leaves no room */
  AY_COINS_COUNTED      /* by strip.h or pockets.h, which ay_coins_prove() does not try */
} AyCoinsReason;

typedef struct {
  AyCoinsReason reason;
  AyValue value;
  AyCoinsSpot move; /* if the value is a win */
} AyCoinsProof;

/* There must be room left. */
AyCoinsProof ay_coins_prove(const AyCoinsArrangement *arrangement);

typedef enum {
  AY_COINS_PERFECT,
  AY_COINS_RANDOM,
  AY_COINS_LINE,      /* opens in the centre, and reflects each coin in a line */
  AY_COINS_OFF_CENTRE /* answers by half a turn, but opens anywhere else */
} AyCoinsPlayer;

// clang-format off
#define AY_COINS_WRONG_CHOICES {"line", N_("Reflects in a line")}, {"off-centre", N_("Skips the centre")}
// clang-format on

/* Any id but those of the four is taken as AY_COINS_PERFECT. */
AyCoinsPlayer ay_coins_player(const char *id);
/* The reply that AY_COINS_LINE or AY_COINS_OFF_CENTRE wants to make. */
AyCoinsSpot ay_coins_copy(AyCoinsPlayer player, AyCoinsSpot coin);
/* The player's next coin. There must be room left. `failed` tells whether a copier's reply was illegal,
 * so that it played at random. */
AyCoinsSpot ay_coins_choose(const AyCoinsArrangement *arrangement, AyCoinsPlayer player, GRand *random,
                            gboolean *failed);
/* A place far out, which wastes little room and so makes a lost game last. */
AyCoinsSpot ay_coins_resist(const AyCoinsArrangement *arrangement, GRand *random);

/* The player that the parameters give the next move. */
AyCoinsPlayer ay_coins_next_player(const AyParams *params, const AyCoinsState *state);
/* Whether that player copies, and its reply to the last coin is illegal. */
gboolean ay_coins_reply_fails(const AyParams *params, const AyCoinsState *state);
