/* The five laws, filled in with the triangle's numbers. Each row says as much as it has room for. */
#include "draw/badge.h"
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"

static const char *const names[AY_LAW_COUNT] = {N_("Pythagoras"), N_("Triple quad"), N_("Spread law"),
                                                N_("Cross law"), N_("Triple spread")};

/* P, Q and R stand for quadrances and p, q and r for spreads; R and r belong to the chosen side. A spread
 * that is squared or divided is written u, v or w instead, and gets brackets if it is a fraction. */
static const char *const equations[AY_LAW_COUNT] = {
    "P + Q = R",
    "(P + Q + R)² = 2(P² + Q² + R²)",
    "u / P = v / Q = w / R",
    "(P + Q − R)² = 4 · P · Q · (1 − r)",
    "(p + q + r)² = 2(u² + v² + w²) +\u00A04\u00A0·\u00A0p\u00A0·\u00A0q\u00A0·\u00A0r",
};

static const double row_shares[AY_LAW_COUNT] = {0.18, 0.19, 0.19, 0.19, 0.25};

/* The equation in symbols, or with the numbers. */
static char *write_law(const AyAnglesState *self, AyLaw law, const AyLawCheck *check, gboolean filled) {
  static const char letters[] = "PQRpqruvw";
  static const char *const lowered[] = {"₁", "₂", "₃"};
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
      g_string_append_printf(text, "%s%s", kind ? "s" : "Q", lowered[index]);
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

static char *write_values(const AyLawCheck *check) {
  g_auto(GStrv) values = g_new0(char *, check->count + 1);
  for (int i = 0; i < check->count; i++)
    values[i] = ay_fraction_text(check->sides[i]);
  return g_strjoinv(check->balances ? " = " : " ≠ ", values);
}

static void draw_heading(const AyFrame *frame, AyRect line, AyLaw law, const AyLawCheck *check, double size) {
  g_autofree char *symbols = write_law(frame->position->state, law, check, FALSE);
  const AyRect name = ay_label(frame, line, _(names[law]),
                               (AyLabelStyle){.size = size, .bold = TRUE, .align = AY_ALIGN_START});
  ay_rect_cut(&line, AY_EDGE_LEFT, name.width + 0.7 * size);
  ay_label(
      frame, line, symbols,
      (AyLabelStyle){.size = 0.88 * size, .role = AY_ROLE_MUTED, .align = AY_ALIGN_END, .optional = TRUE});
}

static void draw_working(const AyFrame *frame, AyRect box, AyLaw law, const AyLawCheck *check, double size) {
  AyLabelStyle style = {.size = 0.9 * size, .align = AY_ALIGN_START, .wrap = TRUE, .optional = TRUE};
  if (!check->defined) {
    ay_label(frame, box, _("Needs three different corners."), style);
    return;
  }
  g_autofree char *filled = write_law(frame->position->state, law, check, TRUE);
  g_autofree char *values = write_values(check);
  AyRect above = box;
  const AyRect below = ay_rect_cut(&above, AY_EDGE_BOTTOM, 1.15 * size);
  if (above.height >= size && ay_angles_fits(frame, above, filled, style)) {
    ay_label(frame, above, filled, style);
    box = below;
  }
  style.bold = TRUE;
  style.role = check->balances ? AY_ROLE_WIN : AY_ROLE_LOSS;
  ay_label(frame, box,
           ay_angles_fits(frame, box, values, style) ? values
           : check->balances                         ? _("Exactly equal.")
                                                     : _("Not equal."),
           style);
}

typedef struct {
  AyLawCheck check;
  AyRect tile, mark, heading, working;
  double size;
} Row;

static Row lay_out(const AyFrame *frame, AyRect card, AyLaw law) {
  const AyAnglesState *self = frame->position->state;
  const double em = ay_frame_em(frame);
  AyRect rest = ay_rect_inset(card, 0.35 * em);
  const double height = rest.height, size = MAX(frame->min_text, MIN(0.95 * em, height / 15));
  Row row = {ay_triangle_check(&self->triangle, law, self->corner), .size = size};
  for (AyLaw above = 0; above <= law; above++)
    row.tile = ay_rect_inset(ay_rect_cut(&rest, AY_EDGE_TOP, row_shares[above] * height), 0.12 * size);
  rest = row.tile;
  row.mark = ay_rect_cut(&rest, AY_EDGE_LEFT, 2.2 * size);
  ay_rect_cut(&rest, AY_EDGE_RIGHT, 0.6 * size);
  row.working = ay_rect_around(ay_rect_centre(rest), rest.width,
                               MIN(rest.height, (law == AY_LAW_TRIPLE_SPREAD ? 5 : 3.8) * size));
  row.heading = ay_rect_cut(&row.working, AY_EDGE_TOP, 1.25 * size);
  return row;
}

guint64 ay_angles_laws_key(const AyAnglesState *self) {
  guint64 look = self->triangle.longest << 2 | self->corner;
  for (AyLaw law = 0; law < AY_LAW_COUNT; law++) {
    const AyLawCheck check = ay_triangle_check(&self->triangle, law, self->corner);
    look = look << 2 | check.defined << 1 | check.balances;
  }
  return look;
}

void ay_angles_draw_laws(const AyFrame *frame, AyRect card) {
  for (AyLaw law = 0; law < AY_LAW_COUNT; law++) {
    const Row row = lay_out(frame, card, law);
    const AyResult result = !row.check.defined   ? AY_RESULT_UNKNOWN
                            : row.check.balances ? AY_RESULT_WIN
                                                 : AY_RESULT_LOSS;
    ay_path_rounded(frame->cr, row.tile, 0.45 * row.size);
    ay_fill(frame->cr, ay_colour(frame, row.check.balances ? AY_ROLE_WIN_TINT : AY_ROLE_TILE));
    ay_draw_badge_dot(frame, ay_rect_centre(row.mark), 1.25 * row.size, &(AyMoveValue){.value = {result}});
    draw_heading(frame, row.heading, law, &row.check, row.size);
  }
}

void ay_angles_fill_in_laws(const AyFrame *frame, AyRect card) {
  for (AyLaw law = 0; law < AY_LAW_COUNT; law++) {
    const Row row = lay_out(frame, card, law);
    draw_working(frame, row.working, law, &row.check, row.size);
  }
}
