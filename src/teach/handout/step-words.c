#include "teach/handout/step-words.h"

#include "core/wording.h"

#define ASIDE 0.8 /* the size of lesser text, as a share */

const char *ay_step_question(const AyPlanStep *step) {
  return step->step->text || !step->question ? step->step->text
                                             : ay_wording_question(step->question->picture.position);
}

void ay_step_add_choices(AyProse *prose, const AyPlanStep *planned, gboolean answered, double size) {
  const AyLessonStep *step = planned->step;
  for (int i = 0; step->ask == AY_ASK_CHOICE && step->choices[i]; i++) {
    const gboolean is_ticked = answered && step->answer == i + 1;
    g_autofree char *line = g_strdup_printf("%c) %s%s", 'A' + i, step->choices[i], is_ticked ? " ✓" : "");
    ay_prose_add(prose, line, size, is_ticked);
    ay_prose_add(prose, answered ? step->feedback[i] : NULL, ASIDE * size, FALSE);
  }
}

void ay_step_add_answer(AyProse *prose, const AyPlanStep *planned, double size) {
  const AyLessonStep *step = planned->step;
  ay_step_add_choices(prose, planned, TRUE, size);
  if (step->ask == AY_ASK_NUMBER)
    ay_prose_add_labelled(prose, _("The answer"), planned->solution.words, size, TRUE);
  else
    ay_prose_add(prose, planned->solution.words, size, TRUE);
  if (step->ask == AY_ASK_EXPLAIN && step->reveal)
    ay_prose_add(prose, _("Model answer"), size, TRUE);
  ay_prose_add(prose, step->reveal, size, FALSE);
  /* A solution may have given the verdict already. */
  const char *caption = planned->answer ? planned->answer->caption : NULL;
  if (caption && !(planned->solution.words && strstr(planned->solution.words, caption)))
    ay_prose_add(prose, caption, ASIDE * size, FALSE);
}
