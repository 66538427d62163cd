#include "draw/scene.h"

#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/chess/scene/board.h"
#include "puzzles/chess/scene/card.h"
#include "puzzles/chess/scene/editor.h"
#include "puzzles/chess/scene/marks.h"
#include "puzzles/chess/scene/pieces.h"
#include "puzzles/chess/scene/play.h"
#include "puzzles/chess/solver/values.h"

#define SECONDS_PER_MOVE 0.9
#define HOP 0.14     /* how high a moving man rises, in squares */
#define CARRIED 1.15 /* the size of a dragged man */

/* The square whose man follows the pointer, or AY_CHESS_NOWHERE. */
static int dragged_square(const AyChessStage *stage) {
  const AyFrame *frame = stage->frame;
  const gboolean movable =
      stage->selected != AY_CHESS_NOWHERE && stage->promoting_on == AY_CHESS_NOWHERE &&
      (stage->mode == AY_CHESS_MODE_SETUP || stage->board.men[stage->selected].side == stage->board.to_move);
  return movable && frame->has_pointer && ay_chess_stage_square(frame->pressed) == stage->selected
             ? stage->selected
             : AY_CHESS_NOWHERE;
}

static gboolean is_gliding(const AyChessStage *stage) {
  return stage->glide < 1 && !ay_chess_is_pass(stage->last);
}

/* The squares whose men are drawn anew in each frame. */
static AyChessSquares moving_squares(const AyChessStage *stage) {
  AyChessSquares squares = dragged_square(stage) == AY_CHESS_NOWHERE ? 0 : ay_chess_only(stage->selected);
  if (stage->promoting_on != AY_CHESS_NOWHERE)
    squares |= ay_chess_only(stage->selected) | ay_chess_only(stage->promoting_on);
  if (is_gliding(stage)) {
    const AyChessMove rook = ay_chess_rook_move(&stage->before, stage->last);
    squares |= ay_chess_only(stage->last.to) | (ay_chess_is_pass(rook) ? 0 : ay_chess_only(rook.to));
  }
  return squares;
}

static void draw_woodwork(const AyFrame *frame) {
  const AyChessStage stage = ay_chess_stage(frame);
  ay_chess_draw_woodwork(&stage);
}

static void draw_still_men(const AyFrame *frame) {
  const AyChessStage stage = ay_chess_stage(frame);
  ay_chess_draw_marks_under(&stage);
  for (AyChessSquares rest = ay_chess_occupied(&stage.board) & ~moving_squares(&stage); rest;) {
    const int square = ay_chess_take(&rest);
    ay_chess_draw_standing(frame, stage.board.men[square], ay_chess_stage_centre(&stage, square),
                           stage.square, 0);
  }
  ay_chess_draw_marks_over(&stage);
  if (stage.mode == AY_CHESS_MODE_LINE) {
    ay_path_rounded(frame->cr, ay_rect_inset(stage.outer, -0.025 * stage.square), 0.35 * stage.rim);
    ay_stroke(frame->cr,
              ay_colour_mix(ay_colour(frame, AY_ROLE_WHY), ay_colour(frame, AY_ROLE_WHY_TINT), 0.3),
              0.07 * stage.square);
  }
}

static void draw_card(const AyFrame *frame) {
  const AyChessStage stage = ay_chess_stage(frame);
  if (stage.mode == AY_CHESS_MODE_SETUP)
    ay_chess_draw_palette(&stage);
  else
    ay_chess_draw_card(&stage);
}

static void draw_gliding(const AyChessStage *stage, AyChessMove move) {
  const AyPoint centre = ay_point_mix(ay_chess_stage_centre(stage, move.from),
                                      ay_chess_stage_centre(stage, move.to), stage->glide);
  ay_chess_draw_standing(stage->frame, stage->before.men[move.from], centre, stage->square,
                         HOP * sin(G_PI * stage->glide));
}

static void draw_moving_men(const AyChessStage *stage) {
  const AyFrame *frame = stage->frame;
  if (is_gliding(stage)) {
    const int victim = ay_chess_victim(&stage->before, stage->last);
    const AyChessMove rook = ay_chess_rook_move(&stage->before, stage->last);
    if (victim != AY_CHESS_NOWHERE)
      ay_chess_draw_standing(frame, stage->before.men[victim], ay_chess_stage_centre(stage, victim),
                             stage->square * (1 - ay_phase(stage->glide, 0.6, 1)), 0);
    if (!ay_chess_is_pass(rook))
      draw_gliding(stage, rook);
    draw_gliding(stage, stage->last);
  }
  if (stage->promoting_on != AY_CHESS_NOWHERE) {
    ay_chess_draw_standing(frame, stage->board.men[stage->selected],
                           ay_chess_stage_centre(stage, stage->promoting_on), stage->square, 0);
    ay_chess_draw_chooser(stage);
  }
  AyChessMan carried = {0};
  if (dragged_square(stage) != AY_CHESS_NOWHERE)
    carried = stage->board.men[stage->selected];
  else if (frame->has_pointer && frame->pressed && g_strcmp0(frame->pressed, frame->selected) == 0)
    carried = ay_chess_chosen_man(stage);
  if (carried.kind)
    ay_chess_draw_standing(frame, carried, frame->pointer, CARRIED * stage->square, HOP / 2);
}

static guint64 mix(guint64 key, guint64 part) {
  key = (key ^ part) * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15);
  return key ^ key >> 29;
}

static guint64 mix_text(guint64 key, const char *text) {
  return mix(key, text ? g_str_hash(text) : 0);
}

/* What both the card and the marks depend on. An analysis grows while its tables are built. */
static guint64 content_key(const AyChessStage *stage) {
  const AyFrame *frame = stage->frame;
  guint64 key = mix(mix(mix(frame->position->key, frame->show), stage->line), stage->idea != NULL);
  for (guint i = 0; frame->analysis && i < frame->analysis->moves->len; i++)
    key = mix(key, 2 * ay_analysis_move(frame->analysis, i)->value.result +
                       ay_analysis_move(frame->analysis, i)->best);
  return mix_text(key, frame->selected);
}

static void draw(const AyFrame *frame) {
  const AyChessStage stage = ay_chess_stage(frame);
  const AyRect board = ay_rect_inset(stage.outer, -0.55 * ay_frame_em(frame));
  const int hovered = ay_chess_stage_square(frame->hover);
  const guint64 content = content_key(&stage);
  guint64 men = mix_text(mix_text(mix(content, stage.flipped), frame->draft), frame->hint);
  men = mix(mix(mix(mix(men, moving_squares(&stage)), stage.step), stage.glide < 1),
            ay_chess_featured_guard(&stage));

  ay_draw_layer(frame, board, stage.flipped, draw_woodwork);
  if (stage.card.width > 0)
    ay_draw_layer(frame, ay_rect_inset(stage.card, -2),
                  mix_text(content, hovered == AY_CHESS_NOWHERE ? frame->hover : NULL), draw_card);
  ay_draw_layer(frame, board, men, draw_still_men);
  if (stage.card.width == 0 || stage.mode == AY_CHESS_MODE_SETUP)
    ay_chess_draw_turn(&stage);
  if (hovered != AY_CHESS_NOWHERE && stage.mode != AY_CHESS_MODE_LINE)
    ay_chess_draw_outline(&stage, hovered, AY_ROLE_INK, 0.35);
  draw_moving_men(&stage);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const AyChessStage stage = ay_chess_stage(frame);
  if (stage.mode == AY_CHESS_MODE_SETUP)
    ay_chess_add_setup_targets(&stage, targets);
  else
    ay_chess_add_play_targets(&stage, targets);
  ay_chess_add_line_targets(&stage, targets);
  if (stage.mode != AY_CHESS_MODE_LINE)
    ay_targets_add(targets, &(AyTarget){"flip", _("Flip the Board"), AY_TARGET_COMMAND,
                                        .action = {.set = stage.flipped ? "flip=no" : "flip=yes"}});
}

static char *prompt(const AyFrame *frame) {
  const AyChessStage stage = ay_chess_stage(frame);
  const gboolean white = stage.board.to_move == AY_CHESS_WHITE;
  if (stage.mode == AY_CHESS_MODE_SETUP)
    return ay_chess_setup_prompt(&stage);
  if (stage.mode == AY_CHESS_MODE_LINE)
    return g_strdup(_("This is only what would happen. Click the board to go back to the game."));
  if (stage.promoting_on != AY_CHESS_NOWHERE)
    return g_strdup(_("Choose what the pawn becomes."));
  if (ay_chess_in_check(&stage.board, stage.board.to_move))
    return g_strdup(white ? _("White is in check, and must get out of it.")
                          : _("Black is in check, and must get out of it."));
  if (!ay_chess_is_solvable(&stage.board))
    return g_strdup(white ? _("White to move. There are too many men to solve, but you can play on.")
                          : _("Black to move. There are too many men to solve, but you can play on."));
  return g_strdup(white ? _("Drag one of White’s pieces, or click it and then a square.")
                        : _("Drag one of Black’s pieces, or click it and then a square."));
}

static double story_seconds(const AyFrame *frame) {
  const AyChessStage stage = ay_chess_stage(frame);
  return stage.mode == AY_CHESS_MODE_LINE ? SECONDS_PER_MOVE * stage.idea->lines[stage.line].count : 0;
}

static void thumbnail(const AyFrame *frame) {
  const AyRect board = ay_rect_inset(ay_rect_fit(frame->area, 1), 0.03 * AY_THUMBNAIL_SIZE);
  const double half = board.width / 2, radius = 0.14 * board.width;
  ay_path_rounded(frame->cr, board, radius);
  ay_fill(frame->cr, ay_chess_square_colour(frame, FALSE));
  cairo_save(frame->cr);
  ay_path_rounded(frame->cr, board, radius);
  cairo_clip(frame->cr);
  cairo_rectangle(frame->cr, board.x + half, board.y, half, half);
  cairo_rectangle(frame->cr, board.x, board.y + half, half, half);
  ay_fill(frame->cr, ay_chess_square_colour(frame, TRUE));
  cairo_restore(frame->cr);
  ay_chess_draw_standing(frame, (AyChessMan){AY_CHESS_KNIGHT, AY_CHESS_BLACK}, ay_rect_centre(board),
                         board.width, 0);
}

const AyScene ay_chess_scene = {.draw = draw,
                                .targets = list_targets,
                                .prompt = prompt,
                                .thumbnail = thumbnail,
                                .story_seconds = story_seconds,
                                .edit_label = N_("Set up a position")};
