/* The published claims about doing without angles. */
#include "core/claim.h"
#include "core/text.h"
#include "puzzles/angles/rules/state.h"
#include "puzzles/angles/solver/experiments.h"

#define RACE_SECONDS 0.05
#define TINY_ANGLE 1e-8
#define CLEARLY_BETTER 0.1 /* the ratio of two errors */

static void check_half_turn(const AyJob *job, AyFinding *finding) {
  const AyRace race = ay_race_routes((AyRotation){-1, 0, 1}, AY_PRECISION_DOUBLE, RACE_SECONDS, job);
  g_autofree char *direct = ay_angles_percent(race.exact[AY_ROUTE_DIRECT]);
  g_autofree char *polar = ay_angles_percent(race.exact[AY_ROUTE_POLAR]);
  g_autofree char *points = ay_number_format(AY_TIMED_POINTS, 1);
  g_autofree char *ratio =
      ay_number_format(race.nanoseconds[AY_ROUTE_POLAR] / race.nanoseconds[AY_ROUTE_DIRECT], 2);
  finding->verdict = race.exact[AY_ROUTE_DIRECT] == 1 ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  finding->found =
      g_strdup_printf(_("Random points tried: %s. Changing both signs is exact for %s of them. Going by way "
                        "of an angle is exact for %s, and took %s times as long on this computer."),
                      points, direct, polar, ratio);
  finding->link = g_strdup("after-you:angles?view=turning&repeats=1001");
}

static void check_accuracy(const AyJob *job, AyFinding *finding) {
  const AySineErrors errors = ay_sine_errors(TINY_ANGLE, AY_PRECISION_DOUBLE);
  const double good = CLEARLY_BETTER * errors.least[AY_SINE_ACOS];
  const int better = (errors.worst[AY_SINE_ROOT] < good) + (errors.worst[AY_SINE_CROSS] < good);
  g_autofree char *angle = ay_angles_scientific(TINY_ANGLE);
  g_autofree char *cross = ay_angles_scientific(errors.worst[AY_SINE_CROSS]);
  g_autofree char *by_angle = ay_angles_percent(errors.least[AY_SINE_ACOS]);
  g_autofree char *by_root = ay_angles_percent(errors.least[AY_SINE_ROOT]);
  finding->verdict = better == 2 ? AY_VERDICT_HOLDS : better == 1 ? AY_VERDICT_NEEDS_CARE : AY_VERDICT_WRONG;
  finding->found =
      g_strdup_printf(_("Directions tried: %d, with the arrows %s radians apart. The relative error of the "
                        "cross product is at most %s. By way of the angle it is at least %s, and with a "
                        "square root, which needs no angle either, at least %s."),
                      AY_HEADINGS, angle, cross, by_angle, by_root);
  finding->link = g_strdup("after-you:angles?view=parallel&angle=1e-08");
}

const AyClaim ay_angles_claims[] = {
    {"angles-half-turn", N_("You can turn a point half-way round without working out any angle."),
     check_half_turn},
    {"angles-accuracy", N_("A formula without angles gives a more accurate result."), check_accuracy},
    {NULL},
};
