/* Tables, and places on them. All lengths are whole numbers of steps of 0.0001, and every test is made in
 * integers, so nothing depends on rounding. The centre is 0,0 and y grows upwards. */
#pragma once

#include "core/params.h"

enum {
  AY_COINS_UNIT = 10000, /* steps in a length of 1; no table reaches further from the centre */
  AY_COINS_RECTANGLE_TOP = 6000,
  AY_COINS_HOLE_RADIUS = 2500
};

typedef enum {
  AY_COINS_SQUARE,
  AY_COINS_RECTANGLE,
  AY_COINS_CIRCLE,
  AY_COINS_HEXAGON,  /* regular, with corners at 1,0 and -1,0 */
  AY_COINS_HOLE,     /* the square with a round hole */
  AY_COINS_TRIANGLE, /* equilateral, with a corner at 0,1 */
  AY_COINS_STRIP     /* one coin wide */
} AyCoinsShape;

typedef struct {
  AyCoinsShape shape;
  int radius; /* of a coin */
} AyCoinsTable;

/* The centre of a coin. */
typedef struct {
  int x, y;
} AyCoinsSpot;

#define AY_COINS_CENTRE ((AyCoinsSpot){0, 0})

static inline gint64 ay_coins_square(gint64 length) {
  return length * length;
}
/* The square of the distance. */
static inline gint64 ay_coins_quadrance(AyCoinsSpot a, AyCoinsSpot b) {
  return ay_coins_square(a.x - b.x) + ay_coins_square(a.y - b.y);
}
static inline gboolean ay_coins_same(AyCoinsSpot a, AyCoinsSpot b) {
  return a.x == b.x && a.y == b.y;
}
/* Half a turn about the centre away. */
static inline AyCoinsSpot ay_coins_twin(AyCoinsSpot spot) {
  return (AyCoinsSpot){-spot.x, -spot.y};
}
/* Reflected in the upright line through the centre. */
static inline AyCoinsSpot ay_coins_reflect(AyCoinsSpot spot) {
  return (AyCoinsSpot){-spot.x, spot.y};
}
static inline gboolean ay_coins_touch(AyCoinsTable table, AyCoinsSpot a, AyCoinsSpot b) {
  return ay_coins_quadrance(a, b) <= ay_coins_square(2 * table.radius);
}
static inline gboolean ay_coins_has_half_turn(AyCoinsTable table) {
  return table.shape != AY_COINS_TRIANGLE;
}

AyCoinsTable ay_coins_table(const AyParams *params);
/* Whether a coin lies within the table's outer edge, which it may reach. */
gboolean ay_coins_within_edge(AyCoinsTable table, AyCoinsSpot spot);
/* A coin overhangs the hole if its quadrance from the centre is at most this, which is -1 without one. */
gint64 ay_coins_hole_reach(AyCoinsTable table);

/* Reads a number as whole steps; it may have four decimals. One far off any table is brought closer. */
gboolean ay_coins_steps_parse(const char *text, int *steps, GError **error);
/* A move's text, such as "0.25,-0.5". */
gboolean ay_coins_spot_parse(const char *text, AyCoinsSpot *spot, GError **error);
char *ay_coins_spot_format(AyCoinsSpot spot);
/* For people, in their locale. */
char *ay_coins_spot_tell(AyCoinsSpot spot);

/* The choices of the parameter `table`, by AyCoinsShape. */
extern const AyChoice ay_coins_tables[];
