#include "core/number.h"

#include "core/error.h"
#include "core/text.h"

#include <langinfo.h>
#include <math.h>

typedef struct {
  const char *symbol;
  int exponent;
  double from_metres;
} Unit;

static const Unit units[] = {{"km", 3, 1e4}, {"m", 0, 1}, {"cm", -2, 1e-2}, {"mm", -3, 1e-4}, {"µm", -6, 0}};

/* Units that may be typed. Each is `times` × 10^`exponent` of its base. */
typedef struct {
  const char *symbol, *base;
  int exponent, times;
} TypedUnit;

static const TypedUnit typed_units[] = {
    {"km", "m", 3, 1},      {"m", "m", 0, 1},         {"cm", "m", -2, 1},       {"mm", "m", -3, 1},
    {"µm", "m", -6, 1},     {"μm", "m", -6, 1},       {"um", "m", -6, 1},       {"in", "m", -4, 254},
    {"inch", "m", -4, 254}, {"inches", "m", -4, 254}, {"\"", "m", -4, 254},     {"″", "m", -4, 254},
    {"ft", "m", -4, 3048},  {"yd", "m", -4, 9144},    {"mi", "m", -3, 1609344}, {"hz", "hz", 0, 1},
    {"khz", "hz", 3, 1},    {"°", "°", 0, 1},         {"deg", "°", 0, 1}};

/* Whether the digits before the decimal mark are in threes, as in 6,371,000. */
static gboolean is_grouped(const char *text, char mark, char group) {
  g_autofree char *pattern =
      g_strdup_printf("^[-+]?[1-9][0-9]{0,2}([%c ][0-9]{3})+([%c][0-9]*)?$", group, mark);
  return g_regex_match_simple(pattern, text, 0, 0);
}

/* Scales by a power of ten in the text, so that 6.371 km is exactly 6371 m. */
static gboolean parse_scaled(const char *clean, AyNotation notation, int exponent, double *number) {
  const gboolean comma = notation == AY_NOTATION_LOCALE && *nl_langinfo(RADIXCHAR) == ',';
  const char mark = comma ? ',' : '.', group = comma ? '.' : ',';
  const gboolean grouped = (strchr(clean, group) || strchr(clean, ' ')) && is_grouped(clean, mark, group);
  g_autoptr(GString) digits = g_string_new(NULL);
  const char *at = clean;
  for (; *at && *at != 'e' && *at != 'E'; at++)
    if (!grouped || (*at != group && *at != ' '))
      g_string_append_c(digits, *at == mark ? '.' : *at);
  gint64 power = 0;
  if (*at && !g_ascii_string_to_signed(at + 1, 10, -99999, 99999, &power, NULL))
    return FALSE;
  if (digits->str[strspn(digits->str, "+-.0123456789")])
    return FALSE;
  g_string_append_printf(digits, "e%d", (int)power + exponent);
  char *end = NULL;
  *number = g_ascii_strtod(digits->str, &end) + 0.0;
  return !*end && isfinite(*number);
}

static gboolean refuse_number(const char *text, GError **error) {
  g_autofree char *excerpt = ay_text_excerpt(text);
  if (g_regex_match_simple("^-?[0-9]+,[0-9]+ *[A-Za-z]*$", text, 0, 0))
    return ay_refuse(error, _("“%s” needs a decimal point, not a comma"), excerpt);
  return ay_refuse(error, _("“%s” is not a number"), excerpt);
}

gboolean ay_number_parse(const char *text, AyNotation notation, double *number, GError **error) {
  g_autofree char *clean = ay_text_clean(text);
  return parse_scaled(clean, notation, 0, number) || refuse_number(clean, error);
}

/* Units spelt out, in the app's languages. */
static const struct {
  const char *pattern, *symbol;
} unit_names[] = {
    {"^kil[oó]met(re|er|ro)s?$", "km"},   {"^met(re|er|ro)s?$", "m"}, {"^[cz]ent[ií]met(re|er|ro)s?$", "cm"},
    {"^mill?[ií]met(re|er|ro)s?$", "mm"}, {"^hertz$", "hz"},          {"^(degrees?|grad|grados?)$", "°"}};

static const TypedUnit *find_unit(const char *symbol) {
  for (gsize i = 0; i < G_N_ELEMENTS(unit_names) && strlen(symbol) > strlen("deg"); i++)
    if (g_regex_match_simple(unit_names[i].pattern, symbol, 0, 0))
      symbol = unit_names[i].symbol;
  for (gsize i = 0; i < G_N_ELEMENTS(typed_units); i++)
    if (g_ascii_strcasecmp(typed_units[i].symbol, symbol) == 0)
      return &typed_units[i];
  return NULL;
}

double ay_number_tidy(double number) {
  char rounded[G_ASCII_DTOSTR_BUF_SIZE];
  return g_ascii_strtod(g_ascii_formatd(rounded, sizeof rounded, "%.14g", number), NULL);
}

double ay_number_reach(double middle, double tolerance) {
  return tolerance > 0 ? tolerance + 4 * DBL_EPSILON * MAX(fabs(middle), tolerance) : 0;
}

gboolean ay_unit_convert(const char *from, const char *to, double *worth) {
  const TypedUnit *given = find_unit(from);
  const TypedUnit *wanted = find_unit(to);
  if (!given || !wanted || !g_str_equal(given->base, wanted->base))
    return FALSE;
  *worth = pow(10, given->exponent - wanted->exponent) * given->times / wanted->times;
  return TRUE;
}

gboolean ay_quantity_parse(const char *text, const char *symbol, AyNotation notation, double *number,
                           GError **error) {
  g_autofree char *clean = ay_text_clean(text);
  g_autofree char *lower = g_ascii_strdown(clean, -1);
  const TypedUnit *wanted = find_unit(symbol);
  g_return_val_if_fail(wanted, FALSE);
  for (const TypedUnit *unit = typed_units; unit < typed_units + G_N_ELEMENTS(typed_units); unit++) {
    if (!g_str_equal(unit->base, wanted->base) || !g_str_has_suffix(lower, unit->symbol))
      continue;
    g_autofree char *digits = g_strndup(lower, strlen(lower) - strlen(unit->symbol));
    if (!parse_scaled(g_strchomp(digits), notation, unit->exponent - wanted->exponent, number))
      continue;
    if (unit->times != 1)
      *number = ay_number_tidy(*number * unit->times);
    return isfinite(*number) || refuse_number(clean, error);
  }
  return ay_number_parse(clean, notation, number, error);
}

char *ay_number_to_plain(double number) {
  static const char *const formats[] = {"%.15g", "%.16g", "%.17g"};
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  for (gsize i = 0; i < G_N_ELEMENTS(formats); i++)
    if (g_ascii_strtod(g_ascii_formatd(text, sizeof text, formats[i], number), NULL) == number)
      break;
  return g_strdup(text);
}

char *ay_number_format(double number, int digits) {
  const int magnitude = number == 0 || !isfinite(number) ? 0 : (int)floor(log10(fabs(number)));
  if (magnitude < -6 || magnitude > 17)
    return g_strdup_printf("%.*g", digits, number);
  const int decimals = MAX(0, digits - 1 - magnitude);
  char *text = g_strdup_printf("%'.*f", decimals, number + 0.0);
  if (decimals > 0) {
    char *end = text + strlen(text);
    while (end[-1] == '0')
      end--;
    *end = '\0';
    if (g_str_has_suffix(text, nl_langinfo(RADIXCHAR)))
      *(end - strlen(nl_langinfo(RADIXCHAR))) = '\0';
  }
  return text;
}

char *ay_length_format(double metres, int digits) {
  const Unit *unit = units;
  while ((metres == 0 ? 1 : fabs(metres)) < unit->from_metres)
    unit++;
  g_autofree char *number = ay_number_format(metres / pow(10, unit->exponent), digits);
  return g_strconcat(number, "\u00A0", unit->symbol, NULL);
}
