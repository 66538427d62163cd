#include "puzzles/diffuser/solver/workshop.h"

#include <math.h>
#include <stdlib.h>

#define INCH 25.4
#define THICKEST_FIN_SHARE 0.15
#define NARROWEST_WELL_MM 25.0
#define STEEPEST_INCIDENCE (G_PI / 3)

enum {
  DIGITS = 9,
  SPACERS_PER_WELL = 2
};

/* Equal parts share a row. */
static void add_part(AyCutList *self, AyDiffuserPart part) {
  for (guint i = 0; i < self->parts->len; i++) {
    AyDiffuserPart *known = &g_array_index(self->parts, AyDiffuserPart, i);
    if (g_str_equal(known->name, part.name) && known->length == part.length) {
      known->quantity += part.quantity;
      return;
    }
  }
  if (part.length > 0 && part.thickness > 0)
    g_array_append_val(self->parts, part);
}

static int compare_longest_first(gconstpointer a, gconstpointer b) {
  const AyDiffuserPart *one = a, *other = b;
  return (one->length < other->length) - (one->length > other->length);
}

/* A box whose sides stand on its back. The deepest floors lie on the back, and each other one on two spacers.
 */
AyCutList ay_cut_list(const AyPosition *position) {
  const AyPanel *panel = &((const AyDiffuserState *)position->state)->panel;
  const double height = ay_params_real(position->params, "height"),
               sheet = ay_params_real(position->params, "sheet");
  const int wells = panel->count * panel->periods;
  const double inside = wells * ay_panel_pitch_mm(panel) - panel->fin_mm, between = height - 2 * sheet;
  const double deepest = ay_panel_deepest_step(panel), depth = deepest * ay_panel_step_mm(panel) + sheet;
  const gboolean in_inches = g_str_equal(ay_params_text(position->params, "units"), "in");
  AyCutList self = {g_array_new(FALSE, FALSE, sizeof(AyDiffuserPart)),
                    {N_("Overall size"), 1, height, inside + 2 * sheet, depth + sheet},
                    in_inches ? INCH : 1,
                    in_inches ? "in" : "mm"};
  add_part(&self, (AyDiffuserPart){N_("Back board"), 1, height, self.whole.width, sheet});
  add_part(&self, (AyDiffuserPart){N_("Side"), 2, height, depth, sheet});
  add_part(&self, (AyDiffuserPart){N_("Top and bottom"), 2, inside, depth, sheet});
  add_part(&self, (AyDiffuserPart){N_("Fin"), wells - 1, between, depth, panel->fin_mm});
  add_part(&self, (AyDiffuserPart){N_("Floor of a well"), wells, between, panel->width_mm, sheet});
  const guint first_spacer = self.parts->len;
  for (int n = 0; n < panel->count; n++)
    add_part(&self,
             (AyDiffuserPart){N_("Spacer under a floor"), SPACERS_PER_WELL * panel->periods,
                              (deepest - panel->steps[n]) * ay_panel_step_mm(panel), panel->width_mm, sheet});
  qsort(&g_array_index(self.parts, AyDiffuserPart, first_spacer), self.parts->len - first_spacer,
        sizeof(AyDiffuserPart), compare_longest_first);
  return self;
}

void ay_cut_list_clear(AyCutList *self) {
  g_array_unref(self->parts);
}

/* In the list's unit, to a tenth of a millimetre or a hundredth of an inch. */
static double measure_in_unit(const AyCutList *self, double mm) {
  const double steps = self->unit == INCH ? 100 : 10;
  return round(mm / self->unit * steps) / steps;
}

char *ay_cut_list_tell_size(const AyCutList *self, const AyDiffuserPart *part) {
  g_autofree char *length = ay_number_format(measure_in_unit(self, part->length), DIGITS),
                  *width = ay_number_format(measure_in_unit(self, part->width), DIGITS),
                  *thickness = ay_number_format(measure_in_unit(self, part->thickness), DIGITS);
  return g_strdup_printf("%s × %s × %s\u00A0%s", length, width, thickness, self->symbol);
}

char *ay_cut_list_to_csv(const AyCutList *self) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, "part,quantity,length_%s,width_%s,thickness_%s\n", self->symbol, self->symbol,
                  self->symbol);
  for (guint i = 0; i <= self->parts->len; i++) {
    const AyDiffuserPart *part =
        i < self->parts->len ? &g_array_index(self->parts, AyDiffuserPart, i) : &self->whole;
    g_autofree char *length = ay_number_to_plain(measure_in_unit(self, part->length)),
                    *width = ay_number_to_plain(measure_in_unit(self, part->width)),
                    *thickness = ay_number_to_plain(measure_in_unit(self, part->thickness));
    g_string_append_printf(text, "\"%s\",%d,%s,%s,%s\n", _(part->name), part->quantity, length, width,
                           thickness);
  }
  return g_string_free(text, FALSE);
}

/* Below this one period is shorter than a wave, and has no lobe but the mirror's. */
static double period_hz(const AyPanel *panel) {
  return 1000 * AY_SOUND_SPEED / (panel->count * ay_panel_pitch_mm(panel));
}

static gboolean find_range(const AyPanel *panel, double range[2]) {
  const double plate = ay_panel_plate_hz(panel);
  range[0] = MAX(panel->design_hz, period_hz(panel));
  range[1] = plate > 0 ? MIN(ay_panel_upper_hz(panel), plate - panel->design_hz) : ay_panel_upper_hz(panel);
  return range[0] < range[1] && ay_panel_deepest_step(panel) > 0;
}

char *ay_diffuser_tell_range(const AyPanel *panel) {
  double range[2];
  if (!find_range(panel, range))
    return g_strdup(_("no tones"));
  g_autofree char *low = ay_diffuser_format_hz(range[0]), *high = ay_diffuser_format_hz(range[1]);
  return g_strdup_printf(_("%1$s to %2$s"), low, high);
}

GStrv ay_diffuser_warnings(const AyDiffuserState *self) {
  const AyPanel *panel = &self->panel;
  const struct {
    gboolean holds;
    const char *text;
  } doubts[] = {
      {MAX(self->hz, panel->design_hz) > ay_panel_upper_hz(panel),
       _("The wells are wider than half a wave of the tone or of the design frequency, where the model "
         "fails.")},
      {panel->width_mm < NARROWEST_WELL_MM,
       _("Wells narrower than 25 mm absorb sound, which the model leaves out.")},
      {panel->fin_mm > THICKEST_FIN_SHARE * panel->width_mm,
       _("Fins this thick reflect much of the sound as a flat wall does.")},
      {panel->fin_mm == 0 && self->shows_parts,
       _("The list has no fins, but the model needs walls between the wells. Give the fins a thickness.")},
      {fabs(panel->incidence) > STEEPEST_INCIDENCE + 1e-9,
       _("The model is unreliable for sound that grazes the panel.")}};
  g_autoptr(GStrvBuilder) warnings = g_strv_builder_new();
  for (gsize i = 0; i < G_N_ELEMENTS(doubts); i++)
    if (doubts[i].holds)
      g_strv_builder_add(warnings, doubts[i].text);
  return g_strv_builder_end(warnings);
}

void ay_diffuser_add_workshop_facts(const AyPosition *position, AyFacts *facts) {
  const AyDiffuserState *self = position->state;
  g_auto(AyCutList) list = ay_cut_list(position);
  g_auto(GStrv) warnings = ay_diffuser_warnings(self);
  double range[2];
  const double size[] = {list.whole.length, list.whole.width, list.whole.thickness};
  const gsize ends = find_range(&self->panel, range) ? G_N_ELEMENTS(range) : 0;
  ay_facts_add(facts, (AyFact){"range_hz",
                               g_variant_new_fixed_array(G_VARIANT_TYPE_DOUBLE, range, ends, sizeof(double)),
                               _("Serves"), ay_diffuser_tell_range(&self->panel), AY_SHOW_ANSWERS});
  ay_facts_add(facts, (AyFact){"overall_mm", g_variant_new_fixed_array(G_VARIANT_TYPE_DOUBLE, size,
                                                                       G_N_ELEMENTS(size), sizeof(double))});
  ay_facts_add(facts, (AyFact){"warnings", g_variant_new_strv((const char *const *)warnings, -1),
                               *warnings ? _("Take care") : NULL, g_strjoinv(" ", warnings)});
}
