#include "puzzles/logic/scene/miniature.h"

#include "core/plan.h"
#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/logic/scene/atoms.h"

/* The atoms in rows: True's are discs, False's rings, and those of a plan are shaded. */
void ay_logic_draw_miniature(const AyFrame *frame) {
  const AyLogicState *state = frame->position->state;
  const AyPlanNode *plan = ay_stand_recall(&frame->analysis->stand);
  const int count = state->formula->atom_count;
  const int columns = MAX((int)ceil(sqrt(count)), 1);
  const int rows = (count + columns - 1) / columns;
  const double pitch = frame->area.width / columns;
  for (int atom = 0; atom < count; atom++) {
    const int row = atom / columns;
    const AyPoint at = {frame->area.x + (atom % columns + 0.5) * pitch,
                        ay_rect_centre(frame->area).y + (row - (rows - 1) / 2.0) * pitch};
    const gboolean is_false = (state->values.of[FALSE] & ay_atom(atom)) != 0;
    const gboolean is_true = (state->values.of[TRUE] & ay_atom(atom)) != 0;
    const gboolean is_planned = plan && plan->room & ay_place(atom);
    ay_path_circle(frame->cr, at, (is_false ? 0.36 : 0.42) * pitch);
    if (is_false)
      ay_stroke(frame->cr, ay_side_colour(frame, ay_atoms_view_side(FALSE)), 0.13 * pitch);
    else if (is_true)
      ay_fill(frame->cr, ay_side_colour(frame, ay_atoms_view_side(TRUE)));
    else
      ay_fill(frame->cr, ay_colour_alpha(ay_colour(frame, is_planned ? AY_ROLE_WHY : AY_ROLE_LINE), 0.35));
    if (0.4 * pitch >= frame->min_text)
      ay_label(frame, ay_rect_around(at, 0.7 * pitch, 0.7 * pitch), state->formula->names[atom],
               (AyLabelStyle){0.4 * pitch, .role = is_true ? AY_ROLE_ON_STRONG : AY_ROLE_INK, .bold = TRUE,
                              .optional = TRUE});
  }
}
