#include "draw/case-bar.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "draw/target.h"

/* In text sizes. */
#define PADDING 0.8
#define TICK_ROOM 1.15
#define HEIGHT 2.7

void ay_chip_clear(gpointer chip) {
  g_free((char *)((AyChip *)chip)->id);
  g_free((char *)((AyChip *)chip)->text);
}

static double text_size(const AyFrame *frame) {
  return MAX(frame->min_text, CLAMP(0.85 * ay_frame_em(frame), 13, 1.4 * frame->min_text));
}

static AyLabelStyle style_of(const AyFrame *frame, const AyChip *chip) {
  const gboolean is_muted = chip->is_dim || chip->kind == AY_CHIP_CAPTION;
  return (AyLabelStyle){text_size(frame), .role = is_muted ? AY_ROLE_MUTED : AY_ROLE_INK, .bold = !is_muted};
}

double ay_case_bar_height(const AyFrame *frame) {
  return ceil(MAX(HEIGHT * text_size(frame), AY_FINGER));
}

double ay_chip_width(const AyFrame *frame, const AyChip *chip) {
  const double size = text_size(frame);
  const double text =
      ay_label_measure(frame, 0, chip->text, (AyLabelStyle){size, .bold = chip->kind != AY_CHIP_CAPTION})
          .width;
  if (chip->kind == AY_CHIP_CAPTION)
    return text + PADDING * size;
  return MAX(text + (2 * PADDING + (chip->kind == AY_CHIP_CASE ? TICK_ROOM : 0)) * size, AY_FINGER);
}

/* An empty ring waits for the tick, so that a chip does not grow when it gets one. */
static void draw_tick(const AyFrame *frame, AyPoint centre, double radius, gboolean is_ticked) {
  ay_path_circle(frame->cr, centre, radius);
  if (!is_ticked) {
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), MAX(radius / 6, 1));
    return;
  }
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WHY));
  cairo_move_to(frame->cr, centre.x - 0.5 * radius, centre.y);
  cairo_line_to(frame->cr, centre.x - 0.12 * radius, centre.y + 0.4 * radius);
  cairo_line_to(frame->cr, centre.x + 0.52 * radius, centre.y - 0.38 * radius);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_ON_STRONG), radius / 3.5);
}

void ay_draw_chip(const AyFrame *frame, const AyChip *chip) {
  const double size = text_size(frame);
  const gboolean is_case = chip->kind == AY_CHIP_CASE;
  const gboolean is_lit =
      !chip->is_dim && (g_strcmp0(frame->hover, chip->id) == 0 || (chip->is_ticked && !is_case));
  AyRect face = ay_rect_around(ay_rect_centre(chip->bounds), chip->bounds.width - 0.35 * size,
                               MIN(2.1 * size, chip->bounds.height));
  if (chip->kind != AY_CHIP_CAPTION) {
    const AyColour line = ay_colour(frame, is_case || is_lit ? AY_ROLE_WHY : AY_ROLE_LINE);
    ay_path_rounded(frame->cr, face, is_case ? face.height / 2 : 0.45 * size);
    ay_fill_and_stroke(frame->cr, ay_colour(frame, is_lit ? AY_ROLE_WHY_TINT : AY_ROLE_SURFACE),
                       ay_colour_alpha(line, chip->is_dim ? 0.5 : 1), is_lit ? 2 : 1.2);
  }
  if (is_case) {
    const AyRect room = ay_rect_cut(&face, AY_EDGE_LEFT, TICK_ROOM * size);
    draw_tick(frame, (AyPoint){room.x + 0.95 * size, ay_rect_centre(room).y}, 0.45 * size, chip->is_ticked);
  }
  ay_label_at(frame, ay_rect_centre(face), chip->text, style_of(frame, chip));
}
