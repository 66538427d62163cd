#include "puzzles/chess/scene/marks.h"

#include "draw/badge.h"
#include "draw/shapes.h"
#include "puzzles/chess/rules/drawing.h"
#include "puzzles/chess/scene/pieces.h"
#include "puzzles/chess/solver/motifs.h"

/* In squares. */

#define ARROW_WIDTH 0.085
#define BADGE_HEIGHT 0.3

enum {

  TRAIL_MOVES = 4
};

/* The board is light in every palette, so its marks take the colours that read on a light ground. */
static AyColour on_board(const AyChessLayout *layout, AyRole role, double alpha) {
  const AyPalette palette = layout->frame->palette;
  const AyPalette light = palette == AY_PALETTE_DARK            ? AY_PALETTE_LIGHT
                          : palette == AY_PALETTE_DARK_CONTRAST ? AY_PALETTE_LIGHT_CONTRAST
                                                                : palette;
  return ay_colour_alpha(ay_palette_colour(light, role), alpha);
}

static void tint_square(const AyChessLayout *layout, AyChessSquare square, AyColour colour) {
  const AyRect rect = ay_chess_layout_rect(layout, square);
  cairo_rectangle(layout->frame->cr, rect.x, rect.y, rect.width, rect.height);
  ay_fill(layout->frame->cr, colour);
}

void ay_chess_draw_outline(const AyChessLayout *layout, AyChessSquare square, AyRole role, double alpha) {
  const double width = 0.045 * layout->square;
  ay_path_rounded(layout->frame->cr, ay_rect_inset(ay_chess_layout_rect(layout, square), width), width);
  ay_stroke(layout->frame->cr, on_board(layout, role, alpha), width);
}

static void draw_arrow(const AyChessLayout *layout, AyChessSquare from, AyChessSquare to, AyRole role,
                       double alpha) {
  const AyPoint start = ay_chess_layout_centre(layout, from), end = ay_chess_layout_centre(layout, to);
  const double share = layout->square / ay_point_distance(start, end);
  const double short_of_end = layout->board.men[to].kind ? 0.32 : 0.08,
               past_start = layout->board.men[from].kind ? 0.3 : 0;
  ay_draw_arrow(layout->frame->cr, ay_point_mix(start, end, past_start * share),
                ay_point_mix(end, start, short_of_end * share), 0, on_board(layout, role, alpha),
                ARROW_WIDTH * layout->square);
}

static void draw_last_move(const AyChessLayout *layout) {
  const AyRole role = layout->mode == AY_CHESS_MODE_LINE ? AY_ROLE_WHY : AY_ROLE_HINT;
  const AyColour tint = role == AY_ROLE_WHY ? on_board(layout, role, 0.25)
                                            : ay_colour_alpha(ay_material(layout->frame, 0xffd83d), 0.45);
  const int squares[] = {layout->last.from, layout->last.to};
  for (gsize i = 0; i < G_N_ELEMENTS(squares); i++) {
    tint_square(layout, squares[i], tint);
    ay_chess_draw_outline(layout, squares[i], role, 0.3);
  }
}

/* A burst behind the king, so that check has a shape as well as a colour. */
static void draw_check(const AyChessLayout *layout, AyChessSquare king) {
  enum {
    POINTS = 28
  };
  const AyPoint centre = ay_chess_layout_centre(layout, king);
  AyPoint corners[POINTS];
  for (int i = 0; i < POINTS; i++)
    corners[i] = ay_point_polar(centre, (i % 2 ? 0.38 : 0.49) * layout->square, AY_TURN * i / POINTS);
  ay_path_polygon(layout->frame->cr, corners, POINTS);
  ay_fill_and_stroke(layout->frame->cr, ay_material(layout->frame, 0xf0604a),
                     on_board(layout, AY_ROLE_FIRST, 1), 0.02 * layout->square);
}

static gboolean shows_guards(const AyChessLayout *layout) {
  return layout->mode == AY_CHESS_MODE_PLAY && layout->frame->show & AY_SHOW_WHY && layout->glide == 1;
}

int ay_chess_featured_guard(const AyChessLayout *layout) {
  const AyChessSquare square =
      layout->selected != AY_CHESS_NOWHERE ? layout->selected : ay_chess_layout_square(layout->frame->hover);
  return shows_guards(layout) && square != AY_CHESS_NOWHERE && layout->board.men[square].kind
             ? square
             : AY_CHESS_NOWHERE;
}

static void draw_pawn_path(const AyChessLayout *layout, int pawn) {
  const int last_rank = layout->board.men[pawn].side == AY_CHESS_WHITE ? AY_CHESS_FILES - 1 : 0;
  const AyPoint end = ay_chess_layout_centre(layout, ay_chess_square(ay_chess_file(pawn), last_rank));
  ay_path_line(layout->frame->cr, end, ay_chess_layout_centre(layout, pawn));
  ay_stroke_dashed(layout->frame->cr, on_board(layout, AY_ROLE_WHY, 0.8), 0.07 * layout->square, 0,
                   layout->square / 6);
}

static gboolean shows_duty(const AyChessLayout *layout, int duty) {
  return !layout->frame->step ||
         (ay_frame_picture(layout->frame) == AY_CHESS_PICTURE_DUTY && layout->frame->step->subject == duty);
}

/* Dims all but the men and the square of one duty. */
static void draw_veil(const AyChessLayout *layout, AyChessDuty duty) {
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++)
    if (square != duty.guard && square != duty.square && square != duty.pawn)
      tint_square(layout, square, on_board(layout, AY_ROLE_BACKGROUND, 0.45));
}

static void draw_why_under(const AyChessLayout *layout) {
  const int featured = ay_chess_featured_guard(layout);
  for (AyChessSquares rest = featured == AY_CHESS_NOWHERE ? 0 : ay_chess_guarded(&layout->board, featured);
       rest;)
    tint_square(layout, ay_chess_take(&rest), on_board(layout, AY_ROLE_WHY, 0.28));
  for (int i = 0; layout->reason && i < layout->reason->duty_count; i++) {
    const AyChessDuty duty = layout->reason->duties[i];
    if (!shows_duty(layout, i))
      continue;
    tint_square(layout, duty.square, on_board(layout, AY_ROLE_WHY, 0.25));
    ay_chess_draw_outline(layout, duty.square, AY_ROLE_WHY, 1);
    if (duty.pawn != AY_CHESS_NOWHERE)
      draw_pawn_path(layout, duty.pawn);
  }
}

static void draw_why_over(const AyChessLayout *layout) {
  if (layout->reason && ay_frame_picture(layout->frame) == AY_CHESS_PICTURE_DUTY &&
      layout->selected == AY_CHESS_NOWHERE)
    draw_veil(layout, layout->reason->duties[layout->frame->step->subject]);
  for (int i = 0; layout->reason && i < layout->reason->duty_count; i++)
    if (shows_duty(layout, i))
      draw_arrow(layout, layout->reason->duties[i].guard, layout->reason->duties[i].square, AY_ROLE_WHY, 1);
}

/* The last few moves of the line, the older ones fainter. */
static void draw_trail(const AyChessLayout *layout) {
  const AyChessLine *line = &layout->reason->lines[layout->line];
  for (int i = MAX(layout->step - TRAIL_MOVES, 0); i < layout->step; i++)
    if (!ay_chess_is_pass(line->moves[i]))
      draw_arrow(layout, line->moves[i].from, line->moves[i].to, AY_ROLE_WHY,
                 1 - 0.2 * (layout->step - 1 - i));
}

/* Tints some squares, and draws a line round them. */
static void draw_region(const AyChessLayout *layout, AyChessSquares squares) {
  AyPoint low = {G_MAXDOUBLE, G_MAXDOUBLE};
  AyPoint high = {0};
  while (squares) {
    const AyChessSquare square = ay_chess_take(&squares);
    const AyRect rect = ay_chess_layout_rect(layout, square);
    tint_square(layout, square, on_board(layout, AY_ROLE_WIN, 0.3));
    low = (AyPoint){MIN(low.x, rect.x), MIN(low.y, rect.y)};
    high = (AyPoint){MAX(high.x, rect.x + rect.width), MAX(high.y, rect.y + rect.height)};
  }
  cairo_rectangle(layout->frame->cr, low.x, low.y, high.x - low.x, high.y - low.y);
  ay_stroke(layout->frame->cr, on_board(layout, AY_ROLE_WIN, 1), 0.07 * layout->square);
}

static gboolean shows_motif(const AyChessLayout *layout) {
  return layout->motif && layout->step == layout->motif->played && layout->glide == 1;
}

static void draw_motif(const AyChessLayout *layout) {
  const AyChessMotif *motif = layout->motif;
  const AyChessSquare moved = layout->last.to;
  switch (motif->kind) {
  case AY_CHESS_MOTIF_DOUBLE_PURPOSE:
    draw_region(layout, ay_chess_pawn_square(&layout->board, motif->one));
    draw_arrow(layout, moved, motif->one, AY_ROLE_WIN, 1);
    draw_arrow(layout, moved, motif->other, AY_ROLE_WIN, 1);
    break;
  case AY_CHESS_MOTIF_INTO_SQUARE:
  case AY_CHESS_MOTIF_OUT_OF_SQUARE:
    draw_region(layout, ay_chess_pawn_square(&layout->board, motif->one));
    draw_pawn_path(layout, motif->one);
    break;
  case AY_CHESS_MOTIF_KEY_SQUARE:
    draw_region(layout, ay_chess_key_squares(&layout->board, motif->one));
    break;
  case AY_CHESS_MOTIF_OPPOSITION:
    draw_region(layout, ay_chess_only(motif->one) | ay_chess_only(motif->other) |
                            ay_chess_only((motif->one + motif->other) / 2));
    break;
  case AY_CHESS_MOTIF_FORK:
    draw_arrow(layout, moved, motif->one, AY_ROLE_WIN, 1);
    draw_arrow(layout, moved, motif->other, AY_ROLE_WIN, 1);
    break;
  case AY_CHESS_MOTIF_SACRIFICE:
    draw_region(layout, ay_chess_only(moved));
    draw_arrow(layout, motif->other, moved, AY_ROLE_LOSS, 1);
    break;
  default:
    draw_region(layout, ay_chess_only(moved));
  }
}

static void draw_destination(const AyChessLayout *layout, AyChessMove move) {
  const AyPoint centre = ay_chess_layout_centre(layout, move.to);
  const AyColour colour = on_board(layout, AY_ROLE_WIN, 0.7);
  if (ay_chess_victim(&layout->board, move) == AY_CHESS_NOWHERE) {
    ay_path_circle(layout->frame->cr, centre, 0.13 * layout->square);
    ay_fill(layout->frame->cr, colour);
  } else {
    ay_path_circle(layout->frame->cr, centre, 0.44 * layout->square);
    ay_stroke(layout->frame->cr, colour, 0.08 * layout->square);
  }
}

/* Keeps one move for each pair of squares, the best of four promotions, and only those of a selected man. */
static void list_marked(const AyChessLayout *layout, AyChessMoves *moves, const AyMoveValue **values) {
  ay_chess_layout_moves(layout, moves);
  const int legal = moves->count;
  moves->count = 0;
  for (int i = 0; i < legal; i++) {
    const AyChessMove move = moves->list[i];
    if (ay_chess_is_pass(move) || (layout->selected != AY_CHESS_NOWHERE && move.from != layout->selected))
      continue;
    const AyMoveValue *value = ay_frame_move_value(layout->frame, ay_chess_san(&layout->board, move).text);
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

static gboolean shares_square(const AyChessMoves *moves, int index) {
  for (int i = 0; i < moves->count; i++)
    if (i != index && moves->list[i].to == moves->list[index].to)
      return TRUE;
  return FALSE;
}

/* Where two men can go to one square, each one's badge sits on the side that it comes from. */
static AyPoint badge_place(const AyChessLayout *layout, const AyChessMoves *moves, int index) {
  const AyChessMove move = moves->list[index];
  const AyPoint from = ay_chess_layout_centre(layout, move.from),
                to = ay_chess_layout_centre(layout, move.to);
  if (!shares_square(moves, index))
    return (AyPoint){to.x, to.y + (layout->board.men[move.to].kind ? 0.27 * layout->square : 0)};
  int order = 0, count = 0;
  for (int i = 0; i < moves->count; i++) {
    const AyPoint other = ay_chess_layout_centre(layout, moves->list[i].from);
    count += moves->list[i].to == move.to;
    order += moves->list[i].to == move.to && (other.y < from.y || (other.y == from.y && other.x < from.x));
  }
  return (AyPoint){to.x, to.y + ((order + 0.5) / count - 0.5) * 0.9 * layout->square};
}

static void draw_badge(const AyChessLayout *layout, const AyChessMoves *moves, int index,
                       const AyMoveValue *value) {
  const AyPoint place = badge_place(layout, moves, index);
  const double height = BADGE_HEIGHT * layout->square;
  const AyRect bounds = ay_badge_bounds(layout->frame, place, height, value);
  if (bounds.width < layout->square && (!shares_square(moves, index) || bounds.height < 1.05 * height))
    ay_draw_badge(layout->frame, place, height, value);
  else
    ay_draw_badge_dot(layout->frame, place, 1.15 * height, value);
}

void ay_chess_draw_marks_under(const AyChessLayout *layout) {
  if (!ay_chess_is_pass(layout->last))
    draw_last_move(layout);
  if (shows_guards(layout))
    draw_why_under(layout);
  if (layout->selected != AY_CHESS_NOWHERE) {
    tint_square(layout, layout->selected, on_board(layout, AY_ROLE_WIN, 0.3));
    ay_chess_draw_outline(layout, layout->selected, AY_ROLE_WIN, 1);
  }
  if (layout->mode != AY_CHESS_MODE_SETUP && layout->glide == 1 &&
      ay_chess_in_check(&layout->board, layout->board.to_move))
    draw_check(layout, layout->board.kings[layout->board.to_move]);
  if (shows_motif(layout))
    draw_motif(layout);
  else if (layout->mode == AY_CHESS_MODE_LINE)
    draw_trail(layout);

  AyChessMoves moves;
  const AyMoveValue *values[AY_CHESS_MAX_MOVES] = {0};
  list_marked(layout, &moves, values);
  for (int i = 0; i < moves.count; i++) {
    if (layout->selected != AY_CHESS_NOWHERE) {
      draw_destination(layout, moves.list[i]);
    } else if (values[i] && layout->glide == 1) {
      ay_path_line(layout->frame->cr, ay_chess_layout_centre(layout, moves.list[i].from),
                   badge_place(layout, &moves, i));
      ay_stroke(layout->frame->cr, on_board(layout, AY_ROLE_INK, 0.4), 0.022 * layout->square);
    }
  }
}

static void draw_annotations(const AyChessLayout *layout) {
  AyChessStroke strokes[AY_CHESS_MAX_STROKES];
  const int count = ay_chess_read_strokes(layout->frame->tags, strokes);
  for (const AyChessStroke *stroke = strokes; stroke < strokes + count; stroke++) {
    const AyRole role = stroke->colour == 'R'   ? AY_ROLE_FIRST
                        : stroke->colour == 'B' ? AY_ROLE_SECOND
                        : stroke->colour == 'G' ? AY_ROLE_WIN
                                                : AY_ROLE_HINT;
    if (stroke->from != stroke->to) {
      draw_arrow(layout, stroke->from, stroke->to, role, 0.85);
    } else {
      ay_path_circle(layout->frame->cr, ay_chess_layout_centre(layout, stroke->to), 0.45 * layout->square);
      ay_stroke(layout->frame->cr, on_board(layout, role, 0.85), 0.07 * layout->square);
    }
  }
}

void ay_chess_draw_marks_over(const AyChessLayout *layout) {
  if (layout->mode == AY_CHESS_MODE_PLAY)
    draw_annotations(layout);
  if (shows_guards(layout))
    draw_why_over(layout);
  AyChessMove hint;
  if (layout->mode == AY_CHESS_MODE_PLAY && layout->frame->hint &&
      ay_chess_move_parse(&layout->board, layout->frame->hint, &hint, NULL) && !ay_chess_is_pass(hint)) {
    ay_draw_hint_ring(layout->frame, ay_chess_layout_centre(layout, hint.to), 0.42 * layout->square);
    draw_arrow(layout, hint.from, hint.to, AY_ROLE_HINT, 1);
  }
  AyChessMoves moves;
  const AyMoveValue *values[AY_CHESS_MAX_MOVES] = {0};
  list_marked(layout, &moves, values);
  for (int i = 0; i < moves.count && layout->glide == 1; i++)
    if (values[i] && layout->promoting_on == AY_CHESS_NOWHERE)
      draw_badge(layout, &moves, i, values[i]);
}
