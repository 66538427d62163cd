#include "puzzles/logic/scene/atoms.h"

#include "draw/badge.h"
#include "draw/hexgrid.h"
#include "draw/label.h"
#include "draw/shapes.h"

#define MEASURING_SIZE 100.0
#define RING 0.84 /* of a stone's radius */
#define DROP 0.35 /* how much larger a stone is as it starts to fall */
#define MARK_SIZE 0.7
#define MARK_REACH 0.78

enum {
  RING_DOTS = 16
};

AyShape ay_atoms_view_rounded(AyRect rect, double radius) {
  const AyRect core = ay_rect_inset(rect, radius);
  AyShape shape = core.height > 0 ? ay_shape_rect(core)
                                  : ay_shape_line((AyPoint){core.x, core.y},
                                                  (AyPoint){core.x + core.width, core.y}, radius);
  shape.radius = radius;
  return shape;
}

void ay_atoms_view_path(const AyFrame *frame, const AyShape *shape) {
  if (shape->count == 4)
    ay_path_rounded(frame->cr, ay_shape_bounds(shape), shape->radius);
  else
    ay_shape_path(frame->cr, shape);
}

int ay_atoms_view_value(const AyFrame *frame, int atom) {
  const AyAssignment values = ay_atoms_view_state(frame)->values;
  return values.of[TRUE] & ay_atom(atom) ? TRUE : values.of[FALSE] & ay_atom(atom) ? FALSE : -1;
}

double ay_atoms_view_progress(const AyFrame *frame, int atom) {
  return ay_frame_is_moving(frame) && atom == ay_atoms_view_state(frame)->last ? ay_phase(frame->t, 0, 0.6)
                                                                               : 1;
}

const AyLogicReason *ay_atoms_view_reason(const AyFrame *frame) {
  static const AyLogicReason none;
  return frame->show & AY_SHOW_WHY && frame->analysis && frame->analysis->detail ? frame->analysis->detail
                                                                                 : &none;
}

const AyMoveValue *ay_atoms_view_move_value(const AyFrame *frame, int atom, gboolean value) {
  g_autofree char *move = ay_logic_move_text(ay_atoms_view_state(frame), atom, value);
  return ay_frame_move_value(frame, move);
}

double ay_atoms_view_width(const AyFrame *frame, const char *text) {
  const double size = MAX(MEASURING_SIZE, frame->min_text);
  return ay_label_measure(frame, 0, text, (AyLabelStyle){.size = size, .bold = TRUE}).width / size;
}

double ay_atoms_view_name_width(const AyFrame *frame) {
  const AyFormula *formula = ay_atoms_view_state(frame)->formula;
  double width = ay_atoms_view_width(frame, "A");
  for (int atom = 0; atom < formula->atom_count; atom++)
    width = fmax(width, ay_atoms_view_width(frame, formula->names[atom]));
  return width;
}

void ay_atoms_view_draw_stone(const AyFrame *frame, AyPoint centre, double radius, gboolean value,
                              const char *name, double progress) {
  const AyColour mark = ay_colour_alpha(ay_stone_ink(frame, ay_atoms_view_side(value)), progress);
  const double falling = radius * (1 + DROP * (1 - progress));
  ay_draw_stone(frame, centre, falling, ay_atoms_view_side(value), FALSE, progress);
  ay_path_circle(frame->cr, centre, RING * falling);
  if (value)
    ay_stroke(frame->cr, mark, 0.05 * radius);
  else
    ay_stroke_dashed(frame->cr, mark, 0.1 * radius, 0, AY_TURN * RING * falling / RING_DOTS);
  if (name && progress > 0)
    ay_label(frame, ay_rect_around(centre, 1.7 * radius, 1.7 * radius), name,
             (AyLabelStyle){
                 .size = (name[1] ? 0.78 : 1.05) * radius, .colour = mark, .bold = TRUE, .optional = TRUE});
}

void ay_atoms_view_draw_threat(const AyFrame *frame, AyPoint centre, double size) {
  const AyColour colour = ay_side_colour(frame, ay_atoms_view_side(!ay_atoms_view_state(frame)->mover));
  const AyPoint corners[] = {{centre.x, centre.y - 0.42 * size},
                             {centre.x + 0.45 * size, centre.y + 0.36 * size},
                             {centre.x - 0.45 * size, centre.y + 0.36 * size}};
  ay_path_polygon(frame->cr, corners, G_N_ELEMENTS(corners));
  ay_fill_and_stroke(frame->cr, colour, colour, 0.14 * size);
  ay_path_line(frame->cr, (AyPoint){centre.x, centre.y - 0.17 * size},
               (AyPoint){centre.x, centre.y + 0.07 * size});
  ay_path_line(frame->cr, (AyPoint){centre.x, centre.y + 0.27 * size},
               (AyPoint){centre.x, centre.y + 0.271 * size});
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_ON_STRONG), 0.12 * size);
}

void ay_atoms_view_draw_key(const AyFrame *frame, const AyShape *shape, double width) {
  ay_atoms_view_path(frame, shape);
  ay_fill_and_stroke(frame->cr, ay_colour(frame, AY_ROLE_WHY_TINT), ay_colour(frame, AY_ROLE_WHY), width);
}

void ay_atoms_view_draw_marks(const AyFrame *frame, int atom, AyPoint centre, double radius,
                              gboolean with_value) {
  const AyMoveValue *one = ay_atoms_view_move_value(frame, atom, TRUE),
                    *other = ay_atoms_view_move_value(frame, atom, FALSE);
  const double reach = MARK_REACH * radius, size = MIN(MARK_SIZE * radius, 1.5 * ay_frame_em(frame));
  if (one && other && with_value)
    ay_draw_badge_dot(frame, (AyPoint){centre.x + reach, centre.y - reach}, size,
                      one->value.result == AY_RESULT_WIN || other->value.result == AY_RESULT_LOSS ? one
                                                                                                  : other);
  if (ay_atoms_view_reason(frame)->threats & ay_atom(atom))
    ay_atoms_view_draw_threat(frame, (AyPoint){centre.x - reach, centre.y - reach}, size);
}
