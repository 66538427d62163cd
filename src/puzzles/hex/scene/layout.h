/* What the parts of the Hex scene share: where things lie, and the layers of the picture. */
#pragma once

#include "draw/hexgrid.h"
#include "puzzles/hex/solver/reason.h"

#define AY_HEX_BOND_WIDTH 0.42 /* in radii of a cell */

typedef struct {
  AyHexGrid grid;
  AyPoint bowls[2];   /* by side */
  double bowl_radius; /* 0 where there is no room for bowls */
} AyHexLayout;

/* How much of a reason's story stands still. */
typedef struct {
  gboolean is_threatening; /* the threats are still being told */
  int threat;              /* the one that is fully grown, or -1 */
  int fenced;              /* how many of them the fence takes into account */
  int spans;               /* how many have grown */
} AyHexStage;

AyHexLayout ay_hex_layout(const AyFrame *frame);

static inline AyPoint ay_hex_place(const AyHexGrid *grid, int cell) {
  return ay_hex_grid_centre(grid, ay_hex_column(cell), ay_hex_row(cell));
}

/* The point on one of the side's rims that is next to a cell of that shore. */
AyPoint ay_hex_rim_place(const AyHexGrid *grid, int cell, AySide side, int edge);
void ay_hex_path_cells(cairo_t *cr, const AyHexGrid *grid, AyHexCells cells, double scale);
/* Lines that tie a stone to those of `stones` that it touches, and to its own rim, so that groups show. */
void ay_hex_path_bonds(cairo_t *cr, const AyHexGrid *grid, AySide side, int cell, AyHexCells stones);
/* A smooth line through the points, of which the first `part`, from 0 to 1, is added to the path. */
void ay_hex_path_through(cairo_t *cr, const AyPoint *points, int count, double part);

/* The empty board and the two bowls of stones. */
void ay_hex_draw_table(const AyFrame *frame, const AyHexLayout *layout);

/* What "Why it works" shows in a frame. */
typedef struct {
  gboolean is_shown;
  AyHexReason reason; /* the threats, or the spans */
  AySide side;        /* of the keys */
  AyHexCells keys;    /* moves that are shown as if they were played */
  AyHexCells opened;  /* the patch of which one way is shown */
  gboolean is_alone;  /* one span is shown with the first move of each of its ways, and so without strands */
} AyHexWhy;

AyHexWhy ay_hex_why(const AyFrame *frame);
double ay_hex_why_seconds(const AyHexWhy *why);
/* It goes under the stones, and follows frame->story: first the one part that is growing, and over it
 * all that stands still until the stage changes. */
void ay_hex_draw_growing_why(const AyFrame *frame, const AyHexGrid *grid, const AyHexWhy *why);
void ay_hex_draw_still_why(const AyFrame *frame, const AyHexGrid *grid, const AyHexWhy *why,
                           AyHexStage stage);
AyHexStage ay_hex_why_stage(const AyFrame *frame, const AyHexWhy *why);

/* The pictures of why the first player wins, on an empty board. */
void ay_hex_draw_proof(const AyFrame *frame, const AyHexGrid *grid);
