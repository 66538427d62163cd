#include "puzzles/rope/solver/exercises.h"

#include "puzzles/rope/rules/height.h"
#include "puzzles/rope/rules/state.h"

#include <math.h>

enum {
  DIGITS = 4,
  EXACT_DIGITS = 10
};

/* In turn: the gap on a named body, the rope needed for a gap, and a planet with corners. */
void ay_rope_exercise(int index, GRand *random, AyExercise *exercise) {
  const char *radius_id = ay_rope_bodies[g_rand_int_range(random, AY_BODY_MOON, AY_BODY_OTHER)].id;
  const int metres = g_rand_int_range(random, 2, 31);
  const gboolean backwards = index % 3 == 1, square = index % 3 == 2;
  const double extra = backwards ? 2 * G_PI * metres : metres;
  g_autofree char *radius = ay_length_format(g_ascii_strtod(radius_id, NULL), EXACT_DIGITS);
  g_autofree char *gap = ay_length_format(ay_rope_gap(extra), DIGITS);
  g_autofree char *added = ay_length_format(extra, DIGITS);

  exercise->query = g_strdup_printf("radius=%s&extra=%d&shape=%s", radius_id, backwards ? 0 : metres,
                                    square ? "square" : "round");
  if (backwards) {
    exercise->question = g_strdup_printf(
        _("A tight rope runs round a ball with a radius of %s. How much more rope lifts it evenly by %s?"),
        radius, gap);
    exercise->answer = g_strdup_printf(_("2π × %s = %s. The radius does not matter."), gap, added);
    return;
  }
  exercise->question =
      square ? g_strdup_printf(_("A tight rope round a square planet is made %s longer, and kept at the same "
                                 "distance from the ground all round. What is that distance?"),
                               added)
             : g_strdup_printf(_("A tight rope runs round a ball with a radius of %s. It is made %s longer "
                                 "and lifted evenly. How high does it float?"),
                               radius, added);
  exercise->answer = g_strdup_printf(_("%s ÷ 2π = %s. The size of the planet does not matter."), added, gap);
}
