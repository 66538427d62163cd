/* The triangle on its grid, with a square on each side and a protractor that reads spreads. */
#include "draw/coarse.h"
#include "draw/layer.h"
#include "puzzles/angles/scene/grid.h"
#include "puzzles/angles/scene/tags.h"
#include "puzzles/angles/scene/vectors.h"
#include "puzzles/angles/scene/views.h"

#define BOARD_SHARE 0.64
#define ROOMY_FROM 22.0     /* the side of the board, in the least size of text */
#define LEAST_PRINTED 260.0 /* in points */

enum {
  PROTRACTOR_TICKS = 20
};

static const AyRole tints[] = {AY_ROLE_FIRST_TINT, AY_ROLE_SECOND_TINT, AY_ROLE_WIN_TINT};

typedef struct {
  const AyAnglesState *self;
  AyRect card;
  int reach;         /* from the middle to the nearest edge, in cells */
  AyGridPoint limit; /* the same across and up, one of which may be more */
  double cell;       /* in pixels */
  double em;
  gboolean roomy; /* enough for the rounded lengths and degrees too */
  AyPoint corners[3];
} Board;

/* The draft, once a corner has been dragged. */
typedef struct {
  gboolean has_moved;
} Corner;

static gboolean has_moved(const AyFrame *frame) {
  const Corner *corner = AY_DRAFT_AS(Corner, frame->draft);
  return corner && corner->has_moved;
}

static AyPoint place(const Board *board, double x, double y) {
  const AyPoint centre = ay_rect_centre(board->card);
  return (AyPoint){centre.x + (x - AY_GRID_MIDDLE_X) * board->cell,
                   centre.y - (y - AY_GRID_MIDDLE_Y) * board->cell};
}

/* They are hidden with the numbers, and left out of small printed pictures, which are scaled down. */
static gboolean shows_laws(const AyFrame *frame) {
  double unit = 1, unused = 0;
  if (frame->cr && frame->palette == AY_PALETTE_PRINT)
    cairo_user_to_device_distance(frame->cr, &unit, &unused);
  return ay_angles_shows_numbers(frame) &&
         (frame->palette != AY_PALETTE_PRINT ||
          unit * MIN(frame->area.width, frame->area.height) > LEAST_PRINTED);
}

static AyPanes panes_of(const AyFrame *frame) {
  return ay_angles_panes(frame, shows_laws(frame) ? BOARD_SHARE : 1);
}

static Board lay_out(const AyFrame *frame) {
  Board board = {frame->position->state, panes_of(frame).main, .em = ay_frame_em(frame)};
  const AyGridPoint *corners = board.self->triangle.corners;
  const double wide = MAX(1, board.card.width / 2 - 0.8 * board.em),
               high = MAX(1, board.card.height / 2 - 0.8 * board.em);
  const AyPoint stretch = {MAX(1, wide / high), MAX(1, high / wide)};
  board.roomy = MIN(board.card.width, board.card.height) > ROOMY_FROM * frame->min_text;
  board.reach = board.self->grid;
  /* The squares fit too, but not during a drag, when the board must not shrink under the pointer. */
  const int outwards = board.self->triangle.cross < 0 ? 1 : -1;
  const int squares = frame->pressed && has_moved(frame) ? 0 : outwards;
  for (int i = 0; i < 3; i++) {
    const AyGridPoint from = corners[i], to = corners[(i + 1) % 3],
                      out = {squares * (from.y - to.y), squares * (to.x - from.x)};
    const AyGridPoint ends[] = {from, {from.x + out.x, from.y + out.y}, {to.x + out.x, to.y + out.y}};
    for (gsize j = 0; j < G_N_ELEMENTS(ends); j++)
      board.reach = (int)ceil(fmax(board.reach, fmax(ABS(ends[j].x - AY_GRID_MIDDLE_X) / stretch.x,
                                                     ABS(ends[j].y - AY_GRID_MIDDLE_Y) / stretch.y)));
  }
  board.cell = MIN(wide, high) / board.reach;
  board.limit = (AyGridPoint){(int)(board.reach * stretch.x), (int)(board.reach * stretch.y)};
  for (int i = 0; i < 3; i++)
    board.corners[i] = place(&board, corners[i].x, corners[i].y);
  return board;
}

typedef struct {
  AyRect card, laws; /* the second may be empty */
  double cell;
} Paper;

static void draw_paper(const AyFrame *frame, gconstpointer value) {
  const Paper *paper = value;
  const Board board = {.card = paper->card, .cell = paper->cell};
  ay_draw_card(frame, paper->card);
  if (paper->laws.width > 0)
    ay_draw_card(frame, paper->laws);
  ay_angles_clip_to_paper(frame, paper->card);
  ay_angles_draw_grid(frame, paper->card, place(&board, 0, 0), paper->cell, 1);
}

static double direction(AyPoint from, AyPoint to) {
  return atan2(to.y - from.y, to.x - from.x);
}

static void draw_figure(const AyFrame *frame, const Board *board) {
  cairo_t *cr = frame->cr;
  for (int i = 0; i < 3; i++) {
    const AyColour colour = ay_colour(frame, ay_angles_series_role(i));
    ay_path_patch(cr, ay_angles_square(&board->self->triangle, board->corners, i));
    ay_fill_and_stroke(cr, ay_colour_alpha(ay_colour_mix(ay_colour(frame, tints[i]), colour, 0.22), 0.6),
                       colour, 0.09 * board->em);
  }
  ay_path_polygon(cr, board->corners, 3);
  ay_fill_and_stroke(cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_HINT_TINT), 0.85),
                     ay_colour(frame, AY_ROLE_INK), 0.15 * board->em);
  if (board->self->triangle.kind != AY_TRIANGLE_RIGHT || !ay_angles_shows_numbers(frame))
    return;
  const int right = board->self->triangle.longest;
  const AyPoint at = board->corners[right];
  const double one = direction(at, board->corners[(right + 1) % 3]),
               other = direction(at, board->corners[(right + 2) % 3]);
  const double size = MIN(0.9 * board->em, 0.7 * board->cell);
  const AyPoint mark[] = {at, ay_point_polar(at, size, one),
                          ay_point_polar(ay_point_polar(at, size, one), size, other),
                          ay_point_polar(at, size, other)};
  ay_path_polygon(cr, mark, G_N_ELEMENTS(mark));
  ay_stroke(cr, ay_colour(frame, AY_ROLE_INK), 0.08 * board->em);
}

/* One rounded angle and one rounded length are enough to compare with: those at the protractor. */
static gboolean shows_rounded(const Board *board, int corner) {
  return board->roomy && corner == board->self->corner;
}

static void tag_corner(const AyFrame *frame, const Board *board, AyTags *tags, int corner) {
  const AyTriangle *triangle = &board->self->triangle;
  g_autofree char *degrees = ay_number_format(ay_triangle_degrees(triangle, corner), 3);
  g_autofree char *rounded = shows_rounded(board, corner) ? g_strdup_printf("≈ %s°", degrees) : NULL;
  ay_tags_draw_corner(frame, tags, board->corners, corner,
                      ay_angles_shows_numbers(frame) ? &triangle->spreads[corner] : NULL, rounded);
}

static void tag_side(const AyFrame *frame, const Board *board, AyTags *tags, int side) {
  const int quadrance = (int)board->self->triangle.quadrances[side];
  const AyRect inner = ay_rect_inset(board->card, 2.2 * board->em);
  const AyPatch square = ay_angles_square(&board->self->triangle, board->corners, side);
  const AyPoint middle = ay_patch_point(square, 0.5, 0.5);
  const AyPoint anchor = {CLAMP(middle.x, inner.x, inner.x + inner.width),
                          CLAMP(middle.y, inner.y, inner.y + inner.height)};
  g_autofree char *length = ay_number_format(sqrt(quadrance), 3);
  g_autofree char *exact = g_strdup_printf("Q%s = %d", ay_corner_numbers[side], quadrance);
  g_autofree char *rounded = shows_rounded(board, side) ? g_strdup_printf(_("length ≈ %s"), length) : NULL;
  ay_tags_draw(frame, tags, anchor, 0, ay_heading(square.v), exact, rounded, ay_angles_series_role(side));
}

typedef struct {
  AyPoint centre;
  double radius, zero, sense; /* it lies along one side and opens towards the other */
} Protractor;

static Protractor protractor_of(const Board *board) {
  const int corner = board->self->corner;
  return (Protractor){board->corners[corner], 0.155 * MIN(board->card.width, board->card.height),
                      direction(board->corners[corner], board->corners[(corner + 1) % 3]),
                      board->self->triangle.cross < 0 ? 1 : -1};
}

/* Where a spread lies on the scale, which rises to 1 and falls again in its second quarter. */
static double reading(const Protractor *protractor, double spread, gboolean second) {
  const double angle = asin(sqrt(spread));
  return protractor->zero + protractor->sense * (second ? G_PI - angle : angle);
}

static void draw_protractor(const AyFrame *frame, const Board *board) {
  cairo_t *cr = frame->cr;
  const Protractor protractor = protractor_of(board);
  const AyPoint centre = protractor.centre;
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  const double radius = protractor.radius, from = protractor.zero - (protractor.sense < 0 ? G_PI : 0);
  cairo_arc(cr, centre.x, centre.y, radius, from, from + G_PI);
  cairo_close_path(cr);
  ay_fill_and_stroke(cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_SURFACE), 0.62), colour, 0.06 * board->em);
  for (int i = 0; i < 2 * PROTRACTOR_TICKS; i++) {
    const int tick = i > PROTRACTOR_TICKS ? i - PROTRACTOR_TICKS : i;
    const double angle = reading(&protractor, tick / (double)PROTRACTOR_TICKS, i > PROTRACTOR_TICKS);
    ay_path_line(cr, ay_point_polar(centre, radius, angle),
                 ay_point_polar(centre, (tick % 5 ? 0.93 : 0.85) * radius, angle));
  }
  ay_stroke_plainly(cr, colour, 0.05 * board->em);
  ay_path_line(cr, centre,
               ay_point_polar(centre, 1.06 * radius,
                              direction(centre, board->corners[(board->self->corner + 2) % 3])));
  ay_stroke(cr, colour, 0.13 * board->em);
}

static void label_protractor(const AyFrame *frame, const Board *board, AyTags *tags) {
  static const struct {
    const char *text;
    double spread;
    gboolean second;
  } marks[] = {{"1", 1},    {"½", 0.5},  {"½", 0.5, TRUE},  {"0", 0.015},     {"0", 0.015, TRUE},
               {"¼", 0.25}, {"¾", 0.75}, {"¼", 0.25, TRUE}, {"¾", 0.75, TRUE}};
  const Protractor protractor = protractor_of(board);
  const AyLabelStyle style = {.size = MAX(frame->min_text, 0.15 * protractor.radius), .role = AY_ROLE_WHY};
  for (gsize i = 0; i < G_N_ELEMENTS(marks); i++) {
    const AyPoint at = ay_point_polar(protractor.centre, 0.85 * protractor.radius - 0.62 * style.size,
                                      reading(&protractor, marks[i].spread, marks[i].second));
    if (ay_tags_claim(tags, ay_rect_around(at, 0.86 * style.size, 0.86 * style.size)))
      ay_label_at(frame, at, marks[i].text, style);
  }
}

static void draw(const AyFrame *frame) {
  const Board board = lay_out(frame);
  const gboolean measurable = board.self->triangle.spreads[board.self->corner].bottom != 0;
  const gboolean protractor = measurable && ay_angles_shows_numbers(frame);
  const Paper paper = {board.card, shows_laws(frame) ? panes_of(frame).side : (AyRect){0}, board.cell};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_paper, paper);
  cairo_save(frame->cr);
  ay_angles_clip_to_paper(frame, board.card);
  draw_figure(frame, &board);
  if (protractor)
    draw_protractor(frame, &board);
  cairo_restore(frame->cr);
  AyTags tags = ay_tags_new(board.card, board.em, board.corners);
  if (protractor)
    label_protractor(frame, &board, &tags);
  for (int i = 0; i < 3; i++)
    tag_corner(frame, &board, &tags, i);
  for (int i = 0; i < 3 && ay_angles_shows_numbers(frame); i++)
    tag_side(frame, &board, &tags, i);
  ay_angles_draw_corners(frame, board.corners);
  if (shows_laws(frame))
    ay_angles_draw_law(frame, panes_of(frame).side);
}

static void targets(const AyFrame *frame, AyTargets *targets) {
  const Board board = lay_out(frame);
  ay_angles_add_corners(frame, board.corners, targets);
  if (shows_laws(frame))
    ay_angles_add_next_law(frame, targets);
}

/* The grid's reach is fixed too, so that the board does not shrink under the pointer. */
static void move_corner(const Board *board, const char *id, int x, int y, AyAction *action) {
  g_autofree char *moved = ay_angles_corner_setting(id, x, y);
  g_autofree char *set = g_strdup_printf("%s&grid=%d", moved, MIN(board->reach, AY_CORNER_BOUND));
  const Corner corner = {.has_moved = TRUE};
  ay_action_set(action, (AyAction){.set = set, .draft = AY_DRAFT(Corner, corner)});
}

static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  AyFrame at_rest = *frame;
  at_rest.pressed = NULL;
  const Board board = lay_out(&at_rest);
  const AyPoint centre = ay_rect_centre(board.card);
  const double across = round((frame->pointer.x - centre.x) / board.cell),
               up = round((centre.y - frame->pointer.y) / board.cell);
  move_corner(&board, id, AY_GRID_MIDDLE_X + (int)CLAMP(across, -board.limit.x, board.limit.x),
              AY_GRID_MIDDLE_Y + (int)CLAMP(up, -board.limit.y, board.limit.y), action);
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const Board board = lay_out(frame);
  const AyGridPoint at = board.self->triangle.corners[id[0] - 'a'];
  move_corner(&board, id, at.x + dx, at.y - dy, action);
}

static char *prompt(const AyFrame *frame) {
  const AyTriangleKind kind = ((const AyAnglesState *)frame->position->state)->triangle.kind;
  if (!ay_angles_shows_numbers(frame))
    return g_strdup(_("Use the grid to work out the area of each square."));
  if (kind == AY_TRIANGLE_COINCIDING)
    return g_strdup(
        _("Two corners are in one place. The side between them has no direction, so it makes no spread."));
  if (kind == AY_TRIANGLE_IN_LINE)
    return g_strdup(_("The corners are in line: every spread is 0, and the triple quad balances."));
  if (kind == AY_TRIANGLE_RIGHT && ay_params_choice(frame->position->params, "law") == AY_LAW_PYTHAGORAS)
    return g_strdup(_("At this right angle Pythagoras balances. Drag a corner: does it still?"));
  return g_strdup(_("Drag the corners. Does this law always balance?"));
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  const Board board = lay_out(frame);
  ay_targets_add_part(parts, "grid", ay_angles_grid_part(place(&board, 0, 0), board.cell));
  ay_targets_add_part(parts, "law", panes_of(frame).side);
}

const AyScene ay_triangle_view = {
    .draw = draw, .targets = targets, .prompt = prompt, .drag = drag, .nudge = nudge, .parts = list_parts};
