/* One of the five laws, filled in with the triangle's numbers. It says as much as it has room for. */
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"
#include "puzzles/angles/solver/laws.h"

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
  const AyLaw law = ay_params_choice(frame->position->params, "law");
  const AyLawCheck check = ay_triangle_check(&self->triangle, law, self->corner);
  const double size = MAX(frame->min_text, MIN(1.25 * ay_frame_em(frame), card.height / 10));
  AyRect room = ay_rect_inset(card, 0.6 * size);
  room = ay_rect_around(ay_rect_centre(room), room.width, MIN(room.height, 13 * size));
  g_autofree char *symbols = ay_angles_write_law(self, law, &check, FALSE);
  write_line(frame, &room, _(ay_angles_laws[law].label), (AyLabelStyle){1.25 * size, .bold = TRUE});
  if (!check.defined) {
    write_line(frame, &room, _("Needs three different corners."), (AyLabelStyle){size});
    return;
  }
  g_autofree char *filled = ay_angles_write_law(self, law, &check, TRUE),
                  *values = ay_angles_write_values(&check);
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
