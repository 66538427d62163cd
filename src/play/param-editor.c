#include "play/param-editor.h"

#include "core/link.h"

#include <math.h>

enum {
  MOST_REFUSED_IN_A_ROW = 120,
  SLIDER_STEPS = 100
};

gboolean ay_param_apply_to_match(gpointer match, const char *const *settings, AyNotation notation,
                                 AyGesture gesture, GError **error) {
  return ay_match_set(match, settings, notation, gesture, error);
}

double ay_param_most(const AyParamSpec *spec) {
  return spec->screen_max > 0 ? spec->screen_max : spec->max;
}

char *ay_param_show(const AyParamSpec *spec, const AyParams *params) {
  if (ay_param_is_number(spec))
    return ay_param_format(spec, ay_params_real(params, spec->key));
  const char *text = ay_params_text(params, spec->key);
  return spec->display ? spec->display(text) : g_strdup(text);
}

gboolean ay_param_editor_take_offer(const AyParamEditor *self, const char *offered, const char *typed,
                                    GError **error) {
  g_autofree char *setting = ay_query_setting(self->spec->key, typed);
  g_autofree char *query = g_strconcat(offered, "&", setting, NULL);
  g_auto(GStrv) settings = ay_query_split(query, NULL);
  return self->apply(self->owner, (const char *const *)settings, AY_NOTATION_LOCALE, AY_NO_GESTURE, error);
}

/* Takes the first number from `value` on that the puzzle accepts, such as the next prime. */
static void set_number(const AyParamEditor *self, double value, double onwards, AyGesture gesture) {
  for (int tries = 0;
       tries < MOST_REFUSED_IN_A_ROW && value >= self->spec->min && value <= ay_param_most(self->spec);
       tries++) {
    char text[G_ASCII_DTOSTR_BUF_SIZE];
    g_ascii_formatd(text, sizeof text,
                    self->spec->logarithmic && self->spec->type != AY_PARAM_INT ? "%.3g" : "%.10g", value);
    if (ay_param_editor_set(self, text, AY_NOTATION_PLAIN, gesture, NULL) || self->spec->type != AY_PARAM_INT)
      return;
    value += onwards;
  }
}

void ay_param_editor_step(const AyParamEditor *self, const AyParams *params, int way) {
  g_return_if_fail(ABS(way) == 1);
  set_number(self, ay_params_real(params, self->spec->key) + way, way, AY_NO_GESTURE);
}

AySliderScale ay_param_slider_scale(const AyParamSpec *spec) {
  if (!spec->logarithmic)
    return (AySliderScale){spec->min, ay_param_most(spec), spec->step};
  const double low = log10(spec->step), high = log10(ay_param_most(spec));
  return (AySliderScale){low, high, (high - low) / SLIDER_STEPS};
}

double ay_param_slider_place(const AyParamSpec *spec, const AyParams *params) {
  const double value = ay_params_real(params, spec->key);
  return spec->logarithmic ? log10(MAX(value, spec->step)) : value;
}

void ay_param_editor_slide(const AyParamEditor *self, const AyParams *params, double place,
                           AyGesture gesture) {
  const AyParamSpec *spec = self->spec;
  double value = spec->logarithmic ? pow(10, place) : spec->step * round(place / spec->step);
  value = CLAMP(spec->type == AY_PARAM_INT ? round(value) : value, spec->min, ay_param_most(spec));
  set_number(self, value, value < ay_params_real(params, spec->key) ? -1 : 1, gesture);
}
