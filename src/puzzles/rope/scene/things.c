#include "puzzles/rope/scene/things.h"

#include "draw/shapes.h"
#include "puzzles/rope/scene/globe.h"

#define PRINTED_LINE 0.6 /* pale greys need an outline */
#define UNITS 100.0      /* a picture's height; x = 0 is its middle, y = 0 its top */

/* A path is written as in SVG, with M, L, C and Z, and also E for an ellipse (centre and half-axes) and R
 * for a rectangle (corner and size). A command is repeated while numbers follow. */
typedef struct {
  guint32 colour;
  double line; /* the width of the stroke, or 0 to fill */
  const char *path;
  gboolean mirrored; /* drawn on both sides of the middle */
} Part;

typedef struct {
  double width;
  const Part *parts; /* ends with a NULL path */
} Art;

static const Part hair[] = {
    {0x6b3d1e, 0, "M-130 0 L110 0 110 100 -130 100 C-160 100 -160 0 -130 0"},
    {0x96602f, 14, "M-128 22 L95 22"},
    {0x4a2812, 2.5,
     "M-105 2 C-125 30 -125 70 -105 98 M-65 2 C-85 30 -80 70 -65 98 M-22 2 C-38 30 -44 70 -22 98 M20 2 C0 30 "
     "4 70 20 98 M62 2 C44 30 40 70 62 98"},
    {0xc98f55, 0, "E110 50 30 50"},
    {0x8a5429, 0, "E110 50 9 16"},
    {0},
};

/* From close by a hair looks like a log, so its emblem is a whole strand. */
static const Part strand[] = {
    {0x6b3d1e, 2.6, "M-46 88 C-20 96 18 78 16 52 14 30 -18 30 -18 50 -18 72 30 66 38 38 42 24 38 14 30 8"},
    {0xb57a42, 0.9, "M-46 87.6 C-20 95.6 18 77.6 16 51.6 14 29.6 -18 29.6 -18 49.6"},
    {0},
};

static const Part salt[] = {
    {0xdfe9f2, 0, "M-52 20 L-28 0 54 0 54 78 32 100 -52 100 Z"},
    {0xffffff, 0, "M-52 20 L-28 0 54 0 32 20 Z"},
    {0xb4c6d8, 0, "M32 20 L54 0 54 78 32 100 Z"},
    {0x8298b0, 1.6, "M-52 20 L-28 0 54 0 54 78 32 100 -52 100 Z"},
    {0xffffff, 4, "M-40 52 L-22 32 M-40 70 L-8 34"},
    {0},
};

static const Part ant[] = {
    {0x3c1a10, 4, "M-8 58 L-26 60 -48 98 M0 58 L-6 72 -14 98 M12 56 L32 68 38 98 M48 30 L54 4 76 8"},
    {0x8c3a1c, 0, "E-50 54 34 23 E-12 54 9 8 E8 50 20 13 E46 42 21 18"},
    {0x5c2412, 4.5, "M-4 58 L-18 48 -34 98 M6 58 L12 70 8 98 M16 54 L42 66 60 98 M54 30 L68 8 86 22"},
    {0xc4693c, 0, "E-56 42 16 6 E6 44 9 3"},
    {0xffffff, 0, "E52 39 7 7"},
    {0x1c1010, 0, "E54 39 4 4"},
    {0x2a120a, 2, "M52 52 C56 55 60 54 63 51"},
    {0},
};

static const Part ladybird[] = {
    {0x221c22, 5, "M-40 80 L-52 98 M-5 80 L-8 98 M30 80 L42 98 M70 50 C74 32 82 28 90 30"},
    {0x221c22, 0, "E58 64 25 21"},
    {0xe2352b, 0, "M-78 84 C-80 28 -44 0 -10 0 26 0 56 30 54 84 Z"},
    {0x221c22, 0, "E-48 56 11 11 E-14 26 11 10 E-6 64 10 10 E28 46 9 10"},
    {0xff9d8a, 5, "M-56 32 C-50 22 -42 16 -34 13"},
    {0xffffff, 0, "E68 60 7 7"},
    {0x221c22, 0, "E70 60 3.5 3.5"},
    {0},
};

static const Part die[] = {
    {0xa8201a, 24, "R-38 12 76 76"},
    {0xe0392e, 22, "R-37 12 71 71"},
    {0xe0392e, 0, "R-37 12 71 71"},
    {0xffffff, 0, "E-25 24 9 9 E23 24 9 9 E-1 48 9 9 E-25 72 9 9 E23 72 9 9"},
    {0},
};

static const Part tennis_ball[] = {
    {0xa9c22b, 0, "E0 50 50 50"},
    {0xd5e84a, 0, "E-4 45 44 43"},
    {0xe9f58a, 0, "E-14 26 16 11"},
    {0xffffff, 4.5, "M-33 15 C-8 32 -8 68 -33 85", TRUE},
    {0},
};

static const Part kitten[] = {
    {0xdd8434, 9, "M18 93 C42 97 48 78 40 64"},
    {0xfff3e0, 9, "M41.5 67 L40 63"},
    {0xe8923e, 0,
     "M-17 46 C-25 60 -33 78 -27 94 -25 100 -20 100 0 100 20 100 25 100 27 94 33 78 25 60 17 46 Z"},
    {0xfff3e0, 0, "M-12 50 C-15 66 -7 80 0 84 7 80 15 66 12 50 Z"},
    {0xc26a22, 2.4, "M-24 64 L-18 66 M-27 73 L-20 74 M-28 82 L-22 82", TRUE},
    {0xc9742a, 1.3, "M-15 78 L-14 95 M0 84 L0 96", TRUE},
    {0xfff3e0, 0, "E-7.5 96 7.3 4.2 E-22 97 6.5 3.2", TRUE},
    {0xf2a350, 0, "M-27 28 C-30 16 -29 6 -26 0 -18 2 -11 7 -6 14 Z", TRUE},
    {0xf7b5ae, 0, "M-24 20 C-25.5 14 -25 9 -24 5.5 -19 7.5 -15 10.5 -12.5 14 Z", TRUE},
    {0xf2a350, 0, "M0 10 C18 10 30 21 30 35 30 49 16 56 0 56 -16 56 -30 49 -30 35 -30 21 -18 10 0 10"},
    {0xcf7526, 2.4, "M0 12 L0 21 M-7 13 L-6 19 M-29 33 L-24 34", TRUE},
    {0xfff3e0, 0, "E-5 45 8.5 7 E0 49 8 6", TRUE},
    {0x2b2420, 0, "E-12 33 5.4 6.2", TRUE},
    {0xffffff, 0, "E-13.6 30.6 2 2 E10.4 30.6 2 2 E-10.2 35.6 0.9 0.9 E13.8 35.6 0.9 0.9"},
    {0xe2707a, 0, "M-3.2 39.5 L3.2 39.5 0 43.3 Z"},
    {0x6b4226, 1, "M0 43 C0 48 -5 48.5 -6.5 46", TRUE},
    {0xfffaf0, 0.8, "M-15 43 L-37 40 M-15 46 L-36 48", TRUE},
    {0},
};

static const Part penguin[] = {
    {0xf59a23, 0, "E-11 97 10 3.2", TRUE},
    {0x232838, 0, "M0 0 C-14 0 -19 10 -19 24 -30 44 -31 96 -12 96 L1 96 1 0 Z", TRUE},
    {0x232838, 0, "M-19 32 C-32 42 -38 58 -37 70 -30 66 -24 58 -20 50 Z", TRUE},
    {0xfbfcff, 0, "E0 63 20 31"},
    {0xfbfcff, 0, "E-6.5 20 8 10 E0 32 12 10", TRUE},
    {0x232838, 0, "E-6.5 18 2.2 2.6", TRUE},
    {0xf59a23, 0, "M-5 23 C-2 21 2 21 5 23 L0 30 Z"},
    {0},
};

static const Part child[] = {
    {0x2f4f8f, 8, "M-5 60 L-6 93", TRUE},
    {0xe2453a, 5, "M-5 97.5 L-11 97.5", TRUE},
    {0xb9784c, 4.6, "M-13 32 L-17 45 -16 56 M13 31 L22 24 24 11 M0 20 L0 28"},
    {0xffc531, 0, "M-11 26 L11 26 11 60 -11 60 Z"},
    {0xffc531, 7, "M-9 29 L-14 36 M9 29 L16 28"},
    {0xfff3c9, 3, "M-9.5 42 L9.5 42"},
    {0x2e1c14, 0, "E0 10 11.5 10 E-11 6 4.5 4.5 E11 6 4.5 4.5"},
    {0xc98758, 0, "E0 14.5 9 9"},
    {0x2e1c14, 0, "E-3.4 13.5 1.1 1.3", TRUE},
    {0x6e2a1c, 1, "M-3.4 18 C-2 20.4 2 20.4 3.4 18"},
    {0},
};

static const Part giraffe[] = {
    {0xd59a3a, 3.2, "M-17 60 L-14 80 -15 98 M5 60 L9 80 9 98"},
    {0xf0bb52, 3.6, "M-22 58 L-24 80 -23 98 M1 58 L1 80 0 98"},
    {0x7a4a1e, 1.4, "M-26 52 L-30 70 M15 7 L14 1 M18.5 7 L18.5 1"},
    {0x7a4a1e, 2.6, "M13 11 L-2 42"},
    {0xf0bb52, 0,
     "M-27 56 C-27 46 -12 46 -3 41 L13 9 C16 4 21 5 24 8 L32 13 C33 17 29 18 20 16 L10 50 C10 66 0 66 -10 65 "
     "-20 66 -27 64 -27 56 M14 9 L8 6 11 11 Z"},
    {0xa8642a, 0,
     "E-20 55 3.4 3 E-11 51 3.4 2.8 E-12 60 3.2 2.6 E-3 55 3.4 3.4 E4 47 2.8 3 E5 58 2.2 2.6 E7 37 2.4 2.8 "
     "E11 28 2 2.6 E14.5 20 1.7 2.2"},
    {0x2e1c14, 0, "E21 10 1.1 1.1"},
    {0},
};

static const Part house[] = {
    {0x8f4a38, 0, "R18 4 9 24"},
    {0xfbeed5, 0, "R-40 36 80 64"},
    {0xd2503a, 0, "M-48 39 L0 0 48 39 Z"},
    {0xe0cba6, 0, "R-40 39 80 4"},
    {0x6fb4e6, 0, "R-31 48 15 15 R-31 74 15 15 R-7.5 48 15 15 E0 24 6 6", TRUE},
    {0xffffff, 1.3,
     "R-31 48 15 15 R-31 74 15 15 M-23.5 48 L-23.5 63 M-23.5 74 L-23.5 89 M0 48 L0 63 R-7.5 48 15 15", TRUE},
    {0x2f7a68, 0, "R-7 76 14 24"},
    {0xffd45e, 0, "E4 89 1 1"},
    {0},
};

static const Part lighthouse[] = {
    {0xfdfbf6, 0, "M-7 22 L7 22 13 100 -13 100 Z"},
    {0xd93a2e, 0,
     "M-8 35 L8 35 9 48 -9 48 Z M-10 61 L10 61 11 74 -11 74 Z M-12 87 L12 87 13 100 -13 100 Z M-8 9 L0 0 8 9 "
     "Z"},
    {0xffdf6b, 0, "R-5.5 9 11 10"},
    {0x2e3345, 0, "R-10 19 20 3.4 R-1.5 27 3 5 R-1.5 52 3 5 R-2.5 92 5 8 R-0.5 9 1 10"},
    {0},
};

static const Part big_ben[] = {
    {0xc9a565, 0, "R-7 44 14 56"},
    {0xdfc083, 0, "R-8.4 29 16.8 17 R-7 24 14 6 R-3.6 12 7.2 5"},
    {0x47526b, 0, "M-7.6 24.4 L-3.8 16.6 3.8 16.6 7.6 24.4 Z M-4.2 12.2 L-0.6 4 0 0 0.6 4 4.2 12.2 Z"},
    {0x94733c, 0.9,
     "M-4.2 49 L-4.2 98 M-1.4 49 L-1.4 98 M-4.5 25.6 L-4.5 28 M-1.5 25.6 L-1.5 28 M-1.4 13.4 L-1.4 15.6",
     TRUE},
    {0xdfc083, 0, "R-7.4 59 14.8 1.8 R-7.4 73 14.8 1.8 R-7.4 87 14.8 1.8"},
    {0xfffdf4, 0, "E0 37.5 5.8 5.8"},
    {0x2e3345, 0.9, "E0 37.5 5.8 5.8 M0 33.4 L0 37.5 2.6 39"},
    {0},
};

static const Part eiffel_tower[] = {
    {0x7d5f48, 0,
     "M0.2 0 L-0.4 0 -1.4 10 C-2 40 -6 72 -20 100 L-12 100 C-9 91 -5 88 0.2 88 L0.2 81 -6 81 -3 66 0.2 66 Z",
     TRUE},
    {0x594130, 0, "R-12.5 80.5 25 2.8 R-7.4 63.5 14.8 2.2 R-2.6 11 5.2 2.6"},
    {0xc2a384, 0.4,
     "M-1.4 18 L1.7 25 -2.2 32 2.7 39 -3.4 46 4.2 54 -5 62 M-6 67 L-4.4 72 -8.6 75 -6.4 80 M-11.4 85 L-9.6 "
     "90 -15.4 93 -13 99",
     TRUE},
    {0},
};

static const Part burj_khalifa[] = {
    {0x8fa9c4, 0,
     "M0 0 L0.6 14 1.6 14 1.6 27 3 27 3 42 4.8 42 4.8 60 7 60 7 78 9.6 78 9.6 100 -10 100 -10 86 -7.6 86 "
     "-7.6 69 -5.4 69 -5.4 51 -3.4 51 -3.4 34 -1.8 34 -1.8 20 -0.6 20 Z"},
    {0x56718f, 0, "M0 0 L0.6 14 1.6 14 1.6 27 3 27 3 42 4.8 42 4.8 60 7 60 7 78 9.6 78 9.6 100 1 100 Z"},
    {0xe4eef8, 0.4, "M-1.8 36 L-1.8 100 M-4.6 70 L-4.6 100 M3.6 61 L3.6 100"},
    {0},
};

static const Part fuji[] = {
    {0x66739f, 0, "M-120 100 C-70 78 -34 36 -13 0 L13 0 C34 36 70 78 120 100 Z"},
    {0xffffff, 0, "M-35 33 L-13 0 13 0 35 33 22 27 17 39 6 29 -3 41 -11 28 -22 38 -24 27 Z"},
    {0},
};

static const Part everest[] = {
    {0x7f8499, 0, "M-100 100 L-62 46 -48 54 0 0 30 36 44 28 100 100 Z"},
    {0x5c6178, 0, "M0 0 L30 36 44 28 100 100 14 100 22 70 2 44 Z"},
    {0xffffff, 0, "M-36 40.5 L0 0 2 44 -8 34 -16 48 -23 36 Z M-70 57 L-62 46 -52 52 -60 60 Z"},
    {0xcdd8ee, 0, "M0 0 L30 36 44 28 56 43.5 42 40 32 50 16 36 2 44 Z"},
    {0},
};

static const Art pictures[AY_THING_COUNT] = {
    [AY_THING_HAIR] = {300, hair},
    [AY_THING_SALT] = {110, salt},
    [AY_THING_ANT] = {175, ant},
    [AY_THING_LADYBIRD] = {175, ladybird},
    [AY_THING_DIE] = {100, die},
    [AY_THING_TENNIS_BALL] = {100, tennis_ball},
    [AY_THING_KITTEN] = {84, kitten},
    [AY_THING_PENGUIN] = {76, penguin},
    [AY_THING_PERSON] = {52, child},
    [AY_THING_GIRAFFE] = {66, giraffe},
    [AY_THING_HOUSE] = {96, house},
    [AY_THING_LIGHTHOUSE] = {30, lighthouse},
    [AY_THING_BIG_BEN] = {26, big_ben},
    [AY_THING_EIFFEL_TOWER] = {40, eiffel_tower},
    [AY_THING_BURJ_KHALIFA] = {22, burj_khalifa},
    [AY_THING_FUJI] = {200, fuji},
    [AY_THING_EVEREST] = {190, everest},
    [AY_THING_MOON] = {100, NULL},
};

static void add_ellipse(cairo_t *cr, const double *numbers) {
  cairo_save(cr);
  cairo_translate(cr, numbers[0], numbers[1]);
  cairo_scale(cr, numbers[2], numbers[3]);
  ay_path_circle(cr, (AyPoint){0, 0}, 1);
  cairo_restore(cr);
}

static void add_path(cairo_t *cr, const char *path) {
  char command = 'M';
  for (char *at = (char *)path; *at; at += strspn(at, " ")) {
    if (g_ascii_isalpha(*at))
      command = *at++;
    const int count = command == 'Z' ? 0 : command == 'C' ? 6 : strchr("ER", command) ? 4 : 2;
    double n[6] = {0};
    for (int i = 0; i < count; i++)
      n[i] = g_ascii_strtod(at, &at);
    if (command == 'M')
      cairo_move_to(cr, n[0], n[1]);
    else if (command == 'L')
      cairo_line_to(cr, n[0], n[1]);
    else if (command == 'C')
      cairo_curve_to(cr, n[0], n[1], n[2], n[3], n[4], n[5]);
    else if (command == 'R')
      cairo_rectangle(cr, n[0], n[1], n[2], n[3]);
    else if (command == 'E')
      add_ellipse(cr, n);
    else
      cairo_close_path(cr);
  }
}

double ay_rope_thing_aspect(AyRopeThing thing) {
  return pictures[thing].width / UNITS;
}

static void draw_parts(const AyFrame *frame, const Part *parts, AyPoint foot, double height) {
  cairo_t *cr = frame->cr;
  for (const Part *part = parts; part->path; part++) {
    for (int side = 0; side <= part->mirrored; side++) {
      cairo_save(cr);
      cairo_translate(cr, foot.x, foot.y - height);
      cairo_scale(cr, (side ? -height : height) / UNITS, height / UNITS);
      add_path(cr, part->path);
      if (part->line > 0)
        ay_stroke(cr, ay_material(frame, part->colour), part->line);
      else if (frame->palette == AY_PALETTE_PRINT)
        ay_fill_and_stroke(cr, ay_material(frame, part->colour), ay_colour(frame, AY_ROLE_MUTED),
                           PRINTED_LINE);
      else
        ay_fill(cr, ay_material(frame, part->colour));
      cairo_restore(cr);
    }
  }
}

void ay_rope_draw_thing(const AyFrame *frame, AyRopeThing thing, AyPoint foot, double height) {
  if (height < 1)
    return;
  if (thing == AY_THING_MOON) {
    const AyRopeGlobe moon = ay_rope_globe((AyPoint){foot.x, foot.y - height / 2}, height / 2);
    ay_rope_draw_globe(frame, &moon, AY_BODY_MOON);
    return;
  }
  draw_parts(frame, pictures[thing].parts, foot, height);
}

void ay_rope_draw_emblem(const AyFrame *frame, AyRopeThing thing, AyRect box) {
  const AyRect picture = ay_rect_fit(box, thing == AY_THING_HAIR ? 1 : ay_rope_thing_aspect(thing));
  const AyPoint foot = {ay_rect_centre(picture).x, picture.y + picture.height};
  if (thing == AY_THING_HAIR && picture.height >= 1)
    draw_parts(frame, strand, foot, picture.height);
  else
    ay_rope_draw_thing(frame, thing, foot, picture.height);
}
