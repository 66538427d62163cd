#include "puzzles/rope/solver/exercises.h"

#include "puzzles/rope/rules/height.h"
#include "puzzles/rope/rules/state.h"

#include <math.h>

enum {
  DIGITS = 4,
  EXACT_DIGITS = 10
};

#define TOLERANCE 0.015 /* of the answer, so that 3.14 will do for π, and three digits for the result */

typedef enum {
  ASK_GAP,
  ASK_ROPE,
  ASK_SQUARE,
  ASK_TWO_ROPES,
  ASK_WHY
} Kind;

static void ask_for_gap(const char *radius, int metres, gboolean square, AyExercise *exercise) {
  g_autofree char *added = ay_length_format(metres, DIGITS);
  exercise->number = ay_rope_gap(metres);
  exercise->question =
      square ? g_strdup_printf(_("A tight rope round a square planet is made %s longer, and kept at the same "
                                 "distance from the ground all round. What is that distance?"),
                               added)
             : g_strdup_printf(_("A tight rope runs round a ball with a radius of %s. It is made %s longer "
                                 "and lifted evenly. How high does it float?"),
                               radius, added);
  exercise->answer = ay_length_format(exercise->number, DIGITS);
  exercise->clue =
      g_strdup(square ? _("Along the sides the rope needs no more length. Put its four corners together.")
                      : _("The extra rope makes a circle whose radius is the gap."));
  exercise->reason =
      g_strdup_printf(_("%s ÷ 2π = %s. The size of the planet does not matter."), added, exercise->answer);
}

static void ask_for_rope(const char *radius, int low, int high, AyExercise *exercise) {
  g_autofree char *lower = ay_length_format(low, DIGITS), *higher = ay_length_format(high, DIGITS),
                  *rise = ay_length_format(high - low, DIGITS);
  exercise->number = 2 * G_PI * (high - low);
  exercise->question =
      low ? g_strdup_printf(
                _("Two ropes float round a ball with a radius of %1$s, one %2$s and one %3$s above it. "
                  "How much longer is the higher one?"),
                radius, lower, higher)
          : g_strdup_printf(_("A tight rope runs round a ball with a radius of %s. How much more rope lifts "
                              "it evenly by %s?"),
                            radius, higher);
  exercise->answer = ay_length_format(exercise->number, DIGITS);
  exercise->clue = g_strdup_printf(_("The rope’s radius grows by %s."), rise);
  exercise->reason = g_strdup_printf(_("2π × %s = %s. The radius does not matter."), rise, exercise->answer);
}

static void ask_why(const char *radius, int metres, AyExercise *exercise) {
  g_autofree char *added = ay_length_format(metres, DIGITS),
                  *gap = ay_length_format(ay_rope_gap(metres), DIGITS);
  exercise->reply = AY_REPLY_WRITTEN;
  exercise->question =
      g_strdup_printf(_("One rope runs round a ball with a radius of %1$s, and one round an orange. "
                        "Each is made %2$s longer. Which floats higher? Prove it."),
                      radius, added);
  exercise->answer = g_strdup_printf(_("Neither: both float %s high."), gap);
  exercise->reason = g_strdup(
      _("With the radius r and the gap h, the extra rope is 2π(r + h) − 2πr = 2πh, and r has gone."));
}

void ay_rope_exercise(AyGrade grade, guint variant, GRand *random, AyExercise *exercise) {
  static const Kind kinds[][2] = {[AY_GRADE_EASY] = {ASK_GAP, ASK_ROPE},
                                  [AY_GRADE_MEDIUM] = {ASK_TWO_ROPES, ASK_GAP},
                                  [AY_GRADE_HARD] = {ASK_SQUARE, ASK_WHY}};
  const Kind kind = kinds[grade][variant % 2];
  const char *radius_id = ay_rope_bodies[g_rand_int_range(random, AY_BODY_MOON, AY_BODY_OTHER)].id;
  const int metres = g_rand_int_range(random, 2, 13) + 12 * (int)grade;
  const gboolean backwards = kind == ASK_ROPE || kind == ASK_TWO_ROPES;
  g_autofree char *radius = ay_length_format(g_ascii_strtod(radius_id, NULL), EXACT_DIGITS);
  exercise->query = g_strdup_printf("radius=%s&extra=%d&shape=%s", radius_id, backwards ? 0 : metres,
                                    kind == ASK_SQUARE ? "square" : "round");
  exercise->reply = AY_REPLY_NUMBER;
  exercise->unit = "m";
  if (backwards)
    ask_for_rope(radius, kind == ASK_ROPE ? 0 : g_rand_int_range(random, 1, metres), metres, exercise);
  else if (kind == ASK_WHY)
    ask_why(radius, metres, exercise);
  else
    ask_for_gap(radius, metres, kind == ASK_SQUARE, exercise);
  exercise->tolerance = TOLERANCE * exercise->number;
  if (backwards) {
    g_autofree char *extra = ay_number_to_plain(exercise->number);
    exercise->answered = g_strdup_printf("radius=%s&extra=%s", radius_id, extra);
  }
}
