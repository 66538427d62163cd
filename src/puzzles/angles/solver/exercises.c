#include "puzzles/angles/solver/exercises.h"

#define SPREAD_TOLERANCE 0.0051 /* two decimals will do */

char *ay_angles_tell_measures(const AyTriangle *triangle) {
  g_autofree char *a = ay_angles_spread_text(triangle, 0);
  g_autofree char *b = ay_angles_spread_text(triangle, 1);
  g_autofree char *c = ay_angles_spread_text(triangle, 2);
  return g_strdup_printf(
      _("The quadrances of BC, CA and AB are %d, %d and %d. The spreads at A, B and C are %s, %s and %s."),
      (int)triangle->quadrances[0], (int)triangle->quadrances[1], (int)triangle->quadrances[2], a, b, c);
}

char *ay_angles_tell_corners(const AyTriangle *triangle) {
  const AyGridPoint *at = triangle->corners;
  return g_strdup_printf(_("A triangle has the corners A (%d, %d), B (%d, %d) and C (%d, %d)."), at[0].x,
                         at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
}

/* Each returns its question, and fills in the rest. A is at the origin, and B to the right of it. */
typedef char *(*Asker)(const AyTriangle *triangle, AyExercise *exercise);

static char *ask_quadrance(const AyTriangle *triangle, AyExercise *exercise) {
  const int across = ABS(triangle->corners[1].x - triangle->corners[2].x), up = triangle->corners[2].y;
  exercise->reply = AY_REPLY_NUMBER;
  exercise->number = (double)triangle->quadrances[0];
  exercise->answer = g_strdup_printf("%d", (int)triangle->quadrances[0]);
  exercise->clue = g_strdup_printf(_("From B to C it is %1$d across and %2$d up."), across, up);
  exercise->reason = g_strdup_printf("%s %d² + %d² = %s.", exercise->clue, across, up, exercise->answer);
  return g_strdup(_("What is the quadrance of BC, the square of its length?"));
}

static char *ask_right_angle(const AyTriangle *triangle, AyExercise *exercise) {
  const gboolean is_right = triangle->kind == AY_TRIANGLE_RIGHT;
  const gint64 *sides = triangle->quadrances;
  const int longest = triangle->longest;
  *exercise =
      (AyExercise){.reply = AY_REPLY_CHOICE, .choices = {_("Yes"), _("No")}, .number = is_right ? 1 : 2};
  exercise->answer = g_strdup(exercise->choices[!is_right]);
  exercise->clue = g_strdup(_("Work out the three quadrances, and add the two smaller ones."));
  g_autofree char *sum =
      g_strdup_printf("%d + %d %s %d", (int)sides[(longest + 1) % 3], (int)sides[(longest + 2) % 3],
                      is_right ? "=" : "≠", (int)sides[longest]);
  exercise->reason = g_strdup_printf(
      _("There is a right angle just when the two smaller quadrances add up to the largest: %s."), sum);
  return g_strdup(_("Is one corner a right angle?"));
}

static char *ask_spread(const AyTriangle *triangle, int corner, AyExercise *exercise) {
  exercise->reply = AY_REPLY_NUMBER;
  exercise->number = (double)triangle->spreads[corner].top / (double)triangle->spreads[corner].bottom;
  exercise->tolerance = SPREAD_TOLERANCE;
  exercise->answer = ay_angles_spread_text(triangle, corner);
  return g_strdup_printf(_("What is the spread at %c?"), 'A' + corner);
}

static char *ask_spread_at_base(const AyTriangle *triangle, AyExercise *exercise) {
  const int up = triangle->corners[2].y;
  exercise->clue = g_strdup(_("Drop a line from C straight down to the line AB."));
  exercise->reason =
      g_strdup_printf(_("The height has the quadrance %1$d, and CA has %2$d. The spread is %1$d ÷ %2$d."),
                      up * up, (int)triangle->quadrances[1]);
  return ask_spread(triangle, 0, exercise);
}

static char *ask_spread_at_top(const AyTriangle *triangle, AyExercise *exercise) {
  g_autofree char *at_a = ay_angles_spread_text(triangle, 0);
  exercise->clue =
      g_strdup(_("Find the spread at A first. Each spread over the opposite quadrance is the same."));
  exercise->reason =
      g_strdup_printf(_("The spread at A is %1$s. By the spread law, that at C is %1$s × %2$d ÷ %3$d."), at_a,
                      (int)triangle->quadrances[2], (int)triangle->quadrances[0]);
  return ask_spread(triangle, 2, exercise);
}

static char *ask_everything(const AyTriangle *triangle, AyExercise *exercise) {
  exercise->answer = ay_angles_tell_measures(triangle);
  exercise->reason = g_strdup(
      _("Each spread is the quadrance of a height, divided by that of the side from its top to the corner."));
  return g_strdup(_("Find the three quadrances and the three spreads."));
}

static char *ask_to_draw(const AyTriangle *triangle, AyExercise *exercise) {
  const AyGridPoint top = triangle->corners[2];
  exercise->answer =
      g_strdup_printf(_("For example (%1$d, %2$d), or (%3$d, %4$d)."), -top.x, -top.y, 2 * top.x, 2 * top.y);
  exercise->reason =
      g_strdup(_("A spread belongs to two lines, so any other point on the line through A and C will do."));
  return g_strdup(_("Draw C in another place, so that the spread at A stays the same."));
}

/* Why shows the chosen law, and all but the easy exercises are about spreads. */
static char *query_of(int base, AyGridPoint top, AyGrade grade, const char *numbers) {
  return g_strdup_printf("b=%d,0&c=%d,%d&numbers=%s%s", base, top.x, top.y, numbers,
                         grade == AY_GRADE_EASY ? "" : "&law=spread");
}

void ay_angles_exercise(AyGrade grade, guint variant, GRand *random, AyExercise *exercise) {
  static const Asker askers[][2] = {[AY_GRADE_EASY] = {ask_quadrance, ask_right_angle},
                                    [AY_GRADE_MEDIUM] = {ask_spread_at_base, ask_to_draw},
                                    [AY_GRADE_HARD] = {ask_spread_at_top, ask_everything}};
  const Asker ask = askers[grade][variant % 2];
  const gboolean is_right = ask == ask_right_angle && g_rand_boolean(random);
  /* The answer is shown beside Pythagoras, which must then be its reason and not fail. */
  const gboolean is_upright = ask == ask_quadrance;
  AyTriangle triangle;
  /* Else a right angle at A or B would lie along the grid, for all to see. */
  do {
    AyGridPoint corners[3] = {{0, 0}, {g_rand_int_range(random, 2, 7), 0}};
    corners[2].x = g_rand_int_range(random, -1, 7);
    corners[2].y = g_rand_int_range(random, 1, 5);
    corners[2].x = is_upright ? 0 : corners[2].x;
    triangle = ay_triangle(corners);
  } while (!is_upright &&
           ((triangle.kind == AY_TRIANGLE_RIGHT) != is_right || (is_right && triangle.longest != 2)));
  g_autofree char *corners = ay_angles_tell_corners(&triangle), *question = ask(&triangle, exercise);
  const AyGridPoint top = triangle.corners[2];
  exercise->query = query_of(triangle.corners[1].x, top, grade, "no");
  exercise->answered =
      query_of(triangle.corners[1].x, ask == ask_to_draw ? (AyGridPoint){-top.x, -top.y} : top, grade, "yes");
  exercise->question = g_strjoin(" ", corners, question, NULL);
}
