#include "puzzles/sim/scene/board.h"

#include "draw/label.h"
#include "draw/layer.h"
#include "draw/shapes.h"

/* Shares of the board's radius. */
#define RING 0.82
#define PEG 0.088
#define ROD 0.036
#define RIM 0.035

#define PEG_BOX 2.6 /* the side of the square that holds a peg and its shadow, in its radii */

#define LINE_HEIGHT 1.45 /* in ems, as are the next two */
#define NOTES_LEAST_WIDTH 13.0
#define NOTES_MOST_WIDTH 21.0

static const AyColour white = {1, 1, 1, 1}, black = {0, 0, 0, 1};

AySimPegboard ay_sim_pegboard(const AyFrame *frame, int points, double note_lines) {
  const double em = ay_frame_em(frame);
  AyRect room = ay_rect_inset(frame->area, 0.6 * em);
  const double height = note_lines * LINE_HEIGHT * em;
  /* The notes go wherever they leave the board larger. */
  AySimPegboard self = {.points = points,
                        .notes_beside = room.width - NOTES_LEAST_WIDTH * em > room.height - height};
  if (note_lines > 0 && self.notes_beside) {
    const double width = CLAMP(room.width - room.height - em, NOTES_LEAST_WIDTH * em, NOTES_MOST_WIDTH * em);
    room = ay_rect_around(ay_rect_centre(room), MIN(room.width, room.height + 2.5 * em + width), room.height);
    self.notes = ay_rect_cut(&room, AY_EDGE_RIGHT, width);
    ay_rect_cut(&room, AY_EDGE_RIGHT, 0.6 * em);
  } else if (note_lines > 0) {
    room = ay_rect_around(ay_rect_centre(room), room.width, MIN(room.height, room.width + em + height));
    self.notes = ay_rect_cut(&room, AY_EDGE_BOTTOM, MIN(height, room.height / 2));
    ay_rect_cut(&room, AY_EDGE_BOTTOM, 0.5 * em);
  }
  self.centre = ay_rect_centre(room);
  self.radius = MAX(MIN(room.width, room.height) / 2, 1);
  self.peg = MAX(PEG * self.radius, 0.75 * frame->min_text);
  self.rod = ROD * self.radius;
  for (int point = 0; point < points; point++)
    self.pegs[point] = ay_point_polar(self.centre, RING * self.radius, AY_TURN * point / points - G_PI_2);
  return self;
}

AyShape ay_sim_edge_shape(const AySimPegboard *self, int edge) {
  int low, high;
  ay_sim_edge_ends(edge, &low, &high);
  return ay_shape_line(self->pegs[low], self->pegs[high], self->rod);
}

AyShape ay_sim_edge_target(const AySimPegboard *self, int edge) {
  const AyShape whole = ay_sim_edge_shape(self, edge);
  const AyPoint from = whole.corners[0], to = whole.corners[1];
  const double share = MIN((self->peg + self->rod) / ay_point_distance(from, to), 0.4);
  return ay_shape_line(ay_point_mix(from, to, share), ay_point_mix(to, from, share), self->rod);
}

static void path_edge(cairo_t *cr, const AySimPegboard *self, int edge) {
  const AyShape shape = ay_sim_edge_shape(self, edge);
  ay_path_line(cr, shape.corners[0], shape.corners[1]);
}

/* A ring that reaches just under the face, since a gradient over the whole disc is slow. */
static void path_rim(cairo_t *cr, const AySimPegboard *self, double outer) {
  ay_path_circle(cr, self->centre, outer);
  cairo_new_sub_path(cr);
  cairo_arc_negative(cr, self->centre.x, self->centre.y, (1 - 2 * RIM) * self->radius, AY_TURN, 0);
}

void ay_sim_draw_board(const AyFrame *frame, const AySimPegboard *self) {
  cairo_t *cr = frame->cr;
  const double radius = self->radius, face = (1 - RIM) * radius;
  const AyRect box = ay_rect_around(self->centre, 2 * radius, 2 * radius);
  const AyPoint top = {box.x + radius / 2, box.y}, bottom = {box.x + 1.5 * radius, box.y + box.height};
  const AyColour surface = ay_colour(frame, AY_ROLE_SURFACE);
  const gboolean dark = ay_palette_is_dark(frame->palette);
  if (frame->palette == AY_PALETTE_PRINT) {
    ay_path_circle(cr, self->centre, face);
    ay_stroke(cr, ay_colour(frame, AY_ROLE_LINE), 1);
    return;
  }
  ay_draw_shadow(frame, box, radius, 0.35 * ay_frame_em(frame));
  path_rim(cr, self, radius);
  ay_source_linear(cr, top, ay_material(frame, dark ? 0x9a744a : 0xe2bd88), bottom,
                   ay_material(frame, dark ? 0x5c4028 : 0xa9763f));
  cairo_fill(cr);
  path_rim(cr, self, face + 0.25 * RIM * radius);
  ay_source_linear(cr, top, ay_colour_alpha(black, 0.3), bottom, ay_colour_alpha(white, 0.35));
  cairo_fill(cr);
  ay_path_circle(cr, self->centre, face);
  ay_source_ball(cr, self->centre, face, surface,
                 ay_colour_mix(surface, ay_colour(frame, dark ? AY_ROLE_BACKGROUND : AY_ROLE_TILE), 0.55));
  cairo_fill(cr);
}

void ay_sim_draw_veil(const AyFrame *frame, const AySimPegboard *self, double alpha) {
  ay_path_circle(frame->cr, self->centre, (1 - RIM) * self->radius - 1);
  ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_SURFACE), alpha));
}

void ay_sim_draw_free(const AyFrame *frame, const AySimPegboard *self, AySimEdges edges) {
  const gboolean plain = frame->palette == AY_PALETTE_LIGHT || frame->palette == AY_PALETTE_DARK;
  for (AySimEdges rest = edges; plain && rest; rest &= rest - 1)
    path_edge(frame->cr, self, ay_sim_first(rest));
  ay_stroke(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_LINE), 0.24), 0.85 * self->rod);
  for (AySimEdges rest = edges; rest; rest &= rest - 1) {
    path_edge(frame->cr, self, ay_sim_first(rest));
    ay_stroke_dashed(frame->cr, ay_colour_alpha(ay_colour(frame, AY_ROLE_MUTED), plain ? 0.75 : 1),
                     MAX(0.24 * self->rod, 1.5), 0, MAX(0.8 * self->rod, 5));
  }
}

static void stroke_shifted(cairo_t *cr, AyPoint from, AyPoint to, AyPoint shift, AyColour colour,
                           double width) {
  ay_path_line(cr, (AyPoint){from.x + shift.x, from.y + shift.y}, (AyPoint){to.x + shift.x, to.y + shift.y});
  ay_stroke(cr, colour, width);
}

void ay_sim_draw_rod(const AyFrame *frame, AyPoint from, AyPoint to, double width, AySide side,
                     double alpha) {
  cairo_t *cr = frame->cr;
  const AyColour colour = ay_side_colour(frame, side);
  const gboolean dark = ay_palette_is_dark(frame->palette);
  /* The side of the rod that faces the light, which comes from the upper left. */
  const double across = atan2(to.y - from.y, to.x - from.x) + G_PI_2;
  const AyPoint none = {0}, lit = ay_point_polar(
                                none, (0.5 * cos(across) + sin(across) > 0 ? -0.16 : 0.16) * width, across);
  if (alpha < 1 || frame->palette == AY_PALETTE_PRINT) {
    stroke_shifted(cr, from, to, none, ay_colour_alpha(colour, alpha), width);
  } else {
    stroke_shifted(cr, from, to, (AyPoint){0.15 * width, 0.4 * width},
                   ay_colour_alpha(black, dark ? 0.35 : 0.15), 1.15 * width);
    stroke_shifted(cr, from, to, none, ay_colour_mix(colour, black, 0.22), width);
    stroke_shifted(cr, from, to, ay_point_mix(none, lit, 0.5), ay_colour_mix(colour, white, dark ? 0 : 0.06),
                   0.72 * width);
    if (side == AY_SIDE_FIRST)
      stroke_shifted(cr, from, to, lit, ay_colour_alpha(white, 0.22), 0.22 * width);
  }
  if (side == AY_SIDE_SECOND)
    stroke_shifted(cr, from, to, none, ay_colour_alpha(ay_side_tint(frame, side), alpha), 0.32 * width);
}

void ay_sim_draw_edge(const AyFrame *frame, const AySimPegboard *self, int edge, AySide side, double length,
                      double alpha) {
  const AyShape shape = ay_sim_edge_shape(self, edge);
  if (length > 0 && alpha > 0)
    ay_sim_draw_rod(frame, shape.corners[0], ay_point_mix(shape.corners[0], shape.corners[1], length),
                    self->rod, side, alpha);
}

void ay_sim_draw_glow(const AyFrame *frame, const AySimPegboard *self, int edge, AyColour colour) {
  for (int ring = 2; ring <= 3; ring++) {
    path_edge(frame->cr, self, edge);
    ay_stroke(frame->cr, ay_colour_alpha(colour, 0.16), 0.95 * ring * self->rod);
  }
}

void ay_sim_draw_triangle(const AyFrame *frame, const AySimPegboard *self, int edge, int apex, AySide side,
                          double alpha) {
  const AyShape shape = ay_sim_edge_shape(self, edge);
  const AyPoint corners[] = {shape.corners[0], shape.corners[1], self->pegs[apex]};
  if (alpha <= 0)
    return;
  ay_path_polygon(frame->cr, corners, G_N_ELEMENTS(corners));
  ay_fill(frame->cr, ay_colour_alpha(ay_side_colour(frame, side), 0.2 * alpha));
}

static void draw_face(const AyFrame *frame, AyPoint at, double radius, AyColour face) {
  const gboolean flat = frame->palette == AY_PALETTE_PRINT;
  ay_path_circle(frame->cr, at, flat ? radius : 0.8 * radius);
  ay_fill_and_stroke(frame->cr, face, ay_colour_alpha(black, flat ? 1 : 0.3), (flat ? 0.08 : 0.04) * radius);
}

/* A plain peg that fills the frame's area. */
static void draw_blank_peg(const AyFrame *frame) {
  cairo_t *cr = frame->cr;
  const AyPoint at = ay_rect_centre(frame->area);
  const double radius = frame->area.width / PEG_BOX;
  if (frame->palette != AY_PALETTE_PRINT) {
    ay_path_circle(cr, (AyPoint){at.x + 0.06 * radius, at.y + 0.18 * radius}, 1.06 * radius);
    ay_fill(cr, ay_colour_alpha(black, 0.2));
    ay_path_circle(cr, at, radius);
    ay_source_linear(cr, (AyPoint){at.x - radius / 2, at.y - radius}, ay_material(frame, 0xf3d993),
                     (AyPoint){at.x + radius / 2, at.y + radius}, ay_material(frame, 0x8f6420));
    cairo_fill(cr);
  }
  draw_face(frame, at, radius, ay_colour(frame, AY_ROLE_SURFACE));
}

void ay_sim_draw_pegs(const AyFrame *frame, const AySimPegboard *self, guint pegs, guint lit,
                      AyColour colour) {
  for (int point = 0; point < self->points; point++) {
    if (!ay_sim_has(pegs, point))
      continue;
    const gboolean is_lit = ay_sim_has(lit, point);
    AyFrame sprite = ay_frame_bare(frame);
    sprite.area = ay_rect_around(self->pegs[point], PEG_BOX * self->peg, PEG_BOX * self->peg);
    ay_draw_layer(sprite, sprite.area, draw_blank_peg);
    if (is_lit)
      draw_face(frame, self->pegs[point], self->peg, colour);
    ay_label_at(frame, self->pegs[point], ay_sim_point_name(point).text,
                (AyLabelStyle){.size = 1.05 * self->peg,
                               .bold = TRUE,
                               .role = is_lit ? AY_ROLE_ON_STRONG : AY_ROLE_INK});
  }
}

static void draw_plain_board(const AyFrame *frame, gconstpointer points) {
  const AySimPegboard pegboard = ay_sim_pegboard(frame, *(const int *)points, 0);
  ay_sim_draw_board(frame, &pegboard);
}

AySimPegboard ay_sim_set_stage(const AyFrame *frame, int points) {
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), frame->area, draw_plain_board, points);
  return ay_sim_pegboard(frame, points, 0);
}
