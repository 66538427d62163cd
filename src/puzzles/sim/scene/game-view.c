#include "draw/badge.h"
#include "draw/label.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/sim/scene/badges.h"
#include "puzzles/sim/scene/dangers.h"
#include "puzzles/sim/scene/views.h"
#include "puzzles/sim/solver/reason.h"
#include "puzzles/sim/solver/words.h"

#define WHY_LINES 3.2
#define GHOST_ALPHA 0.45 /* of the rod that a click would lay */
#define VEIL_ALPHA 0.5   /* over the rods that are no part of a losing triangle */
#define GROWN 0.7        /* the part of a move's animation in which its rod grows */

enum {
  NONE = -1 /* an edge or a point */
};

static AySimPegboard lay_out(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  return ay_sim_pegboard(frame, board->points, ay_sim_shows_dangers(frame) ? WHY_LINES : 0);
}

/* Ids come from the window, and may be left over from a board with more points. */
static int point_of(const AySimBoard *board, const char *id) {
  return id && id[0] >= 'A' && id[0] < 'A' + board->points && !id[1] ? id[0] - 'A' : NONE;
}

/* A name tag for each side in the upper corners. That of the player to move is filled in. */
static void draw_tags(const AyFrame *frame, const AySimPegboard *pegboard) {
  const double height = MAX(0.125 * pegboard->radius, 1.45 * frame->min_text), width = 3.6 * height;
  const double left = pegboard->centre.x - frame->area.x - height / 4;
  const double reach = MIN(left, (ay_sim_shows_dangers(frame) ? 1.03 : 1.2) * pegboard->radius);
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    const gboolean active =
        !ay_position_is_over(frame->position, NULL) && ay_position_to_move(frame->position) == side;
    const AyPoint centre = {pegboard->centre.x + (side ? 1 : -1) * (reach - width / 2),
                            pegboard->centre.y - pegboard->radius + height / 2};
    AyRect tag = ay_rect_around(centre, width, height);
    if (active) {
      ay_path_rounded(frame->cr, tag, height);
      ay_fill_and_stroke(frame->cr, ay_side_tint(frame, side), ay_side_colour(frame, side), height / 18);
    }
    ay_sim_draw_rod(frame, (AyPoint){tag.x + 0.5 * height, centre.y},
                    (AyPoint){tag.x + 1.1 * height, centre.y}, 0.27 * height, side, 1);
    ay_rect_cut(&tag, AY_EDGE_LEFT, 1.45 * height);
    ay_label(frame, tag, ay_position_side(frame->position, side).name,
             (AyLabelStyle){.size = 0.6 * height,
                            .colour = ay_side_colour(frame, side),
                            .bold = active,
                            .align = AY_ALIGN_START});
  }
}

/* All but the pegs and the last rod. Later rods lie on earlier ones. */
static void draw_earlier_moves(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const AySimPegboard pegboard = lay_out(frame);
  const AySimEdges last = frame->position->move ? 1U << ay_sim_edge_named(frame->position->move) : 0;
  g_autoptr(GPtrArray) history = ay_position_history(frame->position);
  ay_sim_draw_board(frame, &pegboard);
  ay_sim_draw_free(frame, &pegboard,
                   last |
                       (ay_sim_free(board) & ~(ay_sim_shows_dangers(frame) ? ay_sim_fatal_edges(board) : 0)));
  if (ay_sim_shows_dangers(frame))
    ay_sim_draw_dangers(frame, &pegboard);
  for (guint ply = 1; ply + 1 < history->len; ply++)
    ay_sim_draw_edge(frame, &pegboard, ay_sim_edge_named(((AyPosition *)history->pdata[ply])->move),
                     (ply - 1) % 2, 1, 1);
  if (ay_sim_shows_dangers(frame))
    ay_sim_draw_danger_legend(frame, &pegboard);
  draw_tags(frame, &pegboard);
}

/* Draws the last rod, and lights up the triangles that it completes. Returns their corners, as bits. */
static guint draw_last_move(const AyFrame *frame, const AySimPegboard *pegboard) {
  const AySimBoard *board = frame->position->state;
  const AySide side = ay_side_other(ay_sim_to_move(board));
  const int edge = ay_sim_edge_named(frame->position->move);
  const double t = ay_frame_is_moving(frame) ? frame->t : 1, light = ay_phase(t, 0.8 * GROWN, 1);
  const guint apexes = light > 0 ? ay_sim_apexes(board->points, board->coloured[side], edge) : 0;
  const AyColour glow = ay_colour_alpha(ay_side_colour(frame, side), light);
  int ends[2];
  ay_sim_edge_ends(edge, &ends[0], &ends[1]);
  if (apexes)
    ay_sim_draw_veil(frame, pegboard, VEIL_ALPHA * light);
  for (guint rest = apexes; rest; rest &= rest - 1)
    ay_sim_draw_triangle(frame, pegboard, edge, ay_sim_first(rest), side, 1.4 * light);
  for (guint rest = apexes; rest; rest &= rest - 1) {
    for (int i = 0; i < 2; i++) {
      ay_sim_draw_glow(frame, pegboard, ay_sim_edge(ends[i], ay_sim_first(rest)), glow);
      ay_sim_draw_edge(frame, pegboard, ay_sim_edge(ends[i], ay_sim_first(rest)), side, 1, 1);
    }
  }
  if (light > 0 && (apexes || frame->interactive))
    ay_sim_draw_glow(frame, pegboard, edge, ay_colour_alpha(glow, apexes ? 1 : 0.55));
  ay_sim_draw_edge(frame, pegboard, edge, side, ay_phase(t, 0, GROWN), 1);
  return apexes ? apexes | 1U << ends[0] | 1U << ends[1] : 0;
}

/* Once a point is chosen only its own edges are played, so that a drag let go too soon does no harm. */
static AySimEdges within_reach(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const int chosen = point_of(board, frame->selected);
  AySimEdges edges = chosen == NONE ? ay_sim_all(board->points) : 0;
  for (int point = 0; chosen != NONE && point < board->points; point++)
    if (point != chosen)
      edges |= 1U << ay_sim_edge(chosen, point);
  return edges;
}

/* The free edge that a click would colour. */
static int previewed_edge(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const int from = point_of(board, frame->selected), to = point_of(board, frame->hover);
  const int edge = from != NONE && to != NONE && from != to
                       ? ay_sim_edge(from, to)
                       : ay_sim_edge_among(within_reach(frame), frame->hover);
  return edge != NONE && !board->over && ay_sim_has(ay_sim_free(board), edge) ? edge : NONE;
}

/* The rod that is being pulled from the rim of a chosen peg. */
static void draw_pulled_rod(const AyFrame *frame, const AySimPegboard *pegboard, int point) {
  const AyPoint peg = pegboard->pegs[point];
  const double length = ay_point_distance(peg, frame->pointer), rim = pegboard->peg + pegboard->rod / 2;
  if (length > rim)
    ay_sim_draw_rod(frame, ay_point_mix(peg, frame->pointer, rim / length), frame->pointer, pegboard->rod,
                    ay_sim_to_move(frame->position->state), GHOST_ALPHA);
}

static void draw_hint(const AyFrame *frame, const AySimPegboard *pegboard, int edge) {
  const AyShape shape = ay_sim_edge_shape(pegboard, edge);
  ay_sim_draw_glow(frame, pegboard, edge, ay_colour(frame, AY_ROLE_HINT));
  ay_shape_path(frame->cr, &shape);
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_HINT), pegboard->rod / 4);
  for (int i = 0; i < 2; i++)
    ay_draw_hint_ring(frame, shape.corners[i], 1.25 * pegboard->peg);
}

/* The pegs that the last move is drawn under while it is animated, as bits. */
static guint moving_pegs(const AyFrame *frame) {
  int low, high;
  ay_sim_edge_ends(ay_sim_edge_named(frame->position->move), &low, &high);
  return ay_position_is_over(frame->position, NULL) ? AY_SIM_ALL_PEGS : 1U << low | 1U << high;
}

static void draw_before_move(const AyFrame *frame) {
  const AySimPegboard pegboard = lay_out(frame);
  draw_earlier_moves(frame);
  ay_sim_draw_pegs(frame, &pegboard, ~moving_pegs(frame), 0, (AyColour){0});
}

static gboolean shows_values(const AyFrame *frame) {
  return frame->analysis && frame->show & AY_SHOW_ANSWERS && !ay_frame_picture(frame) &&
         !ay_position_is_over(frame->position, NULL);
}

static void draw_at_rest(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const AySimPegboard pegboard = lay_out(frame);
  const gboolean over = ay_position_is_over(frame->position, NULL);
  const int hinted = ay_sim_edge_among(ay_sim_free(board), frame->hint),
            chosen = point_of(board, frame->selected);
  draw_earlier_moves(frame);
  guint lit = frame->position->move ? draw_last_move(frame, &pegboard) : 0;
  if (!over && chosen != NONE)
    lit = 1U << chosen;
  /* A ghost under a resting pointer would pass for a part of the argument. */
  if (previewed_edge(frame) != NONE && frame->step)
    ay_sim_draw_glow(frame, &pegboard, previewed_edge(frame),
                     ay_colour_alpha(ay_colour(frame, AY_ROLE_INK), GHOST_ALPHA));
  else if (previewed_edge(frame) != NONE)
    ay_sim_draw_edge(frame, &pegboard, previewed_edge(frame), ay_sim_to_move(board), 1, GHOST_ALPHA);
  if (hinted != NONE)
    draw_hint(frame, &pegboard, hinted);
  if (ay_frame_picture(frame)) {
    (ay_frame_picture(frame) >= AY_SIM_PICTURE_POINTS ? ay_sim_draw_blue_rule : ay_sim_draw_count)(frame,
                                                                                                   &pegboard);
    return;
  }
  ay_sim_draw_pegs(frame, &pegboard, AY_SIM_ALL_PEGS, lit,
                   ay_side_colour(frame, ay_sim_to_move(board) ^ over));
  if (shows_values(frame))
    ay_sim_draw_badges(frame, &pegboard);
}

void ay_sim_game_draw(const AyFrame *frame) {
  const AySimBoard *board = frame->position->state;
  const AySimPegboard pegboard = lay_out(frame);
  const int chosen = point_of(board, frame->selected);
  AyFrame still = ay_frame_still(frame);
  still.hover = frame->hover;
  if (ay_frame_is_moving(frame)) {
    ay_draw_layer(still, frame->area, draw_before_move);
    const guint lit = draw_last_move(frame, &pegboard);
    ay_sim_draw_pegs(frame, &pegboard, moving_pegs(frame), lit,
                     ay_side_colour(frame, ay_side_other(ay_sim_to_move(board))));
    return;
  }
  ay_draw_layer(still, frame->area, draw_at_rest);
  if (chosen != NONE && frame->has_pointer && previewed_edge(frame) == NONE &&
      !ay_position_is_over(frame->position, NULL))
    draw_pulled_rod(frame, &pegboard, chosen);
}

/* `name` holds the text of the move. */
static AyAction play_edge(const AyFrame *frame, const AySimName *name) {
  if (ay_position_is_over(frame->position, NULL))
    return (AyAction){.message = _("The game is over.")};
  if (!ay_sim_has(ay_sim_free(frame->position->state), ay_sim_edge_named(name->text)))
    return (AyAction){.select = "", .message = _("That edge is already coloured.")};
  return (AyAction){.move = name->text};
}

static void add_point(const AyFrame *frame, const AySimPegboard *pegboard, int point, AyTargets *targets) {
  const int chosen = point_of(frame->position->state, frame->selected);
  const AySimName id = ay_sim_point_name(point), edge = ay_sim_edge_name(ay_sim_edge(MAX(chosen, 0), point));
  g_autofree char *name = g_strdup_printf(point == chosen ? _("point %s, chosen") : _("point %s"), id.text);
  AyAction action = {.select = point == chosen ? "" : id.text};
  if (ay_position_is_over(frame->position, NULL) || (chosen != NONE && chosen != point))
    action = play_edge(frame, &edge);
  ay_targets_add(targets, &(AyTarget){.id = id.text,
                                      .name = name,
                                      .action = action,
                                      .shape = ay_shape_circle(pegboard->pegs[point],
                                                               MAX(1.15 * pegboard->peg, AY_FINGER / 2))});
}

void ay_sim_game_targets(const AyFrame *frame, AyTargets *targets) {
  const AySimBoard *board = frame->position->state;
  const AySimPegboard pegboard = lay_out(frame);
  for (int low = 0; low < board->points; low++) {
    for (int high = low + 1; high < board->points; high++) {
      const int edge = ay_sim_edge(low, high);
      const AySimName id = ay_sim_edge_name(edge);
      g_autofree char *name = ay_sim_speak_edge(board, edge);
      ay_targets_add(targets,
                     &(AyTarget){.id = id.text,
                                 .name = name,
                                 .shape = ay_sim_edge_target(&pegboard, edge),
                                 .action = ay_sim_has(within_reach(frame), edge) ? play_edge(frame, &id)
                                                                                 : (AyAction){.select = ""}});
    }
  }
  for (int point = 0; point < board->points; point++)
    add_point(frame, &pegboard, point, targets);

  const AySimEdges fatal = ay_sim_fatal_edges(board);
  if (ay_sim_shows_dangers(frame) && ay_sim_count(fatal) > 1) {
    AyFrame resting = *frame;
    resting.hover = NULL;
    const AySimEdges later = fatal & ~((1U << (ay_sim_explained_edge(&resting) + 1)) - 1);
    const AySimName next = ay_sim_edge_name(ay_sim_first(later ? later : fatal));
    ay_targets_add(targets, &(AyTarget){.id = "explain",
                                        .name = board->triangle_wins ? _("Explain the Next Threat")
                                                                     : _("Explain the Next Fatal Edge"),
                                        .kind = AY_TARGET_COMMAND,
                                        .action.select = next.text});
  }
}

char *ay_sim_game_prompt(const AyFrame *frame) {
  if (point_of(frame->position->state, frame->selected) != NONE)
    return g_strdup_printf(_("Now pick the point to join to %s."), frame->selected);
  if (((const AySimBoard *)frame->position->state)->triangle_wins)
    return g_strdup_printf(_("%s to move: pick an edge or its two points, and try for a triangle."),
                           ay_position_mover_name(frame->position));
  return g_strdup(ay_position_to_move(frame->position) == AY_SIDE_FIRST
                      ? _("Red to move: pick an edge or its two points, but make no red triangle.")
                      : _("Blue to move: pick an edge or its two points, but make no blue triangle."));
}
