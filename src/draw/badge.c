#include "draw/badge.h"

#include "draw/label.h"
#include "draw/shapes.h"

#define TEXT_SHARE 0.66 /* of the badge's height */

/* On a handout no legend explains the number of turns, or the ring round the quickest way. */
static gboolean has_figure(const AyFrame *frame, AyValue value) {
  return value.kind == AY_VALUE_SHARES || (value.kind == AY_VALUE_DISTANCE && !frame->is_handout);
}

/* A bare number after a cross would read as "times". */
char *ay_badge_figure(const AyFrame *frame, AyValue value) {
  if (!has_figure(frame, value))
    return NULL;
  if (value.kind == AY_VALUE_SHARES)
    return g_strdup_printf("%" G_GINT64_FORMAT ":%" G_GINT64_FORMAT, value.mine, value.theirs);
  /* Translators: a move wins or loses in so many turns. It must fit a small badge. */
  return g_strdup_printf(_("in\u00A0%d"), value.plies);
}

static void path_glyph(cairo_t *cr, AyResult result, AyPoint at, double r) {
  switch (result) {
  case AY_RESULT_WIN:
    ay_path_line(cr, (AyPoint){at.x - r, at.y}, (AyPoint){at.x - 0.3 * r, at.y + 0.75 * r});
    cairo_line_to(cr, at.x + r, at.y - 0.8 * r);
    break;
  case AY_RESULT_LOSS:
    ay_path_line(cr, (AyPoint){at.x - 0.75 * r, at.y - 0.75 * r},
                 (AyPoint){at.x + 0.75 * r, at.y + 0.75 * r});
    ay_path_line(cr, (AyPoint){at.x - 0.75 * r, at.y + 0.75 * r},
                 (AyPoint){at.x + 0.75 * r, at.y - 0.75 * r});
    break;
  case AY_RESULT_DRAW:
    ay_path_line(cr, (AyPoint){at.x - r, at.y - 0.5 * r}, (AyPoint){at.x + r, at.y - 0.5 * r});
    ay_path_line(cr, (AyPoint){at.x - r, at.y + 0.5 * r}, (AyPoint){at.x + r, at.y + 0.5 * r});
    break;
  case AY_RESULT_UNKNOWN:
    cairo_new_sub_path(cr);
    cairo_arc(cr, at.x, at.y - 0.6 * r, 0.65 * r, G_PI, 1.22 * AY_TURN);
    cairo_line_to(cr, at.x, at.y + 0.4 * r);
    ay_path_line(cr, (AyPoint){at.x, at.y + 1.25 * r}, (AyPoint){at.x, at.y + 1.26 * r});
    break;
  }
}

/* Returns the colour for what is written on it. */
static AyRole draw_pill(const AyFrame *frame, AyRect rect, const AyMoveValue *move) {
  static const AyRole roles[] = {[AY_RESULT_UNKNOWN] = AY_ROLE_MUTED,
                                 [AY_RESULT_LOSS] = AY_ROLE_LOSS,
                                 [AY_RESULT_DRAW] = AY_ROLE_INK,
                                 [AY_RESULT_WIN] = AY_ROLE_WIN};
  const AyResult result = move->value.result;
  const AyColour colour = ay_colour(frame, roles[result]), surface = ay_colour(frame, AY_ROLE_SURFACE);
  const gboolean solid = move->value.kind == AY_VALUE_SHARES ? move->best : result == AY_RESULT_WIN;
  const AyRole ink = solid ? AY_ROLE_ON_STRONG : roles[result];
  const double height = rect.height;
  if (move->best && has_figure(frame, move->value)) {
    ay_path_rounded(frame->cr, ay_rect_inset(rect, -0.13 * height), height);
    ay_fill_and_stroke(frame->cr, surface, colour, 0.06 * height);
  }
  ay_path_rounded(frame->cr, rect, height);
  ay_fill_and_stroke(frame->cr, solid ? colour : surface, colour, 0.055 * height);
  path_glyph(frame->cr, result, (AyPoint){rect.x + height / 2, rect.y + height / 2}, 0.2 * height);
  ay_stroke(frame->cr, ay_colour(frame, ink), 0.105 * height);
  return ink;
}

double ay_badge_least_height(const AyFrame *frame) {
  return frame->min_text / TEXT_SHARE;
}

AyRect ay_badge_bounds(const AyFrame *frame, AyPoint centre, double height, const AyMoveValue *move) {
  g_autofree char *figure = ay_badge_figure(frame, move->value);
  if (!figure)
    return ay_rect_around(centre, height, height);
  height = MAX(height, ay_badge_least_height(frame));
  const AyRect text =
      ay_label_measure(frame, 0, figure, (AyLabelStyle){.size = TEXT_SHARE * height, .bold = TRUE});
  return ay_rect_around(centre, 1.15 * height + text.width, height);
}

void ay_draw_badge(const AyFrame *frame, AyPoint centre, double height, const AyMoveValue *move) {
  g_autofree char *figure = ay_badge_figure(frame, move->value);
  const AyRect rect = ay_badge_bounds(frame, centre, height, move);
  const AyRole ink = draw_pill(frame, rect, move);
  if (figure)
    ay_label_at(
        frame, (AyPoint){rect.x + 0.85 * rect.height, centre.y}, figure,
        (AyLabelStyle){.size = TEXT_SHARE * rect.height, .role = ink, .bold = TRUE, .align = AY_ALIGN_START});
}

void ay_draw_badge_dot(const AyFrame *frame, AyPoint centre, double height, const AyMoveValue *move) {
  draw_pill(frame, ay_rect_around(centre, height, height), move);
}

void ay_draw_hint_ring(const AyFrame *frame, AyPoint centre, double radius) {
  const double width = CLAMP(radius / 7, 2, 8);
  ay_path_circle(frame->cr, centre, radius);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT_TINT), 2.4 * width);
  ay_path_circle(frame->cr, centre, radius);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), width);
}
