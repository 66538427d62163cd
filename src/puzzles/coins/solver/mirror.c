#include "puzzles/coins/solver/mirror.h"

#include "core/link.h"
#include "core/prover.h"
#include "puzzles/coins/solver/reason.h"

#include <math.h>

#define CLEAR 2.6 /* radii between two centres, for a gap that is plain to see */

enum {
  SEED = 4,
  TRIES = 30,
  SPACED_PAIRS = 4, /* lie far out, where they crowd no picture */
  FIRST_X = 4800,   /* the first coin goes near here, where its twin's way round is easy to see */
  FIRST_Y = 4000
};

/* From the nearest coin, centre to centre. */
static double clearance(const AyCoinsArrangement *arrangement, AyCoinsSpot spot) {
  double least = INFINITY;
  for (guint i = 0; i < arrangement->coins->len; i++)
    least = MIN(least, sqrt((double)ay_coins_quadrance(spot, ay_coins_nth(arrangement->coins, i))));
  return least;
}

/* Coins may not touch, so the one that the pictures are about should not seem to. */
static AyCoinsSpot find_first(const AyCoinsArrangement *arrangement, GRand *random) {
  AyCoinsSpot best = {-FIRST_X, FIRST_Y};
  ay_coins_room_snap(arrangement->room, &best, AY_COINS_EVERYWHERE);
  for (int i = 0; i < TRIES && clearance(arrangement, best) < CLEAR * arrangement->table.radius; i++) {
    const AyCoinsSpot spot = ay_coins_room_pick(arrangement->room, random);
    if (clearance(arrangement, spot) > clearance(arrangement, best))
      best = spot;
  }
  return best;
}

AyCoinsMirror ay_coins_mirror_of(const AyCoinsState *state) {
  AyCoinsMirror self = {.balanced = ay_coins_arrangement_of(state), .full = ay_coins_arrangement_of(state)};
  const AyCoinsProof proof = ay_coins_prove(&self.balanced);
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_assert(ay_coins_is_mirrored(proof.reason));
  self.reason = proof.reason;
  if (proof.reason != AY_COINS_BALANCED) {
    ay_coins_arrangement_add(&self.balanced, proof.move);
    ay_coins_arrangement_add(&self.full, proof.move);
  }
  while (ay_coins_room_size(self.full.room) > 0) {
    AyCoinsSpot spot;
    if (ay_coins_mirror_count_pairs(&self) == 0)
      spot = find_first(&self.full, random);
    else if (ay_coins_mirror_count_pairs(&self) < SPACED_PAIRS)
      spot = ay_coins_resist(&self.full, random);
    else
      spot = ay_coins_room_pick(self.full.room, random);
    ay_coins_arrangement_add(&self.full, spot);
    ay_coins_arrangement_add(&self.full, ay_coins_twin(spot));
  }
  return self;
}

void ay_coins_mirror_clear(AyCoinsMirror *self) {
  ay_coins_arrangement_clear(&self->balanced);
  ay_coins_arrangement_clear(&self->full);
}

AyCoinsSpot ay_coins_mirror_innermost(const AyCoinsMirror *self, AyCoinsSpot towards) {
  /* Round a coin or a hole all places are about as near. Starting a little off the centre picks the side. */
  const double share = self->balanced.table.radius / 4.0 / hypot(towards.x, towards.y);
  AyCoinsSpot spot = {(int)lround(share * towards.x), (int)lround(share * towards.y)};
  ay_coins_room_snap(self->balanced.room, &spot, AY_COINS_EVERYWHERE);
  return spot;
}

/* The game's first coins as a link, which the rules refuse if any of them cannot be placed. */
static char *link_to(const AyPosition *position, const AyCoinsArrangement *game, guint count) {
  g_autofree char *moves = ay_coins_arrangement_moves(game, count);
  g_autofree char *escaped = g_uri_escape_string(moves, ",", FALSE);
  return g_strdup_printf(AY_LINK_SCHEME "coins?table=%s&radius=%s&moves=%s",
                         ay_params_text(position->params, "table"),
                         ay_params_text(position->params, "radius"), escaped);
}

static char *tell_opening(const AyCoinsMirror *self, const char *winner, const char *loser) {
  if (self->reason == AY_COINS_TAKE_CENTRE)
    return g_strdup_printf(_("%s takes the centre, the one place that half a turn leaves where it is."),
                           winner);
  if (self->reason == AY_COINS_TAKE_TWIN)
    return g_strdup_printf(
        _("Just one coin has no twin, half a turn away round the centre. %s gives it one."), winner);
  if (self->balanced.coins->len == 0)
    return g_strdup_printf(_("The hole takes the centre out of play, and %s must move."), loser);
  return g_strdup_printf(
      _("Half a turn takes each coin to a coin, the centre is out of play, and %s must move."), loser);
}

static const char *tell_apart(const AyCoinsMirror *self) {
  const AyCoinsArrangement *balanced = &self->balanced;
  if (balanced->table.shape == AY_COINS_HOLE)
    return _("Could a coin be in the way of its own twin? Never: the hole keeps the two apart.");
  for (guint i = 0; i < balanced->coins->len; i++)
    if (ay_coins_same(ay_coins_nth(balanced->coins, i), AY_COINS_CENTRE))
      return _(
          "Could a coin be in the way of its own twin? Never: the coin in the centre keeps the two apart.");
  return _(
      "Could a coin be in the way of its own twin? Only by covering the centre, and the other coins leave no "
      "room for that.");
}

static void tell_copying(const AyPosition *position, const AyCoinsMirror *self, const char *winner,
                         const char *loser, AyAnalysis *analysis) {
  const guint start = self->balanced.coins->len, end = self->full.coins->len;
  const AyCoinsSpot innermost = ay_coins_mirror_innermost(self, ay_coins_nth(self->full.coins, start));
  g_autofree char *balanced = link_to(position, &self->full, start);
  g_autofree char *answered = link_to(position, &self->full, start + 2);
  g_autofree char *full = link_to(position, &self->full, end);
  g_autofree char *near = ay_coins_spot_format(innermost);
  g_autofree char *twin = ay_coins_spot_format(ay_coins_twin(innermost));
  ay_analysis_explain(
      analysis,
      g_strdup_printf(_("Wherever %2$s puts a coin, %1$s answers with its twin: the same place, "
                        "swung half a turn round the centre."),
                      winner, loser),
      "%s @ coins = %u", answered, start + 2);
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_REPLY, 0);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(_("Before each of %s’s moves, the table looks the same after half a turn, as this "
                        "tracing shows. So a free place always has a free twin."),
                      loser),
      "table != triangle");
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_HALF_TURN, 0);
  ay_analysis_explain(analysis, g_strdup(tell_apart(self)), "%s%%20%s%%20%s @ coins = %u", balanced, near,
                      twin, start + 2);
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_APART, 0);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(_("So whenever %2$s has a move, %1$s has one too. The table fills up, and it "
                        "is %2$s who finds no room: in this sample game, after coin %3$u."),
                      winner, loser, end),
      "%s @ room_left = false; %s @ winner = %s", full, full, ay_side_id(!ay_coins_mirror_loser(self)));
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_PLAYED_OUT, 0);
}

void ay_coins_explain_opening(const AyPosition *position, AyAnalysis *analysis) {
  g_auto(AyCoinsMirror) self = ay_coins_mirror_of(position->state);
  ay_analysis_say(
      analysis, tell_opening(&self, ay_prover_name(position, analysis), ay_doubter_name(position, analysis)));
  ay_analysis_illustrate(analysis, AY_COINS_PICTURE_OPENING, 0);
}

void ay_coins_explain_copying(const AyPosition *position, AyAnalysis *analysis) {
  g_auto(AyCoinsMirror) self = ay_coins_mirror_of(position->state);
  tell_copying(position, &self, ay_prover_name(position, analysis), ay_doubter_name(position, analysis),
               analysis);
}
