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

void ay_rope_explain(const AyPosition *position, AyAnalysis *analysis) {
  const AyRopeState *state = position->state;
  g_autofree char *extra = ay_length_format(state->extra, DIGITS),
                  *height = ay_length_format(state->height, state->pulled ? PEAK_DIGITS : DIGITS);
  g_autofree char *least = ay_number_to_plain(0.999 * state->height),
                  *most = ay_number_to_plain(1.001 * state->height);
  if (state->pulled) {
    ay_analysis_explain(analysis,
                        g_strdup(_("A long, gentle slope is hardly longer than the ground below it. A larger "
                                   "ball gives a longer slope, and so a higher peak.")),
                        "lift = point");
    ay_analysis_explain(
        analysis,
        g_strdup_printf(_("Here the two slopes have used up the extra %1$s when the peak is %2$s high."),
                        extra, height),
        "peak_height_m >= %s; peak_height_m <= %s", least, most);
    return;
  }
  ay_analysis_explain(
      analysis,
      g_strdup(state->corners
                   ? _("Beside the straight sides the rope is as long as before. All the extra goes into the "
                       "corners, which make one circle.")
                   : _("Unroll both circles. They differ by 2π × gap, however large the radius is.")),
      "shape %s round", state->corners ? "!=" : "=");
  ay_analysis_explain(
      analysis,
      g_strdup_printf(_("So the gap is the extra rope divided by 2π: %1$s ÷ 2π = %2$s."), extra, height),
      "gap_m >= %s; gap_m <= %s", least, most);
}
