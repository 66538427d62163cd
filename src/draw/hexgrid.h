/* Boards of hexagonal cells, and the stones on them. Columns and rows count from 0. The cell (c, r) touches
 * (c ± 1, r), (c, r ± 1), (c + 1, r − 1) and (c − 1, r + 1). */
#pragma once

#include "draw/frame.h"
#include "draw/target.h"

typedef enum {
  AY_HEX_RHOMBUS,  /* the first player owns the rims of the first and last row, the second the others */
  AY_HEX_TRIANGLE, /* the cells with column + row < size; the first player owns all three rims */
} AyHexOutline;

typedef struct {
  AyHexOutline outline;
  int size;
  double radius;        /* from a cell's centre to its corners */
  double turn;          /* the direction in which columns count up, as an angle */
  AyPoint origin;       /* the centre of the cell (0, 0) */
  gboolean coordinates; /* there is room for letters and numbers round the rim */
} AyHexGrid;

/* The largest board within `bounds`, rim included. A rhombus stands up where that makes it much larger.
 * Coordinates are given up where they would be below frame->min_text. Needs no frame->cr. */
AyHexGrid ay_hex_grid_fit(const AyFrame *frame, AyRect bounds, AyHexOutline outline, int size,
                          gboolean coordinates);
/* Also for places between and beyond the cells. */
AyPoint ay_hex_grid_centre(const AyHexGrid *grid, double column, double row);
/* A cell's hexagon, with `scale` times its radius: for a target, or for ay_shape_path(). */
AyShape ay_hex_grid_cell(const AyHexGrid *grid, int column, int row, double scale);
/* The radius of a stone that suits the cells. */
double ay_hex_grid_stone_radius(const AyHexGrid *grid);

/* The empty board with its rims and coordinates. It is slow, so draw it in a layer. */
void ay_draw_hex_board(const AyFrame *frame, const AyHexGrid *grid);
/* A glossy stone: the first player's is red with a ring, the second's blue with a dot. A stone that is
 * not `marked` has neither, and leaves room for a label. In print they are black and white. */
void ay_draw_stone(const AyFrame *frame, AyPoint centre, double radius, AySide side, gboolean marked,
                   double alpha);
/* The colour for what is written on a stone. */
AyColour ay_stone_ink(const AyFrame *frame, AySide side);
