#include "puzzles/coins/rules/geometry.h"

#include "core/error.h"
#include "core/text.h"

#include <math.h>

#define FAR_AWAY 4.0

enum {
  UNIT = AY_COINS_UNIT,
  DIGITS = 5
};

AyCoinsTable ay_coins_table(const AyParams *params) {
  return (AyCoinsTable){ay_params_choice(params, "table"),
                        (int)lround(ay_params_real(params, "radius") * UNIT)};
}

/* Whether a ≤ √3 b, and whether √3 a ≤ b, for a ≥ 0. */
static gboolean at_most_root_three_times(gint64 a, gint64 b) {
  return b >= 0 && a * a <= 3 * b * b;
}

static gboolean root_three_times_at_most(gint64 a, gint64 b) {
  return b >= 0 && 3 * a * a <= b * b;
}

gboolean ay_coins_within_edge(AyCoinsTable table, AyCoinsSpot spot) {
  const int across = ABS(spot.x), up = ABS(spot.y), radius = table.radius;
  switch (table.shape) {
  case AY_COINS_RECTANGLE:
    return across + radius <= UNIT && up + radius <= AY_COINS_RECTANGLE_TOP;
  case AY_COINS_STRIP:
    return across + radius <= UNIT && up == 0;
  case AY_COINS_CIRCLE:
    return ay_coins_quadrance(spot, AY_COINS_CENTRE) <= ay_coins_square(UNIT - radius);
  case AY_COINS_HEXAGON:
    return at_most_root_three_times(2 * (up + radius), UNIT) &&
           at_most_root_three_times(up + 2 * radius, UNIT - across);
  case AY_COINS_TRIANGLE:
    return spot.y - radius >= -UNIT / 2 && root_three_times_at_most(across, UNIT - spot.y - 2 * radius);
  default:
    return MAX(across, up) + radius <= UNIT;
  }
}

gint64 ay_coins_hole_reach(AyCoinsTable table) {
  return (table.shape == AY_COINS_HOLE ? ay_coins_square(AY_COINS_HOLE_RADIUS + table.radius) : 0) - 1;
}

static gboolean refuse_shape(GError **error) {
  return ay_refuse(error, _("a move is the centre of a coin, written like 0.25,-0.5"));
}

gboolean ay_coins_steps_parse(const char *text, int *steps, GError **error) {
  char *end;
  const double number = g_ascii_strtod(text, &end);
  if (end == text || *end || text[strspn(text, "+-.0123456789eE")])
    return refuse_shape(error);
  const double near = CLAMP(number, -FAR_AWAY, FAR_AWAY);
  *steps = (int)lround(near * UNIT);
  /* Reading and dividing both give the nearest double, so they agree for every whole number of steps. */
  return (double)*steps / UNIT == near ||
         ay_refuse(error, _("lengths go in steps of 0.0001, so use at most four decimals"));
}

gboolean ay_coins_spot_parse(const char *text, AyCoinsSpot *spot, GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, ",", 3);
  if (g_strv_length(parts) != 2)
    return refuse_shape(error);
  return ay_coins_steps_parse(parts[0], &spot->x, error) && ay_coins_steps_parse(parts[1], &spot->y, error);
}

char *ay_coins_spot_format(AyCoinsSpot spot) {
  char x[G_ASCII_DTOSTR_BUF_SIZE], y[G_ASCII_DTOSTR_BUF_SIZE];
  return g_strconcat(g_ascii_formatd(x, sizeof x, "%g", (double)spot.x / UNIT), ",",
                     g_ascii_formatd(y, sizeof y, "%g", (double)spot.y / UNIT), NULL);
}

char *ay_coins_spot_tell(AyCoinsSpot spot) {
  g_autofree char *x = ay_number_format((double)spot.x / UNIT, DIGITS);
  g_autofree char *y = ay_number_format((double)spot.y / UNIT, DIGITS);
  /* Translators: two coordinates. Where numbers have a decimal comma, part them with another sign. */
  return g_strdup_printf(_("(%s, %s)"), x, y);
}

const AyChoice ay_coins_tables[] = {
    [AY_COINS_SQUARE] = {"square", N_("Square")},
    [AY_COINS_RECTANGLE] = {"rectangle", N_("Rectangle")},
    [AY_COINS_CIRCLE] = {"circle", N_("Circle")},
    [AY_COINS_HEXAGON] = {"hexagon", N_("Hexagon")},
    [AY_COINS_HOLE] = {"hole", N_("Square with a hole")},
    [AY_COINS_TRIANGLE] = {"triangle", N_("Triangle")},
    [AY_COINS_STRIP] = {"strip", N_("Strip")},
    {NULL},
};
