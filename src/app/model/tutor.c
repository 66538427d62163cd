#include "app/model/tutor.h"

#include "app/model/signal.h"
#include "core/link.h"
#include "puzzles/registry.h"
#include "teach/judge.h"
#include "teach/practice.h"

enum {
  PAUSE_BEFORE_REFUTING_MS = 700,
  MAX_VOTES = 999
};

struct _AyTutor {
  GObject parent_instance;
  const AyPuzzle *puzzle;
  AySession *session;
  AyView *view;
  AyTutorState state;
  AyPosition *start;
  char *feedback, *refutation;
  gboolean right, failed, staging;
  AyRun *run;
  guint refute_id;

  GPtrArray *lessons; /* NULL in practice */
  AyProgress *progress;
  guint lesson;
  int count;
  AyGrade grade;
  AyLessonStep exercise;
};

typedef struct {
  AyAsk ask;
  char *goal;
  AyPosition *start, *now;
} Attempt;

typedef struct {
  const AyPuzzle *puzzle;
  AyGrade grade;
  AyExercise exercise;
} Order;

G_DEFINE_FINAL_TYPE(AyTutor, ay_tutor, G_TYPE_OBJECT)

static guint changed_signal;

AyView *ay_tutor_view(AyTutor *self) {
  return self->view;
}
AyTutorState ay_tutor_state(AyTutor *self) {
  return self->state;
}
const char *ay_tutor_feedback(AyTutor *self) {
  return self->feedback;
}
gboolean ay_tutor_was_right(AyTutor *self) {
  return self->right;
}
int ay_tutor_count(AyTutor *self) {
  return self->count;
}
AyGrade ay_tutor_grade(AyTutor *self) {
  return self->grade;
}
const AyLesson *ay_tutor_lesson(AyTutor *self) {
  return self->lessons ? self->lessons->pdata[self->lesson] : NULL;
}
const AyLesson *ay_tutor_next_lesson(AyTutor *self) {
  return self->lessons->pdata[(self->lesson + 1) % self->lessons->len];
}
const AyLessonStep *ay_tutor_step(AyTutor *self) {
  return self->lessons ? &ay_tutor_lesson(self)->steps[self->count] : &self->exercise;
}
gboolean ay_tutor_can_go_back(AyTutor *self) {
  return self->lessons && (self->count > 0 || self->lesson > 0);
}

static void stop_judging(AyTutor *self) {
  ay_run_cancel(&self->run);
  g_clear_handle_id(&self->refute_id, g_source_remove);
}

static void enter(AyTutor *self, AyTutorState state, const char *feedback, gboolean right) {
  stop_judging(self);
  self->state = state;
  self->right = right;
  ay_record_set_text(&self->feedback, feedback);
  ay_view_withhold_hint(self->view,
                        state == AY_TUTOR_PREPARING ||
                            (state == AY_TUTOR_ASKING && ay_lesson_step_is_guess(ay_tutor_step(self))));
  g_signal_emit(self, changed_signal, 0);
}

static void stage(AyTutor *self, const AyPosition *position, gboolean play) {
  self->staging = TRUE;
  ay_session_begin(self->session, ay_record_new(position), play);
  self->staging = FALSE;
}

void ay_tutor_retry(AyTutor *self) {
  const AyLessonStep *step = ay_tutor_step(self);
  if (!step->link)
    return;
  ay_position_unref(self->start);
  self->start = ay_link_parse(step->link, ay_registry_find, NULL);
  ay_view_set_show(self->view, step->show);
  ay_session_allow_computer(self->session, step->ask != AY_ASK_MOVE);
  stage(self, self->start, step->ask == AY_ASK_WIN || step->ask == AY_ASK_NOTHING);
  enter(self, step->ask != AY_ASK_NOTHING || step->reveal ? AY_TUTOR_ASKING : AY_TUTOR_TOLD, NULL, FALSE);
}

static void go_to(AyTutor *self, guint lesson, int step) {
  self->lesson = lesson;
  self->count = step;
  ay_progress_set_step(self->progress, ay_tutor_lesson(self), step);
  if (step == ay_tutor_lesson(self)->count - 1)
    ay_progress_finish(self->progress, ay_tutor_lesson(self));
  ay_tutor_retry(self);
}

void ay_tutor_resume(AyTutor *self) {
  guint lesson = self->lessons->len - 1;
  while (lesson > 0 && ay_progress_step(self->progress, self->lessons->pdata[lesson]) == 0)
    lesson--;
  go_to(self, lesson, ay_progress_step(self->progress, self->lessons->pdata[lesson]));
}

/* `shown` says that the learner did not do the task, so the board shows how it is done. */
static void reveal(AyTutor *self, const char *feedback, gboolean right, gboolean shown) {
  const AyLessonStep *step = ay_tutor_step(self);
  const char *link = step->reveal_link ? step->reveal_link : shown ? step->solution : NULL;
  g_autoptr(AyPosition) position = link ? ay_link_parse(link, ay_registry_find, NULL) : NULL;
  const gboolean shows_move = step->ask == AY_ASK_MOVE && (shown || !self->lessons);
  if (position || (shows_move && shown))
    stage(self, position ? position : self->start, FALSE);
  else if (shows_move)
    ay_session_go_to(self->session, ay_session_document(self->session)->place->parent);
  ay_session_set_playing(self->session, FALSE);
  ay_session_allow_computer(self->session, TRUE);
  ay_view_set_show(self->view, step->reveal_show | (shows_move ? AY_SHOW_ANSWERS : 0));
  enter(self, AY_TUTOR_TOLD, feedback, right);
}

void ay_tutor_guess(AyTutor *self, double guess) {
  const AyLessonStep *step = ay_tutor_step(self);
  const gboolean right = ay_lesson_step_accepts(step, guess);
  g_autofree char *said =
      step->ask == AY_ASK_CHOICE ? g_strdup(step->choices[(int)guess - 1]) : ay_number_format(guess, 6);
  g_autofree char *feedback =
      right ? g_strdup(_("Right!")) : g_strdup_printf(_("You said “%s”. Have a look!"), said);
  reveal(self, feedback, right, FALSE);
}

static void free_attempt(gpointer data) {
  Attempt *attempt = data;
  ay_position_unref(attempt->start);
  ay_position_unref(attempt->now);
  g_free(attempt->goal);
  g_free(attempt);
}

static gpointer judge(gpointer input, const AyJob *job, GError **error) {
  const Attempt *attempt = input;
  return ay_judge(attempt->ask, attempt->goal, attempt->start, attempt->now, job);
}

static gboolean refute_cb(gpointer data) {
  AyTutor *self = data;
  self->refute_id = 0;
  self->staging = TRUE;
  ay_session_play(self->session, self->refutation, NULL);
  self->staging = FALSE;
  return G_SOURCE_REMOVE;
}

static void judged_cb(gpointer owner, gpointer input, gpointer result, const GError *error) {
  AyTutor *self = owner;
  const AyJudgement *judgement = result;
  if (judgement->mark == AY_MARK_RIGHT) {
    self->count += !self->lessons && !self->failed;
    self->state = AY_TUTOR_TOLD;
    reveal(self, _("Well done!"), TRUE, FALSE);
  } else if (judgement->mark == AY_MARK_WRONG) {
    self->failed = TRUE;
    enter(self, AY_TUTOR_WRONG, judgement->text, FALSE);
    ay_record_set_text(&self->refutation, judgement->refutation);
    if (self->refutation)
      self->refute_id = g_timeout_add(PAUSE_BEFORE_REFUTING_MS, refute_cb, self);
  }
}

static void session_changed_cb(AyTutor *self) {
  const AyLessonStep *step = ay_tutor_step(self);
  const AyPosition *now = ay_session_position(self->session);
  if (self->staging || step->ask < AY_ASK_MOVE ||
      (self->state != AY_TUTOR_ASKING && self->state != AY_TUTOR_WRONG))
    return;
  stop_judging(self);
  if (self->state == AY_TUTOR_WRONG && (now->key == self->start->key || step->ask == AY_ASK_WIN))
    enter(self, AY_TUTOR_ASKING, NULL, FALSE);
  Attempt *attempt = g_new(Attempt, 1);
  *attempt = (Attempt){step->ask, g_strdup(step->goal), ay_position_ref(self->start), ay_position_ref(now)};
  ay_run_start(&self->run, &(AyRunSpec){judge, attempt, free_attempt, (GDestroyNotify)ay_judgement_free, self,
                                        judged_cb});
}

static void free_order(gpointer data) {
  ay_exercise_clear(&((Order *)data)->exercise);
  g_free(data);
}

static gpointer find_exercise(gpointer input, const AyJob *job, GError **error) {
  Order *order = input;
  g_autoptr(GRand) random = g_rand_new();
  ay_practice_find(order->puzzle, order->grade, random, job, &order->exercise, error);
  return NULL;
}

static void found_exercise_cb(gpointer owner, gpointer input, gpointer result, const GError *error) {
  AyTutor *self = owner;
  AyExercise *found = &((Order *)input)->exercise;
  if (error) {
    enter(self, AY_TUTOR_TOLD, error->message, FALSE);
    return;
  }
  self->exercise =
      (AyLessonStep){.ask = AY_ASK_MOVE,
                     .link = g_strconcat(AY_LINK_SCHEME, self->puzzle->id, "?", found->query, NULL),
                     .text = g_steal_pointer(&found->question),
                     .reveal = g_steal_pointer(&found->answer),
                     .reveal_show = AY_SHOW_ANSWERS | AY_SHOW_WHY};
  self->failed = FALSE;
  ay_tutor_retry(self);
}

void ay_tutor_set_grade(AyTutor *self, AyGrade grade) {
  Order *order = g_new(Order, 1);
  *order = (Order){self->puzzle, grade};
  self->grade = grade;
  ay_lesson_step_clear(&self->exercise);
  ay_view_set_show(self->view, AY_SHOW_NOTHING);
  ay_session_allow_computer(self->session, FALSE);
  enter(self, AY_TUTOR_PREPARING, NULL, FALSE);
  ay_run_start(&self->run, &(AyRunSpec){find_exercise, order, free_order, NULL, self, found_exercise_cb});
}

void ay_tutor_back(AyTutor *self) {
  if (!ay_tutor_can_go_back(self))
    return;
  if (self->count > 0)
    go_to(self, self->lesson, self->count - 1);
  else
    go_to(self, self->lesson - 1, ((const AyLesson *)self->lessons->pdata[self->lesson - 1])->count - 1);
}

void ay_tutor_next(AyTutor *self) {
  if (self->state == AY_TUTOR_ASKING || self->state == AY_TUTOR_WRONG) {
    reveal(self, NULL, FALSE, TRUE);
  } else if (!self->lessons) {
    ay_tutor_set_grade(self, self->grade);
  } else if (self->count + 1 < ay_tutor_lesson(self)->count) {
    go_to(self, self->lesson, self->count + 1);
  } else {
    ay_progress_set_step(self->progress, ay_tutor_lesson(self), 0);
    go_to(self, (self->lesson + 1) % self->lessons->len, 0);
  }
}

GArray *ay_tutor_votes(AyTutor *self) {
  return ay_progress_votes(self->progress, ay_tutor_lesson(self), self->count);
}

void ay_tutor_vote(AyTutor *self, double guess, gboolean add) {
  g_autoptr(GArray) votes = ay_tutor_votes(self);
  guint last = votes->len;
  while (last > 0 && g_array_index(votes, double, last - 1) != guess)
    last--;
  if (add && votes->len < MAX_VOTES)
    g_array_append_val(votes, guess);
  else if (!add && last > 0)
    g_array_remove_index(votes, last - 1);
  ay_progress_set_votes(self->progress, ay_tutor_lesson(self), self->count, votes);
  g_signal_emit(self, changed_signal, 0);
}

static AyTutor *new_tutor(const AyPuzzle *puzzle) {
  AyTutor *self = g_object_new(AY_TYPE_TUTOR, NULL);
  self->puzzle = puzzle;
  self->session = ay_session_new(puzzle);
  self->view = ay_view_new(self->session);
  ay_listen(self->session, "changed", session_changed_cb, self);
  return self;
}

AyTutor *ay_tutor_new_for_lessons(const AyPuzzle *puzzle, AyProgress *progress) {
  g_autoptr(GPtrArray) lessons = ay_lessons_load(puzzle);
  if (lessons->len == 0)
    return NULL;
  AyTutor *self = new_tutor(puzzle);
  self->lessons = g_steal_pointer(&lessons);
  self->progress = g_key_file_ref(progress);
  ay_tutor_resume(self);
  return self;
}

AyTutor *ay_tutor_new_for_practice(const AyPuzzle *puzzle) {
  if (!ay_practice_is_offered(puzzle))
    return NULL;
  AyTutor *self = new_tutor(puzzle);
  ay_tutor_set_grade(self, AY_GRADE_EASY);
  return self;
}

static void ay_tutor_finalize(GObject *object) {
  AyTutor *self = AY_TUTOR(object);
  stop_judging(self);
  g_object_unref(self->view);
  g_object_unref(self->session);
  ay_position_unref(self->start);
  ay_lesson_step_clear(&self->exercise);
  g_clear_pointer(&self->lessons, g_ptr_array_unref);
  g_clear_pointer(&self->progress, g_key_file_unref);
  g_free(self->feedback);
  g_free(self->refutation);
  G_OBJECT_CLASS(ay_tutor_parent_class)->finalize(object);
}

static void ay_tutor_class_init(AyTutorClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_tutor_finalize;
  changed_signal = ay_signal_new(AY_TYPE_TUTOR, "changed");
}

static void ay_tutor_init(AyTutor *self) {
}
