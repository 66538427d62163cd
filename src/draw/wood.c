#include "draw/wood.h"

#include "draw/coarse.h"
#include "draw/shapes.h"

enum {
  MAPLE = 0xecd3a8,
  MAPLE_EDGE = 0xc9a571,
  WALNUT = 0x55402f,
  WALNUT_EDGE = 0x372819,
  GRAIN_LINES = 22
};

void ay_draw_wooden_board(const AyFrame *frame, AyRect board, double radius) {
  cairo_t *cr = frame->cr;
  const gboolean dark = ay_palette_is_dark(frame->palette);
  const AyColour edge = ay_material(frame, dark ? WALNUT_EDGE : MAPLE_EDGE);
  const double em = ay_frame_em(frame), gap = board.height / GRAIN_LINES;
  if (frame->palette == AY_PALETTE_PRINT) {
    ay_path_rounded(cr, board, radius);
    ay_stroke(cr, ay_colour(frame, AY_ROLE_LINE), 1);
    return;
  }
  ay_draw_shadow(frame, board, radius, 0.45 * em);
  ay_path_rounded(cr, (AyRect){board.x, board.y + 0.22 * em, board.width, board.height}, radius);
  ay_fill(cr, edge);
  ay_path_rounded(cr, board, radius);
  ay_fill_and_stroke(cr, ay_material(frame, dark ? WALNUT : MAPLE), edge, 1);
  cairo_save(cr);
  ay_path_rounded(cr, board, radius);
  cairo_clip(cr);
  ay_coarsen(cr);
  for (int i = 0; i < GRAIN_LINES; i++) {
    const double y = board.y + gap * (i + 0.4 * sin(5.0 * i));
    cairo_move_to(cr, board.x, y);
    cairo_curve_to(cr, board.x + 0.3 * board.width, y + gap * sin(0.6 * i), board.x + 0.7 * board.width,
                   y - gap * cos(0.45 * i), board.x + board.width, y + gap / 2);
    ay_stroke_plainly(cr, ay_colour_alpha(edge, 0.28), em * (0.04 + 0.04 * (i % 3)));
  }
  cairo_restore(cr);
}
