#include "puzzles/chess/scene/pieces.h"

#include "draw/shapes.h"

/* A man is drawn in a square of 100 units, with x from its axis and y from the top. */
#define UNITS 100.0
#define FLOOR 90.0
#define OUTLINE 2.3
#define LEAST_OUTLINE 0.7 /* in pixels */
#define LEAST_DETAIL 26.0 /* the size in pixels below which carving is left out */

enum {
  MAX_PARTS = 12,
  MAX_POINTS = 64
};

typedef enum {
  PART_END,
  PART_TURNED, /* the path is the right half of the profile, from the top down */
  PART_CARVED, /* the path is the whole outline */
  PART_BALL,   /* the path is a centre and a point on the rim; one off the axis has a twin */
  PART_GROOVE, /* the path is a line cut into the wood */
} PartKind;

/* A path is a list of points. One after "C" starts three that make a curve; any other ends a straight line.
 */
typedef struct {
  PartKind kind;
  const char *path;
} Part;

// clang-format off
#define WIDE_FOOT \
  {PART_TURNED, "17,74 C 21,74 22,77 20.5,80"}, {PART_TURNED, "21,80 C 26,80 27.5,83 27.5,87 27.5,88.5 C 27.5,90 27,90 25,90"}

static const Part designs[AY_CHESS_KINDS][MAX_PARTS] = {
  [AY_CHESS_KING] = {
    {PART_TURNED, "3.8,5 2.9,11 9.5,10 9.5,17.6 2.9,16.6 3.6,25"},
    {PART_TURNED, "0,23 C 6,23 10,25 11,29"},
    {PART_TURNED, "9,53 C 9,62 12,70 17,74.5"},
    {PART_TURNED, "0,30 C 6,26 22,24 22,33 C 22,39 14,42 11.5,49"},
    {PART_GROOVE, "0,30.5 0,48"},
    {PART_TURNED, "14,48.5 C 18.5,48.5 18.5,54.5 14,54.5"},
    WIDE_FOOT},
  [AY_CHESS_QUEEN] = {
    {PART_TURNED, "8,53 C 8,62 11,70 17,74.5"},
    {PART_TURNED, "0,13 C 1.5,22 3,29 5,33 C 8,29 11,23 13.5,17 C 13.5,25 13,31 13.5,36 C 18,33 22,29 26,24.5 C 21,35 15,41 12,49"},
    {PART_BALL, "0,11 4,11"}, {PART_BALL, "14,15 17.7,15"}, {PART_BALL, "27,23 30.5,23"},
    {PART_TURNED, "13.5,48.5 C 18,48.5 18,54.5 13.5,54.5"},
    WIDE_FOOT},
  [AY_CHESS_ROOK] = {
    {PART_TURNED, "13,41 C 13,55 14.5,67 18,74.5"},
    {PART_TURNED, "4.8,18 4.8,26 11.8,26 11.8,18 21,18 21,33 C 21,36 17,38 15,39"},
    {PART_GROOVE, "-20,33 20,33"},
    {PART_TURNED, "14.5,38.5 C 17.5,38.5 17.5,43.5 14.5,43.5"},
    WIDE_FOOT},
  [AY_CHESS_BISHOP] = {
    {PART_TURNED, "7,58 C 7,65 10,71 16.5,74.5"},
    {PART_CARVED, "0,16 C 2.5,18 5,20.2 7.2,22.6 -1.5,37 2.5,39.4 10.6,26.8 C 14,31.5 16,36 16,41 C 16,47 12.5,51 9,54 -9,54 C -12.5,51 -16,47 -16,41 C -16,31 -8,22 0,16"},
    {PART_BALL, "0,13 4.3,13"},
    {PART_TURNED, "12,53.5 C 16.5,53.5 16.5,59.5 12,59.5"},
    WIDE_FOOT},
  [AY_CHESS_KNIGHT] = {
    {PART_CARVED, "0,18 C 20,15 32,34 29,54 C 28,62 24,68 19,74.5 8,74.5"},
    {PART_GROOVE, "12,24 15.5,20.6"}, {PART_GROOVE, "17,31 23,27.5"}, {PART_GROOVE, "20,40 27.6,37.5"},
    {PART_GROOVE, "21,49 29,48.5"}, {PART_GROOVE, "20,58 27.4,59"},
    {PART_CARVED, "-17,74.5 C -19,62 -7,56 -2,45 C -6,48 -11,48 -15,50 C -18,52 -19,56 -23,56 C -25,56 -25,54.5 -23.5,51.5 C -26,53.5 -27,54 -29,52.5 C -32,50 -32.5,47 -30.5,44 C -25,37 -22,33 -19.5,27.5 C -17,23 -13,21 -10,20 C -10.5,16 -10,13 -8.5,10 C -5,12 -2,15.5 -0.5,19.5 C 15,22 23,37 21.5,53 C 21,61 18,68 14.5,74.5"},
    {PART_GROOVE, "-2,45 C 2,42 4,38 3.5,34"},
    {PART_BALL, "-12,31 -12,32.2"},
    {PART_GROOVE, "-26.5,45.2 -25.7,44.4"},
    WIDE_FOOT},
  [AY_CHESS_PAWN] = {
    {PART_TURNED, "6,52 C 6,63 9,72 15,77.5"},
    {PART_BALL, "0,36 12,36"},
    {PART_TURNED, "8,47 C 13,48 16,53.5 11.5,53.5"},
    {PART_TURNED, "15,77 C 20,78 22.5,82 22.5,87 22.5,88.5 C 22.5,90 22,90 20,90"},
    {PART_GROOVE, "-21.5,84.5 21.5,84.5"}},
};
// clang-format on

typedef struct {
  int count;
  AyPoint points[MAX_POINTS];
  gboolean steers[MAX_POINTS]; /* it is a control point of a curve */
} Outline;

typedef struct {
  AyColour lit, body, shaded, line, groove;
} Wood;

static Outline read_outline(const char *path) {
  Outline outline = {0};
  for (int controls = 0; *path; path += strspn(path, " "), controls--) {
    char *end = NULL;
    if (*path == 'C') {
      controls = 2;
      path++;
    }
    const double x = g_ascii_strtod(path, &end);
    outline.points[outline.count] = (AyPoint){x, g_ascii_strtod(end + 1, &end)};
    outline.steers[outline.count++] = controls > 0;
    path = end;
  }
  return outline;
}

static void mirror(Outline *outline) {
  for (int i = outline->count - 1; i >= 0; i--) {
    outline->points[outline->count] = (AyPoint){-outline->points[i].x, outline->points[i].y};
    outline->steers[outline->count++] = outline->steers[i];
  }
}

static void trace(cairo_t *cr, const Outline *outline) {
  cairo_new_sub_path(cr);
  for (int i = 0; i < outline->count; i += outline->steers[i] ? 3 : 1) {
    const AyPoint *at = &outline->points[i];
    if (outline->steers[i])
      cairo_curve_to(cr, at[0].x, at[0].y, at[1].x, at[1].y, at[2].x, at[2].y);
    else
      cairo_line_to(cr, at->x, at->y);
  }
}

static Wood choose_wood(const AyFrame *frame, AySide side) {
  static const guint32 woods[][5] = {{0xfffefa, 0xf8eed8, 0xcdb183, 0x3a2a1a, 0x6b5335},
                                     {0x77717d, 0x37333d, 0x17151b, 0x0b0a0d, 0xa9a2b0}};
  const AyColour white = {1, 1, 1, 1}, black = {0, 0, 0, 1};
  if (frame->palette != AY_PALETTE_LIGHT && frame->palette != AY_PALETTE_DARK)
    return side == AY_CHESS_WHITE ? (Wood){white, white, white, black, black}
                                  : (Wood){black, black, black, {0.45, 0.45, 0.45, 1}, white};
  const guint32 *wood = woods[side];
  return (Wood){ay_palette_material(AY_PALETTE_LIGHT, wood[0]),
                ay_palette_material(AY_PALETTE_LIGHT, wood[1]), ay_material(frame, wood[2]),
                ay_material(frame, wood[3]), ay_material(frame, wood[4])};
}

static void add_stop(cairo_pattern_t *pattern, double place, AyColour colour) {
  cairo_pattern_add_color_stop_rgb(pattern, place, colour.red, colour.green, colour.blue);
}

/* Fills the path as a round thing that is lit from the left. */
static void fill_round(cairo_t *cr, const Wood *wood, double line) {
  double left, top, right, bottom;
  cairo_path_extents(cr, &left, &top, &right, &bottom);
  cairo_pattern_t *pattern = cairo_pattern_create_linear(left, 0, right, 0);
  add_stop(pattern, 0, wood->body);
  add_stop(pattern, 0.3, wood->lit);
  add_stop(pattern, 0.56, wood->body);
  add_stop(pattern, 1, wood->shaded);
  cairo_set_source(cr, pattern);
  cairo_pattern_destroy(pattern);
  cairo_fill_preserve(cr);
  ay_stroke(cr, wood->line, line);
}

static void draw_ball(cairo_t *cr, AyPoint centre, double radius, const Wood *wood, double line) {
  ay_path_circle(cr, centre, radius);
  ay_source_ball(cr, centre, radius, wood->lit, ay_colour_mix(wood->body, wood->shaded, 0.6));
  cairo_fill_preserve(cr);
  ay_stroke(cr, radius < OUTLINE ? wood->groove : wood->line, line);
}

static void draw_part(cairo_t *cr, const Part *part, const Wood *wood, double line) {
  Outline outline = read_outline(part->path);
  const AyPoint first = outline.points[0];
  if (part->kind == PART_BALL) {
    const double radius = ay_point_distance(first, outline.points[1]);
    draw_ball(cr, first, radius, wood, line);
    if (first.x > 0)
      draw_ball(cr, (AyPoint){-first.x, first.y}, radius, wood, line);
    return;
  }
  if (part->kind == PART_TURNED)
    mirror(&outline);
  trace(cr, &outline);
  if (part->kind == PART_GROOVE) {
    ay_stroke(cr, wood->groove, 0.65 * line);
  } else {
    cairo_close_path(cr);
    fill_round(cr, wood, line);
  }
}

static void draw_parts(cairo_t *cr, AyChessKind kind, const Wood *wood, AyPoint centre, double size,
                       double least_line) {
  cairo_save(cr);
  cairo_translate(cr, centre.x, centre.y - size / 2);
  cairo_scale(cr, size / UNITS, size / UNITS);
  for (const Part *part = designs[kind]; part < designs[kind] + MAX_PARTS && part->kind; part++)
    if (part->kind != PART_GROOVE || size >= LEAST_DETAIL)
      draw_part(cr, part, wood, MAX(OUTLINE, least_line * UNITS / size));
  cairo_restore(cr);
}

void ay_chess_draw_man(const AyFrame *frame, AyChessMan man, AyPoint centre, double size) {
  const Wood wood = choose_wood(frame, man.side);
  if (size >= 1)
    draw_parts(frame->cr, man.kind, &wood, centre, size, LEAST_OUTLINE);
}

void ay_chess_draw_standing(const AyFrame *frame, AyChessMan man, AyPoint centre, double size, double lift) {
  const double width = (man.kind == AY_CHESS_PAWN ? 0.54 : 0.64) * size;
  for (int ring = 0; ring < 3 && frame->palette != AY_PALETTE_PRINT; ring++) {
    const AyPoint foot = {centre.x + 0.02 * size, centre.y + (FLOOR / UNITS - 0.5) * size};
    ay_path_rounded(frame->cr,
                    ay_rect_around(foot, width + 0.035 * size * ring, 0.06 * size + 0.028 * size * ring),
                    size);
    ay_fill(frame->cr, (AyColour){0.12, 0.06, 0, 0.11});
  }
  ay_chess_draw_man(frame, man, (AyPoint){centre.x, centre.y - lift * size}, size);
}

void ay_chess_draw_token(const AyFrame *frame, AyChessMan man, AyPoint centre, double size) {
  const AyColour white = {1, 1, 1, 1}, black = {0.1, 0.09, 0.12, 1};
  const AyColour own = man.side == AY_CHESS_WHITE ? white : black;
  const guint32 blue = frame->palette == AY_PALETTE_PRINT ? 0x181818 : 0x4a72a8;
  const AyColour ground = ay_material(frame, man.side == AY_CHESS_WHITE ? blue : 0xffe2a0);
  ay_path_circle(frame->cr, centre, size / 2);
  ay_fill_and_stroke(frame->cr, ground, ay_colour_mix(ground, black, 0.5), size / 30);
  draw_parts(frame->cr, man.kind, &(Wood){own, own, own, own, ground},
             (AyPoint){centre.x, centre.y - 0.03 * size}, 0.84 * size, 0);
}
