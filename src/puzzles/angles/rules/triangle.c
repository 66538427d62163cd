#include "puzzles/angles/rules/triangle.h"

#include "core/error.h"
#include "core/text.h"

#include <math.h>

enum {
  MAX_POINT_BYTES = 200
};

gboolean ay_grid_point_parse(const char *text, AyGridPoint *point, GError **error) {
  static const char pattern[] = "^\\(? *([-+]?[0-9]+) *[,;| \t] *([-+]?[0-9]+) *\\)?$";
  g_autofree char *excerpt = ay_text_excerpt(text);
  g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (strlen(text) > MAX_POINT_BYTES || !g_regex_match(regex, text, 0, &match))
    return ay_refuse(error, _("“%s” is not a pair of whole numbers, such as 1,3"), excerpt);
  gint64 numbers[2] = {0};
  for (int i = 0; i < 2; i++) {
    g_autofree char *digits = g_match_info_fetch(match, i + 1);
    if (!g_ascii_string_to_signed(digits, 10, -AY_CORNER_BOUND, AY_CORNER_BOUND, &numbers[i], NULL))
      return ay_refuse(error, _("“%s” is off the grid, which runs from %d to %d"), excerpt, -AY_CORNER_BOUND,
                       AY_CORNER_BOUND);
  }
  *point = (AyGridPoint){(int)numbers[0], (int)numbers[1]};
  return TRUE;
}

/* The side from a corner to the one `step` further on. */
static AyGridPoint arm(const AyTriangle *self, int corner, int step) {
  const AyGridPoint from = self->corners[corner], to = self->corners[(corner + step) % 3];
  return (AyGridPoint){to.x - from.x, to.y - from.y};
}

static gint64 dot(AyGridPoint a, AyGridPoint b) {
  return (gint64)a.x * b.x + (gint64)a.y * b.y;
}

AyTriangle ay_triangle(const AyGridPoint corners[3]) {
  AyTriangle self = {{corners[0], corners[1], corners[2]}};
  const AyGridPoint first = arm(&self, 0, 1), second = arm(&self, 0, 2);
  self.cross = (gint64)first.x * second.y - (gint64)first.y * second.x;
  self.kind = self.cross ? AY_TRIANGLE_GENERAL : AY_TRIANGLE_IN_LINE;
  for (int i = 0; i < 3; i++) {
    const AyGridPoint side = arm(&self, (i + 1) % 3, 1), one = arm(&self, i, 1), other = arm(&self, i, 2);
    self.quadrances[i] = dot(side, side);
    self.spreads[i] = ay_fraction(self.cross * self.cross, dot(one, one) * dot(other, other));
    if (self.quadrances[i] > self.quadrances[self.longest])
      self.longest = i;
    if (self.quadrances[i] == 0)
      self.kind = AY_TRIANGLE_COINCIDING;
    else if (self.cross && dot(one, other) == 0)
      self.kind = AY_TRIANGLE_RIGHT;
  }
  return self;
}

double ay_triangle_degrees(const AyTriangle *self, int corner) {
  return atan2(fabs((double)self->cross), (double)dot(arm(self, corner, 1), arm(self, corner, 2))) * 180 /
         G_PI;
}

static AyFraction whole(gint64 number) {
  return ay_fraction(number, 1);
}

static AyFraction square(AyFraction a) {
  return ay_fraction_multiply(a, a);
}

static AyFraction sum(AyFraction a, AyFraction b, AyFraction c) {
  return ay_fraction_add(ay_fraction_add(a, b), c);
}

/* (a + b + c)² and 2(a² + b² + c²), with which both triple laws begin. */
static AyLawCheck triple(AyFraction a, AyFraction b, AyFraction c) {
  return (AyLawCheck){
      {square(sum(a, b, c)), ay_fraction_multiply(whole(2), sum(square(a), square(b), square(c)))}, 2};
}

static AyLawCheck work_out(const AyTriangle *self, AyLaw law, int corner) {
  const gint64 *q = self->quadrances;
  const AyFraction *s = self->spreads;
  const int chosen = law == AY_LAW_PYTHAGORAS ? self->longest : corner;
  const gint64 one = q[(chosen + 1) % 3], other = q[(chosen + 2) % 3], excess = one + other - q[chosen];
  AyLawCheck check = {.count = 2};
  if (law == AY_LAW_PYTHAGORAS && self->kind != AY_TRIANGLE_COINCIDING) {
    check = (AyLawCheck){{whole(one + other), whole(q[chosen])}, 2};
  } else if (law == AY_LAW_TRIPLE_QUAD) {
    check = triple(whole(q[0]), whole(q[1]), whole(q[2]));
  } else if (law == AY_LAW_SPREAD) {
    for (check.count = 0; check.count < 3; check.count++)
      check.sides[check.count] = ay_fraction_multiply(s[check.count], ay_fraction(1, q[check.count]));
  } else if (law == AY_LAW_CROSS) {
    check.sides[0] = whole(excess * excess);
    check.sides[1] = ay_fraction_multiply(whole(4 * one * other),
                                          ay_fraction(s[corner].bottom - s[corner].top, s[corner].bottom));
  } else if (law == AY_LAW_TRIPLE_SPREAD) {
    const AyFraction all = ay_fraction_multiply(ay_fraction_multiply(s[0], s[1]), s[2]);
    check = triple(s[0], s[1], s[2]);
    check.sides[1] = ay_fraction_add(check.sides[1], ay_fraction_multiply(whole(4), all));
  }
  return check;
}

AyLawCheck ay_triangle_check(const AyTriangle *self, AyLaw law, int corner) {
  AyLawCheck check = work_out(self, law, corner);
  check.defined = check.balances = TRUE;
  for (int i = 0; i < check.count; i++) {
    check.defined &= check.sides[i].bottom != 0;
    check.balances &= ay_fraction_equal(check.sides[0], check.sides[i]);
  }
  return check;
}
