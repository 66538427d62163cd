#include "puzzles/chess/scene/play.h"

#include "core/wording.h"
#include "draw/badge.h"
#include "draw/shapes.h"
#include "puzzles/chess/scene/board.h"
#include "puzzles/chess/scene/pieces.h"
#include "puzzles/chess/solver/values.h"
#include "puzzles/chess/solver/words.h"

#define CHOICE_SIZE 1.15 /* in squares */

enum {
  CHOICES = AY_CHESS_KNIGHT - AY_CHESS_QUEEN + 1
};

static const char *const choice_ids[CHOICES] = {"promote-queen", "promote-rook", "promote-bishop",
                                                "promote-knight"};

/* It keeps clear of the pawn's new square, so that the click which opens it does not also choose, and has a
 * choice in line with that square, for the arrow keys. */
static AyRect chooser_rect(const AyChessLayout *layout) {
  const AyRect squares = ay_rect_inset(layout->outer, layout->rim);
  const AyPoint goal = ay_chess_layout_centre(layout, layout->promoting_on);
  const double size = CHOICE_SIZE * layout->square, inwards = goal.y < ay_rect_centre(squares).y ? 1 : -1;
  double left = goal.x - size / 2;
  while (left + CHOICES * size > squares.x + squares.width + 0.1 * size)
    left -= size;
  return (AyRect){left, goal.y + (inwards - 0.5) * size, CHOICES * size, size};
}

static AyRect choice_rect(const AyChessLayout *layout, int choice) {
  const AyRect all = chooser_rect(layout);
  return (AyRect){all.x + choice * all.height, all.y, all.height, all.height};
}

static AyChessSan choice_san(const AyChessLayout *layout, int choice) {
  return ay_chess_san(&layout->board,
                      (AyChessMove){layout->selected, layout->promoting_on, AY_CHESS_QUEEN + choice});
}

void ay_chess_draw_chooser(const AyChessLayout *layout) {
  const AyFrame *frame = layout->frame;
  const AyRect all = chooser_rect(layout);
  const AyPoint goal = ay_chess_layout_centre(layout, layout->promoting_on);
  const double radius = 0.16 * all.height, edge = goal.y < all.y ? all.y + 1 : all.y + all.height - 1;
  const AyPoint tip[] = {
      {goal.x - radius, edge}, {goal.x, ay_mix(edge, goal.y, 0.4)}, {goal.x + radius, edge}};
  const AyColour ground = ay_material(frame, 0xfffaf0), line = ay_material(frame, 0x452a18);
  ay_draw_shadow(frame, all, radius, radius);
  ay_path_polygon(frame->cr, tip, G_N_ELEMENTS(tip));
  ay_fill(frame->cr, line);
  ay_path_rounded(frame->cr, all, radius);
  ay_fill_and_stroke(frame->cr, ground, line, 0.025 * all.height);
  for (int choice = 0; choice < CHOICES; choice++) {
    const AyRect rect = choice_rect(layout, choice);
    const AyPoint centre = ay_rect_centre(rect);
    ay_path_rounded(frame->cr, ay_rect_inset(rect, 0.06 * all.height), 0.7 * radius);
    ay_fill(frame->cr, ay_chess_square_colour(frame, g_strcmp0(frame->hover, choice_ids[choice]) == 0));
    ay_chess_draw_standing(frame, (AyChessMan){AY_CHESS_QUEEN + choice, layout->board.to_move}, centre,
                           layout->square, 0);
    const AyMoveValue *value = ay_frame_move_value(frame, choice_san(layout, choice).text);
    if (value)
      ay_draw_badge_dot(frame, (AyPoint){centre.x + 0.3 * all.height, centre.y + 0.3 * all.height},
                        0.25 * all.height, value);
  }
}

/* What is there, and the move's value if answers are shown. */
static char *name_move(const AyChessLayout *layout, const char *what, const char *move) {
  const AyMoveValue *value = ay_frame_move_value(layout->frame, move);
  g_autofree char *verdict = value ? ay_wording_verdict(layout->frame->position, value->value) : NULL;
  /* Translators: a square or a man, and a chess move, as in "f3, empty: play Nf3". */
  g_autofree char *name = g_strdup_printf(_("%s: play %s"), what, move);
  return g_strjoin(". ", name, verdict, NULL);
}

static void add_choices(const AyChessLayout *layout, AyTargets *targets) {
  for (int choice = 0; choice < CHOICES; choice++) {
    const AyChessSan san = choice_san(layout, choice);
    g_autofree char *name = name_move(
        layout, ay_chess_man_name((AyChessMan){AY_CHESS_QUEEN + choice, layout->board.to_move}), san.text);
    ay_targets_add(targets, &(AyTarget){choice_ids[choice],
                                        name,
                                        AY_TARGET_BUTTON,
                                        ay_shape_rect(choice_rect(layout, choice)),
                                        {.move = san.text}});
  }
}

/* What a square does when the selected man cannot go there. */
static AyAction plain_action(const AyChessLayout *layout, AyChessSquare square) {
  const AyChessBoard *board = &layout->board;
  const gboolean holding =
      layout->selected != AY_CHESS_NOWHERE && board->men[layout->selected].side == board->to_move;
  if (layout->mode == AY_CHESS_MODE_LINE)
    return (AyAction){.set = "view=" AY_CHESS_BOARD_VIEW, .select = ay_chess_square_name(square)};
  if (ay_chess_has(board->held[board->to_move], square))
    return (AyAction){.select = ay_chess_square_name(square)};
  if (holding && ay_chess_has(ay_chess_guarded(board, layout->selected), square) &&
      !ay_position_is_over(layout->frame->position, NULL) &&
      (board->men[layout->selected].kind != AY_CHESS_PAWN || board->men[square].kind))
    return (AyAction){.select = "", .message = _("The king would be in check after that move.")};
  if (board->men[square].kind && layout->frame->show & AY_SHOW_WHY)
    return (AyAction){.select = ay_chess_square_name(square)};
  return (AyAction){.select = "",
                    .message = board->men[square].kind && !holding ? ay_chess_tell_turn(board) : NULL};
}

static void add_square(const AyChessLayout *layout, const AyChessMoves *moves, AyChessSquare square,
                       AyTargets *targets) {
  g_autofree char *what = ay_chess_tell_square(&layout->board, square);
  /* Translators: %s is a square and its man, such as "g5, black knight". */
  g_autofree char *name =
      square == layout->selected ? g_strdup_printf(_("%s, picked up"), what) : g_strdup(what);
  const AyChessPromotion promotion = {layout->selected, square};
  AyAction action = plain_action(layout, square);
  AyChessSan text;
  for (int i = 0; i < moves->count; i++) {
    const AyChessMove move = moves->list[i];
    if (ay_chess_is_pass(move) || move.from != layout->selected || move.to != square)
      continue;
    g_free(name);
    if (move.promotion && !layout->board.is_race) {
      /* Translators: %s is a square, such as "h8, empty". */
      name = g_strdup_printf(_("%s: promote here"), what);
      action = (AyAction){.select = AY_CHESS_PROMOTING, .draft = AY_DRAFT(AyChessPromotion, promotion)};
    } else {
      text = ay_chess_san(&layout->board, move);
      name = name_move(layout, what, text.text);
      action = (AyAction){.move = text.text};
    }
  }
  ay_targets_add(targets, &(AyTarget){ay_chess_square_name(square), name, AY_TARGET_BUTTON,
                                      ay_shape_rect(ay_chess_layout_rect(layout, square)), action});
}

static void add_commands(const AyChessLayout *layout, const AyChessMoves *moves, AyTargets *targets) {
  const AyParams *params = layout->frame->position->params;
  if (moves->count > 0 && ay_chess_is_pass(moves->list[moves->count - 1]))
    ay_targets_add_command(targets, "pass", _("Pass"), (AyAction){.move = AY_CHESS_PASS_TEXT});
  if (moves->count > 0 && layout->frame->show & AY_SHOW_PASS &&
      layout->board.passes == AY_CHESS_PASSES_NONE && !ay_params_flag(params, "always_pass") &&
      ay_chess_is_solvable(&layout->board))
    ay_targets_add_command(targets, "always-pass", _("What If You Could Always Pass?"),
                           (AyAction){.set = "always_pass=yes"});
}

void ay_chess_add_play_targets(const AyChessLayout *layout, AyTargets *targets) {
  const gboolean choosing = layout->promoting_on != AY_CHESS_NOWHERE;
  AyChessMoves moves;
  ay_chess_layout_moves(layout, &moves);
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++)
    if (!choosing || !ay_rect_contains(chooser_rect(layout), ay_chess_layout_centre(layout, square)))
      add_square(layout, &moves, square, targets);
  if (choosing)
    add_choices(layout, targets);
  add_commands(layout, &moves, targets);
}
