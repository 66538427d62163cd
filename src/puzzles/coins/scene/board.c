#include "puzzles/coins/scene/board.h"

#include "draw/coarse.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/coins/rules/state.h"

#define HALF_ROOT_THREE 0.8660254037844386
#define THICKNESS 0.04 /* of the table's top, as a share of the scale */
#define PLANK 0.4      /* the width of a plank, likewise */
#define LEAST_DETAILED_COIN 9.0
#define PILE_ROOM 5.6 /* in ems */

enum {
  PLANKS = 5,
  GRAIN_LINES = 15, /* in a plank */
  GRAIN_POINTS = 36,
  GRAIN_SEED = 11,
  MILLED_RIDGES = 44,
  BEADS = 22,
  PILE_COINS = 7
};

static const AyColour white = {1, 1, 1, 1}, black = {0, 0, 0, 1};

/* Print and high contrast get flat colours and firm outlines. */
static gboolean is_flat(const AyFrame *frame) {
  return frame->palette != AY_PALETTE_LIGHT && frame->palette != AY_PALETTE_DARK;
}

AyCoinsView ay_coins_view(const AyFrame *frame) {
  AyCoinsView self = {((const AyCoinsState *)frame->position->state)->table};
  const AyCoinsShape shape = self.table.shape;
  const double half_width = shape == AY_COINS_TRIANGLE ? HALF_ROOT_THREE : 1;
  const double above = shape == AY_COINS_RECTANGLE ? (double)AY_COINS_RECTANGLE_TOP / AY_COINS_UNIT
                       : shape == AY_COINS_STRIP   ? (double)self.table.radius / AY_COINS_UNIT
                       : shape == AY_COINS_HEXAGON ? HALF_ROOT_THREE
                                                   : 1;
  const double below = shape == AY_COINS_TRIANGLE ? 0.5 : above;
  const AyRect room = ay_rect_fit(ay_rect_inset(frame->area, 0.8 * ay_frame_em(frame)),
                                  2 * half_width / (above + below + THICKNESS));
  self.scale = MAX(room.width / 2 / half_width, 1);
  self.box = (AyRect){room.x, room.y, room.width, (above + below) * self.scale};
  self.centre = (AyPoint){ay_rect_centre(room).x, room.y + above * self.scale};
  self.coin = self.scale * self.table.radius / AY_COINS_UNIT;
  return self;
}

AyPoint ay_coins_to_canvas(const AyCoinsView *self, AyCoinsSpot spot) {
  return (AyPoint){self->centre.x + self->scale * spot.x / AY_COINS_UNIT,
                   self->centre.y - self->scale * spot.y / AY_COINS_UNIT};
}

AyCoinsSpot ay_coins_from_canvas(const AyCoinsView *self, AyPoint point) {
  const double x = (point.x - self->centre.x) / self->scale, y = (self->centre.y - point.y) / self->scale;
  return (AyCoinsSpot){(int)lround(CLAMP(x, -2, 2) * AY_COINS_UNIT),
                       (int)lround(CLAMP(y, -2, 2) * AY_COINS_UNIT)};
}

static void path_regular(cairo_t *cr, const AyCoinsView *self, int sides, double first_angle, double inset) {
  AyPoint corners[6];
  for (int i = 0; i < sides; i++)
    corners[i] = ay_point_polar(self->centre, MAX(self->scale - inset / cos(G_PI / sides), 0),
                                first_angle + AY_TURN * i / sides);
  ay_path_polygon(cr, corners, sides);
}

void ay_coins_path_table(cairo_t *cr, const AyCoinsView *self, double inset) {
  const AyRect rect = ay_rect_inset(self->box, inset);
  if (self->table.shape == AY_COINS_CIRCLE)
    ay_path_circle(cr, self->centre, MAX(self->scale - inset, 0));
  else if (self->table.shape == AY_COINS_HEXAGON)
    path_regular(cr, self, 6, 0, inset);
  else if (self->table.shape == AY_COINS_TRIANGLE)
    path_regular(cr, self, 3, -G_PI_2, inset);
  else
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  if (self->table.shape == AY_COINS_HOLE) {
    cairo_new_sub_path(cr);
    cairo_arc_negative(cr, self->centre.x, self->centre.y,
                       self->scale * AY_COINS_HOLE_RADIUS / AY_COINS_UNIT + inset, AY_TURN, 0);
    cairo_close_path(cr);
  }
}

static AyColour wood(const AyFrame *frame, double darkness) {
  const gboolean dark = ay_palette_is_dark(frame->palette);
  return ay_colour_mix(ay_material(frame, dark ? 0x6e5039 : 0xf0d5a6),
                       ay_material(frame, dark ? 0x281a10 : 0x8a5a2b), darkness);
}

/* The lines of one plank wave together, and bulge round a knot. */
static void draw_grain(const AyFrame *frame, const AyCoinsView *self, AyRect plank, GRand *random) {
  const double phase = g_rand_double_range(random, 0, AY_TURN), knot = g_rand_double(random);
  const double heart = g_rand_double_range(random, 0.3, 0.7);
  cairo_save(frame->cr);
  ay_coarsen(frame->cr);
  for (int line = 0; line < GRAIN_LINES; line++) {
    const double level = (line + g_rand_double(random)) / GRAIN_LINES;
    for (int i = 0; i <= GRAIN_POINTS; i++) {
      const double along = (double)i / GRAIN_POINTS, bulge = exp(-pow(5 * (along - knot), 2));
      const double drift =
          0.06 * sin(phase + 7 * along + 2 * level) + 0.16 * bulge * tanh(9 * (level - heart));
      cairo_line_to(frame->cr, plank.x + along * plank.width,
                    plank.y + (level + drift * sin(G_PI * level)) * plank.height);
    }
    ay_stroke_plainly(frame->cr, ay_colour_alpha(wood(frame, 1), g_rand_double_range(random, 0.04, 0.16)),
                      self->scale * g_rand_double_range(random, 0.002, 0.008));
  }
  cairo_restore(frame->cr);
}

void ay_coins_paint_wood(const AyFrame *frame, const AyCoinsView *self) {
  cairo_t *cr = frame->cr;
  g_autoptr(GRand) random = g_rand_new_with_seed(GRAIN_SEED);
  ay_source(cr, is_flat(frame) ? ay_colour(frame, AY_ROLE_SURFACE) : wood(frame, 0.1));
  cairo_paint(cr);
  for (int i = 0; !is_flat(frame) && i < PLANKS; i++) {
    const AyRect plank = {self->centre.x - self->scale, self->centre.y + (i * PLANK - 1) * self->scale,
                          2 * self->scale, PLANK * self->scale};
    const double tone = g_rand_double_range(random, 0, 0.1);
    cairo_rectangle(cr, plank.x, round(plank.y), plank.width, round(plank.y + plank.height) - round(plank.y));
    ay_source_linear(cr, (AyPoint){plank.x, 0}, wood(frame, tone + 0.015 * i),
                     (AyPoint){plank.x + plank.width, 0}, wood(frame, tone + 0.1));
    cairo_fill(cr);
    draw_grain(frame, self, plank, random);
    ay_path_line(cr, (AyPoint){plank.x, plank.y}, (AyPoint){plank.x + plank.width, plank.y});
    ay_stroke(cr, ay_colour_alpha(wood(frame, 1), 0.28), 0.004 * self->scale);
  }
}

/* The outline moved down by `drop`, with a rim of `spread` round it. */
static void draw_below(const AyFrame *frame, const AyCoinsView *self, double drop, double spread,
                       AyColour colour) {
  cairo_save(frame->cr);
  cairo_translate(frame->cr, 0, drop);
  ay_coins_path_table(frame->cr, self, -spread);
  /* The top hides the middle, and filling that again and again is slow. */
  if (self->table.shape != AY_COINS_HOLE)
    ay_coins_path_table(frame->cr, self, 2 * THICKNESS * self->scale);
  cairo_set_fill_rule(frame->cr, CAIRO_FILL_RULE_EVEN_ODD);
  ay_fill(frame->cr, colour);
  cairo_restore(frame->cr);
}

void ay_coins_draw_table(const AyFrame *frame, const AyCoinsView *self) {
  cairo_t *cr = frame->cr;
  const double thickness = THICKNESS * self->scale, lip = 0.006 * self->scale;
  for (int i = 1; !is_flat(frame) && i <= 4; i++)
    draw_below(frame, self, 1.2 * thickness, 0.12 * i * thickness,
               ay_colour_alpha(black, ay_palette_is_dark(frame->palette) ? 0.1 : 0.04));
  for (int i = 6; !is_flat(frame) && i >= 1; i--)
    draw_below(frame, self, thickness * i / 6, lip, wood(frame, 0.62 + 0.06 * i));
  cairo_save(cr);
  ay_coins_path_table(cr, self, 0);
  cairo_clip(cr);
  ay_coins_paint_wood(frame, self);
  cairo_restore(cr);
  /* Where the table is as plain as its background, a bare hole would look like a coin. */
  if (is_flat(frame) && self->table.shape == AY_COINS_HOLE) {
    ay_path_circle(cr, self->centre, self->scale * AY_COINS_HOLE_RADIUS / AY_COINS_UNIT);
    ay_hatch(cr, ay_colour(frame, AY_ROLE_INK), 0.04 * self->scale, G_PI_4);
  }
  ay_coins_path_table(cr, self, -lip / 2);
  ay_stroke(cr,
            is_flat(frame) ? ay_colour(frame, AY_ROLE_INK)
                           : wood(frame, ay_palette_is_dark(frame->palette) ? 0 : 0.75),
            MAX(1.4 * lip, 1.5));
  if (!is_flat(frame)) {
    ay_coins_path_table(cr, self, 1.2 * lip);
    ay_stroke(cr, ay_colour_alpha(white, ay_palette_is_dark(frame->palette) ? 0.14 : 0.45), 1.2 * lip);
  }
}

static AyColour metal(const AyFrame *frame, AySide side) {
  if (frame->palette == AY_PALETTE_PRINT && side == AY_SIDE_SECOND)
    return white;
  return is_flat(frame) ? ay_side_colour(frame, side)
                        : ay_material(frame, side == AY_SIDE_FIRST ? 0xc43f22 : 0x2468c8);
}

static AyColour engraving(const AyFrame *frame, AySide side) {
  if (frame->palette == AY_PALETTE_PRINT && side == AY_SIDE_SECOND)
    return black;
  return is_flat(frame) ? ay_colour(frame, AY_ROLE_ON_STRONG) : white;
}

static void fill_lit(cairo_t *cr, AyPoint at, double radius, AyColour upper, AyColour lower) {
  ay_path_circle(cr, at, radius);
  ay_source_linear(cr, (AyPoint){at.x - 0.6 * radius, at.y - 0.8 * radius}, upper,
                   (AyPoint){at.x + 0.6 * radius, at.y + 0.8 * radius}, lower);
  cairo_fill(cr);
}

static void draw_ring(cairo_t *cr, AyPoint at, double radius, AySide side, AyColour colour) {
  ay_path_circle(cr, at, radius);
  if (side == AY_SIDE_FIRST)
    ay_stroke(cr, colour, 0.06 * radius);
  else
    ay_stroke_dashed(cr, colour, 0.11 * radius, 0, AY_TURN * radius / BEADS);
}

void ay_coins_draw_blank(const AyFrame *frame, AyPoint at, double radius, AySide side, double lift) {
  cairo_t *cr = frame->cr;
  const AyColour colour = metal(frame, side), ink = engraving(frame, side);
  const AyColour light = ay_colour_mix(colour, white, 0.5), shade = ay_colour_mix(colour, black, 0.42);
  const double fall = MIN(radius, 3 * ay_frame_em(frame)) * (0.09 + 0.4 * lift);
  radius += lift * MIN(0.14 * radius, ay_frame_em(frame));
  for (int i = 0; !is_flat(frame) && i < 2; i++) {
    ay_path_circle(cr, (AyPoint){at.x + 0.45 * fall, at.y + fall}, radius + 0.35 * i * fall);
    ay_fill(cr, (AyColour){0.15, 0.08, 0, (i ? 0.1 : 0.24) * (1 - lift / 2)});
  }
  if (is_flat(frame) || radius < LEAST_DETAILED_COIN) {
    ay_path_circle(cr, at, 0.97 * radius);
    ay_fill_and_stroke(cr, colour, is_flat(frame) ? ay_side_colour(frame, side) : shade, 0.06 * radius);
  } else {
    fill_lit(cr, at, radius, colour, shade);
    for (int i = 0; i < MILLED_RIDGES; i++)
      ay_path_line(cr, ay_point_polar(at, 0.9 * radius, AY_TURN * i / MILLED_RIDGES),
                   ay_point_polar(at, 0.975 * radius, AY_TURN * i / MILLED_RIDGES));
    ay_stroke(cr, ay_colour_alpha(light, 0.5), 0.045 * radius);
    fill_lit(cr, at, 0.92 * radius, light, ay_colour_mix(colour, black, 0.15));
    fill_lit(cr, at, 0.82 * radius, shade, light);
    fill_lit(cr, at, 0.785 * radius, ay_colour_mix(colour, white, 0.12), ay_colour_mix(colour, black, 0.16));
  }
  if (radius >= LEAST_DETAILED_COIN) {
    draw_ring(cr, at, 0.66 * radius, side, ay_colour_alpha(ink, is_flat(frame) ? 1 : 0.6));
  } else if (side == AY_SIDE_SECOND) {
    ay_path_circle(cr, at, 0.35 * radius);
    ay_fill(cr, ink);
  }
}

void ay_coins_draw_coin(const AyFrame *frame, AyPoint at, double radius, int number, double lift) {
  const AySide side = (number - 1) % 2;
  const double size = radius * (number < 100 ? 0.74 : 0.52);
  ay_coins_draw_blank(frame, at, radius, side, lift);
  if (size >= frame->min_text) {
    g_autofree char *text = g_strdup_printf("%d", number);
    ay_label_at(frame, at, text,
                (AyLabelStyle){.size = size, .colour = engraving(frame, side), .bold = TRUE});
  }
}

void ay_coins_draw_ghost(const AyFrame *frame, AyPoint at, double radius, AyColour colour, gboolean crossed) {
  cairo_t *cr = frame->cr;
  const double width = CLAMP(radius / 14, 1.5, 5), arm = 0.45 * radius;
  ay_path_circle(cr, at, radius);
  ay_fill(cr, ay_colour_alpha(ay_colour_mix(ay_colour(frame, AY_ROLE_SURFACE), colour, crossed ? 0 : 0.25),
                              0.55));
  ay_path_circle(cr, at, radius - width / 2);
  ay_stroke_dashed(cr, colour, width, 2 * width, 2.4 * width);
  for (int way = -1; crossed && way <= 1; way += 2)
    ay_path_line(cr, ay_point_polar(at, -arm, way * G_PI_4), ay_point_polar(at, arm, way * G_PI_4));
  ay_stroke(cr, colour, 1.8 * width);
}

static void draw_pile(const AyFrame *frame, AyPoint foot, double radius, AySide side) {
  cairo_t *cr = frame->cr;
  const double squash = 0.45, layer = 0.4 * radius;
  const AyColour colour = metal(frame, side);
  for (int i = 0; i < PILE_COINS; i++) {
    const AyPoint at = {0.05 * radius * sin(2.4 * i + side), -i * layer};
    cairo_save(cr);
    cairo_translate(cr, foot.x, foot.y);
    cairo_scale(cr, 1, squash);
    ay_path_rounded(cr, (AyRect){at.x - radius, at.y - radius, 2 * radius, 2 * radius + layer}, radius);
    ay_source_linear(cr, (AyPoint){-radius, 0}, ay_colour_mix(colour, black, 0.1), (AyPoint){radius, 0},
                     ay_colour_mix(colour, black, 0.5));
    cairo_fill_preserve(cr);
    ay_stroke(cr, ay_colour_mix(colour, black, 0.6), 0.035 * radius);
    if (i + 1 < PILE_COINS)
      fill_lit(cr, at, radius, ay_colour_mix(colour, white, 0.5), ay_colour_mix(colour, white, 0.25));
    else
      ay_coins_draw_blank(frame, at, radius, side, 0);
    cairo_restore(cr);
  }
}

static void draw_tag(const AyFrame *frame, AyRect tag, AySide side, gboolean active) {
  const double em = ay_frame_em(frame);
  if (active) {
    ay_path_rounded(frame->cr, tag, em);
    ay_fill_and_stroke(frame->cr, ay_side_tint(frame, side), ay_side_colour(frame, side), em / 10);
  }
  ay_label(frame, tag, ay_position_side(frame->position, side).name,
           (AyLabelStyle){.size = 1.1 * em, .colour = ay_side_colour(frame, side), .bold = active});
}

typedef struct {
  AyPoint foot;
  double radius; /* 0 if there is no room for piles */
  AyRect tag;
} Pile;

static Pile pile_of(const AyFrame *frame, const AyCoinsView *self, AySide side) {
  const double em = ay_frame_em(frame), beside = self->box.x - frame->area.x;
  const double bottom = self->box.y + self->box.height, under = frame->area.y + frame->area.height - bottom;
  const gboolean wide = beside >= PILE_ROOM * em;
  if (frame->palette == AY_PALETTE_PRINT || (!wide && under < 1.3 * PILE_ROOM * em))
    return (Pile){0};
  const double radius = wide ? MIN(0.27 * beside, 2.6 * em) : 1.4 * em;
  const double away = wide ? self->box.width / 2 + MIN(beside / 2, 2.4 * radius) : self->box.width / 4;
  const AyPoint foot = {self->centre.x + (side ? away : -away),
                        wide ? ay_rect_centre(self->box).y : bottom + 3.6 * em};
  return (Pile){foot, radius,
                ay_rect_around((AyPoint){foot.x, foot.y + 0.65 * radius + 1.5 * em}, 4.6 * em, 1.8 * em)};
}

void ay_coins_draw_piles(const AyFrame *frame, const AyCoinsView *self, gboolean shows_turn) {
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    const Pile pile = pile_of(frame, self, side);
    if (pile.radius <= 0)
      return;
    draw_pile(frame, pile.foot, pile.radius, side);
    draw_tag(frame, pile.tag, side, shows_turn && ay_position_to_move(frame->position) == side);
  }
}

void ay_coins_draw_stuck(const AyFrame *frame, const AyCoinsView *self, AySide side, double shown) {
  const Pile pile = pile_of(frame, self, side);
  const double em = ay_frame_em(frame), top = pile.tag.y + pile.tag.height;
  const double height = MIN(3.4 * em, frame->area.y + frame->area.height - top);
  if (pile.radius > 0 && height > 1.6 * em)
    /* Translators: this follows a side's name, on the line below. */
    ay_label(frame, (AyRect){pile.foot.x - 2.7 * em, top, 5.4 * em, height}, _("has no room"),
             (AyLabelStyle){1.25 * em, .colour = ay_side_colour(frame, side), .vertical = AY_ALIGN_START,
                            .bold = TRUE, .wrap = TRUE, .optional = TRUE, .fade = 1 - shown});
}
