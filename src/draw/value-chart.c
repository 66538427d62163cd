#include "draw/value-chart.h"

#include "draw/label.h"
#include "draw/shapes.h"

#define MARGIN 7.0
#define DOT 2.6
#define CROSS 4.0
#define LEAST_SPREAD 0.1

enum {
  LEAST_SLOTS = 8
};

static double name_width(const AyFrame *frame) {
  double widest = 0;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    widest = MAX(widest, ay_label_measure(frame, 0, ay_position_side(frame->position, side).name,
                                          (AyLabelStyle){.size = frame->min_text})
                             .width);
  return widest + frame->min_text;
}

static AyRect plot_box(const AyFrame *frame) {
  AyRect box = ay_rect_inset(frame->area, MARGIN);
  ay_rect_cut(&box, AY_EDGE_LEFT, name_width(frame));
  return box;
}

static double slot_width(const AyFrame *frame, int count) {
  return plot_box(frame).width / MAX(count - 1, LEAST_SLOTS);
}

int ay_value_chart_pick(const AyFrame *frame, int count, double x) {
  const int index = (int)lround((x - plot_box(frame).x) / slot_width(frame, count));
  return CLAMP(index, 0, count - 1);
}

/* From -1, all for the second player, to 1. */
static double lead_of(AyValue value) {
  if (value.kind == AY_VALUE_SHARES)
    return ((double)value.mine - (double)value.theirs) / MAX(1, (double)value.mine + (double)value.theirs);
  return (value.result == AY_RESULT_WIN) - (value.result == AY_RESULT_LOSS);
}

static void draw_point(const AyFrame *frame, AyPoint at, const AyChartPoint *point) {
  const AyResult result = point->value.result;
  if (point->mistake) {
    ay_path_circle(frame->cr, at, CROSS + 2);
    ay_fill(frame->cr, ay_colour(frame, AY_ROLE_HINT_TINT));
    ay_path_line(frame->cr, (AyPoint){at.x - CROSS, at.y - CROSS}, (AyPoint){at.x + CROSS, at.y + CROSS});
    ay_path_line(frame->cr, (AyPoint){at.x - CROSS, at.y + CROSS}, (AyPoint){at.x + CROSS, at.y - CROSS});
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_INK), 2);
  } else if (result != AY_RESULT_UNKNOWN) {
    ay_path_circle(frame->cr, at, DOT);
    ay_fill(frame->cr, ay_colour(frame, AY_ROLE_INK));
  }
}

void ay_draw_value_chart(const AyFrame *frame, const AyChartPoint *points, int count, int place) {
  const AyRect box = plot_box(frame);
  const double middle = box.y + box.height / 2, slot = slot_width(frame, count);
  double spread = LEAST_SPREAD;
  for (int i = 0; i < count; i++)
    spread = MAX(spread, fabs(lead_of(points[i].value)));

  AyRect rest = frame->area;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    const AySideInfo info = ay_position_side(frame->position, side);
    AyRect half = ay_rect_cut(&rest, AY_EDGE_TOP, frame->area.height / 2);
    ay_path_rounded(frame->cr, ay_rect_inset(half, 0.5), CROSS);
    ay_fill(frame->cr, ay_colour(frame, info.colour == AY_SIDE_RED    ? AY_ROLE_FIRST_TINT
                                        : info.colour == AY_SIDE_BLUE ? AY_ROLE_SECOND_TINT
                                                                      : AY_ROLE_TILE));
    ay_label_at(frame, ay_rect_centre(ay_rect_cut(&half, AY_EDGE_LEFT, name_width(frame))), info.name,
                (AyLabelStyle){.size = frame->min_text});
  }
  ay_path_line(frame->cr, (AyPoint){box.x + place * slot, frame->area.y + 1},
               (AyPoint){box.x + place * slot, frame->area.y + frame->area.height - 1});
  ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 1, 2, 2);

  g_autofree AyPoint *places = g_new(AyPoint, count);
  for (int i = 0; i < count; i++) {
    places[i] = (AyPoint){box.x + i * slot, middle - lead_of(points[i].value) / spread * box.height / 2};
    if (i > 0 && points[i].value.result != AY_RESULT_UNKNOWN &&
        points[i - 1].value.result != AY_RESULT_UNKNOWN)
      ay_path_line(frame->cr, places[i - 1], places[i]);
  }
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 1.5);
  for (int i = 0; i < count; i++)
    draw_point(frame, places[i], &points[i]);
}
