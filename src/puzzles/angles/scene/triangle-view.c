/* The triangle on its grid, with a square on each side and a protractor that reads spreads. */
#include "draw/coarse.h"
#include "draw/controls.h"
#include "draw/layer.h"
#include "draw/shapes.h"
#include "puzzles/angles/scene/views.h"

#define BOARD_SHARE 0.64
#define PROOF_SECONDS 7.0
#define ROOMY_FROM 22.0     /* the side of the board, in the least size of text */
#define LEAST_PRINTED 260.0 /* in points */
#define LEAST_CELL 7.0      /* pixels between grid lines */

enum {
  MIDDLE_X = 2, /* the grid point in the middle of the board */
  MIDDLE_Y = 1,
  LEAST_REACH = 4,
  MAX_TAGS = 24,
  MOST_STRIPES = 40,
  TAG_DIRECTIONS = 8,
  PROTRACTOR_TICKS = 20
};

static const char *const lowered[] = {"₁", "₂", "₃"};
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
  AyRect taken[MAX_TAGS]; /* by labels and knobs */
  int taken_count;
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
  return (AyPoint){centre.x + (x - MIDDLE_X) * board->cell, centre.y - (y - MIDDLE_Y) * board->cell};
}

/* They are hidden with the numbers, and left out of small printed pictures, which are scaled down. */
static gboolean shows_laws(const AyFrame *frame) {
  double unit = 1, unused = 0;
  if (frame->cr && frame->palette == AY_PALETTE_PRINT)
    cairo_user_to_device_distance(frame->cr, &unit, &unused);
  return ay_angles_shows_numbers(frame) && ay_frame_picture(frame) != AY_ANGLES_PICTURE_SPREAD &&
         (frame->palette != AY_PALETTE_PRINT ||
          unit * MIN(frame->area.width, frame->area.height) > LEAST_PRINTED);
}

static AyPanes panes_of(const AyFrame *frame) {
  return ay_angles_panes(frame, shows_laws(frame) ? BOARD_SHARE : 1);
}

static gboolean proves_by_squares(const AyFrame *frame) {
  return frame->step->subject == AY_LAW_PYTHAGORAS || frame->step->subject == AY_LAW_CROSS;
}

static Board lay_out(const AyFrame *frame) {
  Board board = {frame->position->state, panes_of(frame).main, .em = ay_frame_em(frame)};
  const AyGridPoint *corners = board.self->triangle.corners;
  const double wide = MAX(1, board.card.width / 2 - 0.8 * board.em),
               high = MAX(1, board.card.height / 2 - 0.8 * board.em);
  const AyPoint stretch = {MAX(1, wide / high), MAX(1, high / wide)};
  board.roomy = !frame->step && MIN(board.card.width, board.card.height) > ROOMY_FROM * frame->min_text;
  /* A proof without the squares comes closer. */
  const gboolean near =
      ay_frame_picture(frame) == AY_ANGLES_PICTURE_LAW && !proves_by_squares(frame) && !has_moved(frame);
  board.reach = near ? LEAST_REACH : board.self->grid;
  /* The squares fit too, but not during a drag, when the board must not shrink under the pointer. */
  const int squares = near || (frame->pressed && has_moved(frame)) ? 0
                      : board.self->triangle.cross < 0             ? 1
                                                                   : -1;
  for (int i = 0; i < 3; i++) {
    const AyGridPoint from = corners[i], to = corners[(i + 1) % 3],
                      out = {squares * (from.y - to.y), squares * (to.x - from.x)};
    const AyGridPoint ends[] = {from, {from.x + out.x, from.y + out.y}, {to.x + out.x, to.y + out.y}};
    for (gsize j = 0; j < G_N_ELEMENTS(ends); j++)
      board.reach = (int)ceil(fmax(
          board.reach, fmax(ABS(ends[j].x - MIDDLE_X) / stretch.x, ABS(ends[j].y - MIDDLE_Y) / stretch.y)));
  }
  board.cell = MIN(wide, high) / board.reach;
  board.limit = (AyGridPoint){(int)(board.reach * stretch.x), (int)(board.reach * stretch.y)};
  for (int i = 0; i < 3; i++)
    board.corners[i] = place(&board, corners[i].x, corners[i].y);
  return board;
}

static void clip_to_card(const AyFrame *frame, const Board *board) {
  const AyRect inner = ay_rect_inset(board->card, 0.25 * board->em);
  cairo_rectangle(frame->cr, ceil(inner.x), ceil(inner.y), floor(inner.width) - 1, floor(inner.height) - 1);
  cairo_clip(frame->cr);
}

typedef struct {
  AyRect card, laws; /* the second may be empty */
  double cell;
} Paper;

static void draw_paper(const AyFrame *frame, gconstpointer value) {
  const Paper *paper = value;
  const Board board = {.card = paper->card, .cell = paper->cell, .em = ay_frame_em(frame)};
  const AyRect card = board.card;
  const AyPoint origin = place(&board, 0, 0);
  ay_draw_card(frame, card);
  if (paper->laws.width > 0)
    ay_draw_card(frame, paper->laws);
  clip_to_card(frame, &board);
  const double step = board.cell * pow(5, MAX(0, ceil(log(LEAST_CELL / board.cell) / log(5))));
  const int lines = (int)((card.width + card.height) / step) + 1;
  for (int i = -lines; i <= lines; i++) {
    ay_path_line(frame->cr, (AyPoint){origin.x + i * step, card.y},
                 (AyPoint){origin.x + i * step, card.y + card.height});
    ay_path_line(frame->cr, (AyPoint){card.x, origin.y + i * step},
                 (AyPoint){card.x + card.width, origin.y + i * step});
    ay_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_LINE), i == 0 ? 1 : 0.5),
              (i == 0 ? 1.6 : 1) * MAX(1, 0.06 * board.em));
  }
}

static double direction(AyPoint from, AyPoint to) {
  return atan2(to.y - from.y, to.x - from.x);
}

/* The square on a side, away from the triangle. */
static void trace_square(const Board *board, int side, AyPoint *square) {
  const AyPoint from = board->corners[(side + 1) % 3], to = board->corners[(side + 2) % 3];
  const AyPoint out = ay_angles_outwards(&board->self->triangle, board->corners, side);
  square[0] = from;
  square[1] = to;
  square[2] = (AyPoint){to.x + out.x, to.y + out.y};
  square[3] = (AyPoint){from.x + out.x, from.y + out.y};
}

static void draw_figure(const AyFrame *frame, const Board *board) {
  cairo_t *cr = frame->cr;
  for (int i = 0; i < 3; i++) {
    AyPoint square[4];
    const AyColour colour = ay_colour(frame, ay_angles_series_role(i));
    trace_square(board, i, square);
    ay_path_polygon(cr, square, G_N_ELEMENTS(square));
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

/* Takes the room if it is free and on the card. */
static gboolean claim(Board *board, AyRect room) {
  const AyRect card = ay_rect_inset(board->card, 2);
  if (board->taken_count == MAX_TAGS || !ay_rect_contains(card, (AyPoint){room.x, room.y}) ||
      !ay_rect_contains(card, (AyPoint){room.x + room.width, room.y + room.height}))
    return FALSE;
  for (int i = 0; i < board->taken_count; i++)
    if (ay_rect_overlaps(room, board->taken[i]))
      return FALSE;
  board->taken[board->taken_count++] = room;
  return TRUE;
}

/* An exact value over its rounded twin, as near as there is room to `distance` from `anchor`. */
static void draw_tag(const AyFrame *frame, Board *board, AyPoint anchor, double distance, double towards,
                     const char *exact, const char *rounded, AyRole role) {
  const AyLabelStyle bold = {.size = 0.9 * board->em, .bold = TRUE, .role = role},
                     small = {.size = 0.75 * board->em, .role = AY_ROLE_MUTED};
  const AyRect first = ay_label_measure(frame, 0, exact, bold),
               second = rounded ? ay_label_measure(frame, 0, rounded, small) : (AyRect){0};
  const double width = MAX(first.width, second.width) + 0.7 * board->em,
               height = first.height + 0.9 * second.height + 0.1 * board->em;
  for (int attempt = 0; attempt < 4 * TAG_DIRECTIONS; attempt++) {
    const int ring = attempt / TAG_DIRECTIONS, swing = (attempt % TAG_DIRECTIONS + 1) / 2;
    const double angle = towards + (attempt % 2 ? 1 : -1) * swing * AY_TURN / TAG_DIRECTIONS;
    const double clearance =
        distance > 0 ? MIN(width / 2 / MAX(fabs(cos(angle)), 0.01), height / 2 / MAX(fabs(sin(angle)), 0.01))
                     : 0;
    const AyRect room = ay_rect_around(
        ay_point_polar(anchor, distance + clearance + ring * 1.6 * board->em, angle), width, height);
    if (!claim(board, room))
      continue;
    ay_path_rounded(frame->cr, room, 0.4 * board->em);
    ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_SURFACE), 0.92),
                       ay_colour_alpha(ay_colour(frame, role), 0.35), 1);
    ay_label_at(frame, (AyPoint){ay_rect_centre(room).x, room.y + first.height / 2 + 0.05 * board->em}, exact,
                bold);
    if (rounded)
      ay_label_at(frame, (AyPoint){ay_rect_centre(room).x, room.y + first.height + 0.4 * second.height},
                  rounded, small);
    return;
  }
}

static void tag_corner(const AyFrame *frame, Board *board, int corner) {
  const AyTriangle *triangle = &board->self->triangle;
  const AyPoint at = board->corners[corner];
  const AyPoint inside =
      ay_point_mix(ay_point_polar(at, 1, direction(at, board->corners[(corner + 1) % 3])),
                   ay_point_polar(at, 1, direction(at, board->corners[(corner + 2) % 3])), 0.5);
  g_autofree char *spread =
      ay_angles_shows_numbers(frame) && !frame->step ? ay_fraction_text(triangle->spreads[corner]) : NULL;
  g_autofree char *degrees = ay_number_format(ay_triangle_degrees(triangle, corner), 3);
  g_autofree char *exact =
      spread ? g_strdup_printf("%s: s%s = %s", ay_corner_names[corner], lowered[corner], spread)
             : g_strdup(ay_corner_names[corner]);
  g_autofree char *rounded = spread && board->roomy ? g_strdup_printf("≈ %s°", degrees) : NULL;
  draw_tag(frame, board, at, 0.9 * board->em, direction(inside, at), exact, rounded,
           ay_angles_series_role(corner));
}

static void tag_side(const AyFrame *frame, Board *board, int side) {
  const int quadrance = (int)board->self->triangle.quadrances[side];
  const AyRect inner = ay_rect_inset(board->card, 2.2 * board->em);
  AyPoint square[4];
  trace_square(board, side, square);
  const AyPoint middle = ay_point_mix(square[0], square[2], 0.5);
  const AyPoint anchor = {CLAMP(middle.x, inner.x, inner.x + inner.width),
                          CLAMP(middle.y, inner.y, inner.y + inner.height)};
  g_autofree char *length = ay_number_format(sqrt(quadrance), 3);
  g_autofree char *exact = g_strdup_printf("Q%s = %d", lowered[side], quadrance);
  g_autofree char *rounded = board->roomy ? g_strdup_printf(_("length ≈ %s"), length) : NULL;
  draw_tag(frame, board, anchor, 0, direction(square[0], square[3]), exact, rounded,
           ay_angles_series_role(side));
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

static void label_protractor(const AyFrame *frame, Board *board) {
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
    if (claim(board, ay_rect_around(at, 0.86 * style.size, 0.86 * style.size)))
      ay_label_at(frame, at, marks[i].text, style);
  }
}

/* The perpendicular that defines the spread at the chosen corner, with its square. */
static void draw_reason(const AyFrame *frame, Board *board) {
  const AyTriangle *triangle = &board->self->triangle;
  const int corner = board->self->corner, next = (corner + 1) % 3, last = (corner + 2) % 3;
  const AyPoint at = board->corners[corner], top = board->corners[last];
  const double along = direction(at, board->corners[next]);
  const AyPoint foot = ay_point_polar(at, (top.x - at.x) * cos(along) + (top.y - at.y) * sin(along), along);
  const double height = ay_point_distance(foot, top);
  const AyPoint square[] = {foot, top, ay_point_polar(top, height, along),
                            ay_point_polar(foot, height, along)};
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  cairo_save(frame->cr);
  clip_to_card(frame, board);
  ay_path_polygon(frame->cr, square, G_N_ELEMENTS(square));
  ay_fill_and_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_WHY_TINT), 0.75), colour,
                     0.09 * board->em);
  const int stripes = (int)MIN(MOST_STRIPES, height / (0.7 * board->em)) + 1;
  for (int i = 1; i < 2 * stripes; i++) {
    const double share = (i < stripes ? i : 2 * stripes - i) / (double)stripes;
    const AyPoint from = square[i < stripes ? 0 : 2];
    ay_path_line(frame->cr, ay_point_mix(from, square[1], share), ay_point_mix(from, square[3], share));
  }
  ay_stroke_plainly(frame->cr, ay_colour_alpha(colour, 0.3), 0.08 * board->em);
  ay_path_polygon(frame->cr, (const AyPoint[]){at, foot, top}, 3);
  ay_stroke(frame->cr, colour, 0.18 * board->em);
  cairo_restore(frame->cr);
  g_autofree char *area =
      ay_fraction_text(ay_fraction(triangle->cross * triangle->cross, triangle->quadrances[last]));
  g_autofree char *sum =
      g_strdup_printf("s%s = %s ÷ %d", lowered[corner], area, (int)triangle->quadrances[next]);
  draw_tag(frame, board, ay_point_mix(square[0], square[2], 0.5), 0, along, area, sum, AY_ROLE_WHY);
}

static void draw(const AyFrame *frame) {
  Board board = lay_out(frame);
  const gboolean measurable = board.self->triangle.spreads[board.self->corner].bottom != 0;
  const gboolean proof = ay_frame_picture(frame) == AY_ANGLES_PICTURE_LAW;
  const gboolean reason = measurable && frame->show & AY_SHOW_WHY && !proof,
                 protractor = measurable && !reason && !proof && ay_angles_shows_numbers(frame);
  const Paper paper = {board.card, shows_laws(frame) ? panes_of(frame).side : (AyRect){0}, board.cell};
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_paper, paper);
  cairo_save(frame->cr);
  clip_to_card(frame, &board);
  if (proof)
    ay_angles_draw_proof(frame, board.corners);
  else
    draw_figure(frame, &board);
  if (protractor)
    draw_protractor(frame, &board);
  cairo_restore(frame->cr);
  for (int i = 0; i < 3; i++)
    board.taken[board.taken_count++] = ay_rect_around(board.corners[i], board.em, board.em);
  if (reason)
    draw_reason(frame, &board);
  if (protractor)
    label_protractor(frame, &board);
  for (int i = 0; i < 3; i++)
    tag_corner(frame, &board, i);
  for (int i = 0; i < 3 && ay_angles_shows_numbers(frame) && (!proof || proves_by_squares(frame)); i++)
    tag_side(frame, &board, i);
  for (int i = 0; i < 3; i++) {
    ay_path_circle(frame->cr, board.corners[i], 0.25 * board.em);
    ay_fill(frame->cr, ay_colour(frame, AY_ROLE_INK));
    ay_draw_handle(frame, ay_corner_keys[i], board.corners[i], 0.42 * board.em);
  }
  if (shows_laws(frame))
    ay_angles_draw_law(frame, panes_of(frame).side);
}

static void targets(const AyFrame *frame, AyTargets *targets) {
  const Board board = lay_out(frame);
  for (int i = 0; i < 3; i++) {
    const AyGridPoint at = board.self->triangle.corners[i];
    g_autofree char *name =
        g_strdup_printf(_("Corner %s, at %d across and %d up"), ay_corner_names[i], at.x, at.y);
    g_autofree char *set = g_strconcat("protractor=", ay_corner_keys[i], NULL);
    ay_targets_add(targets, &(AyTarget){ay_corner_keys[i],
                                        name,
                                        AY_TARGET_HANDLE,
                                        ay_shape_circle(board.corners[i], AY_FINGER / 2),
                                        {.set = set}});
  }
  g_autofree char *next = g_strconcat(
      "law=", ay_angles_laws[(ay_params_choice(frame->position->params, "law") + 1) % AY_LAW_COUNT].id, NULL);
  if (shows_laws(frame) && !frame->step)
    ay_targets_add_command(targets, "law", _("Next Law"), (AyAction){.set = next});
}

/* The grid's reach is fixed too, so that the board does not shrink under the pointer. */
static void move_corner(const Board *board, const char *id, int x, int y, AyAction *action) {
  g_autofree char *set =
      g_strdup_printf("%s=%d,%d&grid=%d", id, CLAMP(x, -AY_CORNER_BOUND, AY_CORNER_BOUND),
                      CLAMP(y, -AY_CORNER_BOUND, AY_CORNER_BOUND), MIN(board->reach, AY_CORNER_BOUND));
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
  move_corner(&board, id, MIDDLE_X + (int)CLAMP(across, -board.limit.x, board.limit.x),
              MIDDLE_Y + (int)CLAMP(up, -board.limit.y, board.limit.y), action);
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
  return g_strdup(kind == AY_TRIANGLE_RIGHT ? _("A right angle: its spread is 1, and Pythagoras balances.")
                                            : _("Drag the corners. Does this law always balance?"));
}

static double story_seconds(const AyFrame *frame) {
  return ay_frame_picture(frame) == AY_ANGLES_PICTURE_LAW ? PROOF_SECONDS : 0;
}

static void list_parts(const AyFrame *frame, AyTargets *parts) {
  const Board board = lay_out(frame);
  const double side = 10 * board.cell;
  ay_targets_add_part(parts, "grid", ay_rect_around(place(&board, MIDDLE_X, MIDDLE_Y), side, side));
  ay_targets_add_part(parts, "law", panes_of(frame).side);
}

const AyScene ay_triangle_view = {.draw = draw,
                                  .targets = targets,
                                  .prompt = prompt,
                                  .drag = drag,
                                  .nudge = nudge,
                                  .story_seconds = story_seconds,
                                  .parts = list_parts};
