#include "puzzles/logic/scene/atoms.h"

#include "core/plan-words.h"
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

AyShownPlan ay_atoms_view_plan(const AyFrame *frame) {
  const gboolean is_shown = frame->show & AY_SHOW_WHY && ay_frame_picture(frame) != AY_LOGIC_PICTURE_PARTS;
  const AyPlanNode *node = is_shown ? ay_plan_shown_node(frame->analysis, frame->step) : NULL;
  const gboolean is_link = ay_frame_picture(frame) == AY_PLAN_PICTURE_LINK;
  AyShownPlan shown = {0};
  if (!node)
    return shown;
  if (is_link)
    shown.patches[shown.count++] = (AyAtoms)node->room;
  if (node->place != AY_PLAN_NO_PLACE)
    shown.keys = ay_atom(node->place);
  AY_PLAN_EACH (child, node) {
    if (is_link)
      shown.keys |= ay_atom(child->place);
    else
      shown.patches[shown.count++] = (AyAtoms)child->room;
  }
  return shown;
}

const AyLogicParts *ay_atoms_view_parts(const AyFrame *frame) {
  static const AyLogicParts none;
  const gboolean is_shown =
      frame->show & AY_SHOW_WHY && (!frame->step || frame->step->picture == AY_LOGIC_PICTURE_PARTS);
  return is_shown && frame->analysis && frame->analysis->detail ? frame->analysis->detail : &none;
}

void ay_atoms_view_draw_patch_number(const AyFrame *frame, AyPoint centre, double radius, int patch) {
  const double size = MAX(0.55 * radius, frame->min_text);
  const AyPoint at = ay_point_polar(centre, radius, -3 * G_PI_4);
  g_autofree char *number = g_strdup_printf("%d", patch + 1);
  ay_path_circle(frame->cr, at, 0.66 * size);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WHY));
  ay_label_at(frame, at, number, (AyLabelStyle){size, .role = AY_ROLE_ON_STRONG, .bold = TRUE});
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
}
