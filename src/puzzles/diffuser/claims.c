#include "core/claim.h"
#include "core/text.h"
#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/cable.h"
#include "puzzles/diffuser/solver/model.h"

#include <math.h>

#define TEST_HZ 1000.0

enum {
  CABLE_FREQUENCIES = 301
};

static double lead_over_flat(const AyPanel *panel, double hz) {
  const AyPanel flat = ay_panel_flattened(panel);
  return ay_panel_diffusion(panel, hz) - ay_panel_diffusion(&flat, hz);
}

static void check_residues(const AyJob *job, AyFinding *finding) {
  g_autoptr(AyParams) defaults = ay_params_new(ay_diffuser_params);
  const AyPanel panel = ay_diffuser_from_params(defaults).panel, flat = ay_panel_flattened(&panel);
  AyEcho echo;
  ay_echo_init(&echo, &panel, TEST_HZ);
  int crossing = (int)TEST_HZ;
  while (crossing > AY_DIFFUSER_MIN_HZ && lead_over_flat(&panel, crossing - 1) > 0)
    crossing--;
  g_autofree char *from = ay_diffuser_format_hz(10 * ceil(crossing / 10.0));
  g_autofree char *plate = ay_diffuser_format_hz(ay_panel_plate_hz(&panel));
  g_autofree char *upper = ay_diffuser_format_hz(ay_panel_upper_hz(&panel));
  finding->verdict = lead_over_flat(&panel, TEST_HZ) > 0 && ay_echo_lobes_are_even(&echo) ? AY_VERDICT_HOLDS
                                                                                          : AY_VERDICT_WRONG;
  finding->found = g_strdup_printf(
      _("Seven wells 50 mm wide, designed for 500 Hz, score %.3f at 1 kHz, where a flat panel scores %.3f. A "
        "panel "
        "this small takes the lead only from about %s. It acts flat at %s, and the model ends at %s."),
      ay_panel_diffusion(&panel, TEST_HZ), ay_panel_diffusion(&flat, TEST_HZ), from, plate, upper);
  finding->link = g_strdup("after-you:diffuser?view=sweep");
}

static void check_cable(const AyJob *job, AyFinding *finding) {
  const AyCable equal = ay_cable_of_five(false), golden = ay_cable_of_five(true);
  finding->link = g_strdup("after-you:diffuser?cable=yes");
  double largest = 0;
  for (int i = 0; i < CABLE_FREQUENCIES; i++) {
    const double hz = 20 * pow(1000, i / (CABLE_FREQUENCIES - 1.0));
    largest = fmax(largest, fabs(ay_cable_level(&golden, hz) - ay_cable_level(&equal, hz)));
  }
  finding->verdict = largest < AY_AUDIBLE_DECIBELS ? AY_VERDICT_WRONG : AY_VERDICT_NEEDS_CARE;
  finding->found = g_strdup_printf(_("Take five copper strands, 2.5 mm² together, running 3 m to an 8 Ω "
                                     "speaker and back, and model the skin "
                                     "effect alone. From 20 Hz to 20 kHz, golden diameters and equal ones "
                                     "differ by at most %.3f dB. It would "
                                     "take at least %.1f dB to be heard."),
                                   ceil(1000 * largest) / 1000, AY_AUDIBLE_DECIBELS);
}

const AyClaim ay_diffuser_claims[] = {
    {"diffuser-residues", N_("A wall whose wells follow n² mod N spreads sound evenly."), check_residues},
    {"cable-golden",
     N_("A speaker cable is better if its strands grow in the golden ratio. (The post quotes this to make "
        "fun of it.)"),
     check_cable},
    {NULL},
};
