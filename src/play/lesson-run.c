#include "play/lesson-run.h"

#include "core/link.h"
#include "play/run-private.h"
#include "puzzles/registry.h"
#include "teach/summary.h"
#include "teach/votes.h"

struct AyLessonRun {
  AyRun run;
  GPtrArray *lessons;
  guint lesson;
  int index;
  AyProgress *class_progress;
  AyProgress *trial_progress; /* NULL unless the lesson is being tried */
  AyListNoted list_noted;
  gpointer list_noted_data;
  AyFollower picks;
  gboolean is_homework;
};

const AyLesson *ay_lesson_run_get_lesson(const AyLessonRun *self) {
  return self->lessons->pdata[self->lesson];
}

const GPtrArray *ay_lesson_run_get_lessons(const AyLessonRun *self) {
  return self->lessons;
}

int ay_lesson_run_get_index(const AyLessonRun *self) {
  return self->index;
}

gboolean ay_lesson_run_is_trial(const AyLessonRun *self) {
  return self->trial_progress != NULL;
}

static AyProgress *progress_of(const AyLessonRun *self) {
  return self->trial_progress ? self->trial_progress : self->class_progress;
}

static gboolean is_on_last_step(const AyLessonRun *self) {
  return self->index + 1 == ay_lesson_run_get_lesson(self)->count;
}

GArray *ay_lesson_run_get_votes(const AyLessonRun *self) {
  return ay_votes_get(progress_of(self), ay_lesson_run_get_lesson(self), self->index);
}

void ay_lesson_run_vote(AyLessonRun *self, double vote, gboolean add) {
  if (add)
    ay_votes_add(progress_of(self), ay_lesson_run_get_lesson(self), self->index, vote, NULL);
  else
    ay_votes_remove(progress_of(self), ay_lesson_run_get_lesson(self), self->index, vote);
  ay_machine_announce(self, AY_RUN_VOTED | AY_RUN_PROGRESSED);
}

static void move_picked(gpointer data) {
  AyLessonRun *self = data;
  g_autoptr(GPtrArray) moves = ay_votes_list_moves(self->run.step);
  g_autoptr(AyPosition) after =
      ay_position_play(self->run.start, ay_view_get_picked(self->picks.machine), NULL);
  guint index = 0;
  if (after && g_ptr_array_find_with_equal_func(moves, after->move, g_str_equal, &index))
    ay_lesson_run_vote(self, index + 1, TRUE);
}

void ay_lesson_run_play_favourite(AyLessonRun *self) {
  g_autoptr(GArray) votes = ay_lesson_run_get_votes(self);
  g_autoptr(GPtrArray) moves = ay_votes_list_moves(self->run.step);
  g_return_if_fail(votes->len > 0 && moves->len > 0);
  AY_EVENT;
  g_autofree guint *counts = g_new0(guint, moves->len);
  guint best = (guint)g_array_index(votes, double, 0) - 1;
  for (guint i = 0; i < votes->len; i++) {
    const guint move = (guint)g_array_index(votes, double, i) - 1;
    if (++counts[move] > counts[best])
      best = move;
  }
  ay_view_set_polling(ay_run_get_view(&self->run), FALSE);
  ay_view_act(ay_run_get_view(&self->run), &(AyAction){.move = moves->pdata[best]}, AY_NO_GESTURE, NULL);
}

/* One in which the user has typed something about this step is used again. */
static AyHistory *history_for(AyRun *run, const AyPosition *position) {
  const AyLessonRun *self = (AyLessonRun *)run;
  const AyLesson *lesson = ay_lesson_run_get_lesson(self);
  g_autofree char *step = g_strjoin(" ", lesson->id, run->step->id, NULL);
  g_autoptr(GPtrArray) noted = self->list_noted ? self->list_noted(self->list_noted_data) : NULL;
  for (guint i = 0; noted && i < noted->len; i++) {
    AyHistory *history = noted->pdata[i];
    if (g_strcmp0(ay_history_get_lesson_step(history), step) == 0 && ay_history_move_to(history, position))
      return ay_machine_ref(history);
  }

  g_autofree char *label = g_strdup_printf(_("%s, step %d"), lesson->title, self->index + 1);
  AyHistory *history = ay_run_new_history(run, position, label);
  ay_history_set_lesson_step(history, step);
  return history;
}

static void store_place(AyRun *run) {
  AyLessonRun *self = (AyLessonRun *)run;
  g_autofree char *link = ay_link_format(ay_match_get_position(ay_run_get_match(run)));
  ay_progress_set_place(progress_of(self), ay_lesson_run_get_lesson(self),
                        (AyLessonPlace){self->index, link, run->is_revealed});
  ay_machine_announce(self, AY_RUN_PROGRESSED);
}

void ay_lesson_run_go_to(AyLessonRun *self, int step) {
  AY_EVENT;
  const AyLesson *lesson = ay_lesson_run_get_lesson(self);
  self->index = CLAMP(step, 0, lesson->count - 1);
  if (is_on_last_step(self))
    ay_progress_finish(progress_of(self), lesson);
  ay_run_begin_step(&self->run, &lesson->steps[self->index]);
  ay_follow(&self->picks, ay_run_get_view(&self->run), AY_VIEW_PICKED, move_picked, self);
}

static void take_up_lesson(AyLessonRun *self, guint lesson) {
  AY_EVENT;
  self->lesson = lesson;
  g_hash_table_remove_all(self->run.unsent);
  const AyLessonPlace place = ay_progress_place(progress_of(self), ay_lesson_run_get_lesson(self));
  g_autofree char *link = place.link;
  g_autoptr(AyPosition) reached = link ? ay_link_parse(link, ay_registry_find, NULL) : NULL;
  ay_lesson_run_go_to(self, place.step);
  if (reached && reached->puzzle == self->run.start->puzzle && ay_position_fits_screen(reached, NULL))
    ay_run_restore(&self->run, reached, place.revealed);
}

void ay_lesson_run_choose(AyLessonRun *self, guint lesson) {
  g_return_if_fail(lesson < self->lessons->len);
  g_clear_pointer(&self->trial_progress, g_key_file_unref);
  take_up_lesson(self, lesson);
}

void ay_lesson_run_resume(AyLessonRun *self) {
  ay_lesson_run_choose(self, self->lesson);
}

/* The last one that the class has got anywhere in, or else the first. */
static guint find_begun(const AyLessonRun *self) {
  for (guint lesson = self->lessons->len - 1; lesson > 0; lesson--)
    if (ay_progress_step(self->class_progress, self->lessons->pdata[lesson]) > 0)
      return lesson;
  return 0;
}

static gboolean has_own(const AyLessonRun *self) {
  return !((const AyLesson *)self->lessons->pdata[0])->is_built_in;
}

/* Gives the teacher's earlier lesson, which the caller frees once the run has left its step. */
static AyLesson *swap_own(AyLessonRun *self, AyLesson *lesson) {
  AyLesson *earlier = has_own(self) ? g_ptr_array_steal_index(self->lessons, 0) : NULL;
  if (lesson)
    g_ptr_array_insert(self->lessons, 0, lesson);
  return earlier;
}

void ay_lesson_run_open(AyLessonRun *self, AyLesson *lesson) {
  AY_EVENT;
  for (guint i = 0; lesson->is_built_in && i < self->lessons->len; i++) {
    if (g_str_equal(((const AyLesson *)self->lessons->pdata[i])->id, lesson->id)) {
      ay_lesson_free(lesson);
      ay_lesson_run_choose(self, i);
      return;
    }
  }
  g_autoptr(AyLesson) earlier = swap_own(self, lesson);
  ay_lesson_run_choose(self, 0);
}

void ay_lesson_run_try(AyLessonRun *self, AyLesson *lesson, int step) {
  g_return_if_fail(!lesson->is_built_in);
  AY_EVENT;
  g_autoptr(AyLesson) earlier = swap_own(self, lesson);
  g_clear_pointer(&self->trial_progress, g_key_file_unref);
  self->trial_progress = ay_progress_new();
  self->lesson = 0;
  g_hash_table_remove_all(self->run.unsent);
  ay_lesson_run_go_to(self, step);
}

void ay_lesson_run_replace_own(AyLessonRun *self, AyLesson *lesson) {
  g_return_if_fail(has_own(self));
  AY_EVENT;
  g_autoptr(AyLesson) earlier = swap_own(self, lesson);
  if (self->lesson > 0)
    self->lesson -= lesson ? 0 : 1;
  else if (lesson)
    take_up_lesson(self, 0);
  else
    ay_lesson_run_choose(self, find_begun(self));
}

gboolean ay_lesson_run_can_go_back(const AyLessonRun *self) {
  return self->index > 0 || self->run.phase == AY_PHASE_FINISHED;
}

void ay_lesson_run_back(AyLessonRun *self) {
  if (self->run.phase == AY_PHASE_FINISHED)
    ay_lesson_run_go_to(self, self->index);
  else if (self->index > 0)
    ay_lesson_run_go_to(self, self->index - 1);
}

static void go_on(AyRun *run) {
  AyLessonRun *self = (AyLessonRun *)run;
  if (is_on_last_step(self))
    ay_run_enter(run, AY_PHASE_FINISHED, NULL);
  else
    ay_lesson_run_go_to(self, self->index + 1);
}

void ay_lesson_run_start_again(AyLessonRun *self) {
  if (self->is_homework)
    ay_takes_add(progress_of(self), ay_lesson_run_get_lesson(self));
  ay_lesson_run_go_to(self, 0);
}

gboolean ay_lesson_run_is_repeating(const AyLessonRun *self) {
  if (!self->is_homework || !ay_run_is_open(&self->run))
    return FALSE;
  g_auto(AyAttempt) attempt =
      ay_attempt_recall(progress_of(self), ay_lesson_run_get_lesson(self), self->run.step);
  return attempt.ending != AY_ENDING_OPEN;
}

void ay_lesson_run_pass_over(AyLessonRun *self) {
  g_return_if_fail(ay_lesson_run_is_repeating(self));
  AY_EVENT;
  go_on(&self->run);
}

static void log_attempt(AyRun *run, const AyAttempt *event) {
  AyLessonRun *self = (AyLessonRun *)run;
  if (!self->is_homework)
    return;
  ay_attempt_note(progress_of(self), ay_lesson_run_get_lesson(self), run->step, event);
  ay_machine_announce(self, AY_RUN_PROGRESSED);
}

static void add_words(AyRun *run, AyRunWords *words) {
  const AyLessonRun *self = (AyLessonRun *)run;
  const AyLesson *lesson = ay_lesson_run_get_lesson(self);
  /* Translators: %s is the title of a lesson that its author is trying out. */
  words->title =
      self->trial_progress ? g_strdup_printf(_("Trying “%s”"), lesson->title) : g_strdup(lesson->title);
  words->counter =
      run->phase == AY_PHASE_FINISHED ? g_strdup(_("Finished")) : ay_lesson_tell_place(lesson, self->index);
  if (!ay_run_is_open(run) && is_on_last_step(self))
    words->next_label = _("Finish");
  if (run->phase == AY_PHASE_FINISHED) {
    g_free(words->text);
    words->text = g_strdup_printf(_("That was “%s”."), lesson->title);
    words->reveal = ay_lesson_summary(lesson, progress_of(self));
  }
}

static int count_hints(const AyRun *run) {
  return run->step->hint ? 1 : 0;
}

static const AyRunKind lesson_kind = {.history_for = history_for,
                                      .advanced = store_place,
                                      .log = log_attempt,
                                      .count_hints = count_hints,
                                      .go_on = go_on,
                                      .add_words = add_words};

AyLessonRun *ay_run_as_lesson(AyRun *run) {
  return run && run->kind == &lesson_kind ? (AyLessonRun *)run : NULL;
}

static void clear_lesson_run(gpointer data) {
  AyLessonRun *self = data;
  ay_unfollow(&self->picks);
  ay_run_clear(&self->run);
  g_ptr_array_unref(self->lessons);
  g_key_file_unref(self->class_progress);
  g_clear_pointer(&self->trial_progress, g_key_file_unref);
}

/* Takes the lessons. */
static AyLessonRun *new_run(const AyHost *host, const AyPuzzle *puzzle, GPtrArray *lessons,
                            AyProgress *progress) {
  AyLessonRun *self = ay_machine_new(sizeof *self, clear_lesson_run);
  ay_run_init(&self->run, &lesson_kind, host, puzzle);
  self->lessons = lessons;
  self->class_progress = g_key_file_ref(progress);
  return self;
}

AyLessonRun *ay_lesson_run_new(const AyHost *host, const AyPuzzle *puzzle, AyProgress *progress,
                               AyListNoted list_noted, gpointer data) {
  g_autoptr(GPtrArray) lessons = ay_lessons_load(puzzle);
  if (lessons->len == 0)
    return NULL;
  AY_EVENT;
  AyLessonRun *self = new_run(host, puzzle, g_steal_pointer(&lessons), progress);
  self->list_noted = list_noted;
  self->list_noted_data = data;
  take_up_lesson(self, find_begun(self));
  return self;
}

AyLessonRun *ay_lesson_run_new_homework(const AyHost *host, AyLesson *lesson, AyProgress *progress) {
  GPtrArray *lessons = g_ptr_array_new_with_free_func((GDestroyNotify)ay_lesson_free);
  g_ptr_array_add(lessons, lesson);
  AY_EVENT;
  AyLessonRun *self = new_run(host, ay_lesson_puzzle(lesson), lessons, progress);
  self->is_homework = TRUE;
  take_up_lesson(self, 0);
  return self;
}
