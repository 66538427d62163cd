#include "puzzles/logic/scene/board-view.h"

#include "draw/label.h"
#include "draw/shapes.h"

/* Lengths are in distances between columns. */
#define BRIDGIT_MARGIN 1.58
#define POST 0.27
#define PLANK 0.4
#define BRIDGE_PLACE 0.47
#define GRID_MARGIN 0.62
#define GRID_TILE 0.92

#define WATER_LIGHT 0xe3f2ef
#define WATER_DEEP 0xbfdfdd
#define WOOD_LIGHT 0xd9b07c
#define WOOD_DARK 0xa9784a
#define GLOW 0xffcf3f

static const AyLogicBoard *board_of(const AyFrame *frame) {
  return &ay_atoms_view_state(frame)->board;
}

static gboolean is_hexagonal(const AyFrame *frame) {
  return board_of(frame)->kind == AY_LOGIC_HEX || board_of(frame)->kind == AY_LOGIC_Y;
}

static int last_column(const AyLogicBoard *board) {
  return board->kind == AY_LOGIC_BRIDGIT ? 2 * board->size - 2 : board->size - 1;
}

static int cell_of(const AyFrame *frame, int atom) {
  return ay_logic_cell_named(ay_atoms_view_state(frame)->formula->names[atom]);
}

static AyPoint place_of(const AyFrame *frame, const AyBoardView *self, int column, int row) {
  const AyPoint centre = ay_rect_centre(self->square);
  const double middle = last_column(board_of(frame)) / 2.0;
  return is_hexagonal(frame)
             ? ay_hex_grid_centre(&self->grid, column, row)
             : (AyPoint){centre.x + (column - middle) * self->pitch, centre.y + (row - middle) * self->pitch};
}

static AyPoint centre_of(const AyFrame *frame, const AyBoardView *self, int cell) {
  return place_of(frame, self, cell % AY_LOGIC_BOARD_STRIDE, cell / AY_LOGIC_BOARD_STRIDE);
}

static double radius_of(const AyFrame *frame, const AyBoardView *self) {
  if (is_hexagonal(frame))
    return ay_hex_grid_stone_radius(&self->grid);
  return (board_of(frame)->kind == AY_LOGIC_BRIDGIT ? BRIDGE_PLACE : 0.38) * self->pitch;
}

static AyShape shape_of(const AyFrame *frame, const AyBoardView *self, int cell) {
  const AyPoint centre = centre_of(frame, self, cell);
  if (is_hexagonal(frame))
    return ay_hex_grid_cell(&self->grid, cell % AY_LOGIC_BOARD_STRIDE, cell / AY_LOGIC_BOARD_STRIDE, 0.9);
  if (board_of(frame)->kind == AY_LOGIC_BRIDGIT)
    return ay_shape_circle(centre, radius_of(frame, self));
  return ay_atoms_view_rounded(ay_rect_around(centre, GRID_TILE * self->pitch, GRID_TILE * self->pitch),
                               0.1 * self->pitch);
}

AyBoardView ay_board_view(const AyFrame *frame, AyRect bounds, GArray *spots) {
  const AyLogicBoard *board = board_of(frame);
  AyBoardView self = {.square = ay_rect_fit(bounds, 1)};
  self.pitch = self.square.width /
               (last_column(board) + 2 * (board->kind == AY_LOGIC_BRIDGIT ? BRIDGIT_MARGIN : GRID_MARGIN));
  if (is_hexagonal(frame))
    self.grid = ay_hex_grid_fit(frame, bounds, board->kind == AY_LOGIC_Y ? AY_HEX_TRIANGLE : AY_HEX_RHOMBUS,
                                board->size, FALSE);
  for (int atom = 0; atom < ay_atoms_view_state(frame)->formula->atom_count; atom++)
    g_array_append_vals(spots,
                        &(AySpot){AY_SPOT_PIECE, atom, 0, shape_of(frame, &self, cell_of(frame, atom))}, 1);
  return self;
}

static void draw_slab(const AyFrame *frame, const AyBoardView *self, AyColour top, AyColour bottom) {
  const AyRect square = self->square;
  const double corner = 0.05 * square.width;
  ay_draw_shadow(frame, square, corner, 0.015 * square.width);
  ay_path_rounded(frame->cr, square, corner);
  ay_source_linear(frame->cr, (AyPoint){square.x, square.y}, top,
                   (AyPoint){square.x, square.y + square.height}, bottom);
  cairo_fill_preserve(frame->cr);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_LINE), 1);
}

static void draw_post(const AyFrame *frame, const AyBoardView *self, AyPoint centre, gboolean side) {
  ay_draw_stone(frame, centre, POST * self->pitch, ay_atoms_view_side(side), TRUE, 1);
}

/* Each side has its posts, and two banks that join its outer ones. */
static void draw_river(const AyFrame *frame, const AyBoardView *self) {
  const int last = last_column(board_of(frame));
  const double wet = ay_palette_is_dark(frame->palette) ? 0.08 : 1;
  const AyColour surface = ay_colour(frame, AY_ROLE_SURFACE);
  draw_slab(frame, self, ay_colour_mix(surface, ay_material(frame, WATER_LIGHT), wet),
            ay_colour_mix(surface, ay_material(frame, WATER_DEEP), wet));
  for (int side = FALSE; side <= TRUE; side++) {
    for (int across = -1; across <= last + 1; across += 2) {
      if (across < 0 || across > last) {
        ay_path_line(frame->cr, side ? place_of(frame, self, 0, across) : place_of(frame, self, across, 0),
                     side ? place_of(frame, self, last, across) : place_of(frame, self, across, last));
        ay_stroke(frame->cr, ay_side_colour(frame, ay_atoms_view_side(side)), PLANK * self->pitch);
      }
      for (int along = 0; along <= last; along += 2)
        draw_post(frame, self,
                  side ? place_of(frame, self, along, across) : place_of(frame, self, across, along), side);
    }
  }
}

static void draw_grid(const AyFrame *frame, const AyBoardView *self) {
  draw_slab(frame, self, ay_material(frame, WOOD_LIGHT), ay_material(frame, WOOD_DARK));
  for (AyAtoms rest = ay_logic_board_cells(board_of(frame)); rest;) {
    const AyShape tile = shape_of(frame, self, ay_atoms_pop(&rest));
    ay_draw_shadow(frame, ay_shape_bounds(&tile), tile.radius, 0.025 * self->pitch);
    ay_atoms_view_path(frame, &tile);
    ay_fill(frame->cr, ay_colour(frame, AY_ROLE_SURFACE));
  }
}

/* The winner's atoms, less every one that the win can do without. */
static AyAtoms winning_atoms(const AyLogicState *state) {
  const gboolean winner = state->rest->kind == AY_NODE_TRUE;
  AyAssignment values = {0};
  values.of[winner] = state->values.of[winner];
  for (AyAtoms rest = values.of[winner]; rest; rest &= rest - 1) {
    values.of[winner] &= ~(rest & -rest);
    g_autofree AyFormulaNode *folded = ay_tree_folded(state->formula->tree, values);
    values.of[winner] |= ay_tree_is_constant(folded) ? 0 : rest & -rest;
  }
  return values.of[winner];
}

/* A link that would run right through a cell bows round it. */
static void draw_pair(const AyFrame *frame, const AyBoardView *self, AyAtoms pair) {
  const int first = cell_of(frame, ay_atoms_pop(&pair)), second = cell_of(frame, ay_atoms_first(pair));
  const int across = ABS(first % AY_LOGIC_BOARD_STRIDE - second % AY_LOGIC_BOARD_STRIDE);
  const int down = ABS(first / AY_LOGIC_BOARD_STRIDE - second / AY_LOGIC_BOARD_STRIDE);
  const gboolean blocked = MAX(across, down) > 1 && (across == down || across * down == 0);
  const AyPoint from = centre_of(frame, self, first), to = centre_of(frame, self, second);
  const double radius = radius_of(frame, self), length = ay_point_distance(from, to);
  const double angle = atan2(to.y - from.y, to.x - from.x), bow = blocked ? 0.7 : 0;
  const AyPoint start = ay_point_polar(from, 0.72 * radius, angle - bow),
                end = ay_point_polar(to, -0.72 * radius, angle + bow);
  const AyPoint a = ay_point_polar(from, length / 2.5, angle - bow),
                b = ay_point_polar(to, -length / 2.5, angle + bow);
  cairo_move_to(frame->cr, start.x, start.y);
  cairo_curve_to(frame->cr, a.x, a.y, b.x, b.y, end.x, end.y);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), MAX(0.11 * radius, 1.5));
  for (int i = 0; i < 2; i++) {
    const AyShape ring = ay_shape_circle(i ? to : from, 0.76 * radius);
    ay_atoms_view_draw_key(frame, &ring, MAX(0.06 * radius, 1));
  }
}

static void draw_patches(const AyFrame *frame, const AyBoardView *self) {
  const AyShownPlan plan = ay_atoms_view_plan(frame);
  const double radius = 0.76 * radius_of(frame, self);
  for (int i = 0; i < plan.count; i++) {
    if (ay_atoms_count(plan.patches[i]) == 2) {
      draw_pair(frame, self, plan.patches[i]);
      continue;
    }
    for (AyAtoms rest = plan.patches[i]; rest;) {
      const AyPoint centre = centre_of(frame, self, cell_of(frame, ay_atoms_pop(&rest)));
      const AyShape ring = ay_shape_circle(centre, radius);
      ay_atoms_view_draw_key(frame, &ring, MAX(0.08 * radius, 1));
      if (plan.count > 1)
        ay_atoms_view_draw_patch_number(frame, centre, radius, i);
    }
  }
}

void ay_board_view_draw_ground(const AyFrame *frame, const AyBoardView *self) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  const AyLogicBoard *board = &state->board;
  if (is_hexagonal(frame))
    ay_draw_hex_board(frame, &self->grid);
  else if (board->kind == AY_LOGIC_BRIDGIT)
    draw_river(frame, self);
  else
    draw_grid(frame, self);
  for (AyAtoms rest = board->true_stones | board->false_stones; rest;) {
    const int cell = ay_atoms_pop(&rest);
    ay_atoms_view_draw_stone(frame, centre_of(frame, self, cell), radius_of(frame, self),
                             (board->true_stones & ay_atom(cell)) != 0, NULL, 1);
  }
  draw_patches(frame, self);
  const gboolean chain =
      ay_logic_is_over(state) && (board->kind != AY_LOGIC_TICTACTOE || state->rest->kind == AY_NODE_TRUE);
  for (AyAtoms rest = chain ? winning_atoms(state) : ay_atoms_view_plan(frame).keys; rest;) {
    const AyShape shape = shape_of(frame, self, cell_of(frame, ay_atoms_pop(&rest)));
    if (chain) {
      ay_atoms_view_path(frame, &shape);
      ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_material(frame, GLOW), 0.6),
                         ay_colour(frame, AY_ROLE_HINT), 0.07 * radius_of(frame, self));
    } else {
      ay_atoms_view_draw_key(frame, &shape, 0.13 * radius_of(frame, self));
    }
  }
}

static void draw_bridge(const AyFrame *frame, const AyBoardView *self, int cell, gboolean value,
                        double progress) {
  const AyPoint centre = centre_of(frame, self, cell);
  const double angle = (cell / AY_LOGIC_BOARD_STRIDE % 2 == 0) == value ? G_PI_2 : 0;
  ay_path_line(frame->cr, ay_point_polar(centre, progress * self->pitch, angle),
               ay_point_polar(centre, -progress * self->pitch, angle));
  ay_stroke(frame->cr, ay_side_colour(frame, ay_atoms_view_side(value)), PLANK * self->pitch);
  for (int way = -1; way <= 1; way += 2)
    draw_post(frame, self, ay_point_polar(centre, way * self->pitch, angle), value);
}

/* A cross is drawn stroke by stroke, and a nought in one sweep. */
static void draw_mark(const AyFrame *frame, const AyBoardView *self, AyPoint centre, gboolean value,
                      double progress) {
  const double reach = 0.26 * self->pitch;
  if (!value)
    cairo_arc(frame->cr, centre.x, centre.y, reach, -G_PI_2, progress * AY_TURN - G_PI_2);
  for (int stroke = 0; value && stroke < 2 * progress; stroke++) {
    const double way = stroke ? -0.92 * reach : 0.92 * reach;
    const AyPoint from = {centre.x - way, centre.y - fabs(way)}, to = {centre.x + way, centre.y + fabs(way)};
    ay_path_line(frame->cr, from, ay_point_mix(from, to, MIN(2 * progress - stroke, 1)));
  }
  ay_stroke(frame->cr, ay_side_colour(frame, ay_atoms_view_side(value)), 0.11 * self->pitch);
}

static void draw_empty(const AyFrame *frame, const AyBoardView *self, int atom) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  const AyPoint centre = centre_of(frame, self, cell_of(frame, atom));
  const double radius = radius_of(frame, self);
  const gboolean bridge = state->board.kind == AY_LOGIC_BRIDGIT;
  if (bridge) {
    ay_path_circle(frame->cr, centre, radius);
    ay_stroke_dashed(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_MUTED), 0.6), MAX(0.04 * radius, 1),
                     0.12 * radius, 0.18 * radius);
  }
  ay_label(frame, ay_rect_around(centre, 2 * radius, 2 * radius), state->formula->names[atom],
           (AyLabelStyle){.size = 0.72 * radius, .role = AY_ROLE_MUTED, .bold = TRUE, .optional = TRUE});
  ay_atoms_view_draw_marks(frame, atom, centre, (bridge ? 1 : 0.84) * radius, TRUE);
}

void ay_board_view_draw_pieces(const AyFrame *frame, const AyBoardView *self, AyAtoms atoms) {
  const AyLogicState *state = ay_atoms_view_state(frame);
  for (atoms &= ay_formula_atoms(state->formula); atoms;) {
    const int atom = ay_atoms_pop(&atoms), cell = cell_of(frame, atom),
              value = ay_atoms_view_value(frame, atom);
    const double progress = ay_atoms_view_progress(frame, atom);
    if (value < 0)
      draw_empty(frame, self, atom);
    else if (state->board.kind == AY_LOGIC_BRIDGIT)
      draw_bridge(frame, self, cell, value, progress);
    else if (state->board.kind == AY_LOGIC_TICTACTOE)
      draw_mark(frame, self, centre_of(frame, self, cell), value, progress);
    else
      ay_atoms_view_draw_stone(frame, centre_of(frame, self, cell), radius_of(frame, self), value,
                               state->formula->names[atom], progress);
  }
}
