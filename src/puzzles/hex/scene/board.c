#include "draw/label.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/hex/scene/layout.h"

#define MARGIN_EMS 0.5
#define RIM_REACH 0.78  /* from a cell's centre to the middle of the rim, in cells */
#define BOND_REACH 0.76 /* the share of that which a bond covers */
#define CURVE_STEPS 12

/* In radii of a cell. */
#define BOWL_CLEARANCE 2.7 /* from the centres of the outer cells */
#define LARGEST_BOWL 1.55
#define SMALLEST_BOWL 0.6
#define BOWL_STEP 0.05

#define RING_ROOM 1.15 /* in radii of a bowl, with the ring that shows whose turn it is */
#define NAME_EMS 1.7   /* the room for a name under its bowl */
#define WOOD_LIT 0xd9ac72
#define WOOD_SHADED 0x93602f
#define WOOD_INSIDE 0x5d3a1b

static gboolean is_clear(const AyHexGrid *grid, AyPoint centre, double radius) {
  AY_HEX_EACH (cell, ay_hex_all(grid->size))
    if (ay_point_distance(centre, ay_hex_place(grid, cell)) < radius + BOWL_CLEARANCE * grid->radius)
      return FALSE;
  return TRUE;
}

/* A rhombus leaves two corners free, at the upper right and the lower left. */
AyHexLayout ay_hex_layout(const AyFrame *frame) {
  const int size = ay_hex_board(frame->position)->size;
  const double em = ay_frame_em(frame);
  const AyRect area = ay_rect_inset(frame->area, MARGIN_EMS * em);
  AyHexLayout layout = {ay_hex_grid_fit(frame, area, AY_HEX_RHOMBUS, size, TRUE)};
  const AyHexGrid *grid = &layout.grid;
  const AyPoint middle = ay_rect_centre(area), corner = ay_hex_grid_centre(grid, size + 0.5, size + 0.5);
  const double reach_x = MIN(area.width / 2, corner.x - middle.x + grid->radius);
  const double reach_y = MIN(area.height / 2, corner.y - middle.y);
  for (int step = 0; LARGEST_BOWL - step * BOWL_STEP >= SMALLEST_BOWL; step++) {
    const double radius = (LARGEST_BOWL - step * BOWL_STEP) * grid->radius, name = NAME_EMS * em;
    const double ring = RING_ROOM * radius, half_width = MAX(ring, name);
    const AyPoint red = {middle.x + reach_x - half_width, middle.y - reach_y + ring};
    const AyPoint blue = {middle.x - reach_x + half_width, middle.y + reach_y - ring - name};
    if (is_clear(grid, red, ring) && is_clear(grid, blue, ring) &&
        is_clear(grid, (AyPoint){red.x, red.y + radius + name / 2}, name / 2)) {
      return (AyHexLayout){*grid, {red, blue}, radius};
    }
  }
  return layout;
}

AyPoint ay_hex_rim_place(const AyHexGrid *grid, int cell, AySide side, int edge) {
  const double out = edge == AY_HEX_NEAR_EDGE ? -RIM_REACH : RIM_REACH;
  return side == AY_SIDE_FIRST
             ? ay_hex_grid_centre(grid, ay_hex_column(cell) - out / 2, ay_hex_row(cell) + out)
             : ay_hex_grid_centre(grid, ay_hex_column(cell) + out, ay_hex_row(cell) - out / 2);
}

void ay_hex_path_cells(cairo_t *cr, const AyHexGrid *grid, AyHexCells cells, double scale) {
  AY_HEX_EACH (cell, cells) {
    const AyShape shape = ay_hex_grid_cell(grid, ay_hex_column(cell), ay_hex_row(cell), scale);
    ay_path_polygon(cr, shape.corners, shape.count);
  }
}

void ay_hex_path_bonds(cairo_t *cr, const AyHexGrid *grid, AySide side, int cell, AyHexCells stones) {
  const AyPoint centre = ay_hex_place(grid, cell);
  AY_HEX_EACH (other, ay_hex_around(cell) & stones)
    ay_path_line(cr, centre, ay_hex_place(grid, other));
  AY_HEX_EACH (edge, AY_HEX_EDGES)
    if (ay_hex_has(ay_hex_shore(grid->size, side, edge), cell))
      ay_path_line(cr, centre, ay_point_mix(centre, ay_hex_rim_place(grid, cell, side, edge), BOND_REACH));
}

/* Catmull and Rom's spline, from `b` to `c`. */
static double spline(double a, double b, double c, double d, double t) {
  return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2;
}

void ay_hex_path_through(cairo_t *cr, const AyPoint *points, int count, double part) {
  const int last = count - 1;
  cairo_new_sub_path(cr);
  for (int step = 0; part > 0 && step <= last * CURVE_STEPS; step++) {
    const double along = part * step / CURVE_STEPS;
    const int i = MIN((int)along, last - 1);
    const AyPoint a = points[MAX(i - 1, 0)], b = points[i], c = points[i + 1], d = points[MIN(i + 2, last)];
    cairo_line_to(cr, spline(a.x, b.x, c.x, d.x, along - i), spline(a.y, b.y, c.y, d.y, along - i));
  }
}

static void draw_bowl(const AyFrame *frame, AyPoint centre, double radius, AySide side) {
  static const struct {
    double distance, turn;
  } heap[] = {{0.44, 0.02}, {0.44, 0.19}, {0.44, 0.35}, {0.44, 0.52}, {0.44, 0.68},
              {0.44, 0.85}, {0.24, 0.1},  {0.26, 0.44}, {0.2, 0.76}};
  cairo_t *cr = frame->cr;
  if (frame->palette == AY_PALETTE_PRINT) {
    ay_draw_stone(frame, (AyPoint){centre.x, centre.y + 0.55 * radius}, 0.45 * radius, side, TRUE, 1);
    return;
  }
  ay_draw_shadow(frame, ay_rect_around(centre, 2 * radius, 2 * radius), radius, 0.12 * radius);
  ay_path_circle(cr, centre, radius);
  ay_source_ball(cr, centre, radius, ay_material(frame, WOOD_LIT), ay_material(frame, WOOD_SHADED));
  cairo_fill(cr);
  ay_path_circle(cr, centre, 0.92 * radius);
  ay_stroke(cr, ay_colour_alpha(ay_material(frame, WOOD_INSIDE), 0.25), 0.015 * radius);
  ay_path_circle(cr, centre, 0.82 * radius);
  ay_source_ball(cr, centre, radius, ay_material(frame, WOOD_INSIDE), ay_material(frame, WOOD_SHADED));
  cairo_fill(cr);
  for (gsize i = 0; i < G_N_ELEMENTS(heap); i++)
    ay_draw_stone(frame, ay_point_polar(centre, heap[i].distance * radius, heap[i].turn * AY_TURN + side),
                  0.31 * radius, side, TRUE, 1);
}

typedef struct {
  AyHexLayout layout;
  const char *names[2];
} Table;

static void draw_table(const AyFrame *frame, gconstpointer value) {
  const Table *table = value;
  const AyHexLayout layout = table->layout;
  ay_draw_hex_board(frame, &layout.grid);
  for (AySide side = AY_SIDE_FIRST; layout.bowl_radius > 0 && side <= AY_SIDE_SECOND; side++) {
    const AyPoint centre = layout.bowls[side];
    const double room = NAME_EMS * ay_frame_em(frame);
    draw_bowl(frame, centre, layout.bowl_radius, side);
    ay_label(frame,
             ay_rect_around((AyPoint){centre.x, centre.y + RING_ROOM * layout.bowl_radius + room / 2},
                            2 * MAX(layout.bowl_radius, room), room),
             table->names[side],
             (AyLabelStyle){.colour = ay_side_colour(frame, side), .bold = TRUE, .optional = TRUE});
  }
}

void ay_hex_draw_table(const AyFrame *frame, const AyHexLayout *layout) {
  const Table table = {*layout,
                       {ay_position_side(frame->position, AY_SIDE_FIRST).name,
                        ay_position_side(frame->position, AY_SIDE_SECOND).name}};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_table, table);
}
