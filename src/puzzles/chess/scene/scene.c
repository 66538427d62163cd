#include "draw/scene.h"

#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/chess/scene/board.h"
#include "puzzles/chess/scene/card.h"
#include "puzzles/chess/scene/editor.h"
#include "puzzles/chess/scene/map.h"
#include "puzzles/chess/scene/marks.h"
#include "puzzles/chess/scene/miniature.h"
#include "puzzles/chess/scene/pieces.h"
#include "puzzles/chess/scene/play.h"
#include "puzzles/chess/solver/map.h"
#include "puzzles/chess/solver/values.h"

#define SECONDS_PER_MOVE 0.9
#define HOP 0.14     /* how high a moving man rises, in squares */
#define CARRIED 1.15 /* the size of a dragged man */

/* The square whose man follows the pointer, or AY_CHESS_NOWHERE. */
static int dragged_square(const AyChessLayout *layout) {
  const AyFrame *frame = layout->frame;
  const gboolean movable = layout->selected != AY_CHESS_NOWHERE && layout->promoting_on == AY_CHESS_NOWHERE &&
                           (layout->mode == AY_CHESS_MODE_SETUP ||
                            layout->board.men[layout->selected].side == layout->board.to_move);
  return movable && frame->has_pointer && ay_chess_layout_square(frame->pressed) == layout->selected
             ? layout->selected
             : AY_CHESS_NOWHERE;
}

static gboolean is_gliding(const AyChessLayout *layout) {
  return layout->glide < 1 && !ay_chess_is_pass(layout->last);
}

/* The squares whose men are drawn anew in each frame. */
static AyChessSquares moving_squares(const AyChessLayout *layout) {
  AyChessSquares squares = dragged_square(layout) == AY_CHESS_NOWHERE ? 0 : ay_chess_only(layout->selected);
  if (layout->promoting_on != AY_CHESS_NOWHERE)
    squares |= ay_chess_only(layout->selected) | ay_chess_only(layout->promoting_on);
  if (is_gliding(layout)) {
    const AyChessMove rook = ay_chess_rook_move(&layout->before, layout->last);
    squares |= ay_chess_only(layout->last.to) | (ay_chess_is_pass(rook) ? 0 : ay_chess_only(rook.to));
  }
  return squares;
}

typedef struct {
  AyRect outer;
  double rim, square;
  gboolean flipped;
} Woodwork;

static void draw_woodwork(const AyFrame *frame, gconstpointer value) {
  const Woodwork *wood = value;
  ay_chess_draw_woodwork(&(AyChessLayout){.frame = frame,
                                          .outer = wood->outer,
                                          .rim = wood->rim,
                                          .square = wood->square,
                                          .flipped = wood->flipped});
}

typedef struct {
  AyChessSquares moving;  /* their men are left out */
  gboolean is_on_its_way; /* the last move */
} Motion;

static void draw_still_men(const AyFrame *frame, gconstpointer value) {
  const Motion *motion = value;
  AyChessLayout layout = ay_chess_layout(frame);
  layout.glide = motion->is_on_its_way ? 0 : 1;
  const gboolean mapped = ay_chess_shows_map(frame);
  if (!mapped)
    ay_chess_draw_marks_under(&layout);
  else if (!ay_chess_maps_kings(frame->position))
    ay_chess_draw_map(&layout);
  for (AyChessSquares rest = ay_chess_occupied(&layout.board) & ~motion->moving; rest;) {
    const AyChessSquare square = ay_chess_take(&rest);
    ay_chess_draw_standing(frame, layout.board.men[square], ay_chess_layout_centre(&layout, square),
                           layout.square, 0);
  }
  if (!mapped)
    ay_chess_draw_marks_over(&layout);
  else if (ay_chess_maps_kings(frame->position))
    ay_chess_draw_map(&layout);
  else
    ay_chess_draw_outline(&layout, ay_chess_mapped_man(frame->position), AY_ROLE_WHY, 1);
  if (layout.mode == AY_CHESS_MODE_PLAY && ay_frame_picture(frame) == AY_CHESS_PICTURE_CORRESPONDING)
    ay_chess_draw_corresponding(&layout);
  if (layout.mode == AY_CHESS_MODE_LINE) {
    ay_path_rounded(frame->cr, ay_rect_inset(layout.outer, -0.025 * layout.square), 0.35 * layout.rim);
    ay_stroke(frame->cr,
              ay_colour_mix(ay_colour(frame, AY_ROLE_WHY), ay_colour(frame, AY_ROLE_WHY_TINT), 0.3),
              0.07 * layout.square);
  }
}

static void draw_card(const AyFrame *frame) {
  const AyChessLayout layout = ay_chess_layout(frame);
  if (layout.mode == AY_CHESS_MODE_SETUP)
    ay_chess_draw_palette(&layout);
  else
    ay_chess_draw_card(&layout);
}

static void draw_gliding(const AyChessLayout *layout, AyChessMove move) {
  const AyPoint centre = ay_point_mix(ay_chess_layout_centre(layout, move.from),
                                      ay_chess_layout_centre(layout, move.to), layout->glide);
  ay_chess_draw_standing(layout->frame, layout->before.men[move.from], centre, layout->square,
                         HOP * sin(G_PI * layout->glide));
}

static void draw_moving_men(const AyChessLayout *layout) {
  const AyFrame *frame = layout->frame;
  if (is_gliding(layout)) {
    const AyChessSquare victim = ay_chess_victim(&layout->before, layout->last);
    const AyChessMove rook = ay_chess_rook_move(&layout->before, layout->last);
    if (victim != AY_CHESS_NOWHERE)
      ay_chess_draw_standing(frame, layout->before.men[victim], ay_chess_layout_centre(layout, victim),
                             layout->square * (1 - ay_phase(layout->glide, 0.6, 1)), 0);
    if (!ay_chess_is_pass(rook))
      draw_gliding(layout, rook);
    draw_gliding(layout, layout->last);
  }
  if (layout->promoting_on != AY_CHESS_NOWHERE) {
    ay_chess_draw_standing(frame, layout->board.men[layout->selected],
                           ay_chess_layout_centre(layout, layout->promoting_on), layout->square, 0);
    ay_chess_draw_chooser(layout);
  }
  AyChessMan carried = {0};
  if (dragged_square(layout) != AY_CHESS_NOWHERE)
    carried = layout->board.men[layout->selected];
  else if (frame->has_pointer && frame->pressed && g_strcmp0(frame->pressed, frame->selected) == 0)
    carried = ay_chess_chosen_man(layout);
  if (carried.kind)
    ay_chess_draw_standing(frame, carried, frame->pointer, CARRIED * layout->square, HOP / 2);
}

static void draw(const AyFrame *frame) {
  const AyChessLayout layout = ay_chess_layout(frame);
  const AyRect board = ay_rect_inset(layout.outer, -0.55 * ay_frame_em(frame));
  const int hovered = ay_chess_layout_square(frame->hover);
  const Woodwork wood = {layout.outer, layout.rim, layout.square, layout.flipped};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), board, draw_woodwork, wood);

  AyFrame still = ay_frame_settled(frame);
  still.hover = hovered == AY_CHESS_NOWHERE ? frame->hover : NULL;
  still.beat = 0;
  if (layout.card.width > 0)
    ay_draw_layer(still, ay_rect_inset(layout.card, -2), draw_card);

  /* A line that is being played has come as far as one of its beats. */
  const Motion motion = {moving_squares(&layout), layout.glide < 1};
  still.beat = layout.step;
  still.hover = ay_chess_featured_guard(&layout) == AY_CHESS_NOWHERE ? NULL : frame->hover;
  AY_DRAW_LAYER_OF(still, board, draw_still_men, motion);
  if (layout.card.width == 0 || layout.mode == AY_CHESS_MODE_SETUP)
    ay_chess_draw_turn(&layout);
  if (hovered != AY_CHESS_NOWHERE && layout.mode != AY_CHESS_MODE_LINE)
    ay_chess_draw_outline(&layout, hovered, AY_ROLE_INK, 0.35);
  draw_moving_men(&layout);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const AyChessLayout layout = ay_chess_layout(frame);
  if (layout.mode == AY_CHESS_MODE_SETUP)
    ay_chess_add_setup_targets(&layout, targets);
  else if (ay_chess_shows_map(frame))
    ay_chess_add_map_squares(&layout, targets);
  else
    ay_chess_add_play_targets(&layout, targets);
  if (layout.mode == AY_CHESS_MODE_PLAY)
    ay_chess_add_map_commands(&layout, targets);
  ay_chess_add_line_targets(&layout, targets);
  if (layout.mode != AY_CHESS_MODE_LINE)
    ay_targets_add_command(targets, "flip", _("Flip the Board"),
                           (AyAction){.set = layout.flipped ? "flip=no" : "flip=yes"});
}

static char *prompt(const AyFrame *frame) {
  const AyChessLayout layout = ay_chess_layout(frame);
  const gboolean white = layout.board.to_move == AY_CHESS_WHITE;
  if (layout.mode == AY_CHESS_MODE_SETUP)
    return ay_chess_setup_prompt(&layout);
  if (layout.mode == AY_CHESS_MODE_LINE)
    return g_strdup(_("This is only what would happen. Click the board to go back to the game."));
  if (layout.promoting_on != AY_CHESS_NOWHERE)
    return g_strdup(_("Choose what the pawn becomes."));
  if (ay_chess_in_check(&layout.board, layout.board.to_move))
    return g_strdup(white ? _("White is in check, and must get out of it.")
                          : _("Black is in check, and must get out of it."));
  if (!ay_chess_is_solvable(&layout.board) && !layout.board.is_race)
    return g_strdup(white ? _("White to move. There are too many men to solve, but you can play on.")
                          : _("Black to move. There are too many men to solve, but you can play on."));
  return g_strdup(white ? _("Drag one of White’s pieces, or click it and then a square.")
                        : _("Drag one of Black’s pieces, or click it and then a square."));
}

static AyBeats count_beats(const AyFrame *frame) {
  const AyChessLayout layout = ay_chess_layout(frame);
  return (AyBeats){layout.mode == AY_CHESS_MODE_LINE ? layout.last_step : 0};
}

static double story_seconds(const AyFrame *frame) {
  const AyChessLayout layout = ay_chess_layout(frame);
  return SECONDS_PER_MOVE * (layout.last_step - layout.first_step);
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

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  const AyChessLayout layout = ay_chess_layout(frame);
  ay_targets_add_part(parts, "board", ay_rect_inset(layout.outer, layout.rim));
}

const AyScene ay_chess_scene = {.draw = draw,
                                .parts = list_parts,
                                .targets = list_targets,
                                .prompt = prompt,
                                .legend = ay_chess_map_legend,
                                .thumbnail = thumbnail,
                                .miniature = ay_chess_draw_miniature,
                                .story_seconds = story_seconds,
                                .beats = count_beats,
                                .edit_label = N_("Set up a position")};
