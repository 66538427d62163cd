#include "puzzles/pizza/scene/food.h"

#include "draw/shapes.h"

enum {
  BURNT = 0x7a4318,
  CRUST_EDGE = 0xc27c30,
  CRUST = 0xdfa04d,
  CRUST_LIT = 0xefc078,
  SAUCE = 0xc93c1d,
  CHEESE_EDGE = 0xf4b942,
  CHEESE = 0xfbd469,
  MELTED = 0xffe9a6,
  BROWNED = 0xe89a35,
  SALAMI_EDGE = 0x96231a,
  SALAMI = 0xc4382a,
  FAT = 0xeb8a6a,
  BASIL = 0x3f8a36,
  BASIL_VEIN = 0x8cc66f,
  OLIVE = 0x3a3230,
  HERB = 0x5f7a2a,
};

/* Lengths are shares of the track's depth. */
#define THICKNESS 0.02
#define SAUCE_OUT 0.89
#define CHEESE_OUT 0.85
#define WAVE_HEIGHT 0.011
#define LARGEST_SALAMI 0.075
#define SALAMI_PITCH 2.2 /* in radii */
#define FINE_DEPTH 60.0  /* pixels; a smaller pizza goes without its specks */
#define CUT_MARGIN 1.6   /* in radii of a topping: nearer to a cut, it may lie on it */
#define GOLDEN 0.6180339887498949

enum {
  MOST_COUNTED = 30 /* above this size a slice has one piece of salami, whose area is the size */
};

typedef struct {
  const AyFrame *frame;
  const AyPizzaTrack *track;
  AyPizzaSpan span;
} Brush;

/* Things strewn evenly over the whole pizza. They stay where they are when the cuts move. */
typedef struct {
  int count; /* on a round pizza */
  double radius, inner, outer;
  guint32 colour;
  double alpha;
  gboolean garnish; /* instead of plain spots */
} Sprinkle;

/* From 0 to 1, and always the same for a seed. */
static double noise(guint32 seed) {
  seed = (seed ^ 61U) * 0x9E3779B1U;
  seed = (seed ^ seed >> 15) * 0x85EBCA6BU;
  return (seed ^ seed >> 13) / (double)G_MAXUINT32;
}

static void paint_salami(const AyFrame *frame, AyPoint at, double radius, double angle) {
  enum {
    SPECKS = 7
  };
  cairo_t *cr = frame->cr;
  ay_path_circle(cr, (AyPoint){at.x, at.y + 0.09 * radius}, 1.06 * radius);
  ay_fill(cr, ay_material(frame, BROWNED));
  ay_path_circle(cr, at, radius);
  ay_fill(cr, ay_material(frame, SALAMI_EDGE));
  ay_path_circle(cr, at, 0.87 * radius);
  ay_fill(cr, ay_material(frame, SALAMI));
  for (int i = 0; i < SPECKS; i++)
    ay_path_circle(cr,
                   ay_point_polar(at, 0.7 * radius * sqrt((i + 0.4) / SPECKS), angle + AY_TURN * GOLDEN * i),
                   radius * (0.06 + 0.06 * noise(i)));
  ay_fill(cr, ay_material(frame, FAT));
}

static void paint_basil(const AyFrame *frame, AyPoint at, double radius, double angle) {
  cairo_t *cr = frame->cr;
  cairo_save(cr);
  cairo_translate(cr, at.x, at.y);
  cairo_rotate(cr, angle);
  cairo_scale(cr, radius, radius);
  cairo_move_to(cr, -0.9, 0);
  cairo_curve_to(cr, -0.8, -0.75, 0.3, -0.7, 1, 0);
  cairo_curve_to(cr, 0.3, 0.6, -0.8, 0.75, -0.9, 0);
  ay_fill(cr, ay_material(frame, BASIL));
  ay_path_line(cr, (AyPoint){-0.95, 0}, (AyPoint){0.6, -0.02});
  ay_stroke(cr, ay_material(frame, BASIL_VEIN), 0.07);
  cairo_restore(cr);
}

static void paint_olive(const AyFrame *frame, AyPoint at, double radius) {
  ay_path_circle(frame->cr, at, 0.72 * radius);
  ay_stroke(frame->cr, ay_material(frame, OLIVE), 0.56 * radius);
}

/* One lattice carries all the garnish, so that no piece lies on another. */
static void paint_garnish(const AyFrame *frame, AyPoint at, double radius, double angle, int index) {
  if (index % 7 == 3)
    paint_olive(frame, at, 0.38 * radius);
  else if (index % 7 == 1 || index % 7 == 5)
    paint_basil(frame, at, 0.9 * radius, angle);
  else
    paint_salami(frame, at, radius, angle);
}

/* A sunflower's spiral, as (along, out). On a straight pizza it is unrolled, and a ring lies on both crusts.
 */
static AyPoint lattice_point(const Sprinkle *kind, gboolean round, int index, int count, double offset) {
  const double even = (index + 0.5) / count, turned = fmod(offset + index * GOLDEN, 1);
  if (round)
    return (AyPoint){turned, ay_mix(kind->inner, kind->outer, sqrt(even))};
  const double out = ay_mix(kind->inner > 0 ? kind->inner : 1 - kind->outer, kind->outer, turned);
  return (AyPoint){even, kind->inner > 0 && index % 2 ? 1 - out : out};
}

static void sprinkle(const Brush *brush, const Sprinkle *kind, guint32 seed) {
  const AyPizzaTrack *track = brush->track;
  cairo_t *cr = brush->frame->cr;
  const int count =
      track->round ? kind->count : (int)lround(kind->count * track->length / track->depth / G_PI);
  const double middle = ay_pizza_middle(brush->span);
  ay_source(cr, ay_colour_alpha(ay_material(brush->frame, kind->colour), kind->alpha));
  for (int i = 0; i < count; i++) {
    const AyPoint point = lattice_point(kind, track->round, i, count, noise(seed));
    const double chance = noise(seed * 1000 + i);
    const double radius = kind->radius * track->depth * (kind->garnish ? 0.92 + 0.16 * chance : 0.4 + chance);
    const double away = fabs(track->round ? remainder(point.x - middle, 1) : point.x - middle);
    const double beyond = ay_pizza_width(track, (AyPizzaSpan){brush->span.to - middle, away}, point.y);
    const gboolean on_a_cut = beyond > -CUT_MARGIN * radius;
    /* Clipping is slow, so only garnish is cut through. A spot there is left out. */
    if (beyond > CUT_MARGIN * radius || (on_a_cut && !kind->garnish))
      continue;
    const AyPoint at = ay_pizza_place(track, point.x, point.y);
    if (!kind->garnish) {
      ay_path_circle(cr, at, radius);
      cairo_fill(cr);
      continue;
    }
    cairo_save(cr);
    if (on_a_cut) {
      ay_pizza_path_slice(cr, track, brush->span, 1);
      cairo_clip(cr);
    }
    paint_garnish(brush->frame, at, radius, AY_TURN * (chance + (track->round ? track->shift : 0)), i);
    cairo_restore(cr);
  }
}

static void path_wave(const Brush *brush, double from, double to, double out) {
  const AyPizzaTrack *track = brush->track;
  const double reach = track->length / track->depth; /* a whole turn if it is round, so that the ends meet */
  const int steps = 2 + (int)(fabs(to - from) * MIN(track->length / 4, 60 * reach));
  for (int i = 0; i <= steps; i++) {
    const double along = ay_mix(from, to, (double)i / steps), phase = reach * along;
    const double wave = sin(13 * phase) + 0.7 * sin(23 * phase + 1) + 0.4 * sin(37 * phase + 2);
    const AyPoint point = ay_pizza_place(track, along, out + WAVE_HEIGHT * wave);
    cairo_line_to(brush->frame->cr, point.x, point.y);
  }
}

static void paint_cheese(const Brush *brush, double out, guint32 colour) {
  path_wave(brush, brush->span.from, brush->span.to, out);
  if (brush->track->round)
    cairo_line_to(brush->frame->cr, brush->track->origin.x, brush->track->origin.y);
  else
    path_wave(brush, brush->span.to, brush->span.from, 1 - out);
  ay_fill(brush->frame->cr, ay_material(brush->frame, colour));
}

static void paint_dough(const Brush *brush) {
  static const struct {
    double out;
    guint32 colour;
  } bands[] = {{1, CRUST_EDGE}, {0.985, CRUST},      {0.96, CRUST_LIT},
               {0.93, CRUST},   {0.902, CRUST_EDGE}, {SAUCE_OUT, SAUCE}};
  for (gsize i = 0; i < G_N_ELEMENTS(bands); i++) {
    ay_pizza_path_slice(brush->frame->cr, brush->track, brush->span, bands[i].out);
    ay_pizza_path_slice(brush->frame->cr, brush->track, brush->span, 0.8); /* the cheese hides the middle */
    cairo_set_fill_rule(brush->frame->cr, CAIRO_FILL_RULE_EVEN_ODD);
    ay_fill(brush->frame->cr, ay_material(brush->frame, bands[i].colour));
  }
  cairo_set_fill_rule(brush->frame->cr, CAIRO_FILL_RULE_WINDING);
  paint_cheese(brush, CHEESE_OUT, CHEESE_EDGE);
  paint_cheese(brush, CHEESE_OUT - 0.025, CHEESE);
}

/* Salami lies in rows across a slice, the first of them just inside `top`. */
typedef struct {
  double top, radius;
  int rows, room;
} Packing;

static double row_out(const Packing *packing, int row) {
  return packing->top - packing->radius * (1 + SALAMI_PITCH * row);
}

static int row_room(const Brush *brush, const Packing *packing, int row) {
  const double out = row_out(packing, row);
  if (out < packing->radius + (brush->track->round ? 0.05 : 1 - CHEESE_OUT))
    return 0;
  return (int)(ay_pizza_width(brush->track, brush->span, out) /
               (SALAMI_PITCH * packing->radius * brush->track->depth));
}

static Packing pack(const Brush *brush, int pieces, double top) {
  for (double radius = LARGEST_SALAMI;; radius *= 0.94) {
    Packing packing = {top, radius};
    for (; row_room(brush, &packing, packing.rows) > 0; packing.rows++)
      packing.room += row_room(brush, &packing, packing.rows);
    if (packing.room >= pieces)
      return packing;
  }
}

static void paint_size_as_salami(const Brush *brush, const AyPizzaLayout *layout, int slice) {
  const gint64 size = layout->state.cutting->sizes[slice], largest = layout->largest;
  const gboolean counted = largest <= MOST_COUNTED;
  const Packing packing = pack(brush, counted ? (int)largest : 1, layout->figures ? 0.64 : 0.8);
  const double radius =
      packing.radius * brush->track->depth * (counted ? 1 : sqrt((double)size / (double)largest));
  int left = counted ? (int)size : size > 0;
  for (int row = packing.rows - 1; row >= 0; row--) {
    const int pieces = MIN(row_room(brush, &packing, row), left / (row + 1));
    const double out = row_out(&packing, row);
    const double step = SALAMI_PITCH * radius / ay_pizza_width(brush->track, (AyPizzaSpan){0, 1}, out);
    for (int i = 0; i < pieces; i++)
      paint_salami(
          brush->frame,
          ay_pizza_place(brush->track, ay_pizza_middle(brush->span) + step * (i - (pieces - 1) / 2.0), out),
          radius, AY_TURN * (brush->span.from + noise(left + i)));
    left -= pieces;
  }
}

void ay_pizza_paint_base(const AyFrame *frame, const AyPizzaTrack *track, AyPizzaSpan span) {
  AyPizzaTrack lowered = *track;
  lowered.origin.y += 1.8 * THICKNESS * track->depth;
  ay_pizza_path_slice(frame->cr, &lowered, span, 1);
  ay_fill(frame->cr, (AyColour){0.15, 0.07, 0, frame->palette == AY_PALETTE_PRINT ? 0 : 0.16});
  lowered.origin.y = track->origin.y + THICKNESS * track->depth;
  ay_pizza_path_slice(frame->cr, &lowered, span, 1);
  ay_fill(frame->cr, ay_colour_mix(ay_material(frame, CRUST_EDGE), ay_material(frame, BURNT), 0.45));
}

static void paint_surface(const Brush *brush, const AyPizzaLayout *layout) {
  static const Sprinkle specks[] = {
      {46, 0.06, 0, 0.74, MELTED, 0.55},
      {70, 0.02, 0, 0.8, BROWNED, 0.35},
      {150, 0.004, 0, 0.82, HERB, 0.7},
      {60, 0.011, 0.91, 0.98, BURNT, 0.22},
  };
  static const Sprinkle garnish = {30, LARGEST_SALAMI, 0, 0.76, .garnish = TRUE};
  paint_dough(brush);
  for (guint i = 0; brush->track->depth >= FINE_DEPTH && i < G_N_ELEMENTS(specks); i++)
    sprinkle(brush, &specks[i], i + 1);
  /* The garnish would get in the way of a pencil on paper, and of the reason. */
  if (!layout->toppings && !layout->explained && brush->frame->palette != AY_PALETTE_PRINT)
    sprinkle(brush, &garnish, 0);
}

static void paint_cut(const AyFrame *frame, const AyPizzaLayout *layout, const AyPizzaTrack *track,
                      double along) {
  ay_path_line(frame->cr, ay_pizza_place(track, along, 0), ay_pizza_place(track, along, 1));
  ay_stroke(frame->cr,
            frame->palette == AY_PALETTE_PRINT ? ay_colour(frame, AY_ROLE_INK) : ay_material(frame, BURNT),
            MAX(0.7, MIN(0.008 * track->depth, 0.1 * track->length / layout->state.cutting->count)));
}

void ay_pizza_paint_top(const AyFrame *frame, const AyPizzaLayout *layout, const AyPizzaTrack *track,
                        int slice) {
  const Brush brush = {frame, track, ay_pizza_span(layout, slice)};
  paint_surface(&brush, layout);
  if (layout->toppings && !layout->explained)
    paint_size_as_salami(&brush, layout, slice);
  paint_cut(frame, layout, track, brush.span.from);
  paint_cut(frame, layout, track, brush.span.to);
}

void ay_pizza_paint_uncut(const AyFrame *frame, const AyPizzaLayout *layout) {
  const Brush brush = {frame, &layout->track, {0, 1}};
  ay_pizza_paint_base(frame, brush.track, brush.span);
  paint_surface(&brush, layout);
}

void ay_pizza_paint_cuts(const AyFrame *frame, const AyPizzaLayout *layout) {
  const int count = layout->state.cutting->count;
  for (int slice = 0; layout->toppings && !layout->explained && slice < count; slice++)
    paint_size_as_salami(&(Brush){frame, &layout->track, ay_pizza_span(layout, slice)}, layout, slice);
  for (int cut = 0; cut <= count; cut++)
    paint_cut(frame, layout, &layout->track, layout->cuts[cut]);
}

void ay_pizza_paint_emblem(const AyFrame *frame) {
  static const double cuts[] = {0.04, 0.21, 0.42, 0.56, 0.8, 1.04};
  for (gsize i = 0; i + 1 < G_N_ELEMENTS(cuts); i++) {
    AyPizzaTrack track = {TRUE, {48, 52}, AY_TURN * 40, 40};
    const Brush brush = {frame, &track, {cuts[i], cuts[i + 1]}};
    track.origin = ay_pizza_place(&track, ay_pizza_middle(brush.span), i == 0 ? 0.26 : 0.06);
    paint_dough(&brush);
    paint_salami(frame, ay_pizza_place(&track, ay_pizza_middle(brush.span), 0.53), 7, (double)i);
  }
}
