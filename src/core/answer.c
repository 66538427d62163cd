#include "core/answer.h"

#include "core/error.h"
#include "core/text.h"

#include <math.h>

enum {
  MAX_BYTES = 200,
  SHOWN_DIGITS = 12
};

typedef struct {
  AyNotation notation;
  GError *doubt; /* says more than that the text is no number */
} Reader;

static gboolean ask_which(Reader *self, const char *text, double one, double other) {
  g_autofree char *first = g_strdup_printf("%.*g", SHOWN_DIGITS, one);
  g_autofree char *second = g_strdup_printf("%.*g", SHOWN_DIGITS, other);
  if (!self->doubt)
    ay_refuse(&self->doubt, _("Does “%1$s” mean %2$s or %3$s?"), text, first, second);
  return FALSE;
}

/* A pupil may use another language's decimal mark, so one mark before three digits has two meanings. */
static gboolean read_decimal(Reader *self, const char *text, double *number) {
  g_autofree char *pointed = g_strdelimit(g_strdup(text), ",", '.');
  double as_decimal = 0;
  const gboolean is_decimal = ay_number_parse(pointed, AY_NOTATION_PLAIN, &as_decimal, NULL);
  if (!ay_number_parse(text, self->notation, number, NULL)) {
    *number = as_decimal;
    return is_decimal;
  }
  return !is_decimal || *number == as_decimal || ask_which(self, text, *number, as_decimal);
}

/* A decimal, or a multiple of pi. */
static gboolean read_factor(Reader *self, const char *text, double *number) {
  g_auto(GStrv) parts = ay_text_match("^(.*?) *[*·×]? *(pi|π)$", text);
  *number = 1;
  if (!parts)
    return read_decimal(self, text, number);
  if (*parts[1] && !read_decimal(self, parts[1], number))
    return FALSE;
  *number *= G_PI;
  return TRUE;
}

static gboolean read_fraction(Reader *self, const char *text, double *number) {
  g_auto(GStrv) parts = ay_text_match("^([^/]*?) */ *([^/]*)$", text);
  double below = 1;
  if (!parts)
    return read_factor(self, text, number);
  if (!read_factor(self, parts[1], number) || !read_factor(self, parts[2], &below))
    return FALSE;
  if (below == 0)
    return ay_refuse(&self->doubt, _("A fraction cannot have 0 below the line"));
  *number /= below;
  return TRUE;
}

static gboolean read_unsigned(Reader *self, const char *text, double *number) {
  g_auto(GStrv) mixed = ay_text_match("^([0-9]+) +(([1-9][0-9]*) */ *[0-9]+)$", text);
  double part = 0, grouped = 0;
  if (!mixed)
    return *text != '-' && *text != '+' && read_fraction(self, text, number);
  if (!read_fraction(self, mixed[2], &part))
    return FALSE;
  /* A space also sets thousands apart, as in 1 200/3. */
  const gboolean could_be_grouped = read_fraction(self, text, &grouped);
  if (part >= 1) {
    *number = grouped;
    return could_be_grouped;
  }
  *number = g_ascii_strtod(mixed[1], NULL) + part;
  return !could_be_grouped || ask_which(self, text, *number, grouped);
}

static gboolean read_signed(Reader *self, const char *text, double *number) {
  const char *digits = text + (*text == '-' || *text == '+');
  if (!read_unsigned(self, digits + strspn(digits, " "), number))
    return FALSE;
  *number = *text == '-' ? 0 - *number : *number;
  return isfinite(*number);
}

/* Small letters, and ½ as a fraction that stands apart from the digits before it. */
static char *spell_out(const char *text) {
  g_autofree char *clean = ay_text_clean(text);
  g_autofree char *lower = g_utf8_strdown(clean, -1);
  GString *plain = g_string_new(NULL);
  for (const char *at = lower; *at; at = g_utf8_next_char(at)) {
    g_autofree char *letter = g_utf8_normalize(at, g_utf8_next_char(at) - at, G_NORMALIZE_NFKC);
    if (strstr(letter, "⁄") && !g_str_equal(letter, "⁄"))
      g_string_append_printf(plain, " %s", letter);
    else if (g_unichar_iswide(g_utf8_get_char(at)))
      g_string_append(plain, letter);
    else
      g_string_append_len(plain, at, g_utf8_next_char(at) - at);
  }
  g_string_replace(plain, "⁄", "/", 0);
  return g_strstrip(g_string_free(plain, FALSE));
}

/* Reads the text without an ending that stands for `worth` of the unit. */
static gboolean read_before(Reader *self, const char *text, const char *ending, double worth,
                            double *number) {
  if (!g_str_has_suffix(text, ending))
    return FALSE;
  g_autofree char *rest = g_strchomp(g_strndup(text, strlen(text) - strlen(ending)));
  if (!read_signed(self, rest, number))
    return FALSE;
  *number = ay_number_tidy(*number * worth);
  return isfinite(*number);
}

static gboolean read_in_unit(Reader *self, const char *text, const char *unit, double *number) {
  g_autofree char *own = spell_out(unit);
  if (read_before(self, text, own, 1, number))
    return TRUE;
  g_auto(GStrv) parts = ay_text_match("^(.*(?:[0-9π]|pi)) *([^0-9 .,/]+)$", text);
  double worth = 1, ignored = 0;
  if (!parts || self->doubt || !read_signed(self, parts[1], &ignored))
    return FALSE;
  if (ay_unit_convert(parts[2], own, &worth))
    return read_before(self, text, parts[2], worth, number);
  return ay_refuse(&self->doubt, _("Give your answer in %s"), unit);
}

gboolean ay_answer_parse(const char *text, const char *unit, AyNotation notation, double *number,
                         GError **error) {
  /* A file's plain numbers have one meaning. */
  if (notation == AY_NOTATION_PLAIN && ay_number_parse(text, notation, number, NULL))
    return TRUE;
  Reader reader = {notation};
  g_autofree char *plain = strlen(text) <= MAX_BYTES ? spell_out(text) : g_strdup("");
  if (read_signed(&reader, plain, number))
    return TRUE;
  if (!reader.doubt &&
      (unit ? read_in_unit(&reader, plain, unit, number) : read_before(&reader, plain, "%", 0.01, number)))
    return TRUE;

  g_autofree char *excerpt = ay_text_excerpt(text);
  if (!reader.doubt)
    return ay_refuse(error, _("“%s” is not a number"), excerpt);
  g_propagate_error(error, reader.doubt);
  return FALSE;
}
