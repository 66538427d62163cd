/* The time left, on a clock of the test's own. */
#include "core/forecast.h"
#include "support/support.h"

static void assert_told(AyForecast *forecast, double fraction, double second, const char *expected) {
  ay_forecast_note(forecast, fraction, (gint64)(second * G_USEC_PER_SEC));
  g_autofree char *told = ay_forecast_tell(forecast, "Work");
  g_assert_cmpstr(told, ==, expected);
}

static void test_tasks_in_a_row(void) {
  AyForecast forecast = {0};
  assert_told(&forecast, -1, 1, "Work");
  assert_told(&forecast, 0.25, 50, "Work");
  assert_told(&forecast, 0.5, 50.5, "Work");
  assert_told(&forecast, 0.75, 54, "Work (about 2 seconds left)");
  assert_told(&forecast, 0, 60, "Work");
  assert_told(&forecast, 0.01, 62, "Work");
  assert_told(&forecast, 0.03125, 66, "Work (about 3 minutes left)");
  assert_told(&forecast, 0.5, 102, "Work (about 45 seconds left)");
}

int main(int argc, char **argv) {
  ay_test_init(&argc, &argv);
  g_test_add_func("/forecast/tasks-in-a-row", test_tasks_in_a_row);
  return g_test_run();
}
