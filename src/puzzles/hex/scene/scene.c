#include "puzzles/hex/scene/layout.h"

#include "draw/badge.h"
#include "draw/layer.h"
#include "draw/scene.h"
#include "draw/shapes.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/hex/scene/editor.h"
#include "puzzles/hex/scene/miniature.h"

#define CHAIN_SECONDS 1.5
#define PROOF_SECONDS 4.0
#define CHAIN_DELAY 0.28  /* the share of that in which the last stone lands */
#define FLIGHT_LIFT 0.3   /* how much larger a stone looks at the top of its flight */
#define SHADOW_REACH 1.35 /* in radii of a stone */
#define PREVIEW_ALPHA 0.45
#define LIGHT_GLOW 0xffc933
#define LIGHT_CORE 0xfffbe6

/* In radii of a cell. */
#define WIN_BADGE 0.86
#define OTHER_BADGE 0.5
#define MOST_OTHER_BADGE 1.0
#define MOST_BADGE_ASIDE 0.7
#define LAST_MOVE_RING 0.8

static int empty_cell_named(const AyFrame *frame, const char *name) {
  const AyHexBoard *board = ay_hex_board(frame->position);
  const int cell = name ? ay_hex_parse(board->size, name) : AY_HEX_NOWHERE;
  return cell != AY_HEX_NOWHERE && ay_hex_has(ay_hex_empty(board), cell) && !ay_hex_is_decided(board, NULL)
             ? cell
             : AY_HEX_NOWHERE;
}

/* A badge is read like text, so it grows with that as far as its cell lets it. In print a large tick would
 * pass for a black stone. */
static double badge_height(const AyFrame *frame, const AyHexGrid *grid, gboolean large, gboolean is_aside) {
  const double usual = OTHER_BADGE * grid->radius;
  if (frame->palette == AY_PALETTE_PRINT)
    return usual;
  const double most = (is_aside ? MOST_BADGE_ASIDE : MOST_OTHER_BADGE) * grid->radius;
  const double height = CLAMP(ay_badge_least_height(frame), usual, most);
  return large ? height + (WIN_BADGE - OTHER_BADGE) * grid->radius : height;
}

static void draw_values(const AyFrame *frame, const AyHexGrid *grid, gboolean is_explained) {
  /* Under "Why it works" the badges step aside, to the upper right of their cells. */
  const double aside = is_explained ? 0.5 * grid->radius : 0;
  AY_HEX_EACH (cell, ay_hex_empty(ay_hex_board(frame->position))) {
    const AyMoveValue *move = ay_frame_move_value(frame, ay_hex_name(cell).text);
    /* In print a cross in a ring would pass for a white stone. */
    if (!move || (frame->palette == AY_PALETTE_PRINT && move->value.result == AY_RESULT_LOSS))
      continue;
    const gboolean large = move->value.result == AY_RESULT_WIN && !is_explained;
    if (large) {
      ay_hex_path_cells(frame->cr, grid, ay_hex_only(cell), 0.84);
      ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WIN_TINT));
    }
    ay_draw_badge_dot(frame, ay_point_polar(ay_hex_place(grid, cell), aside, -AY_TURN / 8),
                      badge_height(frame, grid, large, is_explained), move);
  }
}

/* Light runs through the winner's chain from rim to rim, while `part` goes from 0 to 1. */
static void draw_chain(const AyFrame *frame, const AyHexGrid *grid, double part) {
  const AyHexBoard *board = ay_hex_board(frame->position);
  AySide winner = AY_SIDE_FIRST;
  ay_hex_is_decided(board, &winner);
  const gboolean print = frame->palette == AY_PALETTE_PRINT;
  const AyColour glow = ay_palette_material(print ? AY_PALETTE_PRINT : AY_PALETTE_LIGHT, LIGHT_GLOW);
  int chain[AY_HEX_MAX_CELLS];
  AyPoint points[AY_HEX_MAX_CELLS + 2];
  const int length = ay_hex_chain(board, winner, chain);
  points[0] = ay_hex_rim_place(grid, chain[0], winner, AY_HEX_NEAR_EDGE);
  for (int i = 0; i < length; i++)
    points[i + 1] = ay_hex_place(grid, chain[i]);
  points[length + 1] = ay_hex_rim_place(grid, chain[length - 1], winner, AY_HEX_FAR_EDGE);
  for (int i = 0; i < length; i++) {
    ay_path_circle(frame->cr, points[i + 1], 1.08 * ay_hex_grid_stone_radius(grid));
    ay_stroke(frame->cr, ay_colour_alpha(glow, ay_phase(part * (length + 1), i + 0.4, i + 1.2)),
              0.12 * grid->radius);
  }
  const struct {
    AyColour colour;
    double width;
  } pens[] = {{ay_colour_alpha(glow, 0.16), 0.56},
              {ay_colour_alpha(glow, 0.3), 0.38},
              {print ? ay_colour(frame, AY_ROLE_INK) : glow, 0.22},
              {ay_palette_material(print ? AY_PALETTE_PRINT : AY_PALETTE_LIGHT, LIGHT_CORE), 0.1}};
  for (gsize i = 0; i < G_N_ELEMENTS(pens); i++) {
    ay_hex_path_through(frame->cr, points, length + 2, part);
    ay_stroke(frame->cr, pens[i].colour, pens[i].width * grid->radius);
  }
}

/* All that stands still, but for the table. */
static void draw_pieces(const AyFrame *frame, gconstpointer stage) {
  const AyHexLayout layout = ay_hex_layout(frame);
  const AyHexGrid *grid = &layout.grid;
  const AyHexBoard *board = ay_hex_board(ay_frame_is_moving(frame) ? frame->previous : frame->position);
  const AyHexWhy why = ay_hex_why(frame);
  if (why.is_shown)
    ay_hex_draw_still_why(frame, grid, &why, *(const AyHexStage *)stage);
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    AY_HEX_EACH (cell, frame->palette == AY_PALETTE_PRINT ? 0 : board->stones[side])
      ay_hex_path_bonds(frame->cr, grid, side, cell, board->stones[side] & (ay_hex_only(cell) - 1));
    ay_stroke(frame->cr, ay_side_colour(frame, side), AY_HEX_BOND_WIDTH * grid->radius);
    AY_HEX_EACH (cell, board->stones[side])
      ay_draw_stone(frame, ay_hex_place(grid, cell), ay_hex_grid_stone_radius(grid), side, TRUE, 1);
  }
  draw_values(frame, grid, why.is_shown);
  if (ay_hex_is_decided(board, NULL) && frame->story >= 1)
    draw_chain(frame, grid, 1);
  if (!frame->interactive || ay_frame_is_moving(frame) || ay_hex_is_decided(board, NULL))
    return;
  if (frame->position->move) {
    ay_path_circle(frame->cr, ay_hex_place(grid, ay_hex_last_cell(frame->position)),
                   LAST_MOVE_RING * grid->radius);
    ay_stroke(frame->cr, ay_side_colour(frame, ay_side_other(board->to_move)), 0.05 * grid->radius);
  }
  if (layout.bowl_radius > 0) {
    ay_path_circle(frame->cr, layout.bowls[board->to_move], 1.1 * layout.bowl_radius);
    ay_stroke(frame->cr, ay_side_colour(frame, board->to_move), 0.06 * layout.bowl_radius);
  }
}

/* A stone whose shadow fills the frame's area. */
static void draw_flying_stone(const AyFrame *frame, gconstpointer side) {
  ay_draw_stone(frame, (AyPoint){0}, frame->area.width / (2 * SHADOW_REACH), *(const AySide *)side, TRUE, 1);
}

/* The new stone flies in from its bowl, or drops from above where there is none. */
static void draw_flight(const AyFrame *frame, const AyHexLayout *layout) {
  const AySide side = ay_position_to_move(frame->previous);
  const AyPoint to = ay_hex_place(&layout->grid, ay_hex_last_cell(frame->position));
  const double radius = ay_hex_grid_stone_radius(&layout->grid), along = 1 - pow(1 - frame->t, 3);
  if (layout->bowl_radius <= 0) {
    ay_draw_stone(frame, to, radius * (1 + FLIGHT_LIFT * (1 - along)), side, TRUE, along);
    return;
  }
  const AyPoint place = ay_point_mix(layout->bowls[side], to, along);
  const double scale = 1 + FLIGHT_LIFT * sin(G_PI * along), extent = 2 * SHADOW_REACH * radius;
  cairo_save(frame->cr);
  cairo_translate(frame->cr, place.x, place.y);
  cairo_scale(frame->cr, scale, scale);
  AyFrame sprite = ay_frame_bare(frame);
  sprite.area = ay_rect_around((AyPoint){0}, extent, extent);
  AY_DRAW_LAYER_OF(sprite, sprite.area, draw_flying_stone, side);
  cairo_restore(frame->cr);
}

static void draw_pointers(const AyFrame *frame, const AyHexGrid *grid) {
  const int hinted = empty_cell_named(frame, frame->hint);
  const int selected = empty_cell_named(frame, frame->selected);
  const int cell = selected != AY_HEX_NOWHERE ? selected : empty_cell_named(frame, frame->hover);
  /* A ghost under a resting pointer would pass for a part of the argument. */
  if (cell != AY_HEX_NOWHERE && frame->step && selected == AY_HEX_NOWHERE) {
    ay_hex_path_cells(frame->cr, grid, ay_hex_only(cell), 0.92);
    ay_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_INK), PREVIEW_ALPHA), 0.06 * grid->radius);
  } else if (cell != AY_HEX_NOWHERE) {
    ay_draw_stone(frame, ay_hex_place(grid, cell), ay_hex_grid_stone_radius(grid),
                  ay_position_to_move(frame->position), TRUE, PREVIEW_ALPHA);
  }
  if (hinted != AY_HEX_NOWHERE)
    ay_draw_hint_ring(frame, ay_hex_place(grid, hinted), ay_hex_grid_stone_radius(grid));
}

static gboolean shows_stealing(const AyFrame *frame) {
  return ay_frame_picture(frame) >= AY_HEX_PICTURE_WALK &&
         ay_frame_picture(frame) <= AY_HEX_PICTURE_SPARE_STONE;
}

static void draw(const AyFrame *frame) {
  const AyHexLayout layout = ay_hex_layout(frame);
  const AyHexWhy why = ay_hex_why(frame);
  const gboolean over = ay_position_is_over(frame->position, NULL), moving = ay_frame_is_moving(frame);
  ay_hex_draw_table(frame, &layout);
  if (shows_stealing(frame)) {
    ay_hex_draw_proof(frame, &layout.grid);
    return;
  }
  ay_hex_draw_growing_why(frame, &layout.grid, &why);
  const AyHexStage stage = ay_hex_why_stage(frame, &why);
  AyFrame still = ay_frame_still(frame);
  still.selected = still.hint = NULL;
  AY_DRAW_LAYER_OF(still, frame->area, draw_pieces, stage);
  if (moving)
    draw_flight(frame, &layout);
  else if (over && frame->story < 1)
    draw_chain(frame, &layout.grid, ay_phase(frame->story, CHAIN_DELAY, 1));
  if (!(frame->show & AY_SHOW_EDIT))
    draw_pointers(frame, &layout.grid);
}

static double story_seconds(const AyFrame *frame) {
  const AyHexWhy why = ay_hex_why(frame);
  if (ay_position_is_over(frame->position, NULL))
    return CHAIN_SECONDS;
  return shows_stealing(frame) ? PROOF_SECONDS : ay_hex_why_seconds(&why);
}

/* Where cells are smaller than a finger, a tap only tries a stone, and a second tap or a button plays it. */
static gboolean asks_twice(const AyHexGrid *grid) {
  return 2 * grid->radius < AY_FINGER;
}

static void add_cell_target(const AyFrame *frame, const AyHexGrid *grid, int cell, AyTargets *targets) {
  const AyHexBoard *board = ay_hex_board(frame->position);
  const AyHexName id = ay_hex_name(cell);
  /* Translators: in these three, %s is a cell such as c3. */
  g_autofree char *name =
      g_strdup_printf(ay_hex_has(board->stones[AY_SIDE_FIRST], cell)    ? _("cell %s, red stone")
                      : ay_hex_has(board->stones[AY_SIDE_SECOND], cell) ? _("cell %s, blue stone")
                                                                        : _("cell %s, empty"),
                      id.text);
  g_autofree char *edited = frame->show & AY_SHOW_EDIT ? ay_hex_edit_cell(frame, cell) : NULL;
  AyAction action = {.move = id.text};
  if (edited)
    action = (AyAction){.set = edited};
  else if (ay_hex_is_decided(board, NULL))
    action = (AyAction){.message = _("The game is over.")};
  else if (!ay_hex_has(ay_hex_empty(board), cell))
    action = (AyAction){.message = _("That cell already has a stone.")};
  else if (asks_twice(grid) && empty_cell_named(frame, frame->selected) != cell)
    action = (AyAction){.select = id.text};
  ay_targets_add(targets,
                 &(AyTarget){.id = id.text,
                             .name = name,
                             .shape = ay_hex_grid_cell(grid, ay_hex_column(cell), ay_hex_row(cell), 1),
                             .action = action,
                             .column = ay_hex_column(cell) + 1,
                             .row = ay_hex_row(cell) + 1});
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const AyHexLayout layout = ay_hex_layout(frame);
  AY_HEX_EACH (cell, ay_hex_all(layout.grid.size))
    add_cell_target(frame, &layout.grid, cell, targets);
  if (frame->show & AY_SHOW_EDIT) {
    ay_hex_add_edit_commands(frame, targets);
    return;
  }
  if (empty_cell_named(frame, frame->selected) != AY_HEX_NOWHERE) {
    /* Translators: a button; %s is a cell such as c3. */
    g_autofree char *name = g_strdup_printf(_("Play %s"), frame->selected);
    ay_targets_add_command(targets, "play", name, (AyAction){.move = frame->selected});
  }
  if (ay_hex_may_swap(frame->position))
    ay_targets_add_command(targets, AY_HEX_SWAP, _("Swap"), (AyAction){.move = AY_HEX_SWAP});
  if (ay_hex_swap_is_open(frame->position) || layout.grid.size > AY_HEX_NARROW_SIZE)
    return;
  const char *link = ay_hex_formula_link(frame->position);
  const AyAction too_large = {.message =
                                  _("This position has too many possible chains for a formula. Play on, "
                                    "or choose a smaller board.")};
  ay_targets_add(targets, &(AyTarget){"formula", _("Show as a Formula"), AY_TARGET_COMMAND,
                                      .action = link ? (AyAction){.open = link} : too_large});
}

static char *prompt(const AyFrame *frame) {
  if (frame->show & AY_SHOW_EDIT)
    return g_strdup(_("Tap a cell for a red stone, again for a blue one, and once more to empty it."));
  if (empty_cell_named(frame, frame->selected) != AY_HEX_NOWHERE)
    return g_strdup_printf(_("Tap %s again to play there."), frame->selected);
  if (ay_hex_may_swap(frame->position))
    return g_strdup(g_strcmp0(frame->hint, AY_HEX_SWAP) == 0
                        ? _("Hint: swap.")
                        : _("Blue to move: pick a cell, or swap and take over Red’s stone."));
  return g_strdup(ay_position_to_move(frame->position) == AY_SIDE_FIRST
                      ? _("Red to move: pick a cell, and try to join the two red edges.")
                      : _("Blue to move: pick a cell, and try to join the two blue edges."));
}

/* Seven cells, with three red stones across them and two blue ones that came too late. */
static void thumbnail(const AyFrame *frame) {
  const AyHexGrid grid = {AY_HEX_RHOMBUS, 3, .radius = 18, .origin = {3.2, 23}};
  const AyHexCells flower = ay_hex_spread(ay_hex_only(ay_hex_cell(1, 1)));
  const AyHexCells stones[] = {ay_hex_only(ay_hex_cell(2, 0)) | ay_hex_only(ay_hex_cell(1, 1)) |
                                   ay_hex_only(ay_hex_cell(1, 2)),
                               ay_hex_only(ay_hex_cell(0, 1)) | ay_hex_only(ay_hex_cell(2, 1))};
  ay_hex_path_cells(frame->cr, &grid, flower, 0.86);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_TILE), ay_colour(frame, AY_ROLE_MUTED), 2);
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    ay_hex_path_cells(frame->cr, &grid, stones[side], 0.86);
    ay_fill_and_stroke(frame->cr, ay_side_colour(frame, side), ay_side_colour(frame, side), 2.5);
  }
  AY_HEX_EACH (cell, stones[AY_SIDE_FIRST])
    cairo_line_to(frame->cr, ay_hex_place(&grid, cell).x, ay_hex_place(&grid, cell).y);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_ON_STRONG), 5);
}

const AyScene ay_hex_scene = {
    .draw = draw,
    .targets = list_targets,
    .prompt = prompt,
    .thumbnail = thumbnail,
    .miniature = ay_hex_draw_miniature,
    .story_seconds = story_seconds,
    .edit_label = N_("Set up a position"),
};
