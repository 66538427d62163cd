#include "puzzles/angles/solver/reason.h"

#include "puzzles/angles/rules/state.h"

static void tell_law(AyAnalysis *analysis, const char *text, AyLaw law, gboolean balances) {
  ay_analysis_explain(analysis, g_strdup(text), "laws.%d = %s", law, balances ? "true" : "false");
  ay_analysis_illustrate(analysis, AY_ANGLES_PICTURE_LAW, law);
}

static void explain_triangle(const AyAnglesState *self, AyAnalysis *analysis) {
  const AyTriangle *triangle = &self->triangle;
  const gboolean right = triangle->kind == AY_TRIANGLE_RIGHT;
  if (triangle->kind == AY_TRIANGLE_COINCIDING) {
    ay_analysis_explain(
        analysis,
        g_strdup(_(
            "Two corners are in one place. The side between them has no direction, so it makes no spread.")),
        "laws.2 = null");
    return;
  }
  if (triangle->kind == AY_TRIANGLE_IN_LINE) {
    ay_analysis_explain(
        analysis, g_strdup(_("The corners are in line: every spread is 0, and the triple quad balances.")),
        "spreads.0 = 0; spreads.1 = 0; laws.1 = true");
    return;
  }
  g_autofree char *spread = ay_fraction_text(triangle->spreads[self->corner]);
  ay_analysis_explain(
      analysis,
      g_strdup(_(
          "A spread is one area divided by another: the striped square by the square on the slanted side.")),
      "spreads.%d = %s", self->corner, spread);
  ay_analysis_illustrate(analysis, AY_ANGLES_PICTURE_SPREAD, 0);
  tell_law(
      analysis,
      right
          ? _("Slide, turn and slide each of the two smaller squares. That changes no area, and together "
              "they fill the largest square exactly.")
          : _("Cut the squares along the triangle’s heights, then slide, turn and slide two pieces into the "
              "largest square. The two striped pieces spoil the sum. Only a right angle makes them vanish."),
      AY_LAW_PYTHAGORAS, right);
  tell_law(analysis,
           _("The cross law counts what Pythagoras misses. The two striped pieces are equal, and the product "
             "of their areas is the two squares’ product times 1 − spread."),
           AY_LAW_CROSS, TRUE);
  tell_law(analysis,
           _("Two corners share one height. The striped square on it is spread times quadrance, seen from "
             "either corner. So each spread is in proportion to the quadrance opposite."),
           AY_LAW_SPREAD, TRUE);
  tell_law(analysis,
           _("The two sides of the triple quad differ by 16 times the triangle’s area squared. So it "
             "balances only when the triangle is squashed flat."),
           AY_LAW_TRIPLE_QUAD, FALSE);
  tell_law(analysis,
           _("Side by side, the three corners fill a straight line. So two spreads tie down the third, and "
             "this law says how."),
           AY_LAW_TRIPLE_SPREAD, TRUE);
}

void ay_angles_explain(const AyPosition *position, AyAnalysis *analysis) {
  const AyAnglesState *self = position->state;
  if (self->view == AY_ANGLES_TRIANGLE) {
    explain_triangle(self, analysis);
  } else if (self->view == AY_ANGLES_PARALLEL) {
    ay_analysis_explain(analysis,
                        g_strdup(_("For two close arrows the dot product is almost 1, and rounding loses the "
                                   "little by which it falls short. The cross product is that small number "
                                   "itself, so it keeps its digits far longer.")),
                        "view = parallel");
  } else {
    ay_analysis_explain(analysis,
                        g_strdup(_("An angle is a length of string wrapped round the circle. Each turn adds "
                                   "a piece whose length involves π, and a computer must round that.")),
                        "view = turning");
    ay_analysis_illustrate(analysis, AY_ANGLES_PICTURE_WRAP, 0);
    if (self->rotation.hypotenuse == 1)
      ay_analysis_explain(analysis,
                          g_strdup(_("This turn only swaps the steps across and up, or reverses them. No "
                                     "digit changes, so nothing is rounded.")),
                          "drift_direct = 0");
    else
      ay_analysis_explain(analysis,
                          g_strdup(_("This turn needs no angle either, but a computer must round its "
                                     "fractions. So both routes can drift.")),
                          "turn != half; turn != quarter");
  }
}
