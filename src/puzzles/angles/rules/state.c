#include "puzzles/angles/rules/state.h"

#include "core/text.h"

#include <math.h>

const char *const ay_corner_keys[3] = {"a", "b", "c"};
const AyChoice ay_angles_laws[] = {{"pythagoras", N_("Pythagoras")},       {"triple-quad", N_("Triple quad")},
                                   {"spread", N_("Spread law")},           {"cross", N_("Cross law")},
                                   {"triple-spread", N_("Triple spread")}, {NULL}};
const char *const ay_corner_names[3] = {"A", "B", "C"};
const char *const ay_corner_numbers[3] = {"₁", "₂", "₃"};
const char *const ay_sine_formulas[AY_SINE_COUNT] = {"sin(acos(u·v))", "√(1 − (u·v)²)", "u × v"};

static const AyChoice views[] = {
    {"triangle", N_("Triangle")}, {"turning", N_("Turning")}, {"parallel", N_("Nearly parallel")}, {NULL}};
static const AyChoice corners[] = {
    {"a", N_("Corner A")}, {"b", N_("Corner B")}, {"c", N_("Corner C")}, {NULL}};
static const AyChoice precisions[] = {
    {"double", N_("Double (16 digits)")}, {"single", N_("Single (7 digits)")}, {NULL}};
static const AyChoice turns[] = {{"half", N_("Half-turn")},        {"quarter", N_("Quarter-turn")},
                                 {"3-4-5", N_("(3/5, 4/5)")},      {"5-12-13", N_("(5/13, 12/13)")},
                                 {"24-7-25", N_("(24/25, 7/25)")}, {NULL}};
static const AyRotation rotations[] = {{-1, 0, 1}, {0, 1, 1}, {3, 4, 5}, {5, 12, 13}, {24, 7, 25}};

static char *canonical_corner(const char *text, char **notice, GError **error) {
  AyGridPoint point;
  return ay_grid_point_parse(text, &point, error) ? g_strdup_printf("%d,%d", point.x, point.y) : NULL;
}

static char *display_corner(const char *text) {
  AyGridPoint point = {0};
  ay_grid_point_parse(text, &point, NULL);
  /* Translators: a point as your schools write it. Its numbers may be parted by a comma, a semicolon or a
   * bar. */
  return g_strdup_printf(C_("point", "(%d, %d)"), point.x, point.y);
}

static gboolean in_triangle(const AyParams *params) {
  return ay_params_choice(params, "view") == AY_ANGLES_TRIANGLE;
}

static gboolean in_turning(const AyParams *params) {
  return ay_params_choice(params, "view") == AY_ANGLES_TURNING;
}

static gboolean in_parallel(const AyParams *params) {
  return ay_params_choice(params, "view") == AY_ANGLES_PARALLEL;
}

static gboolean has_numbers(const AyParams *params) {
  return !in_parallel(params);
}

static gboolean is_rounded(const AyParams *params) {
  return !in_triangle(params);
}

const AyParamSpec ay_angles_params[] = {
    {"a", N_("Corner A"), AY_PARAM_TEXT, "0,0", .canonical = canonical_corner, .display = display_corner,
     .applies = in_triangle},
    {"b", N_("Corner B"), AY_PARAM_TEXT, "5,0", .canonical = canonical_corner, .display = display_corner,
     .applies = in_triangle},
    {"c", N_("Corner C"), AY_PARAM_TEXT, "1,3", .canonical = canonical_corner, .display = display_corner,
     .applies = in_triangle},
    /* The view decides what is computed, so unlike on other pages it changes more than the look. */
    {"view", N_("View"), AY_PARAM_CHOICE, "triangle", .choices = views, .place = AY_PLACE_TOP},
    {"protractor", N_("Protractor"), AY_PARAM_CHOICE, "a", .choices = corners, .applies = in_triangle,
     .place = AY_PLACE_FOLDED},
    {"law", N_("Law"), AY_PARAM_CHOICE, "pythagoras", .choices = ay_angles_laws, .place = AY_PLACE_NONE,
     .change = AY_CHANGE_APPEARANCE},
    {"grid", N_("Reach of the grid"), AY_PARAM_INT, "6", 3, AY_CORNER_BOUND + 2, .step = 3,
     .logarithmic = TRUE, .applies = in_triangle, .place = AY_PLACE_FOLDED},
    {"numbers", N_("Show the numbers"), AY_PARAM_FLAG, "yes", .applies = has_numbers,
     .place = AY_PLACE_FOLDED},
    /* Translators: a rotation. */
    {"turn", N_("Turn by"), AY_PARAM_CHOICE, "half", .choices = turns, .applies = in_turning},
    {"repeats", N_("Number of turns"), AY_PARAM_INT, "101", 1, AY_MAX_REPEATS, .step = 1, .logarithmic = TRUE,
     .applies = in_turning},
    {"x", N_("Boat, across"), AY_PARAM_REAL, "0.55", -AY_BOAT_BOUND, AY_BOAT_BOUND, .step = 0.01,
     .applies = in_turning, .place = AY_PLACE_FOLDED},
    {"y", N_("Boat, up"), AY_PARAM_REAL, "0.3", -AY_BOAT_BOUND, AY_BOAT_BOUND, .step = 0.01,
     .applies = in_turning, .place = AY_PLACE_FOLDED},
    {"angle", N_("Angle in radians"), AY_PARAM_REAL, "0.001", AY_LEAST_ANGLE, AY_GREATEST_ANGLE,
     .step = AY_LEAST_ANGLE, .logarithmic = TRUE, .applies = in_parallel},
    {"precision", N_("Precision"), AY_PARAM_CHOICE, "double", .choices = precisions, .applies = is_rounded},
    {"cosine", N_("Cosine"), AY_PARAM_REAL, "0.6", -1, 1, .step = 0.01, .applies = in_parallel,
     .place = AY_PLACE_FOLDED},
    {"below", N_("Lower half of the circle"), AY_PARAM_FLAG, "no", .applies = in_parallel,
     .place = AY_PLACE_FOLDED},
    {NULL},
};

AyRotation ay_angles_rotation(const AyParams *params) {
  return rotations[ay_params_choice(params, "turn")];
}

AyAnglesState *ay_angles_new(const AyParams *params) {
  AyAnglesState *self = g_new0(AyAnglesState, 1);
  AyGridPoint points[3] = {0};
  for (int i = 0; i < 3; i++)
    ay_grid_point_parse(ay_params_text(params, ay_corner_keys[i]), &points[i], NULL);
  self->view = ay_params_choice(params, "view");
  self->numbers = ay_params_flag(params, "numbers");
  self->precision = ay_params_choice(params, "precision");
  self->triangle = ay_triangle(points);
  self->corner = ay_params_choice(params, "protractor");
  self->grid = ay_params_int(params, "grid");
  if (self->view == AY_ANGLES_TURNING) {
    self->rotation = ay_angles_rotation(params);
    self->repeats = ay_params_int(params, "repeats");
    self->boat = (AyVector){ay_params_real(params, "x"), ay_params_real(params, "y")};
    ay_drift_measure(&self->drift, self->boat, self->rotation, self->repeats, self->precision);
  } else if (self->view == AY_ANGLES_PARALLEL) {
    self->angle = ay_params_real(params, "angle");
    self->errors = ay_sine_errors(self->angle, self->precision);
    self->below = ay_params_flag(params, "below");
    ay_six_functions(ay_params_real(params, "cosine"), self->below, self->functions);
  }
  return self;
}

const char *ay_route_name(AyRoute route) {
  return route == AY_ROUTE_POLAR ? _("With an angle") : _("Without an angle");
}

char *ay_angles_scientific(double number) {
  static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
  if (number == 0 || (number >= 0.00995 && number < 1e5))
    return ay_number_format(number, 2);
  char plain[G_ASCII_DTOSTR_BUF_SIZE];
  g_auto(GStrv) parts = g_strsplit(g_ascii_formatd(plain, sizeof plain, "%.1e", number), "e", 2);
  g_autofree char *factor = ay_number_format(g_ascii_strtod(parts[0], NULL), 2);
  GString *text = g_string_new(NULL);
  if (!g_str_equal(factor, "1"))
    g_string_printf(text, "%s\u00A0×\u00A0", factor);
  g_string_append(text, parts[1][0] == '-' ? "10⁻" : "10");
  for (const char *digit = parts[1] + strspn(parts[1], "+-0"); *digit; digit++)
    g_string_append(text, raised[*digit - '0']);
  return g_string_free(text, FALSE);
}

char *ay_angles_percent(double share) {
  g_autofree char *number = ay_number_format(100 * share, 2);
  /* Translators: a percentage. */
  return g_strdup_printf(_("%s%%"), number);
}

char *ay_angles_drift_text(double drift) {
  return drift == 0 ? g_strdup(_("no error")) : ay_angles_scientific(drift);
}
