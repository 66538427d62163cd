/* One of the five laws, filled in with the triangle's numbers. It says as much as it has room for. */
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"

/* P, Q and R stand for quadrances and p, q and r for spreads; R and r belong to the chosen side. A spread
 * that is squared or divided is written u, v or w instead, and gets brackets if it is a fraction. */
static const char *const equations[AY_LAW_COUNT] = {
    "P + Q = R",
    "(P + Q + R)² = 2(P² + Q² + R²)",
    "u / P = v / Q = w / R",
    "(P + Q − R)² = 4 · P · Q · (1 − r)",
    "(p + q + r)² = 2(u² + v² + w²) +\u00A04\u00A0·\u00A0p\u00A0·\u00A0q\u00A0·\u00A0r",
};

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

/* Writes at the top of the room that is left, if that holds it. */
static void write_line(const AyFrame *frame, AyRect *room, const char *text, AyLabelStyle style) {
  style.wrap = style.optional = TRUE;
  const double height = MIN(ay_label_measure(frame, room->width, text, style).height, 0.6 * room->height);
  const AyRect ink = ay_label(
      frame, (AyRect){room->x, room->y, room->width, MAX(height, MIN(room->height, 1.3 * frame->min_text))},
      text, style);
  ay_rect_cut(room, AY_EDGE_TOP, ink.width > 0 ? MAX(height, ink.height) + 0.5 * style.size : 0);
}

void ay_angles_draw_law(const AyFrame *frame, AyRect card) {
  const AyAnglesState *self = frame->position->state;
  const AyLaw law = ay_frame_picture(frame) == AY_ANGLES_PICTURE_LAW
                        ? frame->step->subject
                        : ay_params_choice(frame->position->params, "law");
  const AyLawCheck check = ay_triangle_check(&self->triangle, law, self->corner);
  const double size = MAX(frame->min_text, MIN(1.25 * ay_frame_em(frame), card.height / 10));
  AyRect room = ay_rect_inset(card, 0.6 * size);
  room = ay_rect_around(ay_rect_centre(room), room.width, MIN(room.height, 13 * size));
  g_autofree char *symbols = write_law(self, law, &check, FALSE);
  write_line(frame, &room, _(ay_angles_laws[law].label), (AyLabelStyle){1.25 * size, .bold = TRUE});
  if (!check.defined) {
    write_line(frame, &room, _("Needs three different corners."), (AyLabelStyle){size});
    return;
  }
  g_autofree char *filled = write_law(self, law, &check, TRUE), *values = write_values(&check);
  g_autofree char *verdict = g_strconcat(check.balances ? "✓ " : "✕ ", values, NULL);
  const AyLabelStyle strong = {1.2 * size, .role = check.balances ? AY_ROLE_WIN : AY_ROLE_LOSS, .bold = TRUE,
                               .wrap = TRUE, .optional = TRUE};
  const AyRect foot = ay_rect_cut(&room, AY_EDGE_BOTTOM, 0.33 * room.height);
  write_line(frame, &room, symbols, (AyLabelStyle){size, .role = AY_ROLE_MUTED});
  write_line(frame, &room, filled, (AyLabelStyle){size});
  ay_label(frame, foot,
           ay_angles_fits(frame, foot, verdict, strong) ? verdict
           : check.balances                             ? _("Exactly equal.")
                                                        : _("Not equal."),
           strong);
}
