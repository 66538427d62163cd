#include "puzzles/angles/solver/experiments.h"

#include "core/text.h"
#include "puzzles/angles/rules/state.h"

#include <math.h>
#include <time.h>

#define ROUND_SECONDS 0.005
#define RACE_SECONDS 0.6

enum {
  SEED = 345,
  PASSES_PER_LOOK = 16 /* at the clock */
};

/* The time that this thread has really had, so that other programs do not count. */
static double thread_seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

static double exact_share(const AyVector *start, AyRotation rotation, AyRoute route, AyPrecision precision) {
  int exact = 0;
  for (int i = 0; i < AY_TIMED_POINTS; i++) {
    const long double x = start[i].x, y = start[i].y;
    const AyVector truth =
        ay_vector_round((AyVector){(double)((rotation.cosine * x - rotation.sine * y) / rotation.hypotenuse),
                                   (double)((rotation.sine * x + rotation.cosine * y) / rotation.hypotenuse)},
                        precision);
    AyVector point = start[i];
    ay_turn_points(&point, 1, rotation, route, precision);
    exact += point.x == truth.x && point.y == truth.y;
  }
  return exact / (double)AY_TIMED_POINTS;
}

static double time_round(const AyVector *start, AyRotation rotation, AyRoute route, AyPrecision precision) {
  g_autofree AyVector *points = g_memdup2(start, AY_TIMED_POINTS * sizeof *start);
  const double began = thread_seconds();
  double taken = 0;
  int passes = 0;
  for (; taken < ROUND_SECONDS; passes += PASSES_PER_LOOK) {
    for (int i = 0; i < PASSES_PER_LOOK; i++)
      ay_turn_points(points, AY_TIMED_POINTS, rotation, route, precision);
    taken = thread_seconds() - began;
  }
  const volatile double kept = points[0].x; /* the result is used, so the work must be done */
  (void)kept;
  return 1e9 * taken / passes / AY_TIMED_POINTS;
}

AyRace ay_race_routes(AyRotation rotation, AyPrecision precision, double seconds, const AyJob *job) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  g_autofree AyVector *start = g_new(AyVector, AY_TIMED_POINTS);
  for (int i = 0; i < AY_TIMED_POINTS; i++) {
    const double x = g_rand_double_range(random, -1, 1), y = g_rand_double_range(random, -1, 1);
    start[i] = ay_vector_round((AyVector){x, y}, precision);
  }
  AyRace race = {{G_MAXDOUBLE, G_MAXDOUBLE}};
  for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++)
    race.exact[route] = exact_share(start, rotation, route, precision);
  const int rounds = (int)ceil(seconds / ROUND_SECONDS);
  for (int round = 0; round < rounds && !ay_job_stopped(job); round++) {
    ay_job_progress(job, round / (double)rounds, NULL);
    for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++)
      race.nanoseconds[route] = fmin(race.nanoseconds[route], time_round(start, rotation, route, precision));
  }
  return race;
}

static gboolean run(const AyParams *page, const AyParams *settings, const AyJob *job, AyReport *report,
                    GError **error) {
  const AyRace race =
      ay_race_routes(ay_angles_rotation(page), ay_params_choice(page, "precision"), RACE_SECONDS, job);
  g_autofree char *ratio =
      ay_number_format(race.nanoseconds[AY_ROUTE_POLAR] / race.nanoseconds[AY_ROUTE_DIRECT], 2);
  report->summary =
      g_strdup_printf(_("On this computer, going by way of an angle took %s times as long."), ratio);
  for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++) {
    g_autofree char *number = ay_number_format(race.nanoseconds[route], 3);
    g_autofree char *text = g_strconcat(number, "\u00A0ns", NULL);
    ay_report_add_bar(report, _("Time to turn one point"), ay_route_name(route), race.nanoseconds[route],
                      text);
  }
  for (AyRoute route = 0; route < AY_ROUTE_COUNT; route++) {
    g_autofree char *text = ay_angles_percent(race.exact[route]);
    ay_report_add_bar(report, _("Points that land right to the last digit"), ay_route_name(route),
                      100 * race.exact[route], text);
  }
  return TRUE;
}

const AyExperiment ay_angles_experiments[] = {
    {"time", N_("Time Both Routes…"),
     N_("Turns the same random points with an angle and without one, using the turn and the precision of the "
        "Turning view, and measures how long each takes on this computer."),
     NULL, run},
    {NULL},
};
