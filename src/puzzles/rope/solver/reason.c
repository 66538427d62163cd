#include "puzzles/rope/solver/reason.h"

#include "puzzles/rope/rules/height.h"
#include "puzzles/rope/rules/state.h"

#define CLOSELY 0.001 /* as shares of a figure */
#define ROUGHLY 0.05

enum {
  DIGITS = 4,
  PEAK_DIGITS = 5
};

/* The condition that a figure is near a length, for another rope with this radius and extra length. */
static char *expect_near(const char *figure, double radius, double extra, double metres, double tolerance) {
  g_autofree char *radius_text = ay_number_to_plain(radius);
  g_autofree char *extra_text = ay_number_to_plain(extra);
  g_autofree char *least = ay_number_to_plain((1 - tolerance) * metres);
  g_autofree char *most = ay_number_to_plain((1 + tolerance) * metres);
  g_autofree char *link = g_strdup_printf("after-you:rope?radius=%s&extra=%s", radius_text, extra_text);
  return g_strdup_printf("%s @ %s >= %s; %s @ %s <= %s", link, figure, least, link, figure, most);
}

static void add_step(AyAnalysis *analysis, AyRopePicture picture, const char *text, const char *expect) {
  ay_analysis_explain(analysis, g_strdup(text), "%s", expect);
  ay_analysis_illustrate(analysis, picture, 0);
}

static void explain_gap(const AyRopeState *state, AyAnalysis *analysis) {
  g_autofree char *extra = ay_length_format(state->extra, DIGITS);
  g_autofree char *gap = ay_length_format(state->height, DIGITS);
  g_autofree char *round_a_point =
      expect_near("gap_m", AY_ROPE_MIN_RADIUS, state->extra, state->height, CLOSELY);
  g_autofree char *divided =
      expect_near("gap_m", state->radius, state->extra, state->extra / (2 * G_PI), CLOSELY);
  g_autofree char *result = g_strdup_printf(
      _("A circle is 2π, or about 6.28, times as long as its radius. So the gap is %1$s ÷ 2π = %2$s."), extra,
      gap);
  add_step(analysis, AY_ROPE_PICTURE_SIDES,
           _("Start with a planet that has straight sides, and lift the rope. Along the sides it needs no "
             "extra length at all."),
           "");
  add_step(analysis, AY_ROPE_PICTURE_WEDGES,
           _("All the extra rope goes round the corners. Slide their wedges together, and they make one "
             "circle whose radius is the gap."),
           "");
  add_step(analysis, AY_ROPE_PICTURE_MORE_SIDES,
           _("Cut off the corners again and again, until the planet is round. The wedges get thinner, but "
             "they still make the same circle."),
           "");
  add_step(
      analysis, AY_ROPE_PICTURE_POINT,
      _("Now shrink the planet to a point. The wedges stay as they are, so its size makes no difference."),
      round_a_point);
  add_step(analysis, AY_ROPE_PICTURE_UNROLLED,
           _("Unroll the rope of any planet. It is as long as the ground, plus that one small circle."), "");
  add_step(analysis, AY_ROPE_PICTURE_MEASURED, result, divided);
}

static void explain_gentle_peak(const AyRopeState *state, const char *extra, const char *height,
                                AyAnalysis *analysis) {
  const double reach = ay_rope_peak(state->radius, state->extra).angle * state->radius;
  g_autofree char *distance = ay_length_format(reach, DIGITS);
  g_autofree char *half = expect_near("touch_down_m", state->radius, state->extra / 8, reach / 2, ROUGHLY);
  g_autofree char *quarter =
      expect_near("peak_height_m", state->radius, state->extra / 8, state->height / 4, ROUGHLY);
  g_autofree char *halved = g_strjoin("; ", half, quarter, NULL);
  g_autofree char *square =
      expect_near("peak_height_m", state->radius, state->extra, reach * reach / (2 * state->radius), ROUGHLY);
  g_autofree char *result = g_strdup_printf(
      _("Keep going, and the extra rope dwindles far faster than the height. When it is down to %1$s, the "
        "rope lands %2$s away, and the peak is still %3$s high."),
      extra, distance, height);
  add_step(analysis, AY_ROPE_PICTURE_HALVED,
           _("Let the rope land half as far away. The height shrinks like a square, to about a quarter, but "
             "the extra rope like a cube, to about an eighth."),
           halved);
  add_step(analysis, AY_ROPE_PICTURE_PEAK, result, square);
}

static void explain_peak(const AyRopeState *state, AyAnalysis *analysis) {
  g_autofree char *extra = ay_length_format(state->extra, DIGITS);
  g_autofree char *height = ay_length_format(state->height, PEAK_DIGITS);
  add_step(analysis, AY_ROPE_PICTURE_SLOPES,
           _("Pulled up at one point, the rope runs straight down to the ground on both sides. Everywhere "
             "else it lies as before."),
           "");
  add_step(analysis, AY_ROPE_PICTURE_TIPS,
           _("Lay the ground below along each straight piece. Only the two tips are left over: they are all "
             "the extra rope."),
           "");
  if (ay_rope_peak(state->radius, state->extra).angle < AY_ROPE_GENTLE_ANGLE) {
    explain_gentle_peak(state, extra, height, analysis);
    return;
  }
  g_autofree char *used_up = expect_near(
      "peak_height_m", state->radius,
      MIN(ay_rope_extra_for_peak(state->radius, state->height), AY_ROPE_MAX_EXTRA), state->height, CLOSELY);
  g_autofree char *result = g_strdup_printf(
      _("On this ball the tips use up the extra %1$s when the peak is %2$s high. A larger ball "
        "gives gentler slopes, and a higher peak."),
      extra, height);
  add_step(analysis, AY_ROPE_PICTURE_PEAK, result, used_up);
}

void ay_rope_explain(const AyPosition *position, AyAnalysis *analysis) {
  const AyRopeState *state = position->state;
  if (state->extra <= 0)
    ay_analysis_explain(analysis, g_strdup(_("A rope that is no longer than the ground cannot leave it.")),
                        "gap_m = 0; peak_height_m = 0");
  else if (state->pulled)
    explain_peak(state, analysis);
  else
    explain_gap(state, analysis);
}
