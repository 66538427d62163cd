/* Why the chosen law holds: the step's figure, as large as it fits, beside the working so far. */
#include "draw/layer.h"
#include "puzzles/angles/scene/figure.h"
#include "puzzles/angles/scene/grid.h"
#include "puzzles/angles/scene/views.h"

#define FIGURE_SHARE 0.66
#define MARGIN 2.3    /* round the figure, for its tags, in ems */
#define REFRAMING 0.2 /* the part of a story in which the view moves on from the step before */

/* The draft: what the view took in when a corner was gripped, in cells. It must not move under the pointer.
 */
typedef struct {
  AyRect bounds;
} Framing;

typedef struct {
  AyFigure figure;
  int index; /* of its picture in the proof */
  AyRect card, paper, working;
  AyRect bounds;  /* what the paper shows, in cells, with y growing downwards */
  AyPoint origin; /* of the grid */
} Board;

static const AyProofDrawing *drawing_of(AyAnglesPicture picture) {
  if (picture >= AY_ANGLES_PICTURE_PROPORTION)
    return &ay_unit_drawing;
  if (picture >= AY_ANGLES_PICTURE_OPENED)
    return &ay_hinge_drawing;
  if (picture >= AY_ANGLES_PICTURE_SPREAD || picture == AY_ANGLES_PICTURE_FOOT)
    return &ay_height_drawing;
  return &ay_euclid_drawing;
}

static void place_corners(AyFigure *figure, AyPoint origin, double cell) {
  figure->cell = cell;
  for (int i = 0; i < 3; i++) {
    const AyGridPoint corner = figure->proof.triangle->corners[i];
    figure->corners[i] = (AyPoint){origin.x + cell * corner.x, origin.y - cell * corner.y};
  }
}

static AyRect bounds_of(AyFigure figure, int index) {
  figure.picture = figure.proof.pictures[index];
  place_corners(&figure, (AyPoint){0, 0}, 1);
  AyRect bounds = {figure.corners[0].x, figure.corners[0].y};
  for (int i = 1; i < 3; i++)
    ay_cover_point(&bounds, figure.corners[i]);
  drawing_of(figure.picture)->cover(&figure, &bounds);
  return bounds;
}

static AyRect shown_bounds(const AyFrame *frame, const Board *board) {
  const Framing *held = AY_DRAFT_AS(Framing, frame->draft);
  if (held && frame->pressed)
    return held->bounds;
  const AyRect from = bounds_of(board->figure, MAX(board->index - 1, 0)),
               to = bounds_of(board->figure, board->index);
  const double t = ay_phase(board->figure.t, 0, REFRAMING);
  return (AyRect){ay_mix(from.x, to.x, t), ay_mix(from.y, to.y, t), ay_mix(from.width, to.width, t),
                  ay_mix(from.height, to.height, t)};
}

/* Without a step, the last picture stands for the whole proof; of the spread law, what a spread is. */
static int index_of(const AyAnglesProof *proof, int picture) {
  if (!picture && proof->law == AY_LAW_SPREAD)
    return 0;
  int index = 0;
  while (index < proof->count - 1 && (int)proof->pictures[index] != picture)
    index++;
  return index;
}

static Board lay_out(const AyFrame *frame) {
  const double em = ay_frame_em(frame);
  Board self = {{ay_angles_proof(frame->position), .t = frame->pressed ? 1 : frame->story, .em = em}};
  self.index = index_of(&self.figure.proof, ay_frame_picture(frame));
  self.figure.picture = self.figure.proof.pictures[self.index];
  self.card = self.working = ay_rect_inset(frame->area, 0.5 * em);
  self.paper = self.card.width > 1.15 * self.card.height
                   ? ay_rect_cut(&self.working, AY_EDGE_LEFT, FIGURE_SHARE * self.card.width)
                   : ay_rect_cut(&self.working, AY_EDGE_TOP, 0.78 * self.card.height);
  self.working = ay_rect_inset(self.working, 0.6 * em);
  self.bounds = shown_bounds(frame, &self);
  const AyRect room = ay_rect_inset(self.paper, MARGIN * em);
  const double cell =
      MAX(1e-6, MIN(room.width / MAX(self.bounds.width, 1), room.height / MAX(self.bounds.height, 1)));
  self.origin = ay_minus(ay_rect_centre(room), ay_times(ay_rect_centre(self.bounds), cell));
  place_corners(&self.figure, self.origin, cell);
  return self;
}

static void draw_card(const AyFrame *frame, gconstpointer card) {
  ay_draw_card(frame, *(const AyRect *)card);
}

/* Corners show their spreads where the law is about those. */
static void tag_corners(const AyFrame *frame, const AyFigure *figure, AyTags *tags) {
  for (int i = 0; i < 3; i++) {
    gboolean has_spread = figure->picture == AY_ANGLES_PICTURE_PROPORTION;
    if (figure->proof.law == AY_LAW_SPREAD)
      has_spread = i == figure->proof.apex ||
                   figure->picture >= (i == figure->proof.first ? AY_ANGLES_PICTURE_OTHER_SPREAD
                                                                : AY_ANGLES_PICTURE_OTHER_HEIGHT);
    ay_tags_draw_corner(frame, tags, figure->corners, i,
                        has_spread ? &figure->proof.triangle->spreads[i] : NULL, NULL);
  }
}

static void draw(const AyFrame *frame) {
  const Board board = lay_out(frame);
  const AyFigure *figure = &board.figure;
  const AyProofDrawing *drawing = drawing_of(figure->picture);
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_card, board.card);
  cairo_save(frame->cr);
  ay_angles_clip_to_paper(frame, board.paper);
  /* In the larger unit, the cells mean nothing any more. */
  ay_angles_draw_grid(frame, board.paper, board.origin, figure->cell,
                      0.6 * (1 - ay_figure_since(figure, AY_ANGLES_PICTURE_SUBSTITUTED, 0, REFRAMING)));
  drawing->draw(frame, figure);
  cairo_restore(frame->cr);
  AyTags tags = ay_tags_new(board.paper, 1.2 * figure->em, figure->corners);
  tag_corners(frame, figure, &tags);
  drawing->label(frame, figure, &tags);
  ay_angles_draw_corners(frame, figure->corners);
  ay_angles_draw_working(frame, board.working, &figure->proof, board.index, figure->t);
}

static void targets(const AyFrame *frame, AyTargets *targets) {
  const Board board = lay_out(frame);
  ay_angles_add_corners(frame, board.figure.corners, targets);
  ay_angles_add_next_law(frame, targets);
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const AyFrame at_rest = ay_frame_settled(frame);
  const Board board = lay_out(&at_rest);
  const AyRect paper = ay_rect_inset(board.paper, board.figure.em);
  const double x = CLAMP(frame->pointer.x, paper.x, paper.x + paper.width);
  const double y = CLAMP(frame->pointer.y, paper.y, paper.y + paper.height);
  const Framing framing = {board.bounds};
  g_autofree char *set = ay_angles_corner_setting(id, round((x - board.origin.x) / board.figure.cell),
                                                  round((board.origin.y - y) / board.figure.cell));
  ay_action_set(action, (AyAction){.set = set, .draft = AY_DRAFT(Framing, framing)});
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const AyGridPoint at = ((const AyAnglesState *)frame->position->state)->triangle.corners[id[0] - 'a'];
  g_autofree char *set = ay_angles_corner_setting(id, at.x + dx, at.y - dy);
  ay_action_set(action, (AyAction){.set = set});
}

static char *prompt(const AyFrame *frame) {
  return ay_triangle_view.prompt(frame);
}

static double story_seconds(const AyFrame *frame) {
  switch (lay_out(frame).figure.picture) {
  case AY_ANGLES_PICTURE_BOTH_PIECES:
  case AY_ANGLES_PICTURE_SUBSTITUTED:
    return 10;
  case AY_ANGLES_PICTURE_SECOND_PIECE:
  case AY_ANGLES_PICTURE_FOOT:
  case AY_ANGLES_PICTURE_OTHER_HEIGHT:
  case AY_ANGLES_PICTURE_HINGE:
    return 6.5;
  default:
    return 4;
  }
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  const Board board = lay_out(frame);
  ay_targets_add_part(parts, "grid", ay_angles_grid_part(board.origin, board.figure.cell));
  ay_targets_add_part(parts, "law", board.working);
}

const AyScene ay_proof_view = {.draw = draw,
                               .targets = targets,
                               .prompt = prompt,
                               .drag = drag,
                               .nudge = nudge,
                               .story_seconds = story_seconds,
                               .parts = list_parts};
