#include "core/claim.h"
#include "core/text.h"
#include "puzzles/coins/solver/experiments.h"

enum {
  SEED = 2017,
  GRID_STEP = AY_COINS_UNIT / 20
};

static const AyCoinsTable table = {AY_COINS_SQUARE, 1500};

static void check_mirror(const AyJob *job, AyFinding *finding) {
  /* After an opening in the centre, the perfect player has only twins to play. */
  g_auto(AyCoinsSeries) series = ay_coins_series(table, AY_COINS_PERFECT, AY_COINS_RANDOM, SEED, job);
  finding->verdict = series.wins[AY_SIDE_FIRST] == AY_COINS_GAMES ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  finding->found =
      g_strdup_printf(_("It won %d of %d seeded games against random play, on the square table with radius "
                        "0.15 and centres in steps of 0.0001. The games took %d to %d coins."),
                      series.wins[AY_SIDE_FIRST], series.played, series.shortest, series.longest);
  finding->link = g_strdup("after-you:coins?player2=random");
}

/* The legal places on a 41 × 41 grid, the centre apart, after which the twin's place is illegal. */
static int count_failures(const AyCoinsState *before) {
  int failures = 0;
  for (int x = -AY_COINS_UNIT; x <= AY_COINS_UNIT; x += GRID_STEP) {
    for (int y = -AY_COINS_UNIT; y <= AY_COINS_UNIT; y += GRID_STEP) {
      const AyCoinsState after = {table, before->count + 1, {x, y}, before};
      failures += (x || y) && ay_coins_is_legal(before, after.coin, NULL) &&
                  !ay_coins_is_legal(&after, ay_coins_twin(after.coin), NULL);
    }
  }
  return failures;
}

static void check_proof(const AyJob *job, AyFinding *finding) {
  const AyCoinsState empty = {table}, opened = {table, 1, AY_COINS_CENTRE, &empty};
  const int unguarded = count_failures(&empty), guarded = count_failures(&opened);
  finding->verdict = guarded ? AY_VERDICT_WRONG : unguarded ? AY_VERDICT_NEEDS_CARE : AY_VERDICT_HOLDS;
  finding->found = g_strdup_printf(
      _("A reply can also touch the coin that it answers. On a 41 × 41 grid with radius 0.15, this happens "
        "at %d places besides the centre, and at %d once the centre is taken. The centre coin keeps every "
        "other more than two radii away, so twins are more than four radii apart."),
      unguarded, guarded);
  finding->link = g_strdup("after-you:coins?player1=off-centre&moves=0.6,0.6%200.1,-0.05");
}

const AyClaim ay_coins_claims[] = {
    {"coins-mirror",
     N_("The first player always wins by taking the centre and then answering each coin half a turn away."),
     check_mirror},
    {"coins-proof", N_("Only a coin in the very centre could make the half-turn reply impossible."),
     check_proof},
    {NULL},
};
