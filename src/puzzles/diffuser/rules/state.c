#include "puzzles/diffuser/rules/state.h"

#include "core/error.h"
#include "core/text.h"

#include <math.h>

enum {
  MIN_WELLS = 2,
  MAX_STEP = AY_DIFFUSER_MAX_WELLS - 1
};

static const AyChoice recipes[] = {
    {"quadratic", N_("Quadratic residues")},
    {"primitive", N_("Primitive root")},
    {"golden", N_("Golden ratio")},
    {"random", N_("Random depths")},
    {"flat", N_("Flat panel")},
    {"custom", N_("Your own depths")},
    {NULL},
};

static const AyChoice views[] = {
    {"echo", N_("Echo")},
    /* Translators: a tab that plots the diffusion over all frequencies. */
    {"sweep", N_("Tones")},
    {"arrows", N_("Arrows")},
    {"compare", N_("Rivals")},
    /* Translators: a tab with the technical drawing that a builder prints. Keep all five tabs short. */
    {"drawing", N_("Plan")},
    {NULL},
};

static const AyChoice units[] = {{"mm", N_("Millimetres")}, {"in", N_("Inches")}, {NULL}};

static char *read_prime(const char *text, char **notice, GError **error) {
  const int number = (int)g_ascii_strtod(text, NULL);
  if (ay_is_odd_prime(number))
    return g_strdup(text);
  int below = number, above = number;
  while (below > 0 && !ay_is_odd_prime(below))
    below--;
  while (!ay_is_odd_prime(above))
    above++;
  if (below > 0)
    ay_refuse(error, _("%d is not an odd prime; the nearest are %d and %d"), number, below, above);
  else
    ay_refuse(error, _("%d is not an odd prime; the nearest is %d"), number, above);
  return NULL;
}

static gboolean parse_wells(const char *text, AyPanel *panel, GError **error) {
  g_auto(GStrv) words = ay_text_words(text, ",;");
  const guint count = g_strv_length(words);
  if (count < MIN_WELLS || count > AY_DIFFUSER_MAX_WELLS)
    return ay_refuse(error, _("give the depths of %d to %d wells, such as 0,2,1"), MIN_WELLS,
                     AY_DIFFUSER_MAX_WELLS);
  panel->count = (int)count;
  for (int n = 0; n < panel->count; n++) {
    guint64 steps = 0;
    if (!g_ascii_string_to_unsigned(words[n], 10, 0, MAX_STEP, &steps, NULL)) {
      g_autofree char *excerpt = ay_text_excerpt(words[n]);
      return ay_refuse(error, _("well %d, “%s”, is not a whole number of steps from 0 to %d"), n + 1, excerpt,
                       MAX_STEP);
    }
    panel->steps[n] = (double)steps;
  }
  return TRUE;
}

static char *read_wells(const char *text, char **notice, GError **error) {
  AyPanel panel = {0};
  return parse_wells(text, &panel, error) ? ay_panel_wells_text(&panel) : NULL;
}

static gboolean is_custom(const AyParams *params) {
  return ay_params_choice(params, "sequence") == AY_RECIPE_CUSTOM;
}

static gboolean shows_random(const AyParams *params) {
  return ay_params_choice(params, "sequence") == AY_RECIPE_RANDOM ||
         ay_params_choice(params, "view") == AY_DIFFUSER_COMPARE;
}

static gboolean shows_wall(const AyParams *params) {
  return !ay_params_flag(params, "cable");
}

static gboolean shows_plan(const AyParams *params) {
  return ay_params_choice(params, "view") == AY_DIFFUSER_DRAWING;
}

static gboolean shows_parts(const AyParams *params) {
  return shows_plan(params) && ay_params_flag(params, "parts");
}

static gboolean shows_arrows(const AyParams *params) {
  return ay_params_choice(params, "view") == AY_DIFFUSER_ARROWS;
}

const AyParamSpec ay_diffuser_params[] = {
    {"sequence", N_("Depths"), AY_PARAM_CHOICE, "quadratic", .choices = recipes},
    /* The bounds let 1 and 2 through, so that they too are answered with the nearest prime. */
    {"prime", N_("Prime"), AY_PARAM_INT, "7", .min = 1, .max = AY_DIFFUSER_MAX_WELLS,
     .screen_max = AY_DIFFUSER_SCREEN_WELLS, .canonical = read_prime},
    {"design", N_("Design frequency"), AY_PARAM_REAL, "500", .min = AY_DIFFUSER_MIN_HZ,
     .max = AY_DIFFUSER_MAX_HZ, .step = 100, .logarithmic = TRUE, .unit = "Hz", .place = AY_PLACE_FOLDED},
    {"width", N_("Well width"), AY_PARAM_REAL, "50", .min = 1, .max = 1000, .step = 10, .logarithmic = TRUE,
     .unit = "mm", .place = AY_PLACE_FOLDED},
    /* Translators: how often the pattern of wells is repeated along the wall. */
    {"periods", N_("Periods"), AY_PARAM_INT, "1", .min = 1, .max = 100, .screen_max = 12},
    {"frequency", N_("Frequency of the tone"), AY_PARAM_REAL, "1000", .min = AY_DIFFUSER_MIN_HZ,
     .max = AY_DIFFUSER_MAX_HZ, .step = 100, .logarithmic = TRUE, .unit = "Hz"},
    {"wells", N_("Depths in steps"), AY_PARAM_TEXT, "0,1,4,2,2,4,1", .canonical = read_wells,
     .applies = is_custom},
    {"seed", N_("Number of the random panel"), AY_PARAM_INT, "1", .min = 1, .max = AY_DIFFUSER_MAX_SEED,
     .applies = shows_random},
    {"direction", N_("Direction of the listener"), AY_PARAM_REAL, "0", .min = -90, .max = 90, .step = 1,
     .unit = "°", .applies = shows_arrows},
    {"fin", N_("Thickness of the fins"), AY_PARAM_REAL, "0", .min = 0, .max = 100, .step = 1, .unit = "mm",
     .place = AY_PLACE_FOLDED},
    {"incidence", N_("Direction of the source"), AY_PARAM_REAL, "0", .min = -80, .max = 80, .step = 5,
     .unit = "°", .place = AY_PLACE_FOLDED},
    {"parts", N_("Cut list"), AY_PARAM_FLAG, "no", .applies = shows_plan},
    {"height", N_("Height of the panel"), AY_PARAM_REAL, "600", .min = 150, .max = 10000, .step = 50,
     .unit = "mm", .applies = shows_parts},
    {"sheet", N_("Thickness of the sheets"), AY_PARAM_REAL, "12", .min = 1, .max = 50, .step = 1,
     .unit = "mm", .applies = shows_parts},
    {"units", N_("Units"), AY_PARAM_CHOICE, "mm", .choices = units, .applies = shows_parts},
    {"numbers", N_("Show the numbers"), AY_PARAM_FLAG, "yes", .place = AY_PLACE_NONE,
     .change = AY_CHANGE_APPEARANCE},
    {"cable", N_("The golden cable"), AY_PARAM_FLAG, "no", .place = AY_PLACE_NONE},
    {"view", N_("View"), AY_PARAM_CHOICE, "echo", .choices = views, .applies = shows_wall,
     .place = AY_PLACE_TOP, .change = AY_CHANGE_APPEARANCE},
    {NULL},
};

AyDiffuserState ay_diffuser_from_params(const AyParams *params) {
  AyDiffuserState self = {.panel = {.recipe = (AyRecipe)ay_params_choice(params, "sequence"),
                                    .prime = ay_params_int(params, "prime"),
                                    .periods = ay_params_int(params, "periods"),
                                    .seed = ay_params_int(params, "seed"),
                                    .design_hz = ay_params_real(params, "design"),
                                    .width_mm = ay_params_real(params, "width"),
                                    .fin_mm = ay_params_real(params, "fin"),
                                    .incidence = ay_params_real(params, "incidence") * G_PI / 180},
                          .shows_parts = shows_parts(params),
                          .hz = ay_params_real(params, "frequency"),
                          .direction = ay_params_real(params, "direction") * G_PI / 180};
  if (self.panel.recipe == AY_RECIPE_CUSTOM)
    parse_wells(ay_params_text(params, "wells"), &self.panel, NULL);
  else
    self.panel = ay_panel_with_recipe(&self.panel, self.panel.recipe);
  return self;
}

const char *ay_recipe_id(AyRecipe recipe) {
  return recipes[recipe].id;
}

const char *ay_recipe_name(AyRecipe recipe) {
  return _(recipes[recipe].label);
}

const char *ay_recipe_short_name(AyRecipe recipe) {
  static const char *const names[] = {
      /* Translators: six short names for the depths, where "Quadratic residues" and the like do not fit. */
      NC_("depths", "Squares"), NC_("depths", "Powers"), NC_("depths", "Golden"),
      NC_("depths", "Random"),  NC_("depths", "Flat"),   NC_("depths", "Yours")};
  return g_dpgettext2(GETTEXT_PACKAGE, "depths", names[recipe]);
}

char *ay_panel_wells_text(const AyPanel *panel) {
  GString *text = g_string_new(NULL);
  for (int n = 0; n < panel->count; n++)
    g_string_append_printf(text, "%s%ld", n ? "," : "", lround(panel->steps[n]));
  return g_string_free(text, FALSE);
}

static char *format_tenths(double number, const char *unit) {
  g_autofree char *digits = ay_number_format(round(10 * number) / 10, 9);
  return g_strconcat(digits, unit, NULL);
}

char *ay_diffuser_format_steps(const AyPanel *panel) {
  GString *text = g_string_new(NULL);
  for (int n = 0; n < panel->count; n++) {
    g_autofree char *steps = format_tenths(panel->steps[n], n + 1 < panel->count ? AY_DIFFUSER_STEP_GAP : "");
    g_string_append(text, steps);
  }
  return g_string_free(text, FALSE);
}

char *ay_diffuser_format_hz(double hz) {
  return format_tenths(round(hz), "\u00A0Hz");
}

char *ay_diffuser_format_mm(double mm) {
  return format_tenths(mm, "\u00A0mm");
}

char *ay_diffuser_format_degrees(double direction) {
  const long degrees = lround(direction * 180 / G_PI);
  return g_strdup_printf("%s%ld°", degrees < 0 ? "−" : "", labs(degrees));
}

char *ay_diffuser_format_score(double diffusion) {
  return g_strdup_printf("%.3f", diffusion);
}
