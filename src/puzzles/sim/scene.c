#include "draw/scene.h"
#include "draw/badge.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/sim/board.h"

static double radius_of(const AyFrame *frame) {
  return 0.42 * MIN(frame->area.width, frame->area.height);
}

static AyPoint point_at(const AyFrame *frame, int point) {
  const AySimBoard *board = frame->position->state;
  return ay_point_polar(ay_rect_centre(frame->area), radius_of(frame),
                        AY_TURN * point / board->points - G_PI_2);
}

static void draw(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const double unit = radius_of(frame) / 10;
  for (int edge = 0; edge < ay_sim_edge(0, board->points); edge++) {
    int a, b;
    ay_sim_edge_ends(edge, &a, &b);
    ay_path_line(frame->cr, point_at(frame, a), point_at(frame, b));
    if (ay_sim_free(board) >> edge & 1)
      ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_MUTED), unit / 10, 0, unit / 3);
    else
      ay_stroke(frame->cr, ay_side_colour(frame, (AySide)(board->coloured[AY_SIDE_SECOND] >> edge & 1)),
                unit / 3);
  }
  for (guint i = 0; frame->analysis && frame->show & AY_SHOW_ANSWERS && i < frame->analysis->moves->len;
       i++) {
    const AyMoveValue *move = ay_analysis_move(frame->analysis, i);
    ay_draw_badge_dot(
        frame, ay_point_mix(point_at(frame, move->move[0] - 'A'), point_at(frame, move->move[1] - 'A'), 0.42),
        unit, move);
  }
  for (int point = 0; point < board->points; point++) {
    ay_path_circle(frame->cr, point_at(frame, point), unit);
    ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_SURFACE), ay_colour(frame, AY_ROLE_INK), unit / 9);
    ay_label_at(frame, point_at(frame, point), (const char[]){(char)('A' + point), '\0'},
                (AyLabelStyle){.size = unit, .bold = TRUE});
  }
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  g_autoptr(GPtrArray) moves = ay_position_moves(frame->position);
  for (guint i = 0; i < moves->len; i++) {
    const char *move = moves->pdata[i];
    g_autofree char *name = g_strdup_printf(_("edge %c to %c, free"), move[0], move[1]);
    const AyShape shape =
        ay_shape_line(point_at(frame, move[0] - 'A'), point_at(frame, move[1] - 'A'), radius_of(frame) / 25);
    ay_targets_add(targets, &(AyTarget){.id = move, .name = name, .shape = shape, .action = {.move = move}});
  }
}

static char *prompt(const AyFrame *frame) {
  return g_strdup(ay_position_to_move(frame->position) == AY_SIDE_FIRST ? _("Red to move: click an edge.")
                                                                        : _("Blue to move: click an edge."));
}

static void thumbnail(const AyFrame *frame) {
  ay_path_polygon(frame->cr, (const AyPoint[]){{50, 18}, {82, 74}, {18, 74}}, 3);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_FIRST), 7);
}

const AyScene ay_sim_scene = {
    .draw = draw, .targets = list_targets, .prompt = prompt, .thumbnail = thumbnail};
