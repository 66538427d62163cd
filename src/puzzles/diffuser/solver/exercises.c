#include "puzzles/diffuser/solver/exercises.h"

#include "puzzles/diffuser/rules/state.h"

/* Each adds a question and its answer, and returns the settings of a picture that does not give it away. */
typedef const char *(*Asker)(const AyPanel *panel, AyExercise *exercise);

static const char *ask_steps(const AyPanel *panel, AyExercise *exercise) {
  g_autofree char *steps = ay_diffuser_format_steps(panel);
  exercise->question = g_strdup_printf(
      _("Square the numbers from 0 to %d, and divide each square by %d. Write down the remainders, and draw "
        "wells of those depths into the flat panel."),
      panel->prime - 1, panel->prime);
  exercise->answer = g_strdup_printf(_("The remainders are %s."), steps);
  return "sequence=flat";
}

static const char *ask_deepest(const AyPanel *panel, AyExercise *exercise) {
  g_autofree char *design = ay_diffuser_format_hz(panel->design_hz);
  g_autofree char *step = ay_diffuser_format_mm(ay_panel_step_mm(panel));
  g_autofree char *deepest = ay_diffuser_format_mm(ay_panel_step_mm(panel) * ay_panel_deepest_step(panel));
  exercise->question = g_strdup_printf(
      _("Sound travels 343 m in a second. A panel is designed for %s, and one step of depth is half that "
        "wavelength divided by %d. How deep is the deepest well of n² mod %d?"),
      design, panel->prime, panel->prime);
  exercise->answer =
      g_strdup_printf(_("One step is about %s and the largest remainder is %d, so it is %s deep."), step,
                      (int)ay_panel_deepest_step(panel), deepest);
  return "sequence=flat";
}

static const char *ask_plate(const AyPanel *panel, AyExercise *exercise) {
  g_autofree char *design = ay_diffuser_format_hz(panel->design_hz);
  g_autofree char *plate = ay_diffuser_format_hz(ay_panel_plate_hz(panel));
  exercise->question = g_strdup_printf(
      _("At %s, each step of depth makes a well’s echo 1/%d of a wave late. At what frequency is each step a "
        "whole wave, and what does the panel do then?"),
      design, panel->prime);
  exercise->answer =
      g_strdup_printf(_("At %s. All the echoes are in step, so it acts like a flat panel."), plate);
  return "sequence=quadratic";
}

static const char *ask_upper(const AyPanel *panel, AyExercise *exercise) {
  g_autofree char *width = ay_diffuser_format_mm(panel->width_mm);
  g_autofree char *upper = ay_diffuser_format_hz(ay_panel_upper_hz(panel));
  exercise->question = g_strdup_printf(_("Sound travels 343 m in a second. The model holds while a well is "
                                         "narrower than half a wavelength. Up "
                                         "to what frequency does it hold for wells %s wide?"),
                                       width);
  exercise->answer = g_strdup_printf(_("Up to %s, where a wave is two wells long."), upper);
  return "sequence=quadratic";
}

void ay_diffuser_exercise(int index, GRand *random, AyExercise *exercise) {
  static const Asker askers[] = {ask_steps, ask_deepest, ask_plate, ask_upper};
  static const int worked[] = {11, 13, 17, 19}, pictured[] = {5, 7}, widths[] = {25, 35, 50, 70, 100};
  const Asker ask = askers[index % G_N_ELEMENTS(askers)];
  const int coin = g_rand_boolean(random), lap = index / (int)G_N_ELEMENTS(askers);
  AyPanel panel = {.periods = 1};
  /* No picture on the sheet shows remainders that another question asks for. */
  panel.prime = ask == ask_steps ? worked[lap % 2] : ask == ask_deepest ? worked[2 + coin] : pictured[coin];
  panel.width_mm = widths[g_rand_int_range(random, 0, G_N_ELEMENTS(widths))];
  panel.design_hz = 100 * g_rand_int_range(random, 3, 10);
  panel = ay_panel_with_recipe(&panel, AY_RECIPE_QUADRATIC);
  const char *picture = ask(&panel, exercise);
  exercise->query = g_strdup_printf("%s&prime=%d&design=%d&width=%d", picture, panel.prime,
                                    (int)panel.design_hz, (int)panel.width_mm);
}
