#include "puzzles/rope/solver/figures.h"

#include "puzzles/rope/rules/height.h"
#include "puzzles/rope/rules/state.h"

#include <math.h>

enum {
  DIGITS = 4,
  PEAK_DIGITS = 5
};

static void add_length(AyFacts *facts, const char *key, const char *label, double metres, int digits,
                       AyShow needs) {
  ay_facts_add(facts,
               (AyFact){key, g_variant_new_double(metres), label, ay_length_format(metres, digits), needs});
}

void ay_rope_figures(const AyPosition *position, AyFacts *facts) {
  const AyRopeState *state = position->state;
  const AyRopePeak peak = ay_rope_peak(state->radius, state->extra);
  const AyShow needs = state->asking ? AY_SHOW_ANSWERS | AY_SHOW_WHY : AY_SHOW_NOTHING;
  const double half_turn = state->corners ? state->corners * tan(G_PI / state->corners) : G_PI;
  add_length(facts, "perimeter_m", _("Once round"), 2 * half_turn * state->radius, DIGITS, AY_SHOW_NOTHING);
  add_length(facts, "gap_m", _("Gap, lifted evenly"), ay_rope_gap(state->extra), DIGITS, needs);
  add_length(facts, "peak_height_m", state->pulled ? _("Height of the peak") : NULL, peak.height, PEAK_DIGITS,
             needs);
  add_length(facts, "touch_down_m", state->pulled ? _("Off the ground, each way") : NULL,
             peak.angle * state->radius, DIGITS, needs);
}
