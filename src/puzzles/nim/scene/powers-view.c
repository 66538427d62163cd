#include "puzzles/nim/scene/powers-view.h"

#include "draw/label.h"
#include "draw/shapes.h"

enum {
  ROWS = 3, /* for 2, 4 and 8 */
  LARGEST = 1 << ROWS
};

static void draw_rod(const AyFrame *frame, AyPoint start, double unit, int length, gboolean is_solid) {
  const AyRect rod = ay_rect_inset((AyRect){start.x, start.y, length * unit, unit}, 0.04 * unit);
  g_autofree char *text = g_strdup_printf("%d", length);
  ay_path_rounded(frame->cr, rod, 0.2 * unit);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, is_solid ? AY_ROLE_WHY : AY_ROLE_WHY_TINT),
                     ay_colour(frame, AY_ROLE_WHY), 1.5);
  ay_label(frame, rod, text,
           (AyLabelStyle){0.55 * unit, .role = is_solid ? AY_ROLE_ON_STRONG : AY_ROLE_INK, .bold = TRUE,
                          .optional = TRUE});
}

void ay_nim_draw_powers(const AyFrame *frame) {
  const double row_height = 2.6; /* in units */
  const double sum_width = 6;
  const AyRect room = ay_rect_fit(ay_rect_inset(frame->area, ay_frame_em(frame)),
                                  (LARGEST + sum_width) / (ROWS * row_height));
  const double unit = room.width / (LARGEST + sum_width);
  for (int row = 0; row < ROWS; row++) {
    const int power = 2 << row;
    const double slid = ay_phase(frame->story * ROWS, row, row + 0.8);
    const AyPoint start = {room.x, room.y + (row * row_height + 0.3) * unit};
    g_autoptr(GString) sum = g_string_new(NULL);
    g_string_printf(sum, "%d >", power);
    draw_rod(frame, start, unit, power, TRUE);
    for (int part = power / 2, gaps = 0; part > 0; part /= 2, gaps++) {
      draw_rod(frame,
               (AyPoint){start.x + (power - 2 * part + (1 - slid) * (gaps + 1) * 0.3) * unit, start.y + unit},
               unit, part, FALSE);
      g_string_append_printf(sum, gaps ? " + %d" : " %d", part);
    }
    if (slid < 1)
      continue;
    ay_path_rounded(
        frame->cr,
        ay_rect_inset((AyRect){start.x + (power - 1) * unit, start.y + unit, unit, unit}, 0.08 * unit),
        0.2 * unit);
    ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 1.5, 4, 5);
    ay_label(frame, (AyRect){start.x + (LARGEST + 0.6) * unit, start.y, (sum_width - 0.6) * unit, 2 * unit},
             sum->str, (AyLabelStyle){0.7 * unit, .align = AY_ALIGN_START, .bold = TRUE, .optional = TRUE});
  }
}
