#include "puzzles/angles/solver/exercises.h"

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

/* A small triangle with a level base; every third one has a right corner. */
void ay_angles_exercise(int index, GRand *random, AyExercise *exercise) {
  AyTriangle triangle;
  do {
    AyGridPoint corners[3] = {{0, 0}, {g_rand_int_range(random, 2, 7), 0}};
    corners[2].x = g_rand_int_range(random, -1, 7);
    corners[2].y = g_rand_int_range(random, 1, 5);
    triangle = ay_triangle(corners);
  } while ((triangle.kind == AY_TRIANGLE_RIGHT) != (index % 3 == 1));
  g_autofree char *corners = ay_angles_tell_corners(&triangle);
  g_autofree char *measures = ay_angles_tell_measures(&triangle);
  exercise->query = g_strdup_printf("b=%d,0&c=%d,%d&numbers=no", triangle.corners[1].x, triangle.corners[2].x,
                                    triangle.corners[2].y);
  exercise->question = g_strjoin(
      " ", corners, _("Find the three quadrances and the three spreads. Is one corner a right angle?"), NULL);
  exercise->answer =
      g_strjoin(" ", measures,
                triangle.kind == AY_TRIANGLE_RIGHT ? _("The corner with spread 1 is a right angle.")
                                                   : _("No corner is a right angle."),
                NULL);
}
