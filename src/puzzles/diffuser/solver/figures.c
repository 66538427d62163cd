#include "puzzles/diffuser/solver/figures.h"

#include "core/record.h"
#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/model.h"
#include "puzzles/diffuser/solver/workshop.h"

#include <math.h>

static GVariant *nothing(void) {
  return g_variant_new_maybe(G_VARIANT_TYPE_DOUBLE, NULL);
}

static void add_depths(const AyPanel *panel, AyFacts *facts) {
  const double step = ay_panel_step_mm(panel), deepest = step * ay_panel_deepest_step(panel);
  const gboolean whole = ay_panel_plate_hz(panel) > 0;
  GVariantBuilder sequence, depths;
  g_variant_builder_init(&sequence, G_VARIANT_TYPE_ARRAY);
  g_variant_builder_init(&depths, G_VARIANT_TYPE_ARRAY);
  for (int n = 0; n < panel->count; n++) {
    g_variant_builder_add_value(&sequence, whole ? g_variant_new_int32((int)panel->steps[n])
                                                 : g_variant_new_double(panel->steps[n]));
    g_variant_builder_add(&depths, "d", step * panel->steps[n]);
  }
  ay_facts_add(facts, (AyFact){"sequence", g_variant_builder_end(&sequence), _("Depths in steps"),
                               ay_diffuser_format_steps(panel), AY_SHOW_WHY});
  ay_facts_add(facts, (AyFact){"depths_mm", g_variant_builder_end(&depths)});
  ay_facts_add(facts, (AyFact){"step_mm", g_variant_new_double(step), _("One step"),
                               ay_diffuser_format_mm(step), AY_SHOW_WHY});
  ay_facts_add(facts, (AyFact){"deepest_mm", g_variant_new_double(deepest)});
}

static void add_frequencies(const AyPanel *panel, AyFacts *facts) {
  const double upper = ay_panel_upper_hz(panel), plate = ay_panel_plate_hz(panel);
  ay_facts_add(facts, (AyFact){"upper_hz", g_variant_new_double(upper), _("The model holds up to"),
                               ay_diffuser_format_hz(upper)});
  ay_facts_add(facts, plate > 0 ? (AyFact){"plate_hz", g_variant_new_double(plate), _("Acts flat at"),
                                           ay_diffuser_format_hz(plate), AY_SHOW_ANSWERS}
                                : (AyFact){"plate_hz", nothing()});
}

static void add_score(AyFacts *facts, const char *key, const char *label, double score, AyShow needs) {
  ay_facts_add(facts,
               (AyFact){key, g_variant_new_double(score), label, ay_diffuser_format_score(score), needs});
}

static void add_scores(const AyPanel *panel, double hz, AyFacts *facts) {
  const AyPanel flat = ay_panel_flattened(panel),
                quadratic = ay_panel_with_recipe(panel, AY_RECIPE_QUADRATIC);
  const AyRecipe best = ay_panel_best_recipe(panel, hz);
  add_score(facts, "diffusion", _("Diffusion"), ay_panel_diffusion(panel, hz), AY_SHOW_NOTHING);
  add_score(facts, "diffusion_flat", _("Flat panel"), ay_panel_diffusion(&flat, hz), AY_SHOW_NOTHING);
  add_score(facts, "diffusion_quadratic", NULL, ay_panel_diffusion(&quadratic, hz), AY_SHOW_NOTHING);
  if (ay_panel_has_band(panel))
    add_score(facts, "diffusion_band", _("Mean over the design band"), ay_panel_band_diffusion(panel),
              AY_SHOW_ANSWERS);
  else
    ay_facts_add(facts, (AyFact){"diffusion_band", nothing()});
  ay_facts_add(facts,
               (AyFact){"best_sequence", g_variant_new_string(ay_recipe_id(best)),
                        _("Best recipe for this tone"), g_strdup(ay_recipe_name(best)), AY_SHOW_ANSWERS});
}

static void add_arrows(const AyDiffuserState *self, AyFacts *facts) {
  AyEcho echo;
  ay_echo_init(&echo, &self->panel, self->hz);
  ay_facts_add(facts, (AyFact){"even_lobes", g_variant_new_boolean(ay_echo_lobes_are_even(&echo))});
  ay_facts_add(facts, (AyFact){"lobes", g_variant_new_int32(ay_echo_count_lobes(&echo))});
  ay_facts_add(facts, (AyFact){"reach", g_variant_new_double(ay_echo_reach(&echo, self->direction))});
  ay_facts_add(facts, (AyFact){"energy",
                               g_variant_new_double(pow(cabs(ay_echo_pressure(&echo, self->direction)), 2))});
}

void ay_diffuser_figures(const AyPosition *position, AyFacts *facts) {
  const AyDiffuserState *self = position->state;
  add_scores(&self->panel, self->hz, facts);
  add_frequencies(&self->panel, facts);
  add_depths(&self->panel, facts);
  add_arrows(self, facts);
  ay_diffuser_add_workshop_facts(position, facts);

  for (guint i = 0; i < facts->len && !ay_params_flag(position->params, "numbers"); i++)
    g_array_index(facts, AyFact, i).needs = AY_SHOW_SOLVED;
}

static char *describe_parts(const AyPosition *position) {
  g_auto(AyCutList) list = ay_cut_list(position);
  g_autofree char *whole = ay_cut_list_tell_size(&list, &list.whole);
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s: %s.", _(list.whole.name), whole);
  for (guint i = 0; i < list.parts->len; i++) {
    const AyDiffuserPart *part = &g_array_index(list.parts, AyDiffuserPart, i);
    g_autofree char *size = ay_cut_list_tell_size(&list, part);
    g_string_append_printf(text, " %s (%d): %s.", _(part->name), part->quantity, size);
  }
  return g_string_free(text, FALSE);
}

char *ay_diffuser_describe(const AyPosition *position) {
  const AyDiffuserState *self = position->state;
  if (self->shows_parts)
    return describe_parts(position);
  const AyPanel *panel = &self->panel;
  g_autofree char *steps = ay_diffuser_format_steps(panel);
  g_autofree char *step = ay_diffuser_format_mm(ay_panel_step_mm(panel));
  g_autofree char *width = ay_diffuser_format_mm(panel->width_mm);
  g_autofree char *tone = ay_diffuser_format_hz(self->hz);
  g_autofree char *score = ay_diffuser_format_score(ay_panel_diffusion(panel, self->hz));
  return g_strdup_printf(
      ngettext(
          "A wall of %d period of wells, each well %s wide. Their depths, in steps of %s: %s. A tone of %s "
          "comes back with a diffusion of %s.",
          "A wall of %d periods of wells, each well %s wide. Their depths, in steps of %s: %s. A tone of %s "
          "comes back with a diffusion of %s.",
          panel->periods),
      panel->periods, width, step, steps, tone, score);
}

static void append_cell(GString *text, double number) {
  g_autofree char *plain = ay_number_to_plain(round(1e4 * number) / 1e4);
  g_string_append_printf(text, ",%s", plain);
}

char *ay_diffuser_write_csv(const AyRecord *record) {
  const AyDiffuserState *self = ay_record_position(record)->state;
  const AyPanel *panel = &self->panel;
  if (self->shows_parts) {
    g_auto(AyCutList) list = ay_cut_list(ay_record_position(record));
    return ay_cut_list_to_csv(&list);
  }
  GString *text = g_string_new("well,period,left_mm,width_mm,steps,depth_mm\n");
  for (int well = 0; well < panel->count * panel->periods; well++) {
    const double steps = panel->steps[well % panel->count];
    g_string_append_printf(text, "%d,%d", well + 1, well / panel->count + 1);
    append_cell(text, well * ay_panel_pitch_mm(panel));
    append_cell(text, panel->width_mm);
    append_cell(text, steps);
    append_cell(text, steps * ay_panel_step_mm(panel));
    g_string_append_c(text, '\n');
  }
  return g_string_free(text, FALSE);
}
