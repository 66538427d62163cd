#include "web/outcomes.h"

#include "teach/classes.h"

/* As they are stored. */
typedef enum {
  OUTCOME_NONE,
  OUTCOME_HELPED, /* still open, after a wrong try, a hint or a look at the answers */
  OUTCOME_FIRST_TRY,
  OUTCOME_LATER,
  OUTCOME_WRONG,
  OUTCOME_SHOWN,
  OUTCOME_COUNT
} Outcome;

/* It changes with what the step asks, and not with its words. */
static char *key_of(const AyLessonStep *step) {
  g_autofree char *answer = ay_number_to_plain(step->answer);
  g_autofree char *asked =
      g_strdup_printf("%d %s %s %s", step->ask, answer, step->link, step->goal ? step->goal : "");
  g_autofree char *digest = ay_progress_digest(asked);
  return g_strjoin(".", "Outcome", step->id, digest, NULL);
}

static Outcome recall(AyProgress *progress, const AyLesson *lesson, const AyLessonStep *step) {
  g_autofree char *group = ay_progress_group(progress, lesson->id), *key = key_of(step);
  const int stored = g_key_file_get_integer(progress, group, key, NULL);
  return stored > 0 && stored < OUTCOME_COUNT ? stored : OUTCOME_NONE;
}

static gboolean has_help(AyRun *run) {
  AyView *view = ay_run_get_view(run);
  const char *move = NULL;
  return ay_run_get_phase(run) == AY_PHASE_WRONG || ay_view_get_hint(view, &move) != AY_HINT_UNASKED ||
         ay_view_get_show(view) & AY_SHOW_SOLVED & ~ay_run_get_step(run)->show;
}

static Outcome find_outcome(AyRun *run, Outcome earlier) {
  if (ay_run_is_open(run))
    return has_help(run) ? OUTCOME_HELPED : earlier;
  if (ay_run_was_right(run))
    return earlier == OUTCOME_HELPED ? OUTCOME_LATER : OUTCOME_FIRST_TRY;
  g_auto(AyRunWords) words = ay_run_get_words(run);
  return words.feedback ? OUTCOME_WRONG : OUTCOME_SHOWN;
}

void ay_outcomes_note(AyProgress *progress, const AyLesson *lesson, AyRun *run) {
  const AyLessonStep *step = ay_run_get_step(run);
  const Outcome earlier = recall(progress, lesson, step);
  if (step->ask == AY_ASK_NOTHING || earlier > OUTCOME_HELPED)
    return;
  g_autofree char *group = ay_progress_group(progress, lesson->id), *key = key_of(step);
  const Outcome outcome = find_outcome(run, earlier);
  if (outcome != earlier)
    g_key_file_set_integer(progress, group, key, outcome);
}

char *ay_outcomes_tell(AyProgress *progress, const AyLesson *lesson, const char *name) {
  const char *const words[OUTCOME_COUNT] = {[OUTCOME_NONE] = _("not done"),
                                            [OUTCOME_HELPED] = _("not done"),
                                            [OUTCOME_FIRST_TRY] = _("right at the first try"),
                                            [OUTCOME_LATER] = _("right at a later try, or with help"),
                                            [OUTCOME_WRONG] = _("guessed otherwise"),
                                            [OUTCOME_SHOWN] = _("looked at the solution")};
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%s\n%s", lesson->title, name);
  for (int i = 0; i < lesson->count; i++)
    if (lesson->steps[i].ask != AY_ASK_NOTHING)
      g_string_append_printf(g_string_append_c(text, '\n'), _("Step %d: %s"), i + 1,
                             words[recall(progress, lesson, &lesson->steps[i])]);
  return g_string_free(text, FALSE);
}
