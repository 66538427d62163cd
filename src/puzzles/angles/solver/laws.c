#include "puzzles/angles/solver/laws.h"

#include "core/text.h"

/* P, Q and R stand for quadrances and p, q and r for spreads; R and r belong to the chosen side. A spread
 * that is squared or divided is written u, v or w instead, and gets brackets if it is a fraction. */
static const char *const equations[AY_LAW_COUNT] = {
    "P + Q = R",
    "(P + Q + R)² = 2(P² + Q² + R²)",
    "u / P = v / Q = w / R",
    "(P + Q − R)² = 4 · P · Q · (1 − r)",
    "(p + q + r)² = 2(u² + v² + w²) +\u00A04\u00A0·\u00A0p\u00A0·\u00A0q\u00A0·\u00A0r",
};

char *ay_angles_write_law(const AyAnglesState *self, AyLaw law, const AyLawCheck *check, gboolean filled) {
  static const char letters[] = "PQRpqruvw";
  const int last = law == AY_LAW_PYTHAGORAS ? self->triangle.longest : law == AY_LAW_CROSS ? self->corner : 2;
  const int order[] = {last == 0 ? 1 : 0, last == 2 ? 1 : 2, last};
  GString *text = g_string_new(NULL);
  for (const char *at = equations[law]; *at; at++) {
    const char *letter = strchr(letters, *at);
    const int kind = letter ? (int)(letter - letters) / 3 : 0,
              index = letter ? order[(letter - letters) % 3] : 0;
    if (*at == '=' && filled && !check->balances) {
      g_string_append(text, "≠");
    } else if (!letter) {
      g_string_append_c(text, *at);
    } else if (!filled) {
      g_string_append_printf(text, "%s%s", kind ? "s" : "Q", ay_corner_numbers[index]);
    } else {
      const AyFraction value =
          kind ? self->triangle.spreads[index] : ay_fraction(self->triangle.quadrances[index], 1);
      g_autofree char *digits = ay_fraction_text(value);
      /* The joiners keep a fraction on one line. */
      g_autoptr(GString) number = g_string_new(digits);
      g_string_replace(number, "/", "/\u2060", 0);
      g_string_append_printf(text, kind == 2 && value.bottom > 1 ? "(%s)" : "%s", number->str);
    }
  }
  return g_string_free(text, FALSE);
}

char *ay_angles_write_values(const AyLawCheck *check) {
  g_auto(GStrv) values = g_new0(char *, check->count + 1);
  for (int i = 0; i < check->count; i++)
    values[i] = ay_fraction_text(check->sides[i]);
  return g_strjoinv(check->balances ? " = " : " ≠ ", values);
}

char *ay_angles_tell_law(const AyAnglesState *self, AyLaw law) {
  const AyLawCheck check = ay_triangle_check(&self->triangle, law, self->corner);
  const char *name = _(ay_angles_laws[law].label);
  if (!check.defined)
    return g_strdup_printf(_("%s: %s"), name, _("Needs three different corners."));
  g_autofree char *symbols = ay_angles_write_law(self, law, &check, FALSE);
  g_autofree char *filled = ay_angles_write_law(self, law, &check, TRUE);
  g_autofree char *lines =
      g_strjoin(". ", symbols, filled, check.balances ? _("Exactly equal.") : _("Not equal."), NULL);
  return g_strdup_printf(_("%s: %s"), name, lines);
}
