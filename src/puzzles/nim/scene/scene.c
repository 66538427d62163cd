#include "draw/scene.h"
#include "draw/label.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/nim/scene/board.h"
#include "puzzles/nim/scene/heaps-view.h"
#include "puzzles/nim/scene/miniature.h"
#include "puzzles/nim/scene/powers-view.h"

#define STORY_SECONDS 5.0
#define HOP_HEIGHT 0.9 /* in cells */

/* A number's target has the number as its id. This gives -1 for any other id. */
static int number_named(const AyNimBoard *board, const char *id) {
  gint64 number = -1;
  if (id)
    g_ascii_string_to_signed(id, 10, board->lowest, board->highest, &number, NULL);
  return (int)number;
}

static void outline(const AyFrame *frame, const AyNimBoard *board, int number) {
  if (number < board->lowest || number > board->highest)
    return;
  const AyRect cell = ay_nim_cell(board, number);
  const double unit = MIN(cell.width, cell.height);
  ay_path_rounded(frame->cr, cell, 0.26 * unit);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), MAX(2, 0.07 * unit));
}

static void draw_counter(const AyFrame *frame, const AyNimBoard *board) {
  const AyNimState *state = board->state;
  const gboolean moving = ay_frame_is_moving(frame);
  const AyNimState *before = moving ? frame->previous->state : state;
  const AyRect cell = ay_nim_cell(board, state->number);
  const double t = moving ? ay_phase(frame->t, 0, 1) : 1, hop = 4 * t * (1 - t);
  AyPoint at = ay_point_mix(ay_rect_centre(ay_nim_cell(board, before->number)), ay_rect_centre(cell), t);
  at.y -= HOP_HEIGHT * hop * CLAMP(at.y - frame->area.y - 0.7 * cell.height, 0, cell.height);
  g_autofree char *text = g_strdup_printf("%d", (int)lround(ay_mix(before->number, state->number, t)));
  /* It has the colour of the player to move, and at the end that of whoever took the last one. */
  const AySide side = t < 1 || state->number == 0 ? ay_side_other(state->to_move) : state->to_move;
  ay_nim_draw_counter(frame, at, (0.48 + 0.2 * hop) * MIN(cell.width, cell.height), side, text);
}

static void draw_caption(const AyFrame *frame, const AyNimBoard *board, int number) {
  g_autofree char *reason = number >= 0 ? ay_nim_reason(&board->state->rules, number) : NULL;
  AyRect box = board->caption;
  ay_rect_cut(&box, AY_EDGE_TOP, 0.5 * ay_frame_em(frame));
  ay_label(frame, box, reason ? reason : _("Pick any number to read its reason."),
           (AyLabelStyle){.role = reason ? AY_ROLE_WHY : AY_ROLE_MUTED,
                          .bold = reason != NULL,
                          .wrap = TRUE,
                          .optional = TRUE});
}

static void draw_ladder(const AyFrame *frame) {
  const AyNimBoard board = ay_nim_board(frame);
  const gboolean building = board.newest_rung >= 0;
  const int hovered = number_named(&board, frame->hover), selected = number_named(&board, frame->selected);
  const int hint = frame->hint ? (int)g_ascii_strtoll(frame->hint, NULL, 10) : 0;
  AY_DRAW_LAYER_OF(ay_frame_settled(frame), frame->area, ay_nim_draw_board, (int)board.newest_rung);
  outline(frame, &board, building ? board.newest_rung : selected);
  if (frame->show & AY_SHOW_WHY || ay_nim_in_reach(board.reach, hovered))
    outline(frame, &board, hovered);
  if (hint)
    outline(frame, &board, board.state->choosing ? hint : board.state->number - hint);
  if (!board.state->choosing && board.state->number <= board.highest)
    draw_counter(frame, &board);
  if (board.caption.height > 0)
    draw_caption(frame, &board, hovered >= 0 ? hovered : selected);
}

static void add_number(const AyFrame *frame, const AyNimBoard *board, int number, AyTargets *targets) {
  const AyNimState *state = board->state;
  const gboolean in_reach = ay_nim_in_reach(board->reach, number);
  g_autofree char *id = g_strdup_printf("%d", number);
  g_autofree char *move = ay_nim_move_to(state, number);
  g_autofree char *name =
      !in_reach ? g_strdup_printf(
                      number == state->number ? _("%d, under the counter") : _("%d, out of reach"), number)
      : state->choosing ? g_strdup_printf(_("Start at %d"), number)
                        : g_strdup_printf(_("%d, take %s"), number, move);
  const AyAction action = in_reach ? (AyAction){.move = move}
                          : frame->show & AY_SHOW_WHY
                              ? (AyAction){.select = id}
                              : (AyAction){.message = _("Pick one of the raised numbers.")};
  ay_targets_add(targets,
                 &(AyTarget){id, name, .shape = ay_shape_rect(ay_nim_cell(board, number)), .action = action});
}

/* On a small screen the numbers are too small for a finger, so buttons choose the move too. Less and More
 * go round at the ends. */
static void add_buttons(const AyFrame *frame, const AyNimBoard *board, AyTargets *targets) {
  const AyNimReach reach = board->reach;
  const gboolean choosing = board->state->choosing;
  const int selected = number_named(board, frame->selected);
  const int number = ay_nim_in_reach(reach, selected) ? selected : reach.highest;
  g_autofree char *higher = g_strdup_printf("%d", number < reach.highest ? number + 1 : reach.lowest);
  g_autofree char *lower = g_strdup_printf("%d", number > reach.lowest ? number - 1 : reach.highest);
  g_autofree char *move = ay_nim_move_to(board->state, number);
  g_autofree char *play =
      choosing ? g_strdup_printf(_("Start at %d"), number) : g_strdup_printf(_("Take %s"), move);
  if (reach.lowest < reach.highest)
    ay_targets_add_command(targets, "less", _("Less"), (AyAction){.select = choosing ? lower : higher});
  ay_targets_add_command(targets, "play", play, (AyAction){.move = move});
  if (reach.lowest < reach.highest)
    ay_targets_add_command(targets, "more", _("More"), (AyAction){.select = choosing ? higher : lower});
}

static void list_ladder_targets(const AyFrame *frame, AyTargets *targets) {
  const AyNimBoard board = ay_nim_board(frame);
  for (int number = MIN(board.highest, ay_params_int(frame->position->params, "start"));
       number >= board.lowest; number--)
    add_number(frame, &board, number, targets);
  if (board.state->number > 0)
    add_buttons(frame, &board, targets);
}

static char *ladder_prompt(const AyFrame *frame) {
  const AyNimState *state = frame->position->state;
  const char *mover = ay_position_side(frame->position, state->to_move).name;
  if (state->choosing)
    return g_strdup(_("Blue chooses: pick a raised number for Red to start from."));
  return g_strdup_printf(state->rules.last_wins
                             ? _("%s to move: pick a raised number. Whoever lands on 0 wins.")
                             : _("%s to move: pick a raised number. Whoever lands on 0 loses."),
                         mover);
}

static void thumbnail(const AyFrame *frame) {
  for (int i = 0; i < 3; i++) {
    ay_path_rounded(frame->cr, (AyRect){4 + 32 * i, 66, 28, 28}, 7);
    ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_FIRST_TINT), ay_colour(frame, AY_ROLE_FIRST), 3);
  }
  ay_draw_arrow(frame->cr, (AyPoint){34, 22}, (AyPoint){16, 60}, -0.25, ay_colour(frame, AY_ROLE_INK), 5);
  ay_nim_draw_counter(frame, (AyPoint){68, 31}, 27, AY_SIDE_FIRST, "99");
}

static gboolean has_heaps(const AyFrame *frame) {
  return ((const AyNimState *)frame->position->state)->heap_count > 0;
}

static void draw(const AyFrame *frame) {
  if (ay_frame_picture(frame) == AY_NIM_PICTURE_POWERS)
    ay_nim_draw_powers(frame);
  else
    (has_heaps(frame) ? ay_nim_heaps_draw : draw_ladder)(frame);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  if (ay_frame_picture(frame) != AY_NIM_PICTURE_POWERS)
    (has_heaps(frame) ? ay_nim_heaps_targets : list_ladder_targets)(frame, targets);
}

static char *prompt(const AyFrame *frame) {
  return (has_heaps(frame) ? ay_nim_heaps_prompt : ladder_prompt)(frame);
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  if (has_heaps(frame))
    ay_nim_heaps_parts(frame, parts);
}

static double story_seconds(const AyFrame *frame) {
  const int picture = ay_frame_picture(frame);
  return picture == AY_NIM_PICTURE_GROWTH || picture == AY_NIM_PICTURE_POWERS ? STORY_SECONDS : 0;
}

const AyScene ay_nim_scene = {
    .draw = draw,
    .parts = list_parts,
    .targets = list_targets,
    .prompt = prompt,
    .thumbnail = thumbnail,
    .miniature = ay_nim_draw_miniature,
    .story_seconds = story_seconds,

};
