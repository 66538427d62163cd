/* The published claims about the rope. */
#include "core/claim.h"
#include "core/number.h"
#include "core/text.h"
#include "puzzles/rope/rules/height.h"

#include <math.h>

#define EARTH_RADIUS 6371000.0
#define HUGE_RADIUS 1e9
#define TOLERANCE 1e-12

enum {
  LEAST_POWER = -3,
  GREATEST_POWER = 10,
  DECIMALS = 10
};

/* The length that a rope gains when it is lifted by `gap`: 2π(R + gap) − 2πR. The sum and the products
 * are each kept as a rounded part and its exact remainder, so the radius cancels without loss. */
static double length_gained(double radius, double gap) {
  const double turn = 2 * G_PI, lifted = radius + gap;
  const double lifted_rest = fmin(radius, gap) - (lifted - fmax(radius, gap));
  const double outer = turn * lifted, inner = turn * radius;
  return (outer - inner) + (fma(turn, lifted, -outer) - fma(turn, radius, -inner)) + turn * lifted_rest;
}

static void check_gap(const AyJob *job, AyFinding *finding) {
  double worst = 0;
  for (int power = LEAST_POWER; power <= GREATEST_POWER; power++)
    worst = fmax(worst, fabs(length_gained(pow(10, power), ay_rope_gap(1)) - 1));
  g_autofree char *gap = ay_number_format(ay_rope_gap(1), 16);
  finding->verdict = worst < TOLERANCE ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  finding->found = g_strdup_printf(
      worst < TOLERANCE ? _("A gap of %s m takes one more metre of rope, for every power of ten from 1 mm to "
                            "10 million km as the radius.")
                        : _("A gap of %s m does not take one more metre of rope for every radius."),
      gap);
  finding->link = g_strdup("after-you:rope?guess=skip");
}

/* Each step is stored, so that it is rounded to a double on every processor. */
static char *print_by_subtraction(double radius) {
  const volatile double tight = 2 * G_PI * radius;
  const volatile double lifted = (tight + 1) / (2 * G_PI);
  return g_strdup_printf("%.*f", DECIMALS, lifted - radius);
}

static void check_digits(const AyJob *job, AyFinding *finding) {
  g_autofree char *right = g_strdup_printf("%.*f", DECIMALS, ay_rope_gap(1));
  g_autofree char *small = print_by_subtraction(1);
  g_autofree char *earth = print_by_subtraction(EARTH_RADIUS);
  g_autofree char *huge = print_by_subtraction(HUGE_RADIUS);
  const gboolean same = g_str_equal(small, right) && g_str_equal(earth, right) && g_str_equal(huge, right);
  finding->verdict = same ? AY_VERDICT_HOLDS : AY_VERDICT_WRONG;
  finding->found =
      g_strdup_printf(_("It prints %s for a radius of 1 m, %s for the Earth and %s for a million km. "
                        "Subtracting two large numbers that are nearly equal loses digits."),
                      small, earth, huge);
  finding->link = g_strdup("after-you:rope?radius=1000000000&guess=skip");
}

const AyClaim ay_rope_claims[] = {
    {"rope-gap", N_("An extra metre raises the rope by 1/(2π) m on a ball of any size."), check_gap},
    {"rope-digits", N_("In double precision, (2πR + 1)/(2π) − R comes out as 0.1591549431 for any radius R."),
     check_digits},
    {NULL},
};
