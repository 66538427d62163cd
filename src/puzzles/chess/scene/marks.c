#include "puzzles/chess/scene/marks.h"

#include "draw/badge.h"
#include "draw/shapes.h"
#include "puzzles/chess/scene/pieces.h"

/* In squares. */
#define TOKEN_SIZE 0.32
#define ARROW_WIDTH 0.085
#define BADGE_HEIGHT 0.3

enum {
  MAX_TOKENS = 6,
  TRAIL_MOVES = 4
};

/* The board is light in every palette, so its marks take the colours that read on a light ground. */
static AyColour on_board(const AyChessStage *stage, AyRole role, double alpha) {
  const AyPalette palette = stage->frame->palette;
  const AyPalette light = palette == AY_PALETTE_DARK            ? AY_PALETTE_LIGHT
                          : palette == AY_PALETTE_DARK_CONTRAST ? AY_PALETTE_LIGHT_CONTRAST
                                                                : palette;
  return ay_colour_alpha(ay_palette_colour(light, role), alpha);
}

static void wash(const AyChessStage *stage, int square, AyColour colour) {
  const AyRect rect = ay_chess_stage_rect(stage, square);
  cairo_rectangle(stage->frame->cr, rect.x, rect.y, rect.width, rect.height);
  ay_fill(stage->frame->cr, colour);
}

void ay_chess_draw_outline(const AyChessStage *stage, int square, AyRole role, double alpha) {
  const double width = 0.045 * stage->square;
  ay_path_rounded(stage->frame->cr, ay_rect_inset(ay_chess_stage_rect(stage, square), width), width);
  ay_stroke(stage->frame->cr, on_board(stage, role, alpha), width);
}

static void draw_arrow(const AyChessStage *stage, int from, int to, AyRole role, double alpha) {
  const AyPoint start = ay_chess_stage_centre(stage, from), end = ay_chess_stage_centre(stage, to);
  const double share = stage->square / ay_point_distance(start, end);
  const double short_of_end = stage->board.men[to].kind ? 0.32 : 0.08,
               past_start = stage->board.men[from].kind ? 0.3 : 0;
  ay_draw_arrow(stage->frame->cr, ay_point_mix(start, end, past_start * share),
                ay_point_mix(end, start, short_of_end * share), 0, on_board(stage, role, alpha),
                ARROW_WIDTH * stage->square);
}

static void draw_last_move(const AyChessStage *stage) {
  const AyRole role = stage->mode == AY_CHESS_MODE_LINE ? AY_ROLE_WHY : AY_ROLE_HINT;
  const AyColour tint = role == AY_ROLE_WHY ? on_board(stage, role, 0.25)
                                            : ay_colour_alpha(ay_material(stage->frame, 0xffd83d), 0.45);
  const int squares[] = {stage->last.from, stage->last.to};
  for (gsize i = 0; i < G_N_ELEMENTS(squares); i++) {
    wash(stage, squares[i], tint);
    ay_chess_draw_outline(stage, squares[i], role, 0.3);
  }
}

/* A burst behind the king, so that check has a shape as well as a colour. */
static void draw_check(const AyChessStage *stage, int king) {
  enum {
    POINTS = 28
  };
  const AyPoint centre = ay_chess_stage_centre(stage, king);
  AyPoint corners[POINTS];
  for (int i = 0; i < POINTS; i++)
    corners[i] = ay_point_polar(centre, (i % 2 ? 0.38 : 0.49) * stage->square, AY_TURN * i / POINTS);
  ay_path_polygon(stage->frame->cr, corners, POINTS);
  ay_fill_and_stroke(stage->frame->cr, ay_material(stage->frame, 0xf0604a), on_board(stage, AY_ROLE_FIRST, 1),
                     0.02 * stage->square);
}

static gboolean shows_guards(const AyChessStage *stage) {
  return stage->mode == AY_CHESS_MODE_PLAY && stage->frame->show & AY_SHOW_WHY && stage->glide == 1;
}

/* A printed key may have no card to list the values and explain the tokens, so it keeps the badges. */
static gboolean shows_tokens(const AyChessStage *stage) {
  return shows_guards(stage) &&
         !(stage->frame->palette == AY_PALETTE_PRINT && stage->frame->show & AY_SHOW_ANSWERS);
}

int ay_chess_featured_guard(const AyChessStage *stage) {
  const int square =
      stage->selected != AY_CHESS_NOWHERE ? stage->selected : ay_chess_stage_square(stage->frame->hover);
  return shows_guards(stage) && square != AY_CHESS_NOWHERE && stage->board.men[square].kind
             ? square
             : AY_CHESS_NOWHERE;
}

/* The men whose tokens a square gets. A duty has an arrow instead. */
static AyChessSquares shown_guards(const AyChessStage *stage, int square, AySide side) {
  const int featured = ay_chess_featured_guard(stage);
  AyChessSquares guards = ay_chess_guards(&stage->board, square, side);
  if (featured != AY_CHESS_NOWHERE)
    guards &= ay_chess_only(featured);
  for (int i = 0; stage->idea && i < stage->idea->duty_count; i++)
    if (stage->idea->duties[i].square == square)
      guards &= ~ay_chess_only(stage->idea->duties[i].guard);
  return guards;
}

static gboolean is_duty_square(const AyChessStage *stage, int square) {
  for (int i = 0; stage->idea && i < stage->idea->duty_count; i++)
    if (stage->idea->duties[i].square == square)
      return TRUE;
  return FALSE;
}

/* Tokens gather in the middle of a free square, and keep to the corners of one that holds a man or an arrow.
 */
static void draw_guards(const AyChessStage *stage, int square) {
  static const AyPoint corners[MAX_TOKENS] = {{-1, -1}, {1, 1}, {1, -1}, {-1, 1}, {-1, 0}, {1, 0}};
  const AyPoint centre = ay_chess_stage_centre(stage, square);
  const gboolean taken = stage->board.men[square].kind || is_duty_square(stage, square);
  AyChessSquares guards[] = {shown_guards(stage, square, AY_CHESS_WHITE),
                             shown_guards(stage, square, AY_CHESS_BLACK)};
  const int count = MIN(__builtin_popcountll(guards[0] | guards[1]), MAX_TOKENS);
  const double size = TOKEN_SIZE * stage->square, corner = (stage->square - size) / 2 - 1;
  for (int i = 0; i < count; i++) {
    const double spread = count == 1 ? 0 : 0.52 * size / sin(G_PI / count);
    const AyPoint place = taken
                              ? (AyPoint){centre.x + corners[i].x * corner, centre.y + corners[i].y * corner}
                              : ay_point_polar(centre, spread, G_PI_2 + AY_TURN * (i + 0.5) / count);
    ay_chess_draw_token(stage->frame, stage->board.men[ay_chess_take(&guards[guards[0] ? 0 : 1])], place,
                        size);
  }
}

static void draw_pawn_path(const AyChessStage *stage, int pawn) {
  const int last_rank = stage->board.men[pawn].side == AY_CHESS_WHITE ? AY_CHESS_FILES - 1 : 0;
  const AyPoint end = ay_chess_stage_centre(stage, ay_chess_square(ay_chess_file(pawn), last_rank));
  ay_path_line(stage->frame->cr, end, ay_chess_stage_centre(stage, pawn));
  ay_stroke_dashed(stage->frame->cr, on_board(stage, AY_ROLE_WHY, 0.8), 0.07 * stage->square, 0,
                   stage->square / 6);
}

static void draw_why_under(const AyChessStage *stage) {
  const int featured = ay_chess_featured_guard(stage);
  for (AyChessSquares rest = featured == AY_CHESS_NOWHERE ? 0 : ay_chess_guarded(&stage->board, featured);
       rest;)
    wash(stage, ay_chess_take(&rest), on_board(stage, AY_ROLE_WHY, 0.28));
  for (int i = 0; stage->idea && i < stage->idea->duty_count; i++) {
    const AyChessDuty duty = stage->idea->duties[i];
    wash(stage, duty.square, on_board(stage, AY_ROLE_WHY, 0.25));
    ay_chess_draw_outline(stage, duty.square, AY_ROLE_WHY, 1);
    if (duty.pawn != AY_CHESS_NOWHERE)
      draw_pawn_path(stage, duty.pawn);
  }
}

static void draw_why_over(const AyChessStage *stage) {
  for (int square = 0; square < AY_CHESS_SQUARES && shows_tokens(stage); square++)
    draw_guards(stage, square);
  for (int i = 0; stage->idea && i < stage->idea->duty_count; i++)
    draw_arrow(stage, stage->idea->duties[i].guard, stage->idea->duties[i].square, AY_ROLE_WHY, 1);
}

/* The last few moves of the line, the older ones fainter. */
static void draw_trail(const AyChessStage *stage) {
  const AyChessLine *line = &stage->idea->lines[stage->line];
  for (int i = MAX(stage->step - TRAIL_MOVES, 0); i < stage->step; i++)
    if (!ay_chess_is_pass(line->moves[i]))
      draw_arrow(stage, line->moves[i].from, line->moves[i].to, AY_ROLE_WHY, 1 - 0.2 * (stage->step - 1 - i));
}

static void draw_destination(const AyChessStage *stage, AyChessMove move) {
  const AyPoint centre = ay_chess_stage_centre(stage, move.to);
  const AyColour colour = on_board(stage, AY_ROLE_WIN, 0.7);
  if (ay_chess_victim(&stage->board, move) == AY_CHESS_NOWHERE) {
    ay_path_circle(stage->frame->cr, centre, 0.13 * stage->square);
    ay_fill(stage->frame->cr, colour);
  } else {
    ay_path_circle(stage->frame->cr, centre, 0.44 * stage->square);
    ay_stroke(stage->frame->cr, colour, 0.08 * stage->square);
  }
}

/* Keeps one move for each pair of squares, the best of four promotions, and only those of a selected man. */
static void list_marked(const AyChessStage *stage, AyChessMoves *moves, const AyMoveValue **values) {
  ay_chess_stage_moves(stage, moves);
  const int legal = moves->count;
  moves->count = 0;
  for (int i = 0; i < legal; i++) {
    const AyChessMove move = moves->list[i];
    if (ay_chess_is_pass(move) || (stage->selected != AY_CHESS_NOWHERE && move.from != stage->selected))
      continue;
    const AyMoveValue *value = ay_frame_move_value(stage->frame, ay_chess_san(&stage->board, move).text);
    if (value && value->value.result == AY_RESULT_UNKNOWN)
      value = NULL;
    if (move.promotion <= AY_CHESS_QUEEN) {
      moves->list[moves->count] = move;
      values[moves->count++] = value;
    } else if (value && moves->count > 0 &&
               (!values[moves->count - 1] ||
                ay_value_compare(value->value, values[moves->count - 1]->value) > 0)) {
      values[moves->count - 1] = value;
    }
  }
}

/* Why's tokens take the room of the badges, where the card lists the values anyway. */
static gboolean shows_badges(const AyChessStage *stage) {
  return stage->glide == 1 && (stage->selected != AY_CHESS_NOWHERE || !shows_tokens(stage));
}

static gboolean shares_square(const AyChessMoves *moves, int index) {
  for (int i = 0; i < moves->count; i++)
    if (i != index && moves->list[i].to == moves->list[index].to)
      return TRUE;
  return FALSE;
}

/* Where two men can go to one square, each one's badge sits on the side that it comes from. */
static AyPoint badge_place(const AyChessStage *stage, const AyChessMoves *moves, int index) {
  const AyChessMove move = moves->list[index];
  const AyPoint from = ay_chess_stage_centre(stage, move.from), to = ay_chess_stage_centre(stage, move.to);
  if (!shares_square(moves, index))
    return (AyPoint){to.x, to.y + (stage->board.men[move.to].kind ? 0.27 * stage->square : 0)};
  int order = 0, count = 0;
  for (int i = 0; i < moves->count; i++) {
    const AyPoint other = ay_chess_stage_centre(stage, moves->list[i].from);
    count += moves->list[i].to == move.to;
    order += moves->list[i].to == move.to && (other.y < from.y || (other.y == from.y && other.x < from.x));
  }
  return (AyPoint){to.x, to.y + ((order + 0.5) / count - 0.5) * 0.9 * stage->square};
}

static void draw_badge(const AyChessStage *stage, const AyChessMoves *moves, int index,
                       const AyMoveValue *value) {
  const AyPoint place = badge_place(stage, moves, index);
  const double height = BADGE_HEIGHT * stage->square;
  const AyRect bounds = ay_badge_bounds(stage->frame, place, height, value);
  if (bounds.width < stage->square && (!shares_square(moves, index) || bounds.height < 1.05 * height))
    ay_draw_badge(stage->frame, place, height, value);
  else
    ay_draw_badge_dot(stage->frame, place, 1.15 * height, value);
}

void ay_chess_draw_marks_under(const AyChessStage *stage) {
  if (!ay_chess_is_pass(stage->last))
    draw_last_move(stage);
  if (shows_guards(stage))
    draw_why_under(stage);
  if (stage->selected != AY_CHESS_NOWHERE) {
    wash(stage, stage->selected, on_board(stage, AY_ROLE_WIN, 0.3));
    ay_chess_draw_outline(stage, stage->selected, AY_ROLE_WIN, 1);
  }
  if (stage->mode != AY_CHESS_MODE_SETUP && stage->glide == 1 &&
      ay_chess_in_check(&stage->board, stage->board.to_move))
    draw_check(stage, stage->board.kings[stage->board.to_move]);
  if (stage->mode == AY_CHESS_MODE_LINE)
    draw_trail(stage);

  AyChessMoves moves;
  const AyMoveValue *values[AY_CHESS_MAX_MOVES] = {0};
  list_marked(stage, &moves, values);
  for (int i = 0; i < moves.count; i++) {
    if (stage->selected != AY_CHESS_NOWHERE) {
      draw_destination(stage, moves.list[i]);
    } else if (values[i] && shows_badges(stage)) {
      ay_path_line(stage->frame->cr, ay_chess_stage_centre(stage, moves.list[i].from),
                   badge_place(stage, &moves, i));
      ay_stroke(stage->frame->cr, on_board(stage, AY_ROLE_INK, 0.4), 0.022 * stage->square);
    }
  }
}

void ay_chess_draw_marks_over(const AyChessStage *stage) {
  if (shows_guards(stage))
    draw_why_over(stage);
  AyChessMove hint;
  if (stage->mode == AY_CHESS_MODE_PLAY && stage->frame->hint &&
      ay_chess_move_parse(&stage->board, stage->frame->hint, &hint, NULL) && !ay_chess_is_pass(hint)) {
    ay_draw_hint_ring(stage->frame, ay_chess_stage_centre(stage, hint.to), 0.42 * stage->square);
    draw_arrow(stage, hint.from, hint.to, AY_ROLE_HINT, 1);
  }
  AyChessMoves moves;
  const AyMoveValue *values[AY_CHESS_MAX_MOVES] = {0};
  list_marked(stage, &moves, values);
  for (int i = 0; i < moves.count && shows_badges(stage); i++)
    if (values[i] && stage->promoting_on == AY_CHESS_NOWHERE)
      draw_badge(stage, &moves, i, values[i]);
}
