/* A series of seeded games between two computer players. */
#pragma once

#include "core/experiment.h"
#include "puzzles/coins/solver/values.h"

enum {
  AY_COINS_GAMES = 200,
  AY_COINS_KEPT_FAILURES = 6
};

typedef struct {
  int played;
  int wins[2];                 /* by side */
  int lengths[AY_COINS_GAMES]; /* in coins */
  int shortest, longest;
  int failures;              /* the games in which a copier's reply was illegal */
  GPtrArray *first_failures; /* for the first few of these, the moves up to the one played instead */
} AyCoinsSeries;

/* It is incomplete if the job stops. */
AyCoinsSeries ay_coins_series(AyCoinsTable table, AyCoinsPlayer first, AyCoinsPlayer second, guint32 seed,
                              const AyJob *job);
void ay_coins_series_clear(AyCoinsSeries *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyCoinsSeries, ay_coins_series_clear)

extern const AyExperiment ay_coins_experiments[];
