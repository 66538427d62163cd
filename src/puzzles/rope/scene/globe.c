#include "puzzles/rope/scene/globe.h"

#include "draw/art.h"
#include "draw/shapes.h"
#include "puzzles/rope/scene/gradient.h"

#define DEGREE (G_PI / 180)
#define USUAL_TILT (17 * DEGREE)
#define USUAL_ROLL (-16 * DEGREE)
#define FACING (-24.0)       /* the longitude in the middle of the picture */
#define CURVE_TOLERANCE 0.25 /* in pixels */
#define CLOUDS_ABOVE 40.0    /* pixels of radius */

enum {
  PATCH_CORNERS = 16,
  MAX_CORNERS = 2 * PATCH_CORNERS,
  OVAL_CORNERS = 6,
  BAND_PIECES = 8,
  SEED = 1957
};

typedef struct {
  guint32 lit, shaded, halo;
} Paint;

static const Paint paints[] = {
    [AY_BODY_MARBLE] = {0xd8fbf6, 0x3aa9b5, 0x7fe3e0}, [AY_BODY_BASKETBALL] = {0xf79a45, 0xd05e18, 0x8a6a70},
    [AY_BODY_MOON] = {0xecebe6, 0xb0aeae, 0x9aa4c8},   [AY_BODY_MARS] = {0xee9a62, 0xc2562f, 0xe8977a},
    [AY_BODY_EARTH] = {0x3fa2ea, 0x1760bd, 0x58b4ff},  [AY_BODY_JUPITER] = {0xf7e9cf, 0xdcbf98, 0xd9b890},
    [AY_BODY_SUN] = {0xfff6b8, 0xff9a1f, 0xffa62b},    [AY_BODY_OTHER] = {0xb9a2f0, 0x7458c9, 0xa78bff},
};

AyRopeGlobe ay_rope_globe(AyPoint centre, double radius) {
  return (AyRopeGlobe){centre, radius, USUAL_TILT, USUAL_ROLL};
}

static AyPoint on_canvas(const AyRopeGlobe *globe, double x, double y) {
  return (AyPoint){globe->centre.x + x * cos(globe->roll) - y * sin(globe->roll),
                   globe->centre.y + x * sin(globe->roll) + y * cos(globe->roll)};
}

AyPoint ay_rope_globe_place(const AyRopeGlobe *globe, AyPoint point) {
  return on_canvas(globe, point.x, point.y * sin(globe->tilt));
}

/* Projects degrees east and north. A place on the far side is moved out past the rim, where it is clipped. */
static gboolean project(const AyRopeGlobe *globe, AyPoint place, AyPoint *point) {
  const double east = (place.x - FACING) * DEGREE, north = place.y * DEGREE, front = cos(north) * cos(east);
  const double x = cos(north) * sin(east), y = front * sin(globe->tilt) - sin(north) * cos(globe->tilt);
  const gboolean seen = front * cos(globe->tilt) + sin(north) * sin(globe->tilt) >= 0;
  const double scale = globe->radius * (seen ? 1 : 1.1 / MAX(hypot(x, y), 1e-9));
  *point = on_canvas(globe, scale * x, scale * y);
  return seen;
}

/* Adds an outline to the path, with its corners rounded by `soft`, from 0 to a half. */
static void add_region(cairo_t *cr, const AyRopeGlobe *globe, const AyPoint *places, int count, double soft) {
  AyPoint at[MAX_CORNERS];
  gboolean seen = FALSE;
  for (int i = 0; i < count; i++)
    seen |= project(globe, places[i], &at[i]);
  if (!seen)
    return;
  cairo_new_sub_path(cr);
  for (int i = 0; i < count; i++) {
    const AyPoint before = at[(i + count - 1) % count], after = at[(i + 1) % count];
    const AyPoint from = ay_point_mix(at[i], before, soft), to = ay_point_mix(at[i], after, soft);
    const AyPoint a = ay_point_mix(from, at[i], 2.0 / 3), b = ay_point_mix(to, at[i], 2.0 / 3);
    cairo_line_to(cr, from.x, from.y);
    if (soft > 0)
      cairo_curve_to(cr, a.x, a.y, b.x, b.y, to.x, to.y);
  }
  cairo_close_path(cr);
}

/* An oval, whose half-axes are in degrees of arc. `random` roughens it, unless it is NULL. */
static void add_patch(cairo_t *cr, const AyRopeGlobe *globe, AyPoint centre, double wide, double high,
                      GRand *random) {
  const int corners = random ? PATCH_CORNERS : OVAL_CORNERS;
  AyPoint places[PATCH_CORNERS];
  for (int i = 0; i < corners; i++) {
    const double angle = AY_TURN * i / corners,
                 size = random ? g_rand_double_range(random, 0.7, 1.2) : 1 / cos(G_PI / corners);
    places[i] = (AyPoint){centre.x + size * wide * cos(angle) / cos(centre.y * DEGREE),
                          centre.y + size * high * sin(angle)};
  }
  add_region(cr, globe, places, corners, 0.5);
}

/* A belt between two latitudes, with `waves` waves of this height round the globe. */
static void add_band(cairo_t *cr, const AyRopeGlobe *globe, double south, double north, double swing,
                     int waves) {
  for (int piece = 0; piece < BAND_PIECES; piece++) {
    AyPoint places[2 * PATCH_CORNERS];
    for (int i = 0; i < PATCH_CORNERS; i++) {
      const double east = 360 * (piece + i / (PATCH_CORNERS - 1.0)) / BAND_PIECES;
      places[i] = (AyPoint){east, south + swing * sin((waves * east + 2 * south) * DEGREE)};
      places[2 * PATCH_CORNERS - 1 - i] =
          (AyPoint){east, MIN(90, north + swing * sin((waves * east + 2 * north) * DEGREE))};
    }
    add_region(cr, globe, places, 2 * PATCH_CORNERS, 0);
  }
}

static AyPoint random_place(GRand *random) {
  const double east = g_rand_double_range(random, -180, 180);
  return (AyPoint){east, asin(g_rand_double_range(random, -0.93, 0.93)) / DEGREE};
}

static void scatter(const AyFrame *frame, const AyRopeGlobe *globe, GRand *random, int count, double wide,
                    double high, guint32 colour, double alpha) {
  for (int i = 0; i < count; i++) {
    const double size = g_rand_double_range(random, 0.35, 1);
    const AyPoint place = random_place(random);
    add_patch(frame->cr, globe, place, size * wide, size * high, random);
  }
  ay_fill(frame->cr, ay_colour_alpha(ay_material(frame, colour), alpha));
}

/* The Earth is seen from two heights only, and each has its picture. */
static void draw_earth(const AyFrame *frame, const AyRopeGlobe *globe) {
  g_autofree char *css = g_strconcat(frame->palette == AY_PALETTE_PRINT
                                         ? ".coast{fill:#eeeeee; stroke:rgb(69,69,69); stroke-width:2.5}"
                                         : "",
                                     globe->radius > CLOUDS_ABOVE ? "" : ".clouds{display:none}", NULL);
  cairo_save(frame->cr);
  cairo_translate(frame->cr, globe->centre.x, globe->centre.y);
  cairo_rotate(frame->cr, globe->roll);
  ay_draw_art(frame, globe->tilt > USUAL_TILT ? "earth/pole" : "earth/side", css,
              ay_rect_around((AyPoint){0, 0}, 2 * globe->radius, 2 * globe->radius));
  cairo_restore(frame->cr);
}

static void draw_craters(const AyFrame *frame, const AyRopeGlobe *globe, GRand *random, int count,
                         guint32 rim, guint32 floor) {
  for (int i = 0; i < count; i++) {
    const AyPoint place = random_place(random);
    const double size = 1.2 + 5 * pow(g_rand_double(random), 3);
    add_patch(frame->cr, globe, (AyPoint){place.x + 0.15 * size, place.y - 0.2 * size}, 1.1 * size,
              1.1 * size, NULL);
    ay_fill(frame->cr, ay_colour_alpha(ay_material(frame, rim), 0.7));
    add_patch(frame->cr, globe, place, size, size, NULL);
    ay_fill(frame->cr, ay_colour_alpha(ay_material(frame, floor), 0.8));
  }
}

static void draw_jupiter(const AyFrame *frame, const AyRopeGlobe *globe) {
  static const struct {
    double south, north;
    guint32 colour;
  } belts[] = {{-80, -52, 0xa8917c}, {-40, -32, 0xc79a6e}, {-21, -8, 0xbd7445},
               {-2, 1, 0xe8c48e},    {8, 20, 0xb4683d},    {27, 33, 0xcf9f70},
               {41, 47, 0xc3a07e},   {56, 70, 0xb39c86},   {77, 92, 0x9a8c84}};
  for (gsize i = 0; i < G_N_ELEMENTS(belts); i++) {
    add_band(frame->cr, globe, belts[i].south, belts[i].north, 0.7, 11);
    ay_fill(frame->cr, ay_material(frame, belts[i].colour));
  }
  add_patch(frame->cr, globe, (AyPoint){-5, -23}, 13, 7.5, NULL);
  ay_fill_and_stroke(frame->cr, ay_material(frame, 0xcf5533), ay_material(frame, 0xf7e9cf),
                     0.025 * globe->radius);
}

static void draw_seams(const AyFrame *frame, const AyRopeGlobe *globe) {
  cairo_t *cr = frame->cr;
  cairo_save(cr);
  cairo_translate(cr, globe->centre.x, globe->centre.y);
  cairo_rotate(cr, 0.5);
  cairo_scale(cr, globe->radius, globe->radius);
  cairo_arc(cr, 2.6, 0, 2.75, G_PI - 0.4, G_PI + 0.4);
  cairo_new_sub_path(cr);
  cairo_arc(cr, 0, -2.6, 2.75, G_PI_2 - 0.4, G_PI_2 + 0.4);
  ay_path_circle(cr, (AyPoint){-1.35, 0}, 0.78);
  ay_path_circle(cr, (AyPoint){1.25, 0}, 0.88);
  ay_stroke(cr, ay_material(frame, 0x3a1c0c), 0.045);
  cairo_restore(cr);
}

static void draw_surface(const AyFrame *frame, const AyRopeGlobe *globe, AyRopeBody body) {
  g_autoptr(GRand) random = g_rand_new_with_seed(SEED);
  switch (body) {
  case AY_BODY_MARBLE:
    add_band(frame->cr, globe, -22, -2, 26, 2);
    ay_fill(frame->cr, ay_colour_alpha(ay_material(frame, 0x1c56c9), 0.85));
    add_band(frame->cr, globe, 4, 15, 26, 2);
    ay_fill(frame->cr, ay_material(frame, 0xffc83d));
    add_band(frame->cr, globe, 22, 36, 26, 2);
    ay_fill(frame->cr, ay_colour_alpha(ay_material(frame, 0xe8452f), 0.9));
    break;
  case AY_BODY_BASKETBALL:
    draw_seams(frame, globe);
    break;
  case AY_BODY_MOON:
    scatter(frame, globe, random, 26, 22, 17, 0x77798a, 0.4);
    draw_craters(frame, globe, random, 90, 0xffffff, 0x9897a0);
    break;
  case AY_BODY_MARS:
    scatter(frame, globe, random, 26, 28, 10, 0x7c3420, 0.4);
    draw_craters(frame, globe, random, 36, 0xf7bd90, 0xa84a2a);
    add_band(frame->cr, globe, 70, 95, 2, 5);
    ay_fill(frame->cr, ay_material(frame, 0xfdf3ec));
    break;
  case AY_BODY_EARTH:
    draw_earth(frame, globe);
    break;
  case AY_BODY_JUPITER:
    draw_jupiter(frame, globe);
    break;
  case AY_BODY_SUN:
    scatter(frame, globe, random, 260, 5, 4, 0xff8a00, 0.16);
    scatter(frame, globe, random, 160, 4, 3, 0xfffbd8, 0.3);
    scatter(frame, globe, random, 12, 2.6, 2, 0x9c3c06, 0.8);
    break;
  case AY_BODY_OTHER:
    scatter(frame, globe, random, 24, 26, 13, 0x5fd6c0, 0.75);
    draw_craters(frame, globe, random, 24, 0xe2d6ff, 0x6a50b8);
    break;
  }
}

/* Light from the upper left, and dusk towards the lower right. */
static void draw_light(const AyFrame *frame, const AyRopeGlobe *globe, AyRopeBody body) {
  const double radius = globe->radius, dusk = frame->palette == AY_PALETTE_PRINT ? 0.2 : 0.62;
  const AyPoint light = {globe->centre.x - 0.36 * radius, globe->centre.y - 0.42 * radius};
  cairo_pattern_t *pattern =
      cairo_pattern_create_radial(light.x, light.y, 0, light.x, light.y, 1.56 * radius);
  cairo_pattern_add_color_stop_rgba(pattern, 0, 1, 1, 1, body == AY_BODY_MARBLE ? 0.8 : 0.24);
  cairo_pattern_add_color_stop_rgba(pattern, 0.4, 1, 1, 1, 0);
  cairo_pattern_add_color_stop_rgba(pattern, 0.55, 0.02, 0.03, 0.16, 0);
  cairo_pattern_add_color_stop_rgba(pattern, 0.8, 0.02, 0.03, 0.16, 0.36 * dusk);
  cairo_pattern_add_color_stop_rgba(pattern, 1, 0.02, 0.03, 0.16, dusk);
  cairo_set_source(frame->cr, pattern);
  cairo_pattern_destroy(pattern);
  ay_rope_gradient_disc(frame, globe->centre, radius + 1);
}

void ay_rope_draw_globe(const AyFrame *frame, const AyRopeGlobe *globe, AyRopeBody body) {
  ay_rope_begin_disc(frame, globe->centre, globe->radius);
  cairo_set_tolerance(frame->cr, CURVE_TOLERANCE);
  ay_source_ball(frame->cr, globe->centre, globe->radius, ay_material(frame, paints[body].lit),
                 ay_material(frame, paints[body].shaded));
  ay_rope_gradient_disc(frame, globe->centre, globe->radius + 1);
  draw_surface(frame, globe, body);
  if (body != AY_BODY_SUN)
    draw_light(frame, globe, body);
  ay_rope_end_disc(frame, globe->centre, globe->radius);
}

AyColour ay_rope_ground_colour(const AyFrame *frame, AyRopeBody body) {
  if (frame->palette == AY_PALETTE_PRINT)
    return ay_colour(frame, AY_ROLE_WHY_TINT);
  /* At dusk, so that white lines read on it. */
  return ay_colour_mix(ay_material(frame, paints[body].shaded), ay_material(frame, 0x0b1030), 0.3);
}

void ay_rope_draw_halo(const AyFrame *frame, const AyRopeGlobe *globe, AyRopeBody body, double reach) {
  static const AyPoint stops[] = {{0, 0.75}, {0.12, 0.36}, {0.45, 0.1}, {1, 0}};
  if (frame->palette == AY_PALETTE_PRINT)
    return;
  const AyColour colour = ay_material(frame, paints[body].halo);
  const double strength = body == AY_BODY_SUN ? 1.3 : body == AY_BODY_EARTH ? 1 : 0.45;
  cairo_pattern_t *pattern =
      cairo_pattern_create_radial(globe->centre.x, globe->centre.y, globe->radius, globe->centre.x,
                                  globe->centre.y, globe->radius + reach);
  for (gsize i = 0; i < G_N_ELEMENTS(stops); i++)
    cairo_pattern_add_color_stop_rgba(pattern, stops[i].x, colour.red, colour.green, colour.blue,
                                      strength * stops[i].y);
  cairo_set_source(frame->cr, pattern);
  cairo_pattern_destroy(pattern);
  ay_rope_gradient_disc(frame, globe->centre, globe->radius + reach);
}
