#include "puzzles/angles/solver/reason.h"

#include "puzzles/angles/solver/proof.h"

/* The letters of a side, by the corner opposite. */
static const char *const sides[] = {"BC", "AC", "AB"};

static char *tell_cut(const AyAnglesProof *proof) {
  const char *apex = ay_corner_names[proof->apex];
  if (proof->law == AY_LAW_CROSS)
    return g_strdup(
        _("The cross law counts what Pythagoras misses. Carry the triangle’s heights on across the "
          "squares, to mark off the pieces."));
  if (proof->triangle->kind == AY_TRIANGLE_RIGHT)
    return g_strdup_printf(_("Do the two squares at %1$s fill the third? The height from %1$s cuts that one "
                             "in two: a part for each of these pieces."),
                           apex);
  return g_strdup_printf(_("Do the two squares at %s fill the third? Carry the triangle’s heights on across "
                           "the squares, to mark off two pieces."),
                         apex);
}

static char *tell_both_pieces(const AyAnglesProof *proof) {
  const int second = ay_angles_piece_area(proof->triangle, proof->second);
  const char *base = sides[proof->apex], *corner = ay_corner_names[proof->second];
  if (ay_angles_piece_area(proof->triangle, proof->apex) == 0)
    return g_strdup_printf(
        _("Slide, turn and slide both squares into the one on %s. At a right angle nothing "
          "is left over, and 1 − spread is 0 too: both sides of the law are 0."),
        base);
  if (second == 0)
    return g_strdup_printf(_("Slide, turn and slide the piece, which keeps its area. It fills the square on "
                             "%1$s alone, since the right angle at %2$s leaves no second piece."),
                           base, corner);
  if (second < 0)
    return g_strdup_printf(_("Slide, turn and slide each piece, which keeps its area. The one at the blunt "
                             "corner %2$s lies outside, and the other less that one is the square on %1$s."),
                           base, corner);
  return g_strdup_printf(
      _("Slide, turn and slide each piece, which keeps its area. Together they fill the square on %s."),
      base);
}

static char *tell_left_over(const AyAnglesProof *proof) {
  const int area = ay_angles_piece_area(proof->triangle, proof->apex);
  return g_strdup_printf(area > 0
                             ? _("Two striped pieces of %2$d each are left over, since the corner %1$s is "
                                 "sharp. They vanish only at a right angle.")
                             : _("That took two striped pieces of %2$d each which the squares do not have, "
                                 "since the corner %1$s is blunt. They vanish only at a right angle."),
                         ay_corner_names[proof->apex], ABS(area));
}

static char *tell_euclid(const AyAnglesProof *proof, AyAnglesPicture picture) {
  switch (picture) {
  case AY_ANGLES_PICTURE_CUT:
    return tell_cut(proof);
  case AY_ANGLES_PICTURE_SLID:
    return g_strdup(
        _("Slide one piece between two parallel lines. It keeps its base and its height, and so its "
          "area."));
  case AY_ANGLES_PICTURE_TURNED:
    return g_strdup_printf(_("Give it a quarter-turn about %s. That changes no area either."),
                           ay_corner_names[proof->first]);
  case AY_ANGLES_PICTURE_DROPPED:
    return g_strdup_printf(_("Slide it between parallel lines again. It fits one part of the square on %s "
                             "exactly."),
                           sides[proof->apex]);
  case AY_ANGLES_PICTURE_SECOND_PIECE:
    return g_strdup(proof->triangle->kind == AY_TRIANGLE_RIGHT
                        ? _("The other piece fills the rest in the same way. At a right angle the pieces are "
                            "the whole squares, so Pythagoras balances.")
                        : _("The other piece fills the rest in the same way."));
  case AY_ANGLES_PICTURE_BOTH_PIECES:
    return tell_both_pieces(proof);
  case AY_ANGLES_PICTURE_LEFT_OVER:
    return tell_left_over(proof);
  case AY_ANGLES_PICTURE_FOOT:
    return g_strdup_printf(_("The spread at %1$s is the share of the square on %2$s that the square on the "
                             "height h takes. By Pythagoras, the square on x takes the rest."),
                           ay_corner_names[proof->apex], sides[proof->first]);
  default:
    return g_strdup_printf(
        _("One striped piece is x wide and as long as %s, and the other works out the same. "
          "Square what they come to, and you have the cross law."),
        sides[proof->second]);
  }
}

static char *tell_spread_law(const AyAnglesProof *proof, AyAnglesPicture picture) {
  const char *apex = ay_corner_names[proof->apex], *first = ay_corner_names[proof->first];
  switch (picture) {
  case AY_ANGLES_PICTURE_SPREAD:
    return g_strdup_printf(
        _("A spread is one area divided by another. At %1$s it is the square on the height h, "
          "divided by the square on %2$s."),
        apex, sides[proof->first]);
  case AY_ANGLES_PICTURE_OTHER_SPREAD:
    return g_strdup_printf(_("The corner %1$s sees the same height. Its spread is that same square, divided "
                             "by the one on %2$s."),
                           first, sides[proof->apex]);
  case AY_ANGLES_PICTURE_SHARES:
    return g_strdup(_("Fill each square by the share that its spread says: both hold the same area. So the "
                      "two spreads are in proportion to the squares opposite them."));
  default:
    return g_strdup_printf(
        _("Another height does the same for %1$s and %2$s. So all three ratios are equal, in "
          "every triangle."),
        apex, ay_corner_names[proof->second]);
  }
}

static char *tell_triple_quad(const AyAnglesProof *proof, AyAnglesPicture picture) {
  const char *apex = ay_corner_names[proof->apex];
  switch (picture) {
  case AY_ANGLES_PICTURE_OPENED:
    return g_strdup_printf(
        _("Think of %s as a hinge that is opened flat. The squares on its two arms keep their "
          "areas."),
        apex);
  case AY_ANGLES_PICTURE_DISSECTED:
    return g_strdup(_("The square on the whole length holds those two squares, and two equal rectangles R."));
  case AY_ANGLES_PICTURE_RECTANGLE:
    return g_strdup(_("A rectangle has one side from each square, so R² is their product. Multiply out the "
                      "equation that this gives, and you have the triple quad."));
  default:
    return g_strdup(
        proof->triangle->cross
            ? _("Only two lengths solve that equation: the hinge opened flat, and folded flat. This "
                "triangle lies between them, so the law does not balance.")
            : _("Only two lengths solve that equation: the hinge opened flat, and folded flat. These "
                "corners are in line, so the law balances."));
  }
}

static char *tell_triple_spread(const AyAnglesProof *proof, AyAnglesPicture picture) {
  g_autofree char *ratio = ay_fraction_text(ay_angles_common_ratio(proof->triangle));
  switch (picture) {
  case AY_ANGLES_PICTURE_PROPORTION:
    return g_strdup(_("By the spread law, each square is the same multiple of the spread opposite it."));
  case AY_ANGLES_PICTURE_UNIT:
    return g_strdup_printf(
        _("Measure in a larger unit, a square of %s cells. Now each area is just the spread opposite it."),
        ratio);
  default:
    return g_strdup(
        _("The cross law holds in any unit, so put the spreads in place of the areas. Multiply that "
          "out, and you have the triple spread."));
  }
}

static char *tell(const AyAnglesProof *proof, AyAnglesPicture picture) {
  switch (proof->law) {
  case AY_LAW_SPREAD:
    return tell_spread_law(proof, picture);
  case AY_LAW_TRIPLE_QUAD:
    return tell_triple_quad(proof, picture);
  case AY_LAW_TRIPLE_SPREAD:
    return tell_triple_spread(proof, picture);
  default:
    return tell_euclid(proof, picture);
  }
}

static char *expect_spread(int corner, AyFraction area, AyFraction divisor) {
  g_autofree char *spread =
      ay_fraction_text(ay_fraction_multiply(area, (AyFraction){divisor.bottom, divisor.top}));
  return g_strdup_printf("spreads.%d = %s", corner, spread);
}

/* What the picture's own areas say about the triangle's figures, which are worked out in another way. */
static char *expect(const AyAnglesProof *proof, AyAnglesPicture picture) {
  const AyTriangle *triangle = proof->triangle;
  const gint64 *q = triangle->quadrances;
  const gint64 left_over = ay_angles_piece_area(triangle, proof->apex);
  const int first = ay_angles_piece_area(triangle, proof->first);
  const int second = ay_angles_piece_area(triangle, proof->second);
  switch (picture) {
  case AY_ANGLES_PICTURE_SECOND_PIECE:
    return g_strdup_printf("quadrances.%d = %d; laws.0 = %s", proof->apex, first + second,
                           left_over ? "false" : "true");
  case AY_ANGLES_PICTURE_BOTH_PIECES:
    return g_strdup_printf("quadrances.%d = %d; spreads.%d %s 1", proof->apex, first + second, proof->apex,
                           left_over ? "!=" : "=");
  case AY_ANGLES_PICTURE_STRIPED_SIDES:
    return expect_spread(proof->apex,
                         ay_fraction(q[proof->first] * q[proof->second] - left_over * left_over, 1),
                         ay_fraction(q[proof->first] * q[proof->second], 1));
  case AY_ANGLES_PICTURE_FOOT:
  case AY_ANGLES_PICTURE_SPREAD:
    return expect_spread(proof->apex, ay_angles_height_area(triangle, proof->second),
                         ay_fraction(q[proof->first], 1));
  case AY_ANGLES_PICTURE_OTHER_SPREAD:
    return expect_spread(proof->first, ay_angles_height_area(triangle, proof->second),
                         ay_fraction(q[proof->apex], 1));
  case AY_ANGLES_PICTURE_UNIT:
    return expect_spread(proof->first, ay_fraction(q[proof->first], 1), ay_angles_common_ratio(triangle));
  case AY_ANGLES_PICTURE_HINGE:
    return g_strdup_printf("laws.%d = %s", proof->law, triangle->cross ? "false" : "true");
  case AY_ANGLES_PICTURE_OTHER_HEIGHT:
  case AY_ANGLES_PICTURE_SUBSTITUTED:
    return g_strdup_printf("laws.%d = true", proof->law);
  default:
    return g_strdup("");
  }
}

static void explain_triangle(const AyPosition *position, AyAnalysis *analysis) {
  const AyAnglesProof proof = ay_angles_proof(position);
  for (int i = 0; i < proof.count; i++) {
    g_autofree char *condition = expect(&proof, proof.pictures[i]);
    ay_analysis_explain(analysis, tell(&proof, proof.pictures[i]), "%s", condition);
    ay_analysis_illustrate(analysis, proof.pictures[i], 0);
  }
  if (proof.triangle->kind == AY_TRIANGLE_COINCIDING)
    ay_analysis_explain(
        analysis,
        g_strdup(_(
            "Two corners are in one place. The side between them has no direction, so it makes no spread.")),
        "laws.2 = null");
  else if (proof.count == 0)
    ay_analysis_explain(
        analysis, g_strdup(_("The corners are in line: every spread is 0, and the triple quad balances.")),
        "spreads.0 = 0; spreads.1 = 0; laws.1 = true");
}

void ay_angles_explain(const AyPosition *position, AyAnalysis *analysis) {
  const AyAnglesState *self = position->state;
  if (self->view == AY_ANGLES_TRIANGLE) {
    explain_triangle(position, analysis);
  } else if (self->view == AY_ANGLES_PARALLEL) {
    ay_analysis_explain(analysis,
                        g_strdup(_("For two close arrows the dot product falls short of 1 by only about half "
                                   "the angle squared, and rounding loses so small a difference. The cross "
                                   "product is about the angle itself, so it keeps its digits far longer.")),
                        "view = parallel");
  } else {
    ay_analysis_explain(
        analysis,
        g_strdup(_("An angle is a length of string wrapped round the circle. Each turn adds a piece whose "
                   "length has endless digits, and a computer must round that.")),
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
