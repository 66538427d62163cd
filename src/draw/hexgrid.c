#include "draw/hexgrid.h"

#include "draw/label.h"
#include "draw/shapes.h"

#define SIXTH (AY_TURN / 6)
#define PITCH 1.7320508075688772 /* between neighbours, in radii */
#define RIM 0.92                 /* from the outer cells' centres to the edge of the board, in cells */
#define LETTERS 1.3              /* the same, to the coordinates */
#define LETTER_SHIFT 0.4         /* along the rim, in cells, so that each is nearest to its own outer cell */
#define LETTER_SIZE 0.5          /* in radii */
#define MAX_LETTER_EMS 1.3
#define ROUNDING 0.16 /* of the board's corners, in radii */
#define STANDING_GAIN 1.15
#define STONE_RADIUS 0.7

static const AyColour white = {1, 1, 1, 1}, black = {0, 0, 0, 1};

AyPoint ay_hex_grid_centre(const AyHexGrid *grid, double column, double row) {
  const double pitch = PITCH * grid->radius;
  return ay_point_polar(ay_point_polar(grid->origin, column * pitch, grid->turn), row * pitch,
                        grid->turn + SIXTH);
}

AyShape ay_hex_grid_cell(const AyHexGrid *grid, int column, int row, double scale) {
  const AyPoint centre = ay_hex_grid_centre(grid, column, row);
  AyShape shape = {.count = 6};
  for (int i = 0; i < shape.count; i++)
    shape.corners[i] = ay_point_polar(centre, scale * grid->radius, grid->turn + (i + 0.5) * SIXTH);
  return shape;
}

double ay_hex_grid_stone_radius(const AyHexGrid *grid) {
  return STONE_RADIUS * grid->radius;
}

/* The board's edge, `reach` cells out, clockwise. Sharp corners are cut off. */
static AyShape outline_of(const AyHexGrid *grid, double reach) {
  const double last = grid->size - 1, far = last + reach, cut = 0.35 * reach;
  const AyPoint rhombus[] = {{-reach, -cut},    {-cut, -reach},    {far, -reach},
                             {far, last + cut}, {last + cut, far}, {-reach, far}};
  const AyPoint triangle[] = {{-reach, -cut},    {-cut, -reach},    {far + cut, -reach},
                              {far + cut, -cut}, {-cut, far + cut}, {-reach, far + cut}};
  const AyPoint *places = grid->outline == AY_HEX_RHOMBUS ? rhombus : triangle;
  AyShape shape = {.count = G_N_ELEMENTS(rhombus)};
  for (int i = 0; i < shape.count; i++)
    shape.corners[i] = ay_hex_grid_centre(grid, places[i].x, places[i].y);
  return shape;
}

static AyHexGrid fit_turned(AyHexGrid grid, AyRect bounds, double turn) {
  grid.radius = 1;
  grid.turn = turn;
  grid.origin = (AyPoint){0, 0};
  AyShape outline = outline_of(&grid, grid.coordinates ? LETTERS : RIM);
  outline.radius = grid.coordinates ? 0.6 * LETTER_SIZE : ROUNDING;
  const AyRect unit = ay_shape_bounds(&outline);
  const AyPoint from = ay_rect_centre(unit), to = ay_rect_centre(bounds);
  grid.radius = MAX(MIN(bounds.width / unit.width, bounds.height / unit.height), 0.01);
  grid.origin = (AyPoint){to.x - from.x * grid.radius, to.y - from.y * grid.radius};
  return grid;
}

AyHexGrid ay_hex_grid_fit(const AyFrame *frame, AyRect bounds, AyHexOutline outline, int size,
                          gboolean coordinates) {
  const AyHexGrid wanted = {outline, size, .coordinates = coordinates};
  const AyHexGrid lying = fit_turned(wanted, bounds, 0), standing = fit_turned(wanted, bounds, SIXTH / 2);
  const AyHexGrid grid =
      outline == AY_HEX_RHOMBUS && standing.radius > STANDING_GAIN * lying.radius ? standing : lying;
  return coordinates && 0.8 * grid.radius < frame->min_text
             ? ay_hex_grid_fit(frame, bounds, outline, size, FALSE)
             : grid;
}

static void draw_slab(const AyFrame *frame, const AyHexGrid *grid, double drop, double spread,
                      AyColour colour) {
  AyShape outline = outline_of(grid, RIM);
  for (int i = 0; i < outline.count; i++)
    outline.corners[i].y += drop * grid->radius;
  ay_path_polygon(frame->cr, outline.corners, outline.count);
  ay_fill_and_stroke(frame->cr, colour, colour, 2 * spread * grid->radius);
}

/* A rim is a wedge from the middle of the board. The first player's has a line, the second's dots. */
static void draw_rim(const AyFrame *frame, const AyHexGrid *grid, const AyShape *wedge, AySide side,
                     AyPoint from, AyPoint to) {
  const gboolean print = frame->palette == AY_PALETTE_PRINT, pale = print && side == AY_SIDE_SECOND;
  const AyColour colour = ay_colour_mix(ay_side_colour(frame, side), white, pale ? 0.7 : print ? 0.35 : 0);
  const AyColour inlay = ay_colour_alpha(ay_colour(frame, pale ? AY_ROLE_INK : AY_ROLE_ON_STRONG), 0.75);
  ay_path_polygon(frame->cr, wedge->corners, wedge->count);
  ay_fill_and_stroke(frame->cr, colour, colour, 0.5);
  ay_path_line(frame->cr, ay_hex_grid_centre(grid, from.x, from.y), ay_hex_grid_centre(grid, to.x, to.y));
  if (side == AY_SIDE_FIRST)
    ay_stroke(frame->cr, inlay, 0.045 * grid->radius);
  else
    ay_stroke_dashed(frame->cr, inlay, 0.11 * grid->radius, 0, PITCH * grid->radius / 6);
}

static void draw_rims(const AyFrame *frame, const AyHexGrid *grid) {
  const AyShape outline = outline_of(grid, RIM);
  const AyPoint *at = outline.corners;
  const double last = grid->size - 1, inlay = 0.87 * RIM;
  if (grid->outline == AY_HEX_TRIANGLE) {
    const AyPoint lines[][2] = {{{0, -inlay}, {last + inlay, -inlay}},
                                {{last + inlay, 0}, {0, last + inlay}},
                                {{-inlay, last + inlay}, {-inlay, 0}}};
    for (int i = 0; i < 3; i++)
      draw_rim(frame, grid, i ? &(AyShape){0} : &outline, AY_SIDE_FIRST, lines[i][0], lines[i][1]);
    return;
  }
  const AyPoint middle = ay_hex_grid_centre(grid, last / 2, last / 2);
  const AyPoint start = ay_point_mix(at[0], at[1], 0.5), end = ay_point_mix(at[3], at[4], 0.5);
  draw_rim(frame, grid, &(AyShape){{middle, start, at[1], at[2]}, 4}, AY_SIDE_FIRST, (AyPoint){0, -inlay},
           (AyPoint){last + 0.5, -inlay});
  draw_rim(frame, grid, &(AyShape){{middle, end, at[4], at[5]}, 4}, AY_SIDE_FIRST,
           (AyPoint){last, last + inlay}, (AyPoint){-0.5, last + inlay});
  draw_rim(frame, grid, &(AyShape){{middle, start, at[0], at[5]}, 4}, AY_SIDE_SECOND, (AyPoint){-inlay, 0},
           (AyPoint){-inlay, last + 0.51});
  draw_rim(frame, grid, &(AyShape){{middle, end, at[3], at[2]}, 4}, AY_SIDE_SECOND,
           (AyPoint){last + inlay, last}, (AyPoint){last + inlay, -0.51});
}

static void draw_cell(const AyFrame *frame, const AyHexGrid *grid, int column, int row) {
  cairo_t *cr = frame->cr;
  const gboolean dark = ay_palette_is_dark(frame->palette);
  const AyColour tile = ay_colour(frame, AY_ROLE_TILE), line = ay_colour(frame, AY_ROLE_LINE);
  const AyColour face = dark ? tile : ay_colour_mix(tile, white, 0.45);
  const AyPoint centre = ay_hex_grid_centre(grid, column, row);
  const AyPoint top = {centre.x, centre.y - grid->radius}, foot = {centre.x, centre.y + grid->radius};
  const AyShape whole = ay_hex_grid_cell(grid, column, row, 1),
                dish = ay_hex_grid_cell(grid, column, row, 0.8);
  ay_path_polygon(cr, whole.corners, whole.count);
  ay_source_linear(cr, top, ay_colour_mix(face, white, dark ? 0.1 : 0.8), foot,
                   ay_colour_mix(face, black, 0.07));
  cairo_fill_preserve(cr);
  ay_stroke(cr, ay_colour_mix(line, ay_colour(frame, AY_ROLE_INK), 0.12), MAX(0.045 * grid->radius, 1));
  ay_path_polygon(cr, dish.corners, dish.count);
  ay_source_linear(cr, top, ay_colour_mix(face, black, dark ? 0.2 : 0.06), centre, face);
  cairo_fill(cr);
}

static void draw_coordinates(const AyFrame *frame, const AyHexGrid *grid) {
  const AyLabelStyle style = {.size = MIN(LETTER_SIZE * grid->radius, MAX_LETTER_EMS * ay_frame_em(frame)),
                              .role = AY_ROLE_MUTED,
                              .bold = TRUE};
  const double number_shift = grid->turn > 0 ? LETTER_SHIFT : 0; /* a level row needs none */
  for (int i = 0; i < grid->size; i++) {
    ay_label_at(frame, ay_hex_grid_centre(grid, i + LETTER_SHIFT, -LETTERS), (char[]){(char)('a' + i), '\0'},
                style);
    g_autofree char *number = g_strdup_printf("%d", i + 1);
    ay_label_at(frame, ay_hex_grid_centre(grid, -LETTERS, i + number_shift), number, style);
  }
}

void ay_draw_hex_board(const AyFrame *frame, const AyHexGrid *grid) {
  if (frame->palette != AY_PALETTE_PRINT) {
    for (int step = 1; step <= 4; step++)
      draw_slab(frame, grid, 0.12, ROUNDING * step / 4, ay_colour_alpha(black, 0.035));
    draw_slab(frame, grid, 0.09, 0.01, ay_material(frame, 0x4a3b33));
  }
  draw_rims(frame, grid);
  for (int row = 0; row < grid->size; row++)
    for (int column = 0; column < grid->size - (grid->outline == AY_HEX_TRIANGLE ? row : 0); column++)
      draw_cell(frame, grid, column, row);
  if (grid->coordinates)
    draw_coordinates(frame, grid);
}

static gboolean is_white(const AyFrame *frame, AySide side) {
  return frame->palette == AY_PALETTE_PRINT && side == AY_SIDE_SECOND;
}

AyColour ay_stone_ink(const AyFrame *frame, AySide side) {
  return ay_colour(frame, is_white(frame, side) ? AY_ROLE_INK : AY_ROLE_ON_STRONG);
}

void ay_draw_stone(const AyFrame *frame, AyPoint centre, double radius, AySide side, gboolean marked,
                   double alpha) {
  cairo_t *cr = frame->cr;
  const AyColour colour = is_white(frame, side) ? white : ay_side_colour(frame, side);
  const AyColour mark = ay_colour_alpha(ay_stone_ink(frame, side), 0.85 * alpha);
  if (radius <= 0 || alpha <= 0)
    return;
  if (alpha >= 1)
    ay_draw_shadow(frame, ay_rect_around(centre, 2 * radius, 2 * radius), radius, 0.16 * radius);
  ay_path_circle(cr, centre, radius);
  ay_source_ball(cr, centre, radius,
                 ay_colour_alpha(ay_colour_mix(colour, white, marked ? 0.36 : 0.12), alpha),
                 ay_colour_alpha(ay_colour_mix(colour, black, 0.14), alpha));
  cairo_fill_preserve(cr);
  ay_stroke(cr, ay_colour_alpha(ay_colour_mix(colour, black, is_white(frame, side) ? 1 : 0.35), alpha),
            0.05 * radius);
  cairo_arc(cr, centre.x, centre.y, 0.8 * radius, 0.56 * AY_TURN, 0.7 * AY_TURN);
  ay_stroke(cr, ay_colour_alpha(white, 0.45 * alpha), 0.09 * radius);
  if (!marked)
    return;
  ay_path_circle(cr, centre, (side == AY_SIDE_FIRST ? 0.48 : 0.2) * radius);
  if (side == AY_SIDE_FIRST)
    ay_stroke(cr, mark, 0.09 * radius);
  else
    ay_fill(cr, mark);
}
