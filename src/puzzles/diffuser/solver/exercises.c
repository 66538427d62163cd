#include "puzzles/diffuser/solver/exercises.h"

#include "puzzles/diffuser/rules/state.h"

#include <math.h>

#define TOLERANCE 0.02 /* of the answer, for rounding on the way */

enum {
  WORKING_WIDTH_MM = 50,
  WORKING_HZ = 1000,
  LAST_EASY_WELL = 20 /* its square is still known by heart */
};

/* Each adds a question and its answer, and returns the sequence of a picture that does not give it away. */
typedef const char *(*Asker)(const AyPanel *panel, GRand *random, AyExercise *exercise);

static void expect_number(AyExercise *exercise, double number, const char *unit, char *answer) {
  exercise->reply = AY_REPLY_NUMBER;
  exercise->number = number;
  exercise->tolerance = unit ? TOLERANCE * number : 0;
  exercise->unit = unit;
  exercise->answer = answer;
}

static const char *ask_well(const AyPanel *panel, GRand *random, AyExercise *exercise) {
  const int well =
                g_rand_int_range(random, (int)sqrt(panel->prime) + 1, MIN(panel->prime, LAST_EASY_WELL + 1)),
            square = well * well;
  exercise->question =
      g_strdup_printf(_("Well number n is n² mod %1$d steps deep. How many steps deep is well number %2$d?"),
                      panel->prime, well);
  expect_number(exercise, square % panel->prime, NULL, g_strdup_printf("%d", square % panel->prime));
  exercise->clue = g_strdup_printf(_("Divide %1$d by %2$d, and keep the remainder."), square, panel->prime);
  exercise->reason = g_strdup_printf("%d² = %d = %d × %d + %s.", well, square, square / panel->prime,
                                     panel->prime, exercise->answer);
  return "sequence=flat";
}

static const char *ask_steps(const AyPanel *panel, GRand *random, AyExercise *exercise) {
  g_autofree char *steps = ay_diffuser_format_steps(panel);
  exercise->question = g_strdup_printf(
      _("Square the numbers from 0 to %d, and divide each square by %d. Write down the remainders, and draw "
        "wells of those depths into the flat panel."),
      panel->prime - 1, panel->prime);
  exercise->answer = g_strdup_printf(_("The remainders are %s."), steps);
  exercise->reason = g_strdup_printf(
      _("After the 0 they read the same backwards, since n and %d − n have squares with the same remainder."),
      panel->prime);
  return "sequence=flat";
}

static const char *ask_deepest(const AyPanel *panel, GRand *random, AyExercise *exercise) {
  g_autofree char *design = ay_diffuser_format_hz(panel->design_hz);
  g_autofree char *step = ay_diffuser_format_mm(ay_panel_step_mm(panel));
  g_autofree char *deepest = ay_diffuser_format_mm(ay_panel_step_mm(panel) * ay_panel_deepest_step(panel));
  exercise->question = g_strdup_printf(
      _("Sound travels 343 m in a second. A panel is designed for %s, and one step of depth is half that "
        "wavelength divided by %d. How deep is the deepest well of n² mod %d?"),
      design, panel->prime, panel->prime);
  expect_number(exercise, ay_panel_step_mm(panel) * ay_panel_deepest_step(panel), "mm", g_strdup(deepest));
  exercise->clue = g_strdup_printf(_("One step is about %s. Which is the largest remainder?"), step);
  exercise->reason =
      g_strdup_printf(_("One step is about %s and the largest remainder is %d, so it is %s deep."), step,
                      (int)ay_panel_deepest_step(panel), deepest);
  return "sequence=flat";
}

static const char *ask_design(const AyPanel *panel, GRand *random, AyExercise *exercise) {
  g_autofree char *step = ay_diffuser_format_mm(ay_panel_step_mm(panel));
  g_autofree char *deepest = ay_diffuser_format_mm(ay_panel_step_mm(panel) * ay_panel_deepest_step(panel));
  exercise->question =
      g_strdup_printf(_("Sound travels 343 m in a second. The deepest well of n² mod %1$d is %2$s deep, and "
                        "one step of depth is "
                        "half a wavelength divided by %1$d. For what frequency is the panel designed?"),
                      panel->prime, deepest);
  expect_number(exercise, panel->design_hz, "Hz", ay_diffuser_format_hz(panel->design_hz));
  exercise->clue = g_strdup(_("Find the largest remainder, and from that the depth of one step."));
  exercise->reason = g_strdup_printf(
      _("The largest remainder is %1$d, so one step is about %2$s. A wave of %3$d steps has %4$s."),
      (int)ay_panel_deepest_step(panel), step, 2 * panel->prime, exercise->answer);
  return "sequence=flat";
}

static const char *ask_plate(const AyPanel *panel, GRand *random, AyExercise *exercise) {
  g_autofree char *design = ay_diffuser_format_hz(panel->design_hz);
  g_autofree char *plate = ay_diffuser_format_hz(ay_panel_plate_hz(panel));
  exercise->question = g_strdup_printf(
      _("At %s, each step of depth makes a well’s echo 1/%d of a wave late. At what frequency is each step a "
        "whole wave?"),
      design, panel->prime);
  expect_number(exercise, ay_panel_plate_hz(panel), "Hz", g_strdup(plate));
  exercise->clue = g_strdup(_("At twice the frequency, the same step is twice as large a share of a wave."));
  exercise->reason =
      g_strdup_printf(_("At %s. All the echoes are in step, so it acts like a flat panel."), plate);
  return "sequence=quadratic";
}

static const char *ask_upper(const AyPanel *panel, GRand *random, AyExercise *exercise) {
  g_autofree char *width = ay_diffuser_format_mm(panel->width_mm);
  g_autofree char *upper = ay_diffuser_format_hz(ay_panel_upper_hz(panel));
  exercise->question = g_strdup_printf(_("Sound travels 343 m in a second. The model holds while a well is "
                                         "narrower than half a wavelength. Up "
                                         "to what frequency does it hold for wells %s wide?"),
                                       width);
  expect_number(exercise, ay_panel_upper_hz(panel), "Hz", g_strdup(upper));
  exercise->clue = g_strdup(_("Divide the speed by the length of a wave that is two wells long."));
  exercise->reason = g_strdup_printf(_("Up to %s, where a wave is two wells long."), upper);
  return "sequence=quadratic";
}

/* Each kind has primes of its own, so that no picture or answer on a sheet holds another's remainders. */
static int pick_prime(Asker ask, GRand *random) {
  static const int of_wells[] = {13, 17, 29};
  if (ask == ask_steps)
    return 11;
  if (ask == ask_well)
    return of_wells[g_rand_int_range(random, 0, G_N_ELEMENTS(of_wells))];
  if (ask == ask_deepest || ask == ask_design)
    return g_rand_boolean(random) ? 19 : 23;
  return g_rand_boolean(random) ? 5 : 7;
}

void ay_diffuser_exercise(AyGrade grade, guint variant, GRand *random, AyExercise *exercise) {
  static const Asker askers[][2] = {[AY_GRADE_EASY] = {ask_well, ask_steps},
                                    [AY_GRADE_MEDIUM] = {ask_upper, ask_plate},
                                    [AY_GRADE_HARD] = {ask_deepest, ask_design}};
  const Asker ask = askers[grade][variant % 2];
  const int hz_step = grade == AY_GRADE_HARD ? 10 : 50;
  AyPanel panel = {.prime = pick_prime(ask, random), .periods = 1};
  /* The model holds up to the frequency at which the panel acts like a flat one. */
  do {
    panel.width_mm = 5 * g_rand_int_range(random, 3, 15);
    panel.design_hz = hz_step * g_rand_int_range(random, 250 / hz_step, 900 / hz_step + 1);
    panel = ay_panel_with_recipe(&panel, AY_RECIPE_QUADRATIC);
  } while (ay_panel_plate_hz(&panel) > ay_panel_upper_hz(&panel));
  /* Where only the remainders are asked, the answer may as well show a panel that works. */
  if (grade == AY_GRADE_EASY) {
    panel.width_mm = WORKING_WIDTH_MM;
    panel.design_hz = WORKING_HZ;
  }
  const char *picture = ask(&panel, random, exercise);
  exercise->query =
      g_strdup_printf("%s&prime=%d&design=%d&frequency=%d&width=%d&numbers=no", picture, panel.prime,
                      (int)panel.design_hz, (int)panel.design_hz, (int)panel.width_mm);
  /* The answer has its wells, and the tone that was asked for. */
  const double tone = g_strcmp0(exercise->unit, "Hz") == 0 ? exercise->number : panel.design_hz;
  exercise->answered = g_strdup_printf("sequence=quadratic&prime=%d&design=%d&frequency=%d&width=%d",
                                       panel.prime, (int)panel.design_hz, (int)tone, (int)panel.width_mm);
}
