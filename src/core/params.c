#include "core/params.h"

#include "core/error.h"
#include "core/text.h"

#include <math.h>

enum {
  SHOWN_DIGITS = 12
};

struct AyParams {
  const AyParamSpec *specs;
  GStrv values;
  char *notice;
};

static const AyChoice flag_choices[] = {{"no"}, {"yes"}, {NULL}};

AyParams *ay_params_new(const AyParamSpec *specs) {
  AyParams *self = g_atomic_rc_box_new0(AyParams);
  g_autoptr(GStrvBuilder) values = g_strv_builder_new();
  for (const AyParamSpec *spec = specs; spec->key; spec++)
    g_strv_builder_add(values, spec->preset);
  self->specs = specs;
  self->values = g_strv_builder_end(values);
  return self;
}

AyParams *ay_params_ref(const AyParams *self) {
  return g_atomic_rc_box_acquire((AyParams *)self);
}

static void clear_params(gpointer data) {
  AyParams *self = data;
  g_strfreev(self->values);
  g_free(self->notice);
}

void ay_params_unref(AyParams *self) {
  g_atomic_rc_box_release_full(self, clear_params);
}

char *ay_param_format(const AyParamSpec *spec, double number) {
  if (spec->type == AY_PARAM_LENGTH)
    return ay_length_format(number, SHOWN_DIGITS);
  g_autofree char *digits = ay_number_format(number, SHOWN_DIGITS);
  return spec->unit ? g_strconcat(digits, "\u00A0", spec->unit, NULL) : g_steal_pointer(&digits);
}

static char *read_number(const AyParamSpec *spec, const char *text, AyNotation notation, GError **error) {
  g_autoptr(GError) cause = NULL;
  double number = 0;
  const char *unit = spec->type == AY_PARAM_LENGTH ? "m" : spec->unit;
  const gboolean read = unit ? ay_quantity_parse(text, unit, notation, &number, &cause)
                             : ay_number_parse(text, notation, &number, &cause);
  if (read && number >= spec->min && number <= spec->max &&
      (spec->type != AY_PARAM_INT || number == floor(number)))
    return ay_number_to_plain(number);

  g_autofree char *excerpt = ay_text_excerpt(text);
  g_autofree char *min = ay_param_format(spec, spec->min);
  g_autofree char *max = ay_param_format(spec, spec->max);
  if (cause)
    /* Translators: the first %s is a sentence such as “x” is not a number. */
    ay_refuse(error, _("%s; the range is %s to %s"), cause->message, min, max);
  else if (spec->type == AY_PARAM_INT)
    ay_refuse(error, _("“%s” is not a whole number from %s to %s"), excerpt, min, max);
  else
    ay_refuse(error, _("“%s” is outside the range %s to %s"), excerpt, min, max);
  return NULL;
}

static char *read_choice(const AyChoice *choices, const char *text, GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (const AyChoice *choice = choices; choice->id; choice++) {
    if (g_ascii_strcasecmp(choice->id, text) == 0)
      return g_strdup(choice->id);
    g_string_append_printf(known, "%s%s", known->len ? ", " : "", choice->id);
  }
  g_autofree char *excerpt = ay_text_excerpt(text);
  ay_refuse(error, _("“%s” is not one of %s"), excerpt, known->str);
  return NULL;
}

static char *read_value(const AyParamSpec *spec, const char *text, AyNotation notation, char **notice,
                        GError **error) {
  g_autofree char *clean = ay_text_clean(text);
  if (spec->type == AY_PARAM_CHOICE || spec->type == AY_PARAM_FLAG)
    return read_choice(spec->choices ? spec->choices : flag_choices, clean, error);
  g_autofree char *value =
      spec->type == AY_PARAM_TEXT ? g_strdup(clean) : read_number(spec, clean, notation, error);
  return value && spec->canonical ? spec->canonical(value, notice, error) : g_steal_pointer(&value);
}

static gboolean refuse_key(const AyParams *self, const char *key, GError **error) {
  g_autoptr(GString) known = g_string_new(NULL);
  for (const AyParamSpec *spec = self->specs; spec->key; spec++)
    g_string_append_printf(known, "%s%s", known->len ? ", " : "", spec->key);
  g_autofree char *excerpt = ay_text_excerpt(key);
  return known->len ? ay_refuse(error, _("Unknown key “%s”; the keys are %s"), excerpt, known->str)
                    : ay_refuse(error, _("Unknown key “%s”"), excerpt);
}

static gboolean apply_setting(AyParams *self, const char *setting, AyNotation notation, guint64 *seen,
                              GError **error) {
  g_auto(GStrv) parts = g_strsplit(setting, "=", 2);
  g_autofree char *key = ay_text_clean(parts[0] ? parts[0] : "");
  const AyParamSpec *spec = ay_params_find(self, key);
  if (!spec)
    return refuse_key(self, key, error);
  if (!parts[1])
    return ay_refuse(error, _("The key “%s” has no value"), spec->key);
  const gsize index = spec - self->specs;
  if (*seen >> index & 1)
    return ay_refuse(error, _("The key “%s” is given twice"), spec->key);
  *seen |= (guint64)1 << index;

  g_autofree char *notice = NULL;
  char *value = read_value(spec, parts[1], notation, &notice, error);
  if (!value) {
    if (notation == AY_NOTATION_PLAIN)
      g_prefix_error(error, "%s: ", spec->key);
    return FALSE;
  }
  g_free(self->values[index]);
  self->values[index] = value;
  if (!self->notice)
    self->notice = g_steal_pointer(&notice);
  return TRUE;
}

AyParams *ay_params_with(const AyParams *self, const char *const *settings, AyNotation notation,
                         GError **error) {
  g_autoptr(AyParams) copy = g_atomic_rc_box_new0(AyParams);
  guint64 seen = 0;
  copy->specs = self->specs;
  copy->values = g_strdupv(self->values);
  for (; *settings; settings++)
    if (!apply_setting(copy, *settings, notation, &seen, error))
      return NULL;
  return g_steal_pointer(&copy);
}

const AyParamSpec *ay_params_find(const AyParams *self, const char *key) {
  for (const AyParamSpec *spec = self->specs; spec->key; spec++)
    if (g_ascii_strcasecmp(spec->key, key) == 0)
      return spec;
  return NULL;
}

const char *ay_params_notice(const AyParams *self) {
  return self->notice;
}

const char *ay_params_text(const AyParams *self, const char *key) {
  const AyParamSpec *spec = ay_params_find(self, key);
  g_assert(spec);
  return self->values[spec - self->specs];
}

double ay_params_real(const AyParams *self, const char *key) {
  return g_ascii_strtod(ay_params_text(self, key), NULL);
}

int ay_params_int(const AyParams *self, const char *key) {
  return (int)ay_params_real(self, key);
}

gboolean ay_params_flag(const AyParams *self, const char *key) {
  return g_str_equal(ay_params_text(self, key), "yes");
}

int ay_params_choice(const AyParams *self, const char *key) {
  const char *value = ay_params_text(self, key);
  const AyChoice *choices = ay_params_find(self, key)->choices;
  for (int i = 0; choices[i].id; i++)
    if (g_str_equal(choices[i].id, value))
      return i;
  return -1;
}

gboolean ay_params_differ(const AyParams *self, const AyParams *other, AyParamChange change) {
  if (self->specs != other->specs)
    return TRUE;
  for (gsize i = 0; self->specs[i].key; i++)
    if (self->specs[i].change <= change && !g_str_equal(self->values[i], other->values[i]))
      return TRUE;
  return FALSE;
}
