/* Gale's walk between the colours, and Nash's stealing of a strategy. */
#include "draw/shapes.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/hex/scene/layout.h"

#define DIMMED 0.3
#define WALK_END 0.85 /* of the story */

enum {
  WAYS = 6,
  FILLING_SEED = 1979,
  FILLINGS = 12,
  MOST_CORNERS = 3 * AY_HEX_MAX_CELLS
};

/* A cell, or a place in the rim. */
typedef struct {
  int column, row;
} Place;

static AyHexBoard fill(int size, GRand *random) {
  AyHexBoard board = {size};
  while (ay_hex_empty(&board)) {
    const int column = g_rand_int_range(random, 0, size),
              cell = ay_hex_cell(column, g_rand_int_range(random, 0, size));
    if (ay_hex_has(ay_hex_empty(&board), cell))
      board = ay_hex_play(&board, cell);
  }
  return board;
}

static gboolean is_rim(const AyHexBoard *board, Place place) {
  return MIN(place.column, place.row) < 0 || MAX(place.column, place.row) >= board->size;
}

static gboolean is_red(const AyHexBoard *board, Place place) {
  if (is_rim(board, place))
    return place.row >= board->size || (place.row < 0 && place.column < board->size);
  return ay_hex_has(board->stones[AY_SIDE_FIRST], ay_hex_cell(place.column, place.row));
}

/* The cell ahead takes the place of the one of its own colour, so the walk never has a choice. */
static int walk(const AyHexBoard *board, const AyHexGrid *grid, AyPoint *corners) {
  static const Place ways[WAYS] = {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {0, -1}, {1, -1}};
  Place red = {0, -1}, blue = {-1, 0};
  int count = 0, way = 1;
  corners[count++] = ay_hex_grid_centre(grid, -2 / 3.0, -2 / 3.0);
  do {
    const Place ahead = {red.column + ways[way].column, red.row + ways[way].row};
    corners[count++] = ay_hex_grid_centre(grid, (red.column + blue.column + ahead.column) / 3.0,
                                          (red.row + blue.row + ahead.row) / 3.0);
    way = (way + (is_red(board, ahead) ? 1 : WAYS - 1)) % WAYS;
    *(is_red(board, ahead) ? &red : &blue) = ahead;
  } while (!is_rim(board, red) || !is_rim(board, blue));
  corners[count] = ay_hex_grid_centre(grid, (red.column + blue.column) / 2.0, (red.row + blue.row) / 2.0);
  return count + 1;
}

/* Of a few, the one with the longest walk, since a short one would show little. */
static AyHexBoard choose_filling(const AyHexGrid *grid) {
  g_autoptr(GRand) random = g_rand_new_with_seed(FILLING_SEED);
  AyPoint corners[MOST_CORNERS];
  AyHexBoard best = fill(grid->size, random);
  for (int i = 1; i < FILLINGS; i++) {
    const AyHexBoard board = fill(grid->size, random);
    best = walk(&board, grid, corners) > walk(&best, grid, corners) ? board : best;
  }
  return best;
}

static void draw_walk(const AyFrame *frame, const AyHexGrid *grid) {
  const AyHexBoard board = choose_filling(grid);
  const AySide winner =
      ay_hex_joins(board.size, AY_SIDE_FIRST, board.stones[AY_SIDE_FIRST]) ? AY_SIDE_FIRST : AY_SIDE_SECOND;
  const AyHexCells chain =
      ay_hex_flood(ay_hex_shore(board.size, winner, AY_HEX_NEAR_EDGE), board.stones[winner]);
  const double faded = ay_mix(1, DIMMED, ay_phase(frame->story, WALK_END, 1));
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    AY_HEX_EACH (cell, board.stones[side])
      ay_draw_stone(frame, ay_hex_place(grid, cell), ay_hex_grid_stone_radius(grid), side, TRUE,
                    ay_hex_has(chain, cell) ? 1 : faded);

  AyPoint corners[MOST_CORNERS];
  const int last = walk(&board, grid, corners) - 1;
  const double along = last * MIN(1, frame->story / WALK_END);
  const AyPoint walker =
      ay_point_mix(corners[(int)along], corners[MIN((int)along + 1, last)], along - floor(along));
  for (int pass = 0; pass < 2; pass++) {
    for (int i = 0; i <= (int)along; i++)
      cairo_line_to(frame->cr, corners[i].x, corners[i].y);
    cairo_line_to(frame->cr, walker.x, walker.y);
    ay_stroke(frame->cr, ay_colour(frame, pass ? AY_ROLE_INK : AY_ROLE_BACKGROUND),
              (pass ? 0.15 : 0.26) * grid->radius);
  }
  ay_path_circle(frame->cr, walker, 0.22 * grid->radius);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT_TINT), ay_colour(frame, AY_ROLE_INK),
                     0.08 * grid->radius);
}

/* A chain of Blue's swings over the diagonal, and lands as one of Red's. */
static void draw_mirror(const AyFrame *frame, const AyHexGrid *grid, double swung) {
  const double radius = ay_hex_grid_stone_radius(grid);
  const int row = (grid->size - 1) / 3;
  ay_path_line(frame->cr, ay_hex_grid_centre(grid, -0.7, -0.7),
               ay_hex_grid_centre(grid, grid->size - 0.3, grid->size - 0.3));
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_INK), 0.07 * grid->radius, 0.3 * grid->radius,
                   0.25 * grid->radius);
  for (int column = 0; column < grid->size; column++)
    ay_draw_stone(frame, ay_hex_grid_centre(grid, column, row), radius, AY_SIDE_SECOND, TRUE, DIMMED);
  for (int column = 0; column < grid->size; column++)
    ay_draw_stone(frame, ay_hex_grid_centre(grid, ay_mix(column, row, swung), ay_mix(row, column, swung)),
                  radius, swung < 0.5 ? AY_SIDE_SECOND : AY_SIDE_FIRST, TRUE, 1);
}

void ay_hex_draw_proof(const AyFrame *frame, const AyHexGrid *grid) {
  if (frame->step->picture == AY_HEX_PICTURE_WALK) {
    draw_walk(frame, grid);
  } else if (frame->step->picture == AY_HEX_PICTURE_MIRROR) {
    draw_mirror(frame, grid, ay_phase(frame->story, 0.2, 0.7));
  } else {
    const AySide first = ay_position_to_move(frame->position);
    const int line = (grid->size - 1) / 3;
    const AyPoint spare = ay_hex_grid_centre(grid, grid->size - 1, grid->size - 1);
    const double radius = ay_hex_grid_stone_radius(grid);
    ay_draw_stone(frame, spare, radius, first, TRUE,
                  ay_mix(1, 1.6 * DIMMED, ay_phase(frame->story, 0.15, 0.3)));
    ay_path_circle(frame->cr, spare, 1.15 * radius);
    ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_INK), 0.07 * radius, 0.25 * radius, 0.25 * radius);
    for (int i = 0; i < grid->size; i++)
      ay_draw_stone(frame,
                    first == AY_SIDE_FIRST ? ay_hex_grid_centre(grid, line, i)
                                           : ay_hex_grid_centre(grid, i, line),
                    radius, first, TRUE, ay_phase((frame->story - 0.3) / 0.7 * grid->size, i, i + 1));
  }
}
