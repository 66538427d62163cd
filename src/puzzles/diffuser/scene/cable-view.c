/* A cable of equal strands beside one of golden strands, and how loud each leaves the speaker. */
#include "draw/plot.h"
#include "puzzles/diffuser/scene/layout.h"
#include "puzzles/diffuser/solver/cable.h"

#define COPPER_LIT 0xf0b184
#define COPPER_SHADED 0xa85a2a

enum {
  SAMPLES = 60
};

static void stroke_curve(const AyFrame *frame, gboolean golden) {
  const double em = ay_frame_em(frame);
  if (golden)
    ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_HINT), 0.2 * em, 0.5 * em, 0.45 * em);
  else
    ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_SECOND), 0.12 * em);
}

/* The strands lie in a row, and hold the same copper in both cables. */
static void draw_strands(const AyFrame *frame, AyRect box, gboolean golden) {
  const AyCable cable = ay_cable_of_five(golden);
  const double em = ay_frame_em(frame);
  AyRect caption = ay_rect_cut(&box, AY_EDGE_BOTTOM, 1.6 * em);
  const AyRect sample = ay_rect_cut(&caption, AY_EDGE_LEFT, 2.6 * em);
  const double unit = MIN(box.width / 4.8, box.height / 1.7);
  double area = 0, x = box.x;
  for (int i = 0; i < cable.strands; i++)
    area += pow(cable.ratio, 2 * i);
  for (int i = 0; i < cable.strands; i++) {
    const double radius = unit * pow(cable.ratio, i) / sqrt(area);
    const AyPoint centre = {x + radius, ay_rect_centre(box).y};
    ay_path_circle(frame->cr, centre, radius);
    ay_source_ball(frame->cr, centre, radius, ay_material(frame, COPPER_LIT),
                   ay_material(frame, COPPER_SHADED));
    cairo_fill(frame->cr);
    x += 2.05 * radius;
  }
  ay_path_line(frame->cr, (AyPoint){sample.x + 0.1 * em, ay_rect_centre(sample).y},
               (AyPoint){sample.x + 2 * em, ay_rect_centre(sample).y});
  stroke_curve(frame, golden);
  ay_label(frame, caption, golden ? _("Golden strands") : _("Equal strands"),
           (AyLabelStyle){.bold = TRUE, .align = AY_ALIGN_START, .optional = TRUE});
}

static void draw(const AyFrame *frame) {
  const double em = ay_frame_em(frame);
  AyRect rest = ay_rect_inset(frame->area, 0.8 * em),
         cables = ay_rect_cut(&rest, AY_EDGE_TOP, 0.36 * rest.height);
  const AyRect left = ay_rect_cut(&cables, AY_EDGE_LEFT, cables.width / 2);
  draw_strands(frame, ay_rect_inset(left, 0.3 * em), FALSE);
  draw_strands(frame, ay_rect_inset(cables, 0.3 * em), TRUE);

  AyPlot plot = {{AY_DIFFUSER_MIN_HZ, AY_DIFFUSER_MAX_HZ, TRUE, "Hz"},
                 {-2 * AY_AUDIBLE_DECIBELS, 0, FALSE, "dB"}};
  ay_draw_card(frame, rest);
  ay_plot_layout(frame, &plot, ay_rect_inset(rest, 0.5 * em));
  ay_plot_draw_axes(frame, &plot);
  for (gboolean golden = FALSE; golden <= TRUE; golden++) {
    const AyCable cable = ay_cable_of_five(golden);
    AyPoint levels[SAMPLES];
    for (int i = 0; i < SAMPLES; i++) {
      levels[i].x = plot.x.min * pow(plot.x.max / plot.x.min, i / (SAMPLES - 1.0));
      levels[i].y = ay_cable_level(&cable, levels[i].x);
    }
    ay_plot_path(frame, &plot, levels, SAMPLES);
    stroke_curve(frame, golden);
  }
  const AyPoint top = ay_plot_place(&plot, (AyPoint){2 * plot.x.min, -0.8 * AY_AUDIBLE_DECIBELS});
  const AyPoint foot = ay_plot_place(&plot, (AyPoint){2 * plot.x.min, -1.8 * AY_AUDIBLE_DECIBELS});
  ay_draw_dimension(frame->cr, top, foot, ay_colour(frame, AY_ROLE_INK), 0.1 * em);
  ay_label(frame, (AyRect){top.x + 0.6 * em, top.y, 0.8 * plot.box.width, foot.y - top.y},
           _("A difference must be at least this large to be heard"),
           (AyLabelStyle){.align = AY_ALIGN_START, .wrap = TRUE, .optional = TRUE});
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  ay_targets_add_command(targets, "wall", _("Back to the Wall"), (AyAction){.set = "cable=no"});
}

const AyDiffuserView ay_diffuser_cable_view = {
    draw, list_targets,
    .prompt = N_("The same copper in two cables, and the level that reaches the speaker at each frequency.")};
