#include "puzzles/angles/solver/figures.h"

#include <math.h>

char *ay_angles_spread_text(const AyTriangle *triangle, int corner) {
  char *text = ay_fraction_text(triangle->spreads[corner]);
  return text ? text : g_strdup(_("undefined"));
}

static GVariant *maybe(const GVariantType *type, gboolean defined, GVariant *value) {
  g_autoptr(GVariant) owned = g_variant_ref_sink(value);
  return g_variant_new_maybe(type, defined ? owned : NULL);
}

static AyShow switches_needed(const AyAnglesState *self) {
  return self->numbers ? AY_SHOW_NOTHING : AY_SHOW_ANSWERS | AY_SHOW_WHY;
}

static void add_triangle(const AyAnglesState *self, AyFacts *facts) {
  const AyTriangle *triangle = &self->triangle;
  const gboolean shown = self->view == AY_ANGLES_TRIANGLE;
  const AyShow needs = switches_needed(self);
  GVariant *quadrances[3], *spreads[3], *laws[AY_LAW_COUNT];
  g_auto(GStrv) quadrance_texts = g_new0(char *, 4);
  g_auto(GStrv) spread_texts = g_new0(char *, 4);
  for (int i = 0; i < 3; i++) {
    quadrance_texts[i] = g_strdup_printf("%d", (int)triangle->quadrances[i]);
    spread_texts[i] = ay_angles_spread_text(triangle, i);
    quadrances[i] = g_variant_new_string(quadrance_texts[i]);
    spreads[i] =
        maybe(G_VARIANT_TYPE_STRING, triangle->spreads[i].bottom != 0, g_variant_new_string(spread_texts[i]));
  }
  for (AyLaw law = 0; law < AY_LAW_COUNT; law++) {
    const AyLawCheck check = ay_triangle_check(triangle, law, self->corner);
    laws[law] = maybe(G_VARIANT_TYPE_BOOLEAN, check.defined, g_variant_new_boolean(check.balances));
  }
  ay_facts_add(facts, (AyFact){"quadrances", g_variant_new_array(NULL, quadrances, 3),
                               shown ? _("Quadrances") : NULL, g_strjoinv("; ", quadrance_texts), needs});
  ay_facts_add(facts, (AyFact){"spreads", g_variant_new_array(NULL, spreads, 3), shown ? _("Spreads") : NULL,
                               g_strjoinv("; ", spread_texts), needs});
  ay_facts_add(facts, (AyFact){"laws", g_variant_new_array(NULL, laws, AY_LAW_COUNT)});
}

void ay_angles_figures(const AyPosition *position, AyFacts *facts) {
  static const char *const drift_keys[AY_ROUTE_COUNT] = {"drift_polar", "drift_direct"};
  static const char *const drift_labels[AY_ROUTE_COUNT] = {N_("Drift with an angle"),
                                                           N_("Drift without one")};
  static const char *const error_keys[AY_SINE_COUNT] = {"error_acos", "error_root", "error_cross"};
  static const char *const error_labels[AY_SINE_COUNT] = {
      N_("Error by way of the angle"), N_("Error with a square root"), N_("Error of the cross product")};
  const AyAnglesState *self = position->state;
  add_triangle(self, facts);
  for (AyRoute route = 0; route < AY_ROUTE_COUNT && self->view == AY_ANGLES_TURNING; route++)
    ay_facts_add(facts, (AyFact){drift_keys[route], g_variant_new_double(self->drift.drift[route]),
                                 _(drift_labels[route]), ay_angles_drift_text(self->drift.drift[route]),
                                 switches_needed(self)});
  if (self->view != AY_ANGLES_PARALLEL)
    return;
  for (AySineWay way = 0; way < AY_SINE_COUNT; way++)
    ay_facts_add(facts, (AyFact){error_keys[way], g_variant_new_double(self->errors.worst[way]),
                                 _(error_labels[way]), ay_angles_scientific(self->errors.worst[way])});
  GVariant *functions[AY_TRIG_COUNT];
  for (AyTrig i = 0; i < AY_TRIG_COUNT; i++)
    functions[i] =
        maybe(G_VARIANT_TYPE_DOUBLE, isfinite(self->functions[i]), g_variant_new_double(self->functions[i]));
  ay_facts_add(facts, (AyFact){"functions", g_variant_new_array(NULL, functions, AY_TRIG_COUNT)});
}
