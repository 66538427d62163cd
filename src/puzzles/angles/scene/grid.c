#include "puzzles/angles/scene/grid.h"

#include "draw/coarse.h"
#include "draw/controls.h"
#include "draw/shapes.h"
#include "puzzles/angles/rules/state.h"

#define LEAST_CELL 7.0 /* pixels between grid lines */

void ay_angles_clip_to_paper(const AyFrame *frame, AyRect paper) {
  const AyRect inner = ay_rect_inset(paper, 0.25 * ay_frame_em(frame));
  cairo_rectangle(frame->cr, ceil(inner.x), ceil(inner.y), floor(inner.width) - 1, floor(inner.height) - 1);
  cairo_clip(frame->cr);
}

void ay_angles_draw_grid(const AyFrame *frame, AyRect paper, AyPoint origin, double cell, double strength) {
  const double step = cell * pow(5, MAX(0, ceil(log(LEAST_CELL / cell) / log(5))));
  const double width = MAX(1, 0.06 * ay_frame_em(frame));
  const double right = paper.x + paper.width, bottom = paper.y + paper.height;
  const AyColour colour = ay_colour_alpha(ay_colour(frame, AY_ROLE_LINE), strength);
  for (int i = (int)ceil((paper.x - origin.x) / step); origin.x + i * step < right; i++) {
    ay_path_line(frame->cr, (AyPoint){origin.x + i * step, paper.y}, (AyPoint){origin.x + i * step, bottom});
    ay_stroke_plainly(frame->cr, ay_colour_alpha(colour, i ? 0.5 : 1), i ? width : 1.6 * width);
  }
  for (int i = (int)ceil((paper.y - origin.y) / step); origin.y + i * step < bottom; i++) {
    ay_path_line(frame->cr, (AyPoint){paper.x, origin.y + i * step}, (AyPoint){right, origin.y + i * step});
    ay_stroke_plainly(frame->cr, ay_colour_alpha(colour, i ? 0.5 : 1), i ? width : 1.6 * width);
  }
}

AyRect ay_angles_grid_part(AyPoint origin, double cell) {
  const AyPoint middle = {origin.x + AY_GRID_MIDDLE_X * cell, origin.y - AY_GRID_MIDDLE_Y * cell};
  return ay_rect_around(middle, 10 * cell, 10 * cell);
}

void ay_angles_draw_corners(const AyFrame *frame, const AyPoint corners[3]) {
  const double em = ay_frame_em(frame);
  for (int i = 0; i < 3; i++) {
    ay_path_circle(frame->cr, corners[i], 0.25 * em);
    ay_fill(frame->cr, ay_colour(frame, AY_ROLE_INK));
    ay_draw_handle(frame, ay_corner_keys[i], corners[i], 0.42 * em);
  }
}

void ay_angles_add_corners(const AyFrame *frame, const AyPoint corners[3], AyTargets *targets) {
  const AyAnglesState *state = frame->position->state;
  for (int i = 0; i < 3; i++) {
    const AyGridPoint at = state->triangle.corners[i];
    g_autofree char *name =
        g_strdup_printf(_("Corner %s, at %d across and %d up"), ay_corner_names[i], at.x, at.y);
    g_autofree char *set = g_strconcat("protractor=", ay_corner_keys[i], NULL);
    ay_targets_add(targets, &(AyTarget){ay_corner_keys[i],
                                        name,
                                        AY_TARGET_HANDLE,
                                        ay_shape_circle(corners[i], AY_FINGER / 2),
                                        {.set = set}});
  }
}

void ay_angles_add_next_law(const AyFrame *frame, AyTargets *targets) {
  const int next = (ay_params_choice(frame->position->params, "law") + 1) % AY_LAW_COUNT;
  g_autofree char *set = g_strconcat("law=", ay_angles_laws[next].id, NULL);
  ay_targets_add_command(targets, "law", _("Next Law"), (AyAction){.set = set});
}

char *ay_angles_corner_setting(const char *id, double x, double y) {
  return g_strdup_printf("%s=%d,%d", id, (int)CLAMP(x, -AY_CORNER_BOUND, AY_CORNER_BOUND),
                         (int)CLAMP(y, -AY_CORNER_BOUND, AY_CORNER_BOUND));
}
