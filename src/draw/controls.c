#include "draw/controls.h"

#include "draw/label.h"
#include "draw/shapes.h"

static gboolean is_in_use(const AyFrame *frame, const char *id) {
  return id && (g_strcmp0(frame->hover, id) == 0 || g_strcmp0(frame->pressed, id) == 0);
}

void ay_draw_handle(const AyFrame *frame, const char *id, AyPoint centre, double radius) {
  if (!frame->interactive)
    return;
  const AyColour colour = ay_colour(frame, AY_ROLE_HINT);
  if (is_in_use(frame, id) || !frame->pressed) {
    ay_path_circle(frame->cr, centre, radius * (is_in_use(frame, id) ? 1.9 : 1.45));
    ay_fill(frame->cr, ay_colour_alpha(colour, 0.18));
  }
  ay_path_circle(frame->cr, centre, 1.14 * radius);
  ay_fill(frame->cr, colour);
  ay_path_circle(frame->cr, centre, 0.86 * radius);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_SURFACE));
  ay_path_circle(frame->cr, centre, 0.35 * radius);
  ay_fill(frame->cr, colour);
}

void ay_draw_button(const AyFrame *frame, const char *id, AyRect rect, const char *text, gboolean chosen) {
  const gboolean lit = is_in_use(frame, id);
  const double radius = MIN(rect.height / 2, ay_frame_em(frame));
  ay_draw_shadow(frame, rect, radius, 2);
  ay_path_rounded(frame->cr, rect, radius);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, lit || chosen ? AY_ROLE_HINT_TINT : AY_ROLE_SURFACE),
                     ay_colour(frame, chosen ? AY_ROLE_HINT : AY_ROLE_LINE), chosen ? 2.5 : 1.2);
  const double size = text[0] && !*g_utf8_next_char(text) ? 0.6 * rect.height
                                                          : MIN(0.45 * rect.height, 1.1 * ay_frame_em(frame));
  ay_label(frame, ay_rect_inset(rect, 0.08 * rect.height), text,
           (AyLabelStyle){.size = size, .bold = TRUE, .wrap = TRUE});
}
