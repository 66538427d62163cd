#include "puzzles/pizza/scene/jumps-view.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/pizza/solver/jumps.h"
#include "puzzles/pizza/solver/reason.h"

#define CHEESE 0xf6cf6a
#define CRUST 0xc98a3c
#define DARK_INK 0x3a2508

typedef struct {
  const AyPizzaCutting *cutting;
  AyPoint centre;
  double radius, disc;
} Circle;

gboolean ay_pizza_shows_jumps(const AyFrame *frame) {
  return ay_frame_picture(frame) >= AY_PIZZA_PICTURE_SECOND_SLICES && !(frame->show & AY_SHOW_EDIT);
}

static Circle lay_out(const AyFrame *frame) {
  const double em = ay_frame_em(frame);
  const double reach = MIN(frame->area.width, frame->area.height) / 2 - 2.2 * em;
  Circle self = {((const AyPizzaState *)frame->position->state)->cutting, ay_rect_centre(frame->area)};
  const double share = MIN(0.82 * sin(G_PI / self.cutting->count), 0.2);
  self.radius = MAX(reach, em) / (1 + share);
  self.disc = share * self.radius;
  return self;
}

static double angle_of(const Circle *circle, double place) {
  return AY_TURN * place / circle->cutting->count - G_PI_2;
}

static void draw_slice(const AyFrame *frame, const Circle *circle, int slice, AyPoint at,
                       gboolean is_opening) {
  const double angle = atan2(at.y - circle->centre.y, at.x - circle->centre.x);
  const double em = ay_frame_em(frame);
  g_autofree char *size = ay_pizza_amount(circle->cutting->sizes[slice]);
  g_autofree char *number = g_strdup_printf("#%d", slice + 1);
  ay_path_circle(frame->cr, at, circle->disc);
  ay_fill_and_stroke(
      frame->cr,
      ay_palette_material(frame->palette == AY_PALETTE_PRINT ? AY_PALETTE_PRINT : AY_PALETTE_LIGHT, CHEESE),
      is_opening ? ay_side_colour(frame, AY_SIDE_FIRST) : ay_material(frame, CRUST),
      (is_opening ? 0.24 : 0.1) * circle->disc);
  ay_label(frame, ay_rect_around(at, 1.6 * circle->disc, 1.6 * circle->disc), size,
           (AyLabelStyle){circle->disc, ay_palette_material(AY_PALETTE_LIGHT, DARK_INK), .bold = TRUE,
                          .optional = TRUE});
  if (frame->story >= 1 || ay_frame_picture(frame) == AY_PIZZA_PICTURE_HALF)
    ay_label(frame,
             ay_rect_around(ay_point_polar(at, 1.2 * circle->disc + 1.05 * em, angle),
                            MIN(2.4 * em, 2.3 * circle->disc), MIN(1.3 * em, 1.6 * circle->disc)),
             number, (AyLabelStyle){.role = AY_ROLE_MUTED, .bold = is_opening, .optional = TRUE});
}

static void draw_half(const AyFrame *frame, const Circle *circle, const AyPizzaHalf *half) {
  const double grown = ay_phase(frame->story, 0, 1);
  const int opening = (half->opening - half->first + circle->cutting->count) % circle->cutting->count;
  g_autofree char *share = ay_pizza_amount(half->share);
  g_autofree char *total =
      g_strdup_printf(_("%s: %s"), ay_position_side(frame->position, AY_SIDE_FIRST).name, share);
  cairo_new_sub_path(frame->cr);
  cairo_arc(frame->cr, circle->centre.x, circle->centre.y, circle->radius,
            angle_of(circle, half->first + ay_mix(opening, 0, grown)),
            angle_of(circle, half->first + ay_mix(opening, half->count - 1, grown)));
  ay_stroke(frame->cr,
            ay_colour_mix(ay_side_tint(frame, AY_SIDE_FIRST), ay_side_colour(frame, AY_SIDE_FIRST), 0.3),
            2.5 * circle->disc);
  ay_label(frame, ay_rect_around(circle->centre, circle->radius, circle->radius), total,
           (AyLabelStyle){2.2 * ay_frame_em(frame), ay_side_colour(frame, AY_SIDE_FIRST), .bold = TRUE,
                          .optional = TRUE});
}

/* The slices glide from their places on the pizza to those on the circle. */
static void draw_circle(const AyFrame *frame) {
  const Circle circle = lay_out(frame);
  const gboolean shows_half = ay_frame_picture(frame) == AY_PIZZA_PICTURE_HALF;
  const AyPizzaHalf half =
      shows_half ? ay_pizza_half_without_jumps(circle.cutting) : (AyPizzaHalf){.opening = -1};
  const double moved = shows_half ? 1 : ay_phase(frame->story, 0.2, 1);
  ay_path_circle(frame->cr, circle.centre, circle.radius);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_LINE), 2);
  if (shows_half)
    draw_half(frame, &circle, &half);
  for (int place = 0; place < circle.cutting->count; place++) {
    const int slice = 2 * place % circle.cutting->count;
    const AyPoint from = ay_point_polar(circle.centre, circle.radius, angle_of(&circle, slice));
    const AyPoint to = ay_point_polar(circle.centre, circle.radius, angle_of(&circle, place));
    draw_slice(frame, &circle, slice, ay_point_mix(from, to, moved), place == half.opening);
  }
}

static void draw_mark(const AyFrame *frame, AyRect bars, double share, const char *name, AyAlign side) {
  const double x = bars.x + share * bars.width;
  const double em = ay_frame_em(frame);
  ay_path_line(frame->cr, (AyPoint){x, bars.y}, (AyPoint){x, bars.y + bars.height + 1.4 * em});
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_INK), 1.5, 5, 5);
  ay_label_at(frame, (AyPoint){x + (side == AY_ALIGN_END ? -0.3 : 0.3) * em, bars.y + bars.height + 0.8 * em},
              name, (AyLabelStyle){.align = side, .bold = TRUE});
}

/* The whole pizza as a bar for each number of jumps, with A's part filled in. */
static void draw_bars(const AyFrame *frame) {
  const char *const names[] = {_("No jump"), _("One jump at most"), _("Two jumps at most")};
  const AyPizzaJumps *jumps = frame->analysis->detail;
  const gint64 total = ((const AyPizzaState *)frame->position->state)->cutting->total;
  const double em = ay_frame_em(frame);
  const AyRect bars = ay_rect_around(ay_rect_centre(frame->area), MIN(frame->area.width - 3 * em, 40 * em),
                                     MIN(frame->area.height - 5 * em, 18 * em));
  AyRect rest = bars;
  for (int i = 0; i < AY_PIZZA_JUMP_COUNTS; i++) {
    AyRect bar = ay_rect_cut(&rest, AY_EDGE_TOP, bars.height / AY_PIZZA_JUMP_COUNTS);
    AyRect heading = ay_rect_cut(&bar, AY_EDGE_TOP, 0.5 * bar.height);
    g_autofree char *share = ay_pizza_amount(jumps->shares[i]);
    g_autofree char *whole = ay_pizza_amount(total);
    g_autofree char *figure = g_strdup_printf("%s / %s", share, whole);
    ay_label(frame, ay_rect_cut(&heading, AY_EDGE_LEFT, 0.43 * heading.width), names[i],
             (AyLabelStyle){1.2 * em, .align = AY_ALIGN_START, .vertical = AY_ALIGN_END, .bold = TRUE,
                            .wrap = TRUE, .optional = TRUE});
    ay_label(frame, ay_rect_cut(&heading, AY_EDGE_RIGHT, 0.8 * heading.width), figure,
             (AyLabelStyle){1.2 * em, ay_side_colour(frame, AY_SIDE_FIRST), .align = AY_ALIGN_END,
                            .vertical = AY_ALIGN_END, .bold = TRUE, .optional = TRUE});
    ay_path_rounded(frame->cr, bar, 0.3 * em);
    ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_TILE), ay_colour(frame, AY_ROLE_LINE), 1);
    bar.width *=
        ay_phase(frame->story, 0.25 * i, 0.25 * i + 0.5) * (double)jumps->shares[i] / (double)MAX(total, 1);
    ay_path_rounded(frame->cr, bar, 0.3 * em);
    ay_fill(frame->cr, ay_side_colour(frame, AY_SIDE_FIRST));
  }
  draw_mark(frame, bars, 4.0 / 9, "4/9", AY_ALIGN_END);
  draw_mark(frame, bars, 0.5, "1/2", AY_ALIGN_START);
}

void ay_pizza_draw_jumps(const AyFrame *frame) {
  if (ay_frame_picture(frame) == AY_PIZZA_PICTURE_JUMPS)
    draw_bars(frame);
  else
    draw_circle(frame);
}
