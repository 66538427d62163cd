#include "puzzles/chess/scene/board.h"

#include "draw/coarse.h"
#include "draw/label.h"
#include "draw/shapes.h"

#define RIM_LIT 0x6a4429
#define RIM_SHADED 0x452a18
#define INLAY 0xe9cf9e
#define GRAIN_ALPHA 0.075

enum {
  GRAIN_LINES = 9,
  GRAIN_SEED = 1971
};

static gboolean is_wooden(const AyFrame *frame) {
  return frame->palette == AY_PALETTE_LIGHT || frame->palette == AY_PALETTE_DARK;
}

static gboolean is_dark_square(AyChessSquare square) {
  return (ay_chess_file(square) + ay_chess_rank(square)) % 2 == 0;
}

AyColour ay_chess_square_colour(const AyFrame *frame, gboolean dark) {
  if (is_wooden(frame))
    return ay_material(frame, dark ? 0xb98a5c : 0xf1dfb9);
  return ay_material(frame, dark ? 0x9c9c9c : 0xffffff);
}

/* As on a real board, the grain of the light squares runs across that of the dark ones. */
static void draw_grain(cairo_t *cr, AyRect rect, gboolean upright, GRand *random) {
  cairo_save(cr);
  cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  cairo_clip(cr);
  ay_coarsen(cr);
  cairo_translate(cr, rect.x + rect.width / 2, rect.y + rect.height / 2);
  cairo_rotate(cr, upright ? G_PI_2 : 0);
  cairo_scale(cr, rect.width, rect.height);
  const double bow = g_rand_double_range(random, -0.09, 0.09),
               slant = g_rand_double_range(random, -0.04, 0.04);
  for (int i = 0; i < GRAIN_LINES; i++) {
    const double y = (i + g_rand_double(random)) / GRAIN_LINES - 0.5;
    cairo_move_to(cr, -0.5, y - slant);
    cairo_curve_to(cr, -0.2, y + bow, 0.2, y - bow * y, 0.5, y + slant);
    const double strength = g_rand_double_range(random, 0.3, 1);
    ay_stroke_plainly(cr, (AyColour){0.42, 0.22, 0.05, GRAIN_ALPHA * strength},
                      g_rand_double_range(random, 0.008, 0.04));
  }
  cairo_restore(cr);
}

static void draw_squares(const AyChessLayout *layout) {
  const AyFrame *frame = layout->frame;
  g_autoptr(GRand) random = g_rand_new_with_seed(GRAIN_SEED);
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++) {
    const AyRect rect = ay_chess_layout_rect(layout, square);
    const AyColour colour = ay_chess_square_colour(frame, is_dark_square(square));
    const double stain = is_wooden(frame) ? g_rand_double_range(random, 0, 0.05) : 0;
    cairo_rectangle(frame->cr, rect.x, rect.y, rect.width, rect.height);
    ay_fill(frame->cr, ay_colour_mix(colour, ay_material(frame, RIM_LIT), stain));
    if (is_wooden(frame))
      draw_grain(frame->cr, rect, is_dark_square(square), random);
  }
}

static void draw_rim(const AyChessLayout *layout) {
  const AyFrame *frame = layout->frame;
  const AyRect outer = layout->outer;
  const double rim = layout->rim, radius = 0.35 * rim;
  ay_draw_shadow(frame, outer, radius, MAX(0.3 * rim, 2));
  ay_path_rounded(frame->cr, outer, radius);
  ay_source_linear(frame->cr, (AyPoint){outer.x, outer.y}, ay_material(frame, RIM_LIT),
                   (AyPoint){outer.x + outer.width, outer.y + outer.height}, ay_material(frame, RIM_SHADED));
  cairo_fill(frame->cr);
  if (rim == 0)
    return;
  ay_path_rounded(frame->cr, ay_rect_inset(outer, 0.05 * rim), radius);
  ay_stroke(frame->cr, (AyColour){1, 0.9, 0.75, 0.16}, 0.05 * rim);
  ay_path_rounded(frame->cr, ay_rect_inset(outer, 0.9 * rim), 0.03 * rim);
  ay_stroke(frame->cr, ay_colour_alpha(ay_material(frame, INLAY), 0.75), 0.04 * rim);
}

/* On the rim, or without one in the corners of the edge squares. */
static void draw_coordinate(const AyChessLayout *layout, AyChessSquare square, gboolean of_file) {
  const AyFrame *frame = layout->frame;
  const AyRect rect = ay_chess_layout_rect(layout, square);
  const char text[] = {ay_chess_square_name(square)[of_file ? 0 : 1], '\0'};
  if (layout->rim > 0) {
    const double out = layout->square / 2 + 0.53 * layout->rim;
    const AyPoint centre = ay_rect_centre(rect);
    ay_label_at(frame, (AyPoint){centre.x - (of_file ? 0 : out), centre.y + (of_file ? out : 0)}, text,
                (AyLabelStyle){.size = 0.56 * layout->rim,
                               .bold = TRUE,
                               .colour = is_wooden(frame) ? ay_material(frame, INLAY)
                                                          : ay_colour(frame, AY_ROLE_INK)});
    return;
  }
  const AyAlign corner = of_file ? AY_ALIGN_END : AY_ALIGN_START;
  ay_label_at(frame,
              of_file ? (AyPoint){rect.x + rect.width - 2, rect.y + rect.height}
                      : (AyPoint){rect.x + 2, rect.y},
              text,
              (AyLabelStyle){.size = 0.23 * layout->square,
                             .bold = TRUE,
                             .colour = {0.16, 0.09, 0.03, 1},
                             .align = corner,
                             .vertical = corner});
}

void ay_chess_draw_woodwork(const AyChessLayout *layout) {
  const AyFrame *frame = layout->frame;
  const AyRect inner = ay_rect_inset(layout->outer, layout->rim);
  if (is_wooden(frame))
    draw_rim(layout);
  draw_squares(layout);
  cairo_rectangle(frame->cr, inner.x, inner.y, inner.width, inner.height);
  ay_stroke(frame->cr, is_wooden(frame) ? ay_material(frame, RIM_SHADED) : ay_colour(frame, AY_ROLE_INK),
            1.5);
  const int near = layout->flipped ? AY_CHESS_FILES - 1 : 0;
  for (int i = 0; i < AY_CHESS_FILES; i++) {
    draw_coordinate(layout, ay_chess_square(i, near), TRUE);
    draw_coordinate(layout, ay_chess_square(near, i), FALSE);
  }
}
