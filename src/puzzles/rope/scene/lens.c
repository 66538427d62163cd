#include "puzzles/rope/scene/lens.h"

#include "draw/coarse.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/rope/scene/cord.h"
#include "puzzles/rope/scene/globe.h"
#include "puzzles/rope/scene/orbit.h"
#include "puzzles/rope/scene/things.h"

/* In radii of the lens. */
#define GROUND 0.42
#define HEADROOM 0.9
#define CORD 0.062
#define RIM 0.045
#define AISLE 0.09      /* kept free on each side of the measure */
#define WHOLE_BELOW 1.2 /* a smaller body is drawn as itself, a larger one as ground */
#define TALLEST 5.0
#define FLAT_FROM 2000.0   /* the radius from which the ground is a plain box */
#define LEAST_MOVING 0.025 /* smaller things are left out while the view zooms */

#define VIEW_STEP 0.17 /* in metres; the headroom stands for this times a power of two */
#define LEAST_VIEW 1.6e-4

enum {
  LINE_POINTS = 65,
  TUFTS = 26
};

typedef struct {
  guint32 zenith, horizon, turf, soil;
} Scenery;

static const Scenery sceneries[] = {
    [AY_BODY_MARBLE] = {0x9fcdf0, 0xf1f6fb, 0x8fdcdc, 0x3aa9b5},
    [AY_BODY_BASKETBALL] = {0x9fcdf0, 0xf1f6fb, 0xf79a45, 0xd05e18},
    [AY_BODY_MOON] = {0x4a5590, 0xb9c0e0, 0xdddcd8, 0xa3a2a8},
    [AY_BODY_MARS] = {0xdba882, 0xfbe8d0, 0xdd7f4c, 0xb04f2c},
    [AY_BODY_EARTH] = {0x6db9f2, 0xe9f7ff, 0x7cc75a, 0x4c9c48},
    [AY_BODY_JUPITER] = {0x9fb0d4, 0xf7eedd, 0xe2bd8c, 0xbd7445},
    [AY_BODY_SUN] = {0xffb866, 0xfff8d6, 0xffd23f, 0xff8f1f},
    [AY_BODY_OTHER] = {0x9aa8ee, 0xf3ecff, 0x6fdcc6, 0x7d62cf},
};

/* The scale changes in steps, so that the rope is seen to move; between two heights it glides. */
AyRopeLens ay_rope_lens(const AyRopeLayout *layout) {
  const double settled = MAX(layout->state->height, LEAST_VIEW);
  const double view =
      VIEW_STEP * exp2(ceil(log2(settled / VIEW_STEP))) * MAX(layout->height, LEAST_VIEW) / settled;
  AyRopeLens lens = {ay_rect_centre(layout->side),
                     MAX(1, MIN(layout->side.width, layout->side.height) / 2 / (1 + 2 * RIM))};
  lens.scale = HEADROOM * lens.radius / view;
  lens.foot = (AyPoint){lens.centre.x, lens.centre.y + GROUND * lens.radius};
  lens.top = (AyPoint){lens.foot.x, lens.foot.y - layout->height * lens.scale};
  return lens;
}

static AyPoint in_lens(const AyRopeLens *lens, double x, double y) {
  return (AyPoint){lens->centre.x + x * lens->radius, lens->centre.y + y * lens->radius};
}

static void path_ring(cairo_t *cr, const AyRopeLens *lens, double outer) {
  ay_path_circle(cr, lens->centre, outer * lens->radius);
  cairo_new_sub_path(cr);
  cairo_arc_negative(cr, lens->centre.x, lens->centre.y, lens->radius, AY_TURN, 0);
}

static void draw_rim(const AyFrame *frame, const AyRopeLens *lens) {
  cairo_t *cr = frame->cr;
  path_ring(cr, lens, 1 + 1.6 * RIM);
  ay_source_linear(cr, in_lens(lens, -0.7, -0.7), ay_material(frame, 0xfdfdff), in_lens(lens, 0.7, 0.7),
                   ay_material(frame, 0x6c7694));
  cairo_fill(cr);
  path_ring(cr, lens, 1 + 0.6 * RIM);
  ay_source_linear(cr, in_lens(lens, -0.7, -0.7), ay_material(frame, 0x4a5370), in_lens(lens, 0.7, 0.7),
                   ay_material(frame, 0xdde2f0));
  cairo_fill(cr);
}

void ay_rope_draw_lens_back(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeLens *lens) {
  cairo_t *cr = frame->cr;
  const Scenery *scenery = &sceneries[layout->state->body];
  ay_path_circle(cr, lens->centre, (1 + RIM) * lens->radius);
  ay_source_linear(cr, in_lens(lens, 0, -1), ay_material(frame, scenery->zenith), lens->foot,
                   ay_material(frame, scenery->horizon));
  cairo_fill(cr);
  if (layout->state->body != AY_BODY_EARTH)
    return;
  static const AyPoint clouds[] = {{-0.62, -0.2}, {0.6, -0.12}};
  for (gsize i = 0; i < G_N_ELEMENTS(clouds); i++) {
    const AyPoint at = clouds[i];
    ay_path_rounded(cr, ay_rect_around(in_lens(lens, at.x, at.y), 0.42 * lens->radius, 0.1 * lens->radius),
                    lens->radius);
    ay_path_circle(cr, in_lens(lens, at.x - 0.06, at.y - 0.05), 0.085 * lens->radius);
    ay_path_circle(cr, in_lens(lens, at.x + 0.07, at.y - 0.03), 0.065 * lens->radius);
  }
  ay_fill(cr, (AyColour){1, 1, 1, 0.65});
}

/* The point `along` pixels from the measure and `up` pixels above a ground of this radius in pixels. It
 * is worked out from the top, since the centre may be millions of pixels away. */
static AyPoint over_ground(const AyRopeLens *lens, double radius, double along, double up) {
  const double angle = along / radius, half = sin(angle / 2);
  return (AyPoint){lens->foot.x + (radius + up) * sin(angle),
                   lens->foot.y + 2 * radius * half * half - up * cos(angle)};
}

/* The part of the circle `up` pixels above the ground that can be in view. */
static void trace_level(const AyRopeLens *lens, double radius, double up, AyPoint *line) {
  const double reach =
      radius * MIN(G_PI, (radius > FLAT_FROM * lens->radius ? 1.05 : 2.2) * lens->radius / (radius + up));
  for (int i = 0; i < LINE_POINTS; i++)
    line[i] = over_ground(lens, radius, ay_mix(-reach, reach, i / (LINE_POINTS - 1.0)), up);
}

static void draw_ground(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeLens *lens,
                        double radius) {
  cairo_t *cr = frame->cr;
  const Scenery *scenery = &sceneries[layout->state->body];
  if (radius < WHOLE_BELOW * lens->radius) {
    const AyRopeGlobe globe = ay_rope_globe((AyPoint){lens->foot.x, lens->foot.y + radius}, MAX(radius, 1));
    ay_rope_draw_globe(frame, &globe, layout->state->body);
    return;
  }
  static const double depths[] = {0, 0.06, 0.2, 0.38};
  AyPoint line[LINE_POINTS + 1];
  line[LINE_POINTS] = in_lens(lens, 0, 4);
  for (gsize i = 0; i < G_N_ELEMENTS(depths); i++) {
    trace_level(lens, radius, -depths[i] * lens->radius, line);
    const double top = round(line[LINE_POINTS / 2].y);
    if (radius > FLAT_FROM * lens->radius)
      cairo_rectangle(cr, floor(line[0].x), top, ceil(-2 * (line[0].x - lens->foot.x)), ceil(lens->radius));
    else
      ay_path_polygon(cr, line, LINE_POINTS + 1);
    ay_fill(cr, ay_colour_mix(ay_material(frame, scenery->turf), ay_material(frame, scenery->soil),
                              i / (G_N_ELEMENTS(depths) - 1.0)));
  }
  for (int i = 0; i < TUFTS; i++) {
    const double across = 2 * fmod(i * 0.618, 1) - 1, depth = 0.06 + 0.45 * i / TUFTS;
    const AyPoint at = over_ground(lens, radius, across * lens->radius, -depth * lens->radius);
    ay_path_line(cr, at, (AyPoint){at.x + 0.05 * lens->radius, at.y});
  }
  ay_stroke_plainly(cr, (AyColour){1, 1, 1, 0.16}, 0.012 * lens->radius);
}

/* Things stand left and right of the measure in turn, each beyond the smaller ones, so that they keep
 * their places while the view zooms. On a small body there is room for one alone. */
static void draw_things(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeLens *lens,
                        double radius) {
  const AyRopeThing tallest = ay_rope_tallest_thing(layout->height);
  const gboolean cramped = radius < WHOLE_BELOW * lens->radius;
  double taken[2] = {AISLE * lens->radius, AISLE * lens->radius};
  for (AyRopeThing thing = 0; thing <= MIN(tallest + 1, AY_THING_COUNT - 1); thing++) {
    const double height = ay_rope_things[thing].height * lens->scale,
                 width = height * ay_rope_thing_aspect(thing);
    const int side = thing % 2;
    const double along = cramped ? 0 : (side ? 1 : -1) * (taken[side] + width / 2);
    taken[side] += 1.08 * width;
    /* The one that does not fit fades in as it nears the middle, since a scrap of it would only puzzle. */
    const double nearness = thing > tallest ? ay_phase(-fabs(along) / lens->radius, -1.05, -0.85) : 1;
    const double presence = frame->layers ? nearness : round(nearness);
    if (presence <= 0 || height > TALLEST * lens->radius || (cramped && thing != tallest) ||
        (ay_is_coarse(frame) && height < LEAST_MOVING * lens->radius))
      continue;
    const AyPoint foot = over_ground(lens, radius, along, 0);
    cairo_save(frame->cr);
    if (presence < 1) {
      if (radius > FLAT_FROM * lens->radius) {
        cairo_rectangle(frame->cr, floor(foot.x - 0.6 * width), floor(foot.y - 1.1 * height),
                        ceil(1.2 * width), ceil(1.2 * height));
        cairo_clip(frame->cr);
      }
      cairo_push_group(frame->cr);
    }
    cairo_translate(frame->cr, foot.x, foot.y);
    cairo_rotate(frame->cr, along / radius);
    ay_rope_draw_thing(frame, thing, (AyPoint){0, 0}, height);
    if (presence < 1) {
      cairo_pop_group_to_source(frame->cr);
      cairo_paint_with_alpha(frame->cr, presence);
    }
    cairo_restore(frame->cr);
  }
}

static void draw_rope(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeLens *lens,
                      double radius) {
  const double cord = CORD * lens->radius, up = lens->foot.y - lens->top.y + cord / 2;
  AyPoint line[LINE_POINTS];
  if (!layout->state->pulled) {
    trace_level(lens, radius, up, line);
    ay_rope_draw_cord(frame, line, LINE_POINTS, cord);
    return;
  }
  const double ground = radius + cord / 2, rise = up - cord / 2;
  const double straight = sqrt(rise * (2 * ground + rise)), angle = atan2(straight, ground),
               view = (angle < 0.1 ? 1.1 : 2.2) * lens->radius;
  for (int side = -1; side <= 1; side += 2) {
    int count = 2;
    line[0] = (AyPoint){lens->foot.x, lens->foot.y - up};
    line[1] = (AyPoint){line[0].x + side * MIN(straight, view) * cos(angle),
                        line[0].y + MIN(straight, view) * sin(angle)};
    for (; straight < view && count < LINE_POINTS; count++)
      line[count] = over_ground(
          lens, radius,
          side * radius * ay_mix(angle, MIN(G_PI, angle + view / ground), (count - 1.0) / (LINE_POINTS - 2)),
          cord / 2);
    ay_rope_draw_cord(frame, line, count, cord);
  }
  /* The hook that holds it. */
  const AyPoint ring = {lens->top.x, lens->top.y - 0.9 * cord};
  ay_path_line(frame->cr, (AyPoint){ring.x, ring.y - cord}, in_lens(lens, 0, -1));
  ay_path_circle(frame->cr, ring, cord);
  ay_stroke(frame->cr, ay_material(frame, 0x3b4258), 0.3 * cord);
}

static void draw_name(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeLens *lens,
                      AyRopeThing thing) {
  g_autofree char *height = ay_length_format(ay_rope_things[thing].height, 4);
  /* Translators: a thing and its height, such as "Kitten: 15 cm". */
  g_autofree char *text = g_strdup_printf(_("%s: %s"), _(ay_rope_things[thing].name), height);
  ay_rope_draw_tag(frame, ay_rect_around(in_lens(lens, 0, 0.7), 1.35 * lens->radius, 0), text,
                   (AyLabelStyle){.size = MIN(layout->em, 0.13 * lens->radius)});
}

/* The night sky and the rim, with a hole for the view. */
static void draw_mount(const AyFrame *frame, gconstpointer value) {
  const AyRopeBackdrop *backdrop = value;
  const AyRopeLayout layout = ay_rope_still_layout(&backdrop->still);
  const AyRopeLens lens = ay_rope_lens(&layout);
  ay_rope_draw_backdrop(frame, backdrop);
  ay_path_circle(frame->cr, lens.centre, (1 + RIM / 2) * lens.radius);
  cairo_set_operator(frame->cr, CAIRO_OPERATOR_CLEAR);
  cairo_fill(frame->cr);
  cairo_set_operator(frame->cr, CAIRO_OPERATOR_OVER);
  draw_rim(frame, &lens);
}

/* On screen the view is a square that the mount then covers, which costs less than clipping to a circle. */
static void begin_view(const AyFrame *frame, const AyRopeLens *lens) {
  const double side = ceil(2 * lens->radius) + 1;
  cairo_save(frame->cr);
  if (frame->layers)
    cairo_rectangle(frame->cr, floor(lens->centre.x - lens->radius), floor(lens->centre.y - lens->radius),
                    side, side);
  else
    ay_path_circle(frame->cr, lens->centre, (1 + RIM / 2) * lens->radius);
  cairo_clip(frame->cr);
}

static void end_view(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeLens *lens) {
  const double side = 2 * (1 + 1.7 * RIM) * lens->radius;
  const AyRopeBackdrop backdrop = ay_rope_backdrop(layout);
  cairo_restore(frame->cr);
  if (frame->layers)
    AY_DRAW_LAYER_OF(ay_frame_bare(frame), ay_rect_around(lens->centre, side, side), draw_mount, backdrop);
  else
    draw_rim(frame, lens);
}

void ay_rope_draw_lens(const AyFrame *frame, const AyRopeLayout *layout, const AyRopeLens *lens) {
  cairo_t *cr = frame->cr;
  /* Beside a straight side the ground is flat. */
  const double radius = layout->state->corners ? 1e6 * lens->radius : layout->state->radius * lens->scale;
  const AyRopeThing tallest = ay_rope_tallest_thing(layout->height);
  /* On a small body the one thing stands in the middle, so the measure leans out of its way. */
  const double lean = radius < WHOLE_BELOW * lens->radius && !layout->state->pulled
                          ? 0.75 * radius * MIN(1, lens->radius / (radius + lens->foot.y - lens->top.y))
                          : 0;
  begin_view(frame, lens);
  draw_ground(frame, layout, lens, radius);
  draw_things(frame, layout, lens, radius);
  draw_rope(frame, layout, lens, radius);
  ay_draw_dimension(cr, over_ground(lens, radius, lean, 0),
                    over_ground(lens, radius, lean, lens->foot.y - lens->top.y), ay_material(frame, 0xb8231a),
                    MAX(1.2, 0.012 * lens->radius));
  end_view(frame, layout, lens);

  g_autofree char *height = ay_length_format(layout->height, layout->state->pulled ? 5 : 4);
  ay_rope_draw_tag(frame, ay_rect_around(in_lens(lens, 0, -0.72), 1.25 * lens->radius, 0), height,
                   (AyLabelStyle){.size = 0.15 * lens->radius, .bold = TRUE, .role = AY_ROLE_FIRST});
  draw_name(frame, layout, lens, MAX(tallest, AY_THING_HAIR));
}
