#include "play/practice-run.h"

#include "play/run-private.h"
#include "teach/authoring.h"
#include "teach/learner.h"
#include "teach/practice.h"

enum {
  RECENT = 6,
  HINTS_IN_WORDS = 2,
  TRIES_FOR_A_NEW_ONE = 24,
  TRIES_PER_VARIANT = 4
};

struct AyPracticeRun {
  AyRun run;
  const AyPuzzle *puzzle;
  AyProgress *progress;
  AyFollower switches;
  AyDrill drill;
  guint variant; /* of the next new exercise */
  int tries;
  int recent[RECENT]; /* the last exercises' fingerprints, the latest first */
  AyLessonStep exercise;
  char *clue;
  gboolean is_counted; /* as a success or a miss */
};

/* Only the first thing that happens to an exercise counts: a right answer, a wrong one, or any help. */
static void count_attempt(AyRun *run, gboolean right) {
  AyPracticeRun *self = (AyPracticeRun *)run;
  if (self->is_counted)
    return;
  self->is_counted = TRUE;
  ay_learner_record(self->progress, self->puzzle, self->drill, right);
  ay_machine_announce(self, AY_RUN_PROGRESSED | AY_RUN_CHANGED);
}

static void count_peeking(gpointer data) {
  AyRun *run = data;
  if (ay_run_is_open(run) && ay_view_get_show(ay_run_get_view(run)) & AY_SHOW_SOLVED)
    count_attempt(run, FALSE);
}

/* The hints in words come before the one on the board, and the computer's moves would give the answer away.
 */
static void hold_back_help(AyRun *run) {
  if (!ay_run_is_open(run))
    return;
  ay_match_allow_computer(ay_run_get_match(run), FALSE);
  if (run->hints_given <= HINTS_IN_WORDS)
    ay_view_withhold_hint(ay_run_get_view(run), TRUE);
}

static void found_exercise(gpointer owner, const AyOrder *order, AyOutcome *outcome);

static gboolean is_recent(const AyPracticeRun *self, int fingerprint) {
  for (int i = 0; i < RECENT; i++)
    if (self->recent[i] == fingerprint)
      return TRUE;
  return FALSE;
}

static void order_exercise(AyPracticeRun *self) {
  AyMatch *match = ay_run_get_match(&self->run);
  self->drill = ay_learner_next(self->progress, self->puzzle, self->variant, g_random_int());
  const AyOrder order = {AY_ORDER_FIND_EXERCISE, .puzzle = self->puzzle, .grade = self->drill.grade,
                         .variant = self->drill.variant, .seed = self->drill.seed};
  ay_match_run(match, &self->run.task, &order, (AyTaskClient){found_exercise, .owner = self});
  ay_match_resume(match);
}

static void found_exercise(gpointer owner, const AyOrder *order, AyOutcome *outcome) {
  AyPracticeRun *self = owner;
  if (outcome->error) {
    ay_run_enter(&self->run, AY_PHASE_TOLD, outcome->error->message);
    return;
  }
  /* Some kinds have so few questions that a new seed often brings an old one. */
  const int fingerprint = ay_exercise_fingerprint(&outcome->exercise);
  const gboolean was_missed = ay_learner_has_missed(self->progress, self->puzzle, fingerprint);
  if (!self->drill.is_repeat && (was_missed || is_recent(self, fingerprint)) &&
      ++self->tries < TRIES_FOR_A_NEW_ONE) {
    self->variant += self->tries % TRIES_PER_VARIANT == 0;
    order_exercise(self);
    return;
  }
  self->variant += !self->drill.is_repeat;
  memmove(self->recent + 1, self->recent, (RECENT - 1) * sizeof *self->recent);
  self->drill.fingerprint = self->recent[0] = fingerprint;
  self->exercise = ay_lesson_step_from_exercise(self->puzzle, &outcome->exercise);
  ay_text_set(&self->clue, outcome->exercise.clue);
  self->is_counted = FALSE;
  ay_run_begin_step(&self->run, &self->exercise);
  if (self->drill.is_repeat || was_missed)
    ay_run_enter(&self->run, AY_PHASE_ASKING, _("You missed this one earlier. Try it again."));
}

static void find_exercise(AyRun *run) {
  AyPracticeRun *self = (AyPracticeRun *)run;
  AY_EVENT;
  ay_lesson_step_clear(&self->exercise);
  ay_run_begin_step(run, &self->exercise);
  ay_view_set_show(ay_run_get_view(run), AY_SHOW_NOTHING);
  ay_match_allow_computer(ay_run_get_match(run), FALSE);
  ay_run_enter(run, AY_PHASE_PREPARING, NULL);
  self->tries = 0;
  order_exercise(self);
}

AyGrade ay_practice_run_get_grade(const AyPracticeRun *self) {
  return ay_learner_grade(self->progress, self->puzzle);
}

void ay_practice_run_set_grade(AyPracticeRun *self, AyGrade grade) {
  g_return_if_fail(grade <= AY_GRADE_HARD);
  if (grade == ay_practice_run_get_grade(self))
    return;
  AY_EVENT;
  ay_learner_set_grade(self->progress, self->puzzle, grade);
  ay_machine_announce(self, AY_RUN_PROGRESSED);
  find_exercise(&self->run);
}

static int count_hints(const AyRun *run) {
  return HINTS_IN_WORDS + (run->step->ask == AY_ASK_MOVE);
}

static void show_hint(AyRun *run) {
  AyPracticeRun *self = (AyPracticeRun *)run;
  count_attempt(run, FALSE);
  if (run->phase == AY_PHASE_WRONG)
    ay_run_retry(run);
  g_autofree char *words =
      g_strjoin(" ", _(self->puzzle->first_hint), run->hints_given > 1 ? self->clue : NULL, NULL);
  ay_run_enter(run, AY_PHASE_ASKING, words);
  if (run->hints_given > HINTS_IN_WORDS)
    ay_view_ask_hint(ay_run_get_view(run));
}

static AyHistory *history_for(AyRun *run, const AyPosition *position) {
  return ay_run_new_history(run, position, _("Practice"));
}

static void add_words(AyRun *run, AyRunWords *words) {
  const AyPracticeRun *self = (AyPracticeRun *)run;
  const int solved = ay_learner_solved(self->progress, self->puzzle);
  words->title = g_strdup(_("Practice"));
  words->counter =
      g_strdup_printf(ngettext("%d solved at the first try", "%d solved at the first try", solved), solved);
  if (run->phase == AY_PHASE_PREPARING)
    ay_text_set(&words->text, _("Looking for a position…"));
}

static const AyRunKind practice_kind = {.history_for = history_for,
                                        .advanced = hold_back_help,
                                        .attempted = count_attempt,
                                        .count_hints = count_hints,
                                        .show_hint = show_hint,
                                        .go_on = find_exercise,
                                        .add_words = add_words,
                                        .reviews_moves = TRUE,
                                        .retries_numbers = TRUE};

AyPracticeRun *ay_run_as_practice(AyRun *run) {
  return run && run->kind == &practice_kind ? (AyPracticeRun *)run : NULL;
}

static void clear_practice_run(gpointer data) {
  AyPracticeRun *self = data;
  ay_unfollow(&self->switches);
  ay_run_clear(&self->run);
  ay_lesson_step_clear(&self->exercise);
  g_key_file_unref(self->progress);
  g_free(self->clue);
}

AyPracticeRun *ay_practice_run_new(const AyHost *host, const AyPuzzle *puzzle, AyProgress *progress) {
  AY_EVENT;
  AyPracticeRun *self = ay_machine_new(sizeof *self, clear_practice_run);
  ay_run_init(&self->run, &practice_kind, host, puzzle);
  ay_view_set_for_exercises(ay_run_get_view(&self->run));
  self->puzzle = puzzle;
  self->progress = g_key_file_ref(progress);
  ay_follow(&self->switches, ay_run_get_view(&self->run), AY_VIEW_CHANGED, count_peeking, self);
  find_exercise(&self->run);
  return self;
}
