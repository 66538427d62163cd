#include "puzzles/angles/solver/proof.h"

int ay_angles_piece_area(const AyTriangle *triangle, int corner) {
  const gint64 *q = triangle->quadrances;
  return (int)((q[(corner + 1) % 3] + q[(corner + 2) % 3] - q[corner]) / 2);
}

AyFraction ay_angles_height_area(const AyTriangle *triangle, int corner) {
  return ay_fraction(triangle->cross * triangle->cross, triangle->quadrances[corner]);
}

AyFraction ay_angles_common_ratio(const AyTriangle *triangle) {
  const gint64 *q = triangle->quadrances;
  return ay_fraction(q[0] * q[1] * q[2], triangle->cross * triangle->cross);
}

static void add(AyAnglesProof *self, AyAnglesPicture first, AyAnglesPicture last) {
  for (AyAnglesPicture picture = first; picture <= last; picture++)
    self->pictures[self->count++] = picture;
}

static void list_pictures(AyAnglesProof *self) {
  const gboolean is_right = ay_angles_piece_area(self->triangle, self->apex) == 0;
  switch (self->law) {
  case AY_LAW_PYTHAGORAS:
    add(self, AY_ANGLES_PICTURE_CUT, AY_ANGLES_PICTURE_SECOND_PIECE);
    if (!is_right)
      add(self, AY_ANGLES_PICTURE_LEFT_OVER, AY_ANGLES_PICTURE_LEFT_OVER);
    break;
  case AY_LAW_CROSS:
    add(self, AY_ANGLES_PICTURE_CUT, AY_ANGLES_PICTURE_CUT);
    add(self, AY_ANGLES_PICTURE_BOTH_PIECES,
        is_right ? AY_ANGLES_PICTURE_BOTH_PIECES : AY_ANGLES_PICTURE_STRIPED_SIDES);
    break;
  case AY_LAW_SPREAD:
    add(self, AY_ANGLES_PICTURE_SPREAD, AY_ANGLES_PICTURE_OTHER_HEIGHT);
    break;
  case AY_LAW_TRIPLE_QUAD:
    add(self, AY_ANGLES_PICTURE_OPENED, AY_ANGLES_PICTURE_HINGE);
    break;
  default:
    add(self, AY_ANGLES_PICTURE_PROPORTION, AY_ANGLES_PICTURE_SUBSTITUTED);
  }
}

AyAnglesProof ay_angles_proof(const AyPosition *position) {
  const AyAnglesState *state = position->state;
  const AyTriangle *triangle = &state->triangle;
  AyAnglesProof self = {triangle, ay_params_choice(position->params, "law")};
  self.apex = self.law == AY_LAW_CROSS || self.law == AY_LAW_SPREAD ? state->corner : triangle->longest;
  self.first = (self.apex + 1) % 3;
  self.second = (self.apex + 2) % 3;
  /* The larger piece goes first: it is the easier to follow, and is never empty or outside its square. */
  if (self.law != AY_LAW_SPREAD &&
      ay_angles_piece_area(triangle, self.second) > ay_angles_piece_area(triangle, self.first)) {
    self.first = self.second;
    self.second = 3 - self.apex - self.first;
  }
  const gboolean is_flat = triangle->kind == AY_TRIANGLE_IN_LINE;
  if (triangle->kind != AY_TRIANGLE_COINCIDING && (!is_flat || self.law == AY_LAW_TRIPLE_QUAD))
    list_pictures(&self);
  return self;
}

/* The letters a, f and g stand for the numbers of the apex, the first corner and the second; l and m for the
 * lower and the higher of those two. */
static const char *const equations[] = {
    [AY_ANGLES_PICTURE_FOOT] = "h² = sa · Qf\nx² = (1 − sa) · Qf",
    [AY_ANGLES_PICTURE_SPREAD] = "sa = h² / Qf",
    [AY_ANGLES_PICTURE_OTHER_SPREAD] = "sf = h² / Qa",
    [AY_ANGLES_PICTURE_SHARES] = "sa · Qf = sf · Qa\nsa / Qa = sf / Qf",
    [AY_ANGLES_PICTURE_OTHER_HEIGHT] = "sa / Qa = sg / Qg",
    [AY_ANGLES_PICTURE_DISSECTED] = "Qa − Ql − Qm = 2R",
    [AY_ANGLES_PICTURE_RECTANGLE] = "R² = Ql · Qm\n(Qa − Ql − Qm)² = 4 · Ql · Qm",
    [AY_ANGLES_PICTURE_UNIT] = "Q₁ → s₁,  Q₂ → s₂,  Q₃ → s₃",
    [AY_ANGLES_PICTURE_SUBSTITUTED] =
        "(Ql + Qm − Qa)² = 4 · Ql · Qm · (1 − sa)\n(sl + sm − sa)² = 4 · sl · sm · (1 − sa)",
};

static char *write_with_numbers(const AyAnglesProof *self, AyAnglesPicture picture) {
  const int left_over = ay_angles_piece_area(self->triangle, self->apex);
  const int second = ay_angles_piece_area(self->triangle, self->second);
  switch (picture) {
  case AY_ANGLES_PICTURE_SECOND_PIECE:
  case AY_ANGLES_PICTURE_BOTH_PIECES:
    return g_strdup_printf("Qa = %d %s %d", ay_angles_piece_area(self->triangle, self->first),
                           second < 0 ? "−" : "+", ABS(second));
  case AY_ANGLES_PICTURE_LEFT_OVER:
    return g_strdup_printf("Ql + Qm − Qa = %s2 · %d", left_over < 0 ? "−" : "", ABS(left_over));
  case AY_ANGLES_PICTURE_STRIPED_SIDES:
    return g_strdup_printf("%d² = Qg · x²\n(2 · %d)² = 4 · Ql · Qm · (1 − sa)", ABS(left_over),
                           ABS(left_over));
  case AY_ANGLES_PICTURE_PROPORTION: {
    g_autofree char *ratio = ay_fraction_text(ay_angles_common_ratio(self->triangle));
    return g_strdup_printf("Q = %s · s", ratio);
  }
  default:
    return g_strdup(equations[picture]);
  }
}

char *ay_angles_write_working(const AyAnglesProof *self, AyAnglesPicture picture) {
  g_autofree char *letters = write_with_numbers(self, picture);
  if (!letters)
    return NULL;
  GString *text = g_string_new(letters);
  g_string_replace(text, "a", ay_corner_numbers[self->apex], 0);
  g_string_replace(text, "f", ay_corner_numbers[self->first], 0);
  g_string_replace(text, "g", ay_corner_numbers[self->second], 0);
  g_string_replace(text, "l", ay_corner_numbers[MIN(self->first, self->second)], 0);
  g_string_replace(text, "m", ay_corner_numbers[MAX(self->first, self->second)], 0);
  return g_string_free(text, FALSE);
}
