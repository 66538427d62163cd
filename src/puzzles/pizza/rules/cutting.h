/* A cutting: the sizes of a pizza's slices, in order, and how people type them. */
#pragma once

#include "core/value.h"

#include <glib.h>

#define AY_PIZZA_MAX_SLICES 10000
#define AY_PIZZA_SCREEN_SLICES 99
/* Below 2^53, so that every share is exact in a double, and so in JSON. */
#define AY_PIZZA_MAX_TOTAL G_GINT64_CONSTANT(9000000000000000)

/* Immutable and counted: every position of a game shares one. */
typedef struct {
  int count;
  gint64 total;
  gint64 sizes[]; /* listed twice over, so that any stretch of a round pizza is a plain array */
} AyPizzaCutting;

AyPizzaCutting *ay_pizza_cutting_new(const gint64 *sizes, int count);
/* Reads whole numbers separated by commas, semicolons or white space. */
AyPizzaCutting *ay_pizza_cutting_parse(const char *text, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyPizzaCutting, g_atomic_rc_box_release)

/* The canonical text, such as "1,3,1". */
char *ay_pizza_sizes_format(const gint64 *sizes, int count);
/* A size or a share for people, in their locale. */
char *ay_pizza_amount(gint64 amount);
/* The sum of sizes[0], sizes[2], sizes[4] and so on, among the first `count`. */
gint64 ay_pizza_alternate_sum(const gint64 *sizes, int count);

/* The shares of someone who gets `margin` more than the other out of `total`. */
static inline AyValue ay_pizza_shares(gint64 total, gint64 margin) {
  g_assert(ABS(margin) <= total && (total + margin) % 2 == 0);
  return ay_value_shares((total + margin) / 2, (total - margin) / 2);
}
