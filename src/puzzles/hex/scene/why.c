#include "core/plan-words.h"
#include "draw/shapes.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/hex/scene/layout.h"
#include "puzzles/hex/solver/planner.h"

#define SPAN_SECONDS 0.45
#define THREAT_SECONDS 1.2
#define GHOST_ALPHA 0.55
#define REGION_ALPHA 0.15
#define PATCH_FADE 2.5   /* how much faster a patch fades in than it grows */
#define FENCE_DELAY 0.45 /* the share of a threat's time after which the fence moves */
#define SIXTH (AY_TURN / 6)

/* In radii of a cell. */
#define PATCH_REACH 0.69
#define OPENED_REACH 0.82
#define PATCH_LINE 0.035
#define NECK_WIDTH 0.4
#define STRAND_WIDTH 0.085
#define FENCE_WIDTH 0.11
#define POST_RADIUS 0.11

enum {
  STRANDS = 2,
  MOST_STRANDED_CELLS = 2, /* through a larger patch, the shortest routes are not the ways that are played */
  WAYS = 6                 /* from a cell to its neighbours, clockwise from the next column */
};

/* Where the story has got to. Each threat comes and goes, while the fence closes in on the cells that they
 * all need; then the spans grow one after another. */
typedef struct {
  const AyHexThreat *threat; /* or NULL once all are told */
  double grown;              /* of that threat, from 0 to 1 */
  int fenced;                /* how many threats the fence takes into account */
  double spans;              /* how many have grown */
} Moment;

static void add_span(AyHexWhy *why, const AyPlanNode *link) {
  why->reason.spans[why->reason.span_count++] =
      (AyHexSpan){why->side, {ay_hex_goal_end(link->goal, 0), ay_hex_goal_end(link->goal, 1)}, link->room};
}

static AyHexWhy show_plan(const AyFrame *frame, const AyPlanNode *node) {
  AyHexWhy why = {TRUE, .side = frame->analysis->stand.prover,
                  .is_alone = ay_frame_picture(frame) == AY_PLAN_PICTURE_LINK};
  if (node->place != AY_PLAN_NO_PLACE)
    why.keys = ay_hex_only(node->place);
  if (ay_frame_picture(frame) == AY_PLAN_PICTURE_WAY)
    why.opened = ay_plan_link_at(ay_stand_recall(&frame->analysis->stand), node->place)->room;
  if (why.is_alone)
    add_span(&why, node);
  AY_PLAN_EACH (child, node) {
    if (why.is_alone)
      why.keys |= ay_hex_only(child->place);
    else
      add_span(&why, child);
  }
  return why;
}

AyHexWhy ay_hex_why(const AyFrame *frame) {
  const int picture = ay_frame_picture(frame);
  if (!(frame->show & AY_SHOW_WHY) || !frame->analysis)
    return (AyHexWhy){FALSE};
  const AyPlanNode *node = ay_plan_shown_node(frame->analysis, frame->step);
  if (node && (!picture || picture >= AY_PLAN_PICTURE_LINK))
    return show_plan(frame, node);
  const gboolean shows_reason =
      picture == AY_HEX_PICTURE_THREATS || picture == AY_HEX_PICTURE_SPANS || !frame->step;
  if (!shows_reason || !frame->analysis->detail)
    return (AyHexWhy){FALSE};
  AyHexWhy why = {TRUE, *(const AyHexReason *)frame->analysis->detail};
  if (picture == AY_HEX_PICTURE_SPANS)
    why.reason.must_play = 0;
  if (why.reason.must_play)
    why.reason.span_count = 0;
  return why;
}

static gboolean tells_threats(const AyHexReason *reason) {
  return reason->must_play != 0;
}

static double seconds_of(const AyHexReason *reason) {
  return tells_threats(reason) ? THREAT_SECONDS * reason->threat_count + SPAN_SECONDS
                               : SPAN_SECONDS * reason->span_count;
}

double ay_hex_why_seconds(const AyHexWhy *why) {
  return seconds_of(&why->reason);
}

static int neighbour(int cell, int way) {
  static const int steps[WAYS] = {1, AY_HEX_STRIDE, AY_HEX_STRIDE - 1, -1, -AY_HEX_STRIDE, 1 - AY_HEX_STRIDE};
  const int next = cell + steps[(way + WAYS) % WAYS];
  /* A step off the side would come in again at the other. No set of cells holds an edge. */
  return next >= 0 && ay_hex_has(ay_hex_around(cell), next) ? next : AY_HEX_NEAR_EDGE;
}

/* Walks once round the cells, keeping them to the right, and notes each step in `walked`. */
static void path_loop(cairo_t *cr, const AyHexGrid *grid, AyHexCells cells, double reach, int cell, int way,
                      AyHexCells walked[WAYS]) {
  cairo_new_sub_path(cr);
  while (!ay_hex_has(walked[way], cell)) {
    walked[way] |= ay_hex_only(cell);
    cell = neighbour(cell, way);
    int bend = -1;
    while (!ay_hex_has(cells, neighbour(cell, way + bend)))
      bend++;
    const AyPoint centre = ay_hex_place(grid, cell);
    const double left = grid->turn + way * SIXTH - AY_TURN / 4;
    const AyPoint nook = ay_point_polar(centre, reach / cos(SIXTH / 2), left - SIXTH / 2);
    if (bend < 0)
      cairo_line_to(cr, nook.x, nook.y);
    else
      cairo_arc(cr, centre.x, centre.y, reach, left, left + bend * SIXTH);
    way = (way + bend + WAYS) % WAYS;
  }
  cairo_close_path(cr);
}

/* One rounded shape that keeps `reach` away from the centres of the outer cells. */
static void path_patch(cairo_t *cr, const AyHexGrid *grid, AyHexCells cells, double reach) {
  AyHexCells walked[WAYS] = {0};
  AY_HEX_EACH (cell, cells) {
    if (!(ay_hex_around(cell) & cells))
      ay_path_circle(cr, ay_hex_place(grid, cell), reach);
    for (int way = 0; way < WAYS; way++)
      if (ay_hex_has(cells, neighbour(cell, way)) && !ay_hex_has(cells, neighbour(cell, way - 1)) &&
          !ay_hex_has(walked[way], cell))
        path_loop(cr, grid, cells, reach, cell, way, walked);
  }
}

/* Adds a line from each piece of a patch to the nearest one before it, so that they read as one. */
static void path_necks(cairo_t *cr, const AyHexGrid *grid, AyHexCells cells) {
  for (AyHexCells joined = ay_hex_flood(cells & -cells, cells); joined != cells;) {
    int from = 0, to = 0;
    double least = G_MAXDOUBLE;
    AY_HEX_EACH (cell, joined)
      AY_HEX_EACH (other, cells & ~joined) {
        const double distance = ay_point_distance(ay_hex_place(grid, cell), ay_hex_place(grid, other));
        if (distance < least) {
          least = distance;
          from = cell;
          to = other;
        }
      }
    ay_path_line(cr, ay_hex_place(grid, from), ay_hex_place(grid, to));
    joined |= ay_hex_flood(ay_hex_only(to), cells);
  }
}

static void draw_patch(const AyFrame *frame, const AyHexGrid *grid, AyHexCells cells, AySide side,
                       double grown) {
  const AyColour tint = ay_side_tint(frame, side), strong = ay_side_colour(frame, side);
  const double alpha = MIN(PATCH_FADE * grown, 1);
  if (grown <= 0)
    return;
  path_necks(frame->cr, grid, cells);
  ay_stroke(frame->cr, ay_colour_alpha(ay_colour_mix(tint, strong, 0.4), alpha),
            NECK_WIDTH * grid->radius * grown);
  path_patch(frame->cr, grid, cells, PATCH_REACH * grid->radius * grown);
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour_mix(tint, strong, 0.06), alpha),
                     ay_colour_alpha(ay_colour_mix(tint, strong, 0.55), alpha), PATCH_LINE * grid->radius);
  AY_HEX_EACH (cell, cells)
    AY_HEX_EACH (other, ay_hex_around(cell) & cells & (ay_hex_only(cell) - 1)) {
      const AyPoint from = ay_hex_place(grid, cell), to = ay_hex_place(grid, other);
      const AyPoint middle = ay_point_mix(from, to, 0.5);
      const double along = atan2(to.y - from.y, to.x - from.x) + AY_TURN / 4,
                   reach = grown * grid->radius / 2;
      ay_path_line(frame->cr, ay_point_polar(middle, reach, along), ay_point_polar(middle, -reach, along));
    }
  ay_stroke(frame->cr, ay_colour_alpha(ay_colour_mix(tint, strong, 0.3), alpha), PATCH_LINE * grid->radius);
}

static AyHexCells end_shore(const AyHexGrid *grid, const AyHexSpan *span, int end) {
  return ay_hex_has(AY_HEX_EDGES, span->ends[end]) ? ay_hex_shore(grid->size, span->side, span->ends[end])
                                                   : 0;
}

/* The stones at one end of a span: its group, or those that are joined to its edge. */
static AyHexCells end_stones(const AyHexGrid *grid, const AyHexSpan *span, int end, AyHexCells stones) {
  return ay_hex_flood(end_shore(grid, span, end) | ay_hex_only(span->ends[end]), stones);
}

/* Where a way through the span goes on from its cell `cell`: to the rim, or to the stone that has most to
 * do with the span. */
static AyPoint end_place(const AyHexGrid *grid, const AyHexSpan *span, int end, int cell, AyHexCells stones) {
  if (ay_hex_has(end_shore(grid, span, end), cell))
    return ay_hex_rim_place(grid, cell, span->side, span->ends[end]);
  int best = cell, most = -1;
  AY_HEX_EACH (stone, ay_hex_around(cell) & stones) {
    const int touched = ay_hex_count(ay_hex_around(stone) & span->carrier);
    best = touched > most ? stone : best;
    most = MAX(most, touched);
  }
  return ay_hex_place(grid, best);
}

/* Two ways through the span that share no cell; they may pass over other stones of its owner. */
static void draw_strands(const AyFrame *frame, const AyHexGrid *grid, const AyHexSpan *span,
                         AyHexCells stones, double part) {
  const AyHexCells ends[] = {end_stones(grid, span, 0, stones), end_stones(grid, span, 1, stones)};
  const AyHexCells starts = ay_hex_spread(ends[0]) | end_shore(grid, span, 0);
  const AyHexCells goals = ay_hex_spread(ends[1]) | end_shore(grid, span, 1);
  const AyColour colour = ay_side_colour(frame, span->side);
  const double width = STRAND_WIDTH * grid->radius;
  AyHexCells unused = span->carrier;
  stones &= ~(ends[0] | ends[1]);
  for (int strand = 0; strand < STRANDS; strand++) {
    int route[AY_HEX_MAX_CELLS];
    AyPoint points[AY_HEX_MAX_CELLS + 2];
    const int length = ay_hex_route(starts, goals, unused | stones, route);
    if (length == 0)
      return;
    points[0] = end_place(grid, span, 0, route[0], ends[0]);
    for (int i = 0; i < length; i++) {
      points[i + 1] = ay_hex_place(grid, route[i]);
      unused &= ~ay_hex_only(route[i]);
    }
    points[length + 1] = end_place(grid, span, 1, route[length - 1], ends[1]);
    ay_hex_path_through(frame->cr, points, length + 2, part);
    if (span->side == AY_SIDE_FIRST)
      ay_stroke(frame->cr, colour, width);
    else
      ay_stroke_dashed(frame->cr, colour, 1.4 * width, 0, 2.2 * width);
  }
}

static void draw_span(const AyFrame *frame, const AyHexGrid *grid, const AyHexWhy *why, int index,
                      double part) {
  const AyHexSpan *span = &why->reason.spans[index];
  draw_patch(frame, grid, span->carrier, span->side, ay_phase(part, 0, 0.6));
  if (!why->is_alone && ay_hex_count(span->carrier) <= MOST_STRANDED_CELLS)
    draw_strands(frame, grid, span, ay_hex_board(frame->position)->stones[span->side] | why->keys,
                 ay_phase(part, 0.2, 1));
}

static void draw_fence(const AyFrame *frame, const AyHexGrid *grid, AyHexCells region) {
  cairo_t *cr = frame->cr;
  AyPoint posts[WAYS * AY_HEX_MAX_CELLS];
  int count = 0;
  ay_hex_path_cells(cr, grid, region, 1);
  ay_fill(cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY), REGION_ALPHA));
  AY_HEX_EACH (cell, region) {
    const AyShape shape = ay_hex_grid_cell(grid, ay_hex_column(cell), ay_hex_row(cell), 1);
    for (int i = 0; i < shape.count; i++) {
      if (ay_hex_has(region, neighbour(cell, i + 1)))
        continue;
      posts[count++] = shape.corners[i];
      ay_path_line(cr, shape.corners[i], shape.corners[(i + 1) % shape.count]);
    }
  }
  ay_stroke(cr, ay_colour(frame, AY_ROLE_WHY), FENCE_WIDTH * grid->radius);
  for (int i = 0; i < count; i++)
    ay_path_circle(cr, posts[i], POST_RADIUS * grid->radius);
  ay_fill_and_stroke(cr, ay_colour(frame, AY_ROLE_WHY_TINT), ay_colour(frame, AY_ROLE_WHY),
                     0.05 * grid->radius);
}

/* A stone that is not played yet. It hides what lies under it. */
static void draw_ghost(const AyFrame *frame, const AyHexGrid *grid, int cell, AySide side, double grown) {
  const AyPoint centre = ay_hex_place(grid, cell);
  const double radius = ay_hex_grid_stone_radius(grid) * grown;
  if (radius <= 0)
    return;
  ay_path_circle(frame->cr, centre, radius);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_SURFACE));
  ay_draw_stone(frame, centre, 0.84 * radius, side, TRUE, GHOST_ALPHA);
  ay_path_circle(frame->cr, centre, radius);
  ay_stroke_dashed(frame->cr, ay_side_colour(frame, side), 0.08 * radius, AY_TURN * radius / 28,
                   AY_TURN * radius / 28);
}

static void draw_threat(const AyFrame *frame, const AyHexGrid *grid, const Moment *moment) {
  const AySide side = ay_side_other(ay_position_to_move(frame->position));
  draw_patch(frame, grid, moment->threat->carrier, side, moment->grown);
  if (moment->threat->key != AY_HEX_NOWHERE)
    draw_ghost(frame, grid, moment->threat->key, side, moment->grown);
}

static Moment moment_of(const AyFrame *frame, const AyHexReason *reason) {
  const int threats = tells_threats(reason) ? reason->threat_count : 0;
  const double seconds = frame->story * seconds_of(reason), told = seconds / THREAT_SECONDS;
  if (told < threats) {
    const double within = told - floor(told);
    return (Moment){&reason->threats[(int)told], ay_phase(within, 0, 0.2) - ay_phase(within, 0.85, 1),
                    (int)(told + 1 - FENCE_DELAY)};
  }
  const double part = tells_threats(reason) && frame->story < 1
                          ? (seconds - THREAT_SECONDS * threats) / SPAN_SECONDS
                          : frame->story;
  return (Moment){.fenced = threats, .spans = CLAMP(part, 0, 1) * reason->span_count};
}

AyHexStage ay_hex_why_stage(const AyFrame *frame, const AyHexWhy *why) {
  const AyHexReason *reason = &why->reason;
  const Moment moment = moment_of(frame, reason);
  const int threat = moment.grown >= 1 ? (int)(moment.threat - reason->threats) : -1;
  return (AyHexStage){moment.threat != NULL, threat, moment.fenced, (int)moment.spans};
}

void ay_hex_draw_growing_why(const AyFrame *frame, const AyHexGrid *grid, const AyHexWhy *why) {
  const AyHexReason *reason = &why->reason;
  const Moment moment = moment_of(frame, reason);
  if (moment.threat && moment.grown < 1)
    draw_threat(frame, grid, &moment);
  if (!moment.threat && moment.spans < reason->span_count)
    draw_span(frame, grid, why, (int)moment.spans, moment.spans - floor(moment.spans));
}

void ay_hex_draw_still_why(const AyFrame *frame, const AyHexGrid *grid, const AyHexWhy *why,
                           AyHexStage stage) {
  const AyHexReason *reason = &why->reason;
  if (stage.is_threatening) {
    AyHexCells region = ay_hex_all(grid->size);
    for (int i = 0; i < stage.fenced; i++)
      region &= reason->threats[i].carrier;
    if (stage.threat >= 0)
      draw_threat(frame, grid, &(Moment){&reason->threats[stage.threat], 1, stage.fenced});
    if (stage.fenced > 0)
      draw_fence(frame, grid, region);
    return;
  }
  for (int i = 0; i < stage.spans; i++)
    draw_span(frame, grid, why, i, 1);
  if (tells_threats(reason)) {
    draw_fence(frame, grid, reason->must_play);
    AY_HEX_EACH (key, frame->step ? ay_hex_threat_keys(reason) : 0)
      draw_ghost(frame, grid, key, ay_side_other(ay_position_to_move(frame->position)), 1);
  }
  if (why->opened) {
    path_patch(frame->cr, grid, why->opened, OPENED_REACH * grid->radius);
    ay_stroke_dashed(frame->cr, ay_side_colour(frame, why->side), PATCH_LINE * grid->radius,
                     0.12 * grid->radius, 0.14 * grid->radius);
  }
  AY_HEX_EACH (key, why->keys) {
    ay_hex_path_bonds(frame->cr, grid, why->side, key, ay_hex_board(frame->position)->stones[why->side]);
    ay_stroke(frame->cr,
              ay_colour_mix(ay_side_tint(frame, why->side), ay_side_colour(frame, why->side), GHOST_ALPHA),
              AY_HEX_BOND_WIDTH * grid->radius);
    draw_ghost(frame, grid, key, why->side, 1);
  }
}
