#include "puzzles/coins/solver/words.h"

enum {
  SPOKEN_COINS = 40,
  RADIUS_DIGITS = 4
};

static const char *describe_table(AyCoinsShape shape) {
  static const char *const sentences[] = {
      [AY_COINS_SQUARE] = N_("The table is a square, from −1 to 1 both ways."),
      [AY_COINS_RECTANGLE] =
          N_("The table is a rectangle, from −1 to 1 across and from −0.6 to 0.6 upwards."),
      [AY_COINS_CIRCLE] = N_("The table is a circle of radius 1."),
      [AY_COINS_HEXAGON] = N_("The table is a regular hexagon with sides of length 1."),
      [AY_COINS_HOLE] =
          N_("The table is a square, from −1 to 1 both ways, with a hole of radius 0.25 in the centre."),
      [AY_COINS_STRIP] = N_("The table is a strip from −1 to 1, one coin wide."),
      [AY_COINS_TRIANGLE] =
          N_("The table is an equilateral triangle that points upwards, with each corner 1 from the centre."),
  };
  return _(sentences[shape]);
}

char *ay_coins_describe(const AyPosition *position) {
  const AyCoinsState *state = position->state;
  g_autofree char *radius = ay_number_format(ay_params_real(position->params, "radius"), RADIUS_DIGITS);
  GString *text = g_string_new(describe_table(state->table.shape));
  g_string_append_c(text, ' ');
  g_string_append_printf(
      text, ngettext("It holds %d coin of radius %s.", "It holds %d coins of radius %s.", state->count),
      state->count, radius);
  for (const AyCoinsState *each = state; each->count > MAX(state->count - SPOKEN_COINS, 0);
       each = each->previous) {
    g_autofree char *place = ay_coins_spot_tell(each->coin);
    g_string_append_c(text, ' ');
    /* Translators: %s is a pair of coordinates. */
    g_string_append_printf(text, each->count % 2 ? _("Coin %d is red, at %s.") : _("Coin %d is blue, at %s."),
                           each->count, place);
  }
  return g_string_free(text, FALSE);
}

char *ay_coins_tell_ending(const AyPosition *position) {
  return g_strdup_printf(_("Coin %d was the last: there is no room left for another."), position->ply);
}

const char *ay_coins_tell_why_unknown(const AyCoinsArrangement *arrangement) {
  if (!ay_coins_has_half_turn(arrangement->table))
    return _("Half a turn does not bring a triangle back onto itself, so no theorem applies. The computer "
             "can only improvise.");
  if (arrangement->single->len > 1)
    return _("Several coins have no twin across the centre, so no theorem applies. The computer can only "
             "improvise.");
  return _("Near the centre a coin can touch its own twin, so no theorem applies. The computer can only "
           "improvise.");
}

char *ay_coins_tell_failure(const AyCoinsState *state, AyCoinsSpot reply) {
  const AyCoinsState *touched = ay_coins_find_touched(state, reply);
  if (touched == state)
    return g_strdup_printf(
        _("The copy of coin %d would touch that very coin, so the computer has to improvise."), state->count);
  if (touched)
    return g_strdup_printf(_("The copy of coin %d would touch coin %d, so the computer has to improvise."),
                           state->count, touched->count);
  return g_strdup_printf(
      _("The copy of coin %d would not lie on the table, so the computer has to improvise."), state->count);
}
