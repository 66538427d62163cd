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
static AyRect chooser_rect(const AyChessStage *stage) {
  const AyRect squares = ay_rect_inset(stage->outer, stage->rim);
  const AyPoint goal = ay_chess_stage_centre(stage, stage->promoting_on);
  const double size = CHOICE_SIZE * stage->square, inwards = goal.y < ay_rect_centre(squares).y ? 1 : -1;
  double left = goal.x - size / 2;
  while (left + CHOICES * size > squares.x + squares.width + 0.1 * size)
    left -= size;
  return (AyRect){left, goal.y + (inwards - 0.5) * size, CHOICES * size, size};
}

static AyRect choice_rect(const AyChessStage *stage, int choice) {
  const AyRect all = chooser_rect(stage);
  return (AyRect){all.x + choice * all.height, all.y, all.height, all.height};
}

static AyChessSan choice_san(const AyChessStage *stage, int choice) {
  return ay_chess_san(&stage->board,
                      (AyChessMove){stage->selected, stage->promoting_on, AY_CHESS_QUEEN + choice});
}

void ay_chess_draw_chooser(const AyChessStage *stage) {
  const AyFrame *frame = stage->frame;
  const AyRect all = chooser_rect(stage);
  const AyPoint goal = ay_chess_stage_centre(stage, stage->promoting_on);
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
    const AyRect rect = choice_rect(stage, choice);
    const AyPoint centre = ay_rect_centre(rect);
    ay_path_rounded(frame->cr, ay_rect_inset(rect, 0.06 * all.height), 0.7 * radius);
    ay_fill(frame->cr, ay_chess_square_colour(frame, g_strcmp0(frame->hover, choice_ids[choice]) == 0));
    ay_chess_draw_standing(frame, (AyChessMan){AY_CHESS_QUEEN + choice, stage->board.to_move}, centre,
                           stage->square, 0);
    const AyMoveValue *value = ay_frame_move_value(frame, choice_san(stage, choice).text);
    if (value)
      ay_draw_badge_dot(frame, (AyPoint){centre.x + 0.3 * all.height, centre.y + 0.3 * all.height},
                        0.25 * all.height, value);
  }
}

/* What is there, and the move's value if answers are shown. */
static char *name_move(const AyChessStage *stage, const char *what, const char *move) {
  const AyMoveValue *value = ay_frame_move_value(stage->frame, move);
  g_autofree char *verdict = value ? ay_wording_verdict(stage->frame->position, value->value) : NULL;
  /* Translators: a square or a man, and a chess move, as in "f3, empty: play Nf3". */
  g_autofree char *name = g_strdup_printf(_("%s: play %s"), what, move);
  return g_strjoin(". ", name, verdict, NULL);
}

static void add_choices(const AyChessStage *stage, AyTargets *targets) {
  for (int choice = 0; choice < CHOICES; choice++) {
    const AyChessSan san = choice_san(stage, choice);
    g_autofree char *name = name_move(
        stage, ay_chess_man_name((AyChessMan){AY_CHESS_QUEEN + choice, stage->board.to_move}), san.text);
    ay_targets_add(targets, &(AyTarget){choice_ids[choice],
                                        name,
                                        AY_TARGET_BUTTON,
                                        ay_shape_rect(choice_rect(stage, choice)),
                                        {.move = san.text}});
  }
}

/* What a square does when the selected man cannot go there. */
static AyAction plain_action(const AyChessStage *stage, int square) {
  const AyChessBoard *board = &stage->board;
  const gboolean holding =
      stage->selected != AY_CHESS_NOWHERE && board->men[stage->selected].side == board->to_move;
  if (stage->mode == AY_CHESS_MODE_LINE)
    return (AyAction){.set = "view=" AY_CHESS_BOARD_VIEW, .select = ""};
  if (ay_chess_has(board->held[board->to_move], square))
    return (AyAction){.select = ay_chess_square_name(square)};
  if (holding && ay_chess_has(ay_chess_guarded(board, stage->selected), square) &&
      !ay_position_is_over(stage->frame->position, NULL) &&
      (board->men[stage->selected].kind != AY_CHESS_PAWN || board->men[square].kind))
    return (AyAction){.select = "", .message = _("The king would be in check after that move.")};
  if (board->men[square].kind && stage->frame->show & AY_SHOW_WHY)
    return (AyAction){.select = ay_chess_square_name(square)};
  return (AyAction){.select = "",
                    .message = board->men[square].kind && !holding ? ay_chess_tell_turn(board) : NULL};
}

static void add_square(const AyChessStage *stage, const AyChessMoves *moves, int square, AyTargets *targets) {
  g_autofree char *what = ay_chess_tell_square(&stage->board, square);
  /* Translators: %s is a square and its man, such as "g5, black knight". */
  g_autofree char *name =
      square == stage->selected ? g_strdup_printf(_("%s, picked up"), what) : g_strdup(what);
  AyAction action = plain_action(stage, square);
  AyChessSan text;
  for (int i = 0; i < moves->count; i++) {
    const AyChessMove move = moves->list[i];
    if (ay_chess_is_pass(move) || move.from != stage->selected || move.to != square)
      continue;
    g_free(name);
    if (move.promotion) {
      g_snprintf(text.text, sizeof text.text, "%s%s", ay_chess_square_name(move.from),
                 ay_chess_square_name(square));
      /* Translators: %s is a square, such as "h8, empty". */
      name = g_strdup_printf(_("%s: promote here"), what);
      action = (AyAction){.select = text.text};
    } else {
      text = ay_chess_san(&stage->board, move);
      name = name_move(stage, what, text.text);
      action = (AyAction){.move = text.text};
    }
  }
  ay_targets_add(targets, &(AyTarget){ay_chess_square_name(square), name, AY_TARGET_BUTTON,
                                      ay_shape_rect(ay_chess_stage_rect(stage, square)), action});
}

static void add_commands(const AyChessStage *stage, const AyChessMoves *moves, AyTargets *targets) {
  const AyParams *params = stage->frame->position->params;
  if (moves->count > 0 && ay_chess_is_pass(moves->list[moves->count - 1]))
    ay_targets_add(targets,
                   &(AyTarget){"pass", _("Pass"), AY_TARGET_COMMAND, .action = {.move = AY_CHESS_PASS_TEXT}});
  if (moves->count > 0 && stage->frame->show & AY_SHOW_PASS && stage->board.passes == AY_CHESS_PASSES_NONE &&
      !ay_params_flag(params, "always_pass") && ay_chess_is_solvable(&stage->board))
    ay_targets_add(targets, &(AyTarget){"always-pass", _("What If You Could Always Pass?"), AY_TARGET_COMMAND,
                                        .action = {.set = "always_pass=yes"}});
}

void ay_chess_add_play_targets(const AyChessStage *stage, AyTargets *targets) {
  const gboolean choosing = stage->promoting_on != AY_CHESS_NOWHERE;
  AyChessMoves moves;
  ay_chess_stage_moves(stage, &moves);
  for (int square = 0; square < AY_CHESS_SQUARES; square++)
    if (!choosing || !ay_rect_contains(chooser_rect(stage), ay_chess_stage_centre(stage, square)))
      add_square(stage, &moves, square, targets);
  if (choosing)
    add_choices(stage, targets);
  add_commands(stage, &moves, targets);
}
