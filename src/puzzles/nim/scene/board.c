#include "puzzles/nim/scene/board.h"

#include "draw/badge.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "draw/wood.h"

#define LABEL_COLUMNS 1.7 /* the room for a row's limit, in cells */
#define WIDEST_CELL 2.2   /* against its height */
#define TALLEST_CELL 1.25 /* against its width */
#define BADGED_CELL 3.8   /* in the least size of text: the height at which a badge has its number */
#define RAISED 0.08       /* the thickness of a tile, against its size */
#define FLAT 0.045

enum {
  RED_WOOD = 0xd8452c,
  BLUE_WOOD = 0x2670d4,
};

/* With large text, the rows far below the counter give way to the badges. */
static int count_rows(const AyFrame *frame) {
  const AyNimState *state = frame->position->state;
  const int all = MIN(ay_params_int(frame->position->params, "start") / 10 + 1, AY_NIM_MOST_ROWS);
  const int needed = state->number / 10 - ay_nim_reach(state).lowest / 10 + 1;
  const int fitting =
      (int)((frame->area.height - 2.4 * ay_frame_em(frame)) / (BADGED_CELL * frame->min_text));
  const gboolean is_badged = (frame->show & (AY_SHOW_ANSWERS | AY_SHOW_WHY)) == AY_SHOW_ANSWERS &&
                             frame->interactive && !state->choosing;
  return is_badged ? MIN(all, MAX(MAX(needed, fitting), 1)) : all;
}

/* The rungs come ever faster, so that the first of them can still be followed. */
static int find_newest_rung(const AyFrame *frame) {
  const AyNimState *state = frame->position->state;
  if (ay_frame_picture(frame) != AY_NIM_PICTURE_GROWTH)
    return ay_frame_picture(frame) == AY_NIM_PICTURE_RUNG ? frame->step->subject : -1;
  const double from = frame->step->subject;
  const double reached = from * pow(state->number / from, frame->story);
  return ay_nim_rung_below(&state->rules, (int)MIN(round(reached), state->number)).number;
}

static AyNimBoard board_at(const AyFrame *frame, int newest_rung) {
  const AyNimState *state = frame->position->state;
  const double em = ay_frame_em(frame);
  const int rows = count_rows(frame);
  AyNimBoard board = {state, ay_nim_reach(state), .newest_rung = newest_rung};
  const int top_decade = MAX(rows - 1, (newest_rung < 0 ? state->number : newest_rung) / 10);
  board.highest = 10 * top_decade + 9;
  board.lowest = board.highest + 1 - 10 * rows;

  AyRect room = ay_rect_inset(frame->area, 0.7 * em);
  if (frame->show & AY_SHOW_WHY && frame->interactive)
    board.caption = ay_rect_cut(&room, AY_EDGE_BOTTOM, 2.4 * em);
  const double ladder = frame->show & AY_SHOW_WHY && room.width > 1.4 * room.height ? 5 * em : 0,
               edge = 0.5 * em;
  const double widest = (room.width - ladder - 2 * edge) / (10 + LABEL_COLUMNS);
  const double height = MIN((room.height - 2 * edge) / rows, TALLEST_CELL * widest);
  const double width = MIN(widest, WIDEST_CELL * height);
  board.tray = ay_rect_around(ay_rect_centre(room), (10 + LABEL_COLUMNS) * width + 2 * edge + ladder,
                              rows * height + 2 * edge);
  board.ladder = ay_rect_cut(&board.tray, AY_EDGE_RIGHT, ladder);
  board.ladder.y = room.y;
  board.ladder.height = room.height;
  board.grid = ay_rect_inset(board.tray, edge);
  ay_rect_cut(&board.grid, AY_EDGE_LEFT, LABEL_COLUMNS * width);
  return board;
}

AyNimBoard ay_nim_board(const AyFrame *frame) {
  return board_at(frame, find_newest_rung(frame));
}

AyRect ay_nim_cell(const AyNimBoard *board, int number) {
  const int rows = (board->highest + 1 - board->lowest) / 10, row = MAX(board->highest - number, 0) / 10;
  const double width = board->grid.width / 10, height = board->grid.height / rows;
  return (AyRect){board->grid.x + width * (number % 10), board->grid.y + height * row, width, height};
}

static gboolean is_shown_rung(const AyFrame *frame, const AyNimBoard *board, int number) {
  return frame->show & AY_SHOW_WHY && (board->newest_rung < 0 || number <= board->newest_rung) &&
         ay_nim_rung_below(&board->state->rules, number).number == number;
}

static void draw_tile(const AyFrame *frame, AyRect tile, AyColour face, AyColour edge, double thickness) {
  const double unit = MIN(tile.width, tile.height);
  ay_path_rounded(frame->cr, (AyRect){tile.x, tile.y + thickness * unit, tile.width, tile.height},
                  0.22 * unit);
  ay_fill(frame->cr, edge);
  ay_path_rounded(frame->cr, tile, 0.22 * unit);
  ay_fill_and_stroke(frame->cr, face, edge, MAX(1, 0.4 * thickness * unit));
}

/* Puts a move's value over the number, or beside it, or else its glyph on a corner and its figure below.
 * Returns the number's place. */
static AyPoint draw_value(const AyFrame *frame, AyRect tile, AyLabelStyle style, double text_width,
                          const AyMoveValue *value) {
  const AyPoint centre = ay_rect_centre(tile);
  const double text_size = style.size, height = 0.85 * text_size;
  const AyRect badge = ay_badge_bounds(frame, centre, height, value);
  if (badge.height <= 1.1 * height && badge.width <= tile.width) {
    ay_draw_badge(frame, (AyPoint){centre.x, tile.y + 0.2 * height}, height, value);
    return (AyPoint){centre.x, centre.y + 0.3 * text_size};
  }
  if (badge.width + text_width + 4 <= tile.width) {
    ay_draw_badge(frame, ay_rect_centre(ay_rect_cut(&tile, AY_EDGE_RIGHT, badge.width)), height, value);
    return ay_rect_centre(tile);
  }
  ay_draw_badge_dot(frame, (AyPoint){tile.x + tile.width - 0.3 * height, tile.y + 0.2 * height}, height,
                    value);
  g_autofree char *figure = ay_badge_figure(frame, value->value);
  const AyLabelStyle small = {frame->min_text, .role = style.role, .bold = TRUE};
  if (!figure || text_size + 1.3 * small.size > tile.height ||
      ay_label_measure(frame, 0, figure, small).width > tile.width)
    return centre;
  ay_label_at(frame, (AyPoint){centre.x, centre.y + 0.55 * text_size}, figure, small);
  return (AyPoint){centre.x, centre.y - 0.5 * small.size};
}

/* A number that can be moved to also shows the move's value, or else the amount taken. */
static void draw_figures(const AyFrame *frame, const AyNimBoard *board, int number, AyRect tile,
                         AyLabelStyle style) {
  g_autofree char *text = g_strdup_printf("%d", number);
  g_autofree char *move = ay_nim_in_reach(board->reach, number) ? ay_nim_move_to(board->state, number) : NULL;
  const AyMoveValue *value = move ? ay_frame_move_value(frame, move) : NULL;
  AyPoint at = ay_rect_centre(tile);
  if (value) {
    /* Measured as zeros, so that a narrow number gets the same kind of badge as its neighbours. */
    g_autofree char *zeros = g_strnfill(strlen(text), '0');
    at = draw_value(frame, tile, style, ay_label_measure(frame, 0, zeros, style).width, value);
  } else if (move && !board->state->choosing && 0.6 * style.size >= frame->min_text) {
    g_autofree char *amount = g_strconcat("−", move, NULL);
    ay_label_at(frame, (AyPoint){at.x, at.y - 0.55 * style.size}, amount,
                (AyLabelStyle){0.6 * style.size, .role = style.role});
    at.y += 0.3 * style.size;
  }
  ay_label_at(frame, at, text, style);
}

static void draw_number(const AyFrame *frame, const AyNimBoard *board, int number) {
  const AyNimState *state = board->state;
  const AyRect cell = ay_nim_cell(board, number);
  const double unit = MIN(cell.height, cell.width / (board->highest > 99 ? 1.3 : 1));
  const AyRect tile = ay_rect_inset(cell, 0.075 * unit);
  const gboolean rung = is_shown_rung(frame, board, number), raised = ay_nim_in_reach(board->reach, number);
  const AyColour why = ay_colour(frame, AY_ROLE_WHY), shade = {0.2, 0.1, 0, 0.16};
  /* While the ladder is built, the reach of its newest rung is raised too. */
  if (ay_nim_in_reach(ay_nim_reach(&(AyNimState){state->rules, board->newest_rung}), number))
    draw_tile(frame, tile, ay_colour(frame, AY_ROLE_WHY_TINT), why, RAISED);
  else if (raised)
    draw_tile(frame, tile, rung ? why : ay_side_tint(frame, state->to_move),
              ay_side_colour(frame, state->to_move), RAISED);
  else if (rung || number < state->number)
    draw_tile(frame, tile, rung ? why : ay_colour(frame, AY_ROLE_SURFACE), shade, FLAT);
  else
    draw_tile(frame, tile, ay_colour_alpha(shade, 0), ay_colour_alpha(shade, 0.6),
              0); /* passed: an empty socket */
  if (number == 0 && !state->rules.last_wins) {
    ay_path_rounded(frame->cr, tile, 0.2 * unit);
    ay_hatch(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_LOSS), 0.3), 0.2 * unit, -G_PI_4);
  }
  if (number != state->number || state->choosing) /* else the counter carries it */
    draw_figures(
        frame, board, number, tile,
        (AyLabelStyle){0.44 * unit, .role = rung ? AY_ROLE_ON_STRONG : AY_ROLE_INK, .bold = raised || rung});
}

static char *tell_limit(int limit) {
  /* Translators: how much may be taken from the numbers in a row of the board. Keep it short. */
  return limit == 1 ? g_strdup(_("take 1")) : g_strdup_printf(_("take 1–%d"), limit);
}

/* If any row has no room for its limit in words, all get a sign. */
static void draw_limits(const AyFrame *frame, const AyNimBoard *board) {
  const AyNimRules *rules = &board->state->rules;
  const double width = (LABEL_COLUMNS - 0.15) * board->grid.width / 10;
  const int current = (board->newest_rung < 0 ? board->state->number : board->newest_rung) / 10;
  gboolean brief = FALSE;
  for (int number = board->lowest; number < board->highest; number += 10) {
    g_autofree char *text = tell_limit(ay_nim_limit(rules, number));
    brief |= ay_label_measure(frame, 0, text, (AyLabelStyle){frame->min_text, .bold = TRUE}).width > width;
  }
  for (int number = board->lowest; number < board->highest; number += 10) {
    const AyRect cell = ay_nim_cell(board, number);
    const int limit = ay_nim_limit(rules, number);
    g_autofree char *text = brief ? g_strdup_printf("≤ %d", limit) : tell_limit(limit);
    ay_label(frame, (AyRect){cell.x - LABEL_COLUMNS * cell.width, cell.y, width, cell.height}, text,
             (AyLabelStyle){MIN(0.38 * cell.height, 0.3 * cell.width), .align = AY_ALIGN_END,
                            .bold = number / 10 == current, .optional = TRUE});
  }
}

/* A number keeps a small counter of the player who moved on from it: Red's high, and Blue's low. */
static void draw_trail(const AyFrame *frame, const AyNimBoard *board) {
  for (const AyPosition *earlier = frame->position->parent; earlier; earlier = earlier->parent) {
    const AyNimState *state = earlier->state;
    const AyRect cell = ay_nim_cell(board, state->number);
    const double radius = 0.17 * MIN(cell.width, cell.height);
    if (!state->choosing && state->number <= board->highest && state->number >= board->lowest)
      ay_nim_draw_counter(
          frame,
          (AyPoint){cell.x + 1.2 * radius,
                    cell.y + (state->to_move == AY_SIDE_FIRST ? 1.2 * radius : cell.height - 1.2 * radius)},
          radius, state->to_move, NULL);
  }
}

/* The rungs in view once more, as a ladder that stands beside the board. */
static void draw_ladder(const AyFrame *frame, const AyNimBoard *board) {
  const AyNimRules *rules = &board->state->rules;
  const AyNimRung top =
      ay_nim_rung_below(rules, MIN(board->highest, ay_params_int(frame->position->params, "start")));
  const int below = board->lowest > 0 ? ay_nim_rung_below(rules, board->lowest - 1).index : -1;
  const AyRect box = board->ladder;
  const double em = ay_frame_em(frame), step = box.height / MAX(top.index - below, 1);
  const double left = box.x + 1.1 * em, right = left + 1.4 * em, bottom = box.y + box.height;
  ay_path_line(frame->cr, (AyPoint){left, box.y}, (AyPoint){left, bottom});
  ay_path_line(frame->cr, (AyPoint){right, box.y}, (AyPoint){right, bottom});
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), 0.22 * em);
  for (int number = board->lowest, count = 0; number <= top.number; number++) {
    if (!is_shown_rung(frame, board, number))
      continue;
    const double y = bottom - step * (count++ + 0.5);
    g_autofree char *text = g_strdup_printf("%d", number);
    ay_path_line(frame->cr, (AyPoint){left, y}, (AyPoint){right, y});
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY), MIN(0.18 * em, step / 3));
    ay_label(frame, (AyRect){right + 0.4 * em, y - step / 2, 2.4 * em, step}, text,
             (AyLabelStyle){.role = AY_ROLE_WHY, .align = AY_ALIGN_START, .bold = TRUE, .optional = TRUE});
  }
}

void ay_nim_draw_board(const AyFrame *frame, gconstpointer newest_rung) {
  const AyNimBoard board = board_at(frame, *(const int *)newest_rung);
  ay_draw_wooden_board(frame, board.tray, 0.9 * ay_frame_em(frame));
  draw_limits(frame, &board);
  /* From the top down and from the right, so that a badge on a corner lies over its neighbours. */
  for (int number = MIN(board.highest, ay_params_int(frame->position->params, "start"));
       number >= board.lowest; number--)
    draw_number(frame, &board, number);
  draw_trail(frame, &board);
  if (board.ladder.width > 0)
    draw_ladder(frame, &board);
}

void ay_nim_draw_counter(const AyFrame *frame, AyPoint centre, double radius, AySide side, const char *text) {
  cairo_t *cr = frame->cr;
  const AyColour white = {1, 1, 1, 1}, black = {0, 0, 0, 1};
  const AyColour paint = frame->palette == AY_PALETTE_PRINT
                             ? ay_side_colour(frame, side)
                             : ay_material(frame, side == AY_SIDE_FIRST ? RED_WOOD : BLUE_WOOD);
  ay_draw_shadow(frame, ay_rect_around(centre, 2 * radius, 2 * radius), radius, 0.25 * radius);
  ay_path_circle(cr, (AyPoint){centre.x, centre.y + 0.1 * radius}, radius);
  ay_fill(cr, ay_colour_mix(paint, black, 0.45));
  ay_path_circle(cr, centre, radius);
  ay_source_ball(cr, centre, radius, paint, ay_colour_mix(paint, black, 0.25));
  cairo_fill(cr);
  ay_path_circle(cr, centre, 0.84 * radius);
  if (side == AY_SIDE_FIRST)
    ay_stroke(cr, ay_colour_alpha(white, 0.75), 0.06 * radius);
  else
    ay_stroke_dashed(cr, white, 0.09 * radius, 0, 0.22 * radius);
  if (text)
    ay_label_at(frame, centre, text,
                (AyLabelStyle){radius * MIN(0.9, 2.2 / (double)strlen(text)), white, .bold = TRUE});
}
