#include "puzzles/logic/scene/lamp.h"

#include "draw/shapes.h"

/* Lengths are in radii of the bulb, from its centre. */
#define SOCKET 1.72
#define NECK 0.4
#define NECK_TOP 1.2
#define HALO 1.75
#define RAY_START 1.2
#define RAY_END 1.42

#define GLASS 0xdfe9ef
#define GLOW 0xffcf3f
#define GLOW_CORE 0xfffbe0
#define FILAMENT 0xe2600a
#define BRASS_LIGHT 0xf0d48a
#define BRASS_DARK 0x9a7326
#define STEEL_LIGHT 0xe6e6ea
#define STEEL_DARK 0x7d7d88
#define CASE_LIGHT 0x66646f
#define CASE_DARK 0x24222b
#define COPPER_LIGHT 0xf3ac6e
#define COPPER_DARK 0xa9561c

enum {
  RAYS = 7,
  COILS = 4,
  THREADS = 3
};

static void draw_light(const AyFrame *frame, double light) {
  cairo_t *cr = frame->cr;
  const AyColour glow = ay_material(frame, GLOW);
  if (frame->palette != AY_PALETTE_PRINT) {
    cairo_pattern_t *halo = cairo_pattern_create_radial(0, 0, 0.8, 0, 0, HALO);
    cairo_pattern_add_color_stop_rgba(halo, 0, glow.red, glow.green, glow.blue, 0.6 * light);
    cairo_pattern_add_color_stop_rgba(halo, 1, glow.red, glow.green, glow.blue, 0);
    cairo_set_source(cr, halo);
    cairo_pattern_destroy(halo);
    ay_path_circle(cr, (AyPoint){0, 0}, HALO);
    cairo_fill(cr);
  }
  for (int i = 0; i < RAYS; i++) {
    const double angle = -G_PI_2 + (i - (RAYS - 1) / 2.0) * AY_TURN / 10;
    ay_path_line(cr, ay_point_polar((AyPoint){0, 0}, RAY_START, angle),
                 ay_point_polar((AyPoint){0, 0}, ay_mix(RAY_START, RAY_END, light), angle));
  }
  ay_stroke(cr, ay_colour_alpha(ay_colour_mix(ay_colour(frame, AY_ROLE_HINT), glow, 0.45), light), 0.08);
}

static void draw_glass(const AyFrame *frame, double light) {
  cairo_t *cr = frame->cr;
  const AyColour unlit = ay_colour_mix(ay_colour(frame, AY_ROLE_SURFACE), ay_material(frame, GLASS),
                                       ay_palette_is_dark(frame->palette) ? 0.14 : 0.9);
  cairo_move_to(cr, -NECK, NECK_TOP + 0.1);
  cairo_curve_to(cr, -NECK, 0.95, -0.58, 0.85, -0.766, 0.643);
  cairo_arc(cr, 0, 0, 1, AY_TURN * 140 / 360, AY_TURN * 400 / 360);
  cairo_curve_to(cr, 0.58, 0.85, NECK, 0.95, NECK, NECK_TOP + 0.1);
  cairo_close_path(cr);
  ay_source_ball(cr, (AyPoint){0, 0.1}, 1.15,
                 ay_colour_mix(ay_colour_mix(unlit, (AyColour){1, 1, 1, 1},
                                             ay_palette_is_dark(frame->palette) ? 0.12 : 0.8),
                               ay_material(frame, GLOW_CORE), light),
                 ay_colour_mix(unlit, ay_material(frame, GLOW), light));
  cairo_fill_preserve(cr);
  ay_stroke(cr, ay_colour_mix(ay_colour(frame, AY_ROLE_MUTED), ay_material(frame, BRASS_DARK), light), 0.04);
  cairo_arc(cr, 0, 0, 0.78, 0.55 * AY_TURN, 0.68 * AY_TURN);
  ay_stroke(cr, (AyColour){1, 1, 1, 0.7}, 0.1);
}

static void draw_filament(const AyFrame *frame, double light) {
  cairo_t *cr = frame->cr;
  const double half = 0.34, coil = 2 * half / COILS;
  for (int side = -1; side <= 1; side += 2)
    ay_path_line(cr, (AyPoint){0.12 * side, NECK_TOP}, (AyPoint){half * side, 0.1});
  ay_stroke(cr, ay_material(frame, STEEL_DARK), 0.035);
  cairo_move_to(cr, -half, 0.1);
  for (int i = 0; i < COILS; i++)
    cairo_rel_curve_to(cr, 1.7 * coil, -0.36, -0.7 * coil, -0.36, coil, 0);
  ay_stroke(cr, ay_colour_mix(ay_colour(frame, AY_ROLE_MUTED), ay_material(frame, FILAMENT), light),
            ay_mix(0.035, 0.06, light));
}

static void fill_metal(const AyFrame *frame, AyRect rect, double radius, gboolean upright, guint32 lit,
                       guint32 shaded) {
  ay_path_rounded(frame->cr, rect, radius);
  ay_source_linear(frame->cr, (AyPoint){rect.x, rect.y}, ay_material(frame, lit),
                   upright ? (AyPoint){rect.x + rect.width, rect.y} : (AyPoint){rect.x, rect.y + rect.height},
                   ay_material(frame, shaded));
  cairo_fill(frame->cr);
}

void ay_draw_lamp(const AyFrame *frame, AyPoint socket, double radius, double light) {
  cairo_t *cr = frame->cr;
  if (radius < 1)
    return;
  cairo_save(cr);
  cairo_translate(cr, socket.x, socket.y - SOCKET * radius);
  cairo_scale(cr, radius, radius);
  if (light > 0)
    draw_light(frame, light);
  draw_glass(frame, light);
  draw_filament(frame, light);
  for (int i = 0; i < THREADS; i++)
    fill_metal(frame, (AyRect){-NECK - 0.04, NECK_TOP + 0.12 * i, 2 * NECK + 0.08, 0.135}, 0.07, TRUE,
               BRASS_LIGHT, BRASS_DARK);
  fill_metal(frame, (AyRect){-0.62, SOCKET - 0.17, 1.24, 0.36}, 0.1, TRUE, STEEL_DARK, CASE_LIGHT);
  cairo_restore(cr);
}

void ay_draw_battery(const AyFrame *frame, AyRect rect) {
  const double height = rect.height, sign = 0.17 * height, y = rect.y + height / 2;
  const AyPoint plus = {rect.x + 0.5 * height, y}, minus = {rect.x + rect.width - 0.5 * height, y};
  ay_draw_shadow(frame, rect, 0.15 * height, 0.1 * height);
  fill_metal(frame, (AyRect){rect.x - 0.16 * height, y - 0.2 * height, 0.3 * height, 0.4 * height},
             0.07 * height, FALSE, STEEL_LIGHT, STEEL_DARK);
  fill_metal(frame, rect, 0.15 * height, FALSE, ay_palette_is_dark(frame->palette) ? STEEL_DARK : CASE_LIGHT,
             ay_palette_is_dark(frame->palette) ? CASE_LIGHT : CASE_DARK);
  fill_metal(frame, (AyRect){rect.x, rect.y, height, height}, 0.15 * height, FALSE, COPPER_LIGHT,
             COPPER_DARK);
  ay_path_line(frame->cr, (AyPoint){plus.x - sign, y}, (AyPoint){plus.x + sign, y});
  ay_path_line(frame->cr, (AyPoint){plus.x, y - sign}, (AyPoint){plus.x, y + sign});
  ay_path_line(frame->cr, (AyPoint){minus.x - sign, y}, (AyPoint){minus.x + sign, y});
  ay_stroke(frame->cr, (AyColour){1, 1, 1, 1}, 0.09 * height);
}
