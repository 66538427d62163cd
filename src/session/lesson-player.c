#include "session/lesson-player.h"

#include "core/link.h"
#include "puzzles/registry.h"
#include "session/properties.h"
#include "session/solving.h"
#include "teach/authoring.h"
#include "teach/learner.h"
#include "teach/summary.h"

enum {
  PAUSE_BEFORE_REFUTING_MS = 700,
  MAX_VOTES = 999,
  HINTS_IN_WORDS = 2
};

struct _AyLessonPlayer {
  GObject parent_instance;
  const AyPuzzle *puzzle;
  AySession *session;
  AyView *view;
  AyStepPhase phase;
  AyPosition *start, *seen;
  char *feedback, *refutation;
  gboolean right, revealed;
  gboolean recorded; /* the exercise has been counted, as a success or a miss */
  gboolean staging;  /* the player itself is moving, which is not to be judged */
  AyActivity *activity;
  guint refute_id;

  GPtrArray *lessons; /* NULL in practice */
  AyProgress *progress;
  GListModel *work;
  guint lesson;
  int count;
  AyDrill drill;
  AyLessonStep exercise;
  char *clue;
  int hints;
};

G_DEFINE_FINAL_TYPE(AyLessonPlayer, ay_lesson_player, G_TYPE_OBJECT)

enum {
  PROP_GRADE = 1,
  PROP_TITLE,
  PROP_COUNTER,
  PROP_TEXT,
  PROP_FEEDBACK,
  PROP_REVEAL,
  PROP_NEXT_LABEL,
  PROP_FRACTION,
  PROP_IS_LESSON,
  PROP_CAN_RETRY,
  PROP_IS_FINISHED,
  PROP_CAN_HINT,
  PROP_STEP,
  PROP_VOTES,
  PROP_VIEW,
  PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];
static guint progressed_signal;

AyView *ay_lesson_player_get_view(AyLessonPlayer *self) {
  return self->view;
}
AyStepPhase ay_lesson_player_get_phase(AyLessonPlayer *self) {
  return self->phase;
}
gboolean ay_lesson_player_was_right(AyLessonPlayer *self) {
  return self->right;
}
int ay_lesson_player_get_count(AyLessonPlayer *self) {
  return self->lessons ? self->count : ay_learner_solved(self->progress, self->puzzle);
}
const AyLesson *ay_lesson_player_get_lesson(AyLessonPlayer *self) {
  return self->lessons ? self->lessons->pdata[self->lesson] : NULL;
}
const AyLessonStep *ay_lesson_player_get_step(AyLessonPlayer *self) {
  return self->lessons ? &ay_lesson_player_get_lesson(self)->steps[self->count] : &self->exercise;
}
gboolean ay_lesson_player_can_go_back(AyLessonPlayer *self) {
  return self->lessons && (self->count > 0 || self->phase == AY_PHASE_FINISHED);
}

const GPtrArray *ay_lesson_player_get_lessons(AyLessonPlayer *self) {
  return self->lessons;
}

static void stop_judging(AyLessonPlayer *self) {
  ay_activity_clear(&self->activity);
  g_clear_handle_id(&self->refute_id, g_source_remove);
}

static void record_position(AyLessonPlayer *self) {
  if (!self->lessons || self->staging)
    return;
  g_autofree char *link = ay_link_format(ay_session_get_position(self->session));
  ay_progress_set_position(self->progress, ay_lesson_player_get_lesson(self), link, self->revealed);
  g_signal_emit(self, progressed_signal, 0);
}

/* Only the first thing that happens to an exercise counts: a right answer, a wrong one, or any help. */
static void record_outcome(AyLessonPlayer *self, gboolean right) {
  if (self->lessons || self->recorded)
    return;
  self->recorded = TRUE;
  ay_learner_record(self->progress, self->puzzle, self->drill, right);
  g_signal_emit(self, progressed_signal, 0);
}

static gboolean is_open(AyLessonPlayer *self) {
  return self->phase == AY_PHASE_ASKING || self->phase == AY_PHASE_WRONG;
}

static void peeked_cb(AyLessonPlayer *self) {
  if (is_open(self) && ay_view_get_show(self->view) & AY_SHOW_SOLVED)
    record_outcome(self, FALSE);
}

static void enter(AyLessonPlayer *self, AyStepPhase phase, const char *feedback, gboolean right) {
  stop_judging(self);
  self->phase = phase;
  self->right = right;
  ay_text_set(&self->feedback, feedback);
  ay_view_set_polling(self->view, FALSE);
  ay_view_withhold_hint(
      self->view, phase == AY_PHASE_PREPARING ||
                      (!self->lessons && is_open(self) && self->hints <= HINTS_IN_WORDS) ||
                      (phase == AY_PHASE_ASKING && ay_lesson_step_is_guess(ay_lesson_player_get_step(self))));
  record_position(self);
  ay_notify_range(self, properties, PROP_TITLE, PROP_VIEW);
}

/* The document in which the user has typed something about this step, moved to the position; or NULL. */
static AyDocument *find_noted(AyLessonPlayer *self, const char *step, const AyPosition *position) {
  for (guint i = 0; step && i < g_list_model_get_n_items(self->work); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(self->work, i);
    /* A saved one is left alone, since the lesson's moves would modify it. */
    if (g_strcmp0(ay_document_get_step(document), step) != 0 || ay_document_get_file(document))
      continue;
    AyRecord *moved = ay_record_moved_to(ay_document_get_record(document), position);
    if (moved) {
      ay_document_change(document, moved, AY_NO_GESTURE);
      return g_steal_pointer(&document);
    }
  }
  return NULL;
}

static void stage(AyLessonPlayer *self, const AyPosition *position, gboolean play) {
  const AyLesson *lesson = ay_lesson_player_get_lesson(self);
  g_autofree char *step = lesson ? g_strjoin(" ", lesson->id, lesson->steps[self->count].id, NULL) : NULL;
  self->staging = TRUE;
  g_autoptr(AyDocument) document = find_noted(self, step, position);
  if (!document) {
    g_autofree char *label =
        lesson ? g_strdup_printf(_("%s, step %d"), lesson->title, self->count + 1) : g_strdup(_("Practice"));
    AyRecord *record = ay_record_new(position);
    if (position->key == self->start->key)
      record->place->marks = g_strdup(ay_lesson_player_get_step(self)->marks);
    document = ay_document_new(record, AY_ORIGIN_LESSON, label);
    ay_document_set_step(document, step);
  }
  ay_session_set_document(self->session, document, play);
  self->staging = FALSE;
}

static void session_changed_cb(AyLessonPlayer *self);

GPtrArray *ay_lesson_player_list_moves(AyLessonPlayer *self) {
  return self->lessons && ay_lesson_player_get_step(self)->ask == AY_ASK_MOVE && self->start->puzzle->game
             ? ay_position_moves(self->start)
             : g_ptr_array_new();
}

static void picked_cb(AyLessonPlayer *self, const char *move) {
  g_autoptr(GPtrArray) moves = ay_lesson_player_list_moves(self);
  g_autoptr(AyPosition) after = ay_position_play(self->start, move, NULL);
  guint index = 0;
  if (after && g_ptr_array_find_with_equal_func(moves, after->move, g_str_equal, &index))
    ay_lesson_player_vote(self, index + 1, TRUE);
}

/* Widgets are built for the puzzle of their view, so each puzzle gets a new one. */
static void turn_to(AyLessonPlayer *self, const AyPuzzle *puzzle) {
  if (self->session && ay_session_get_position(self->session)->puzzle == puzzle)
    return;
  g_autoptr(AySession) old_session = self->session;
  g_autoptr(AyView) old_view = self->view;
  if (old_session)
    g_signal_handlers_disconnect_by_data(old_session, self);
  self->session = ay_session_new(puzzle, AY_ORIGIN_LESSON);
  self->view = ay_view_new(self->session);
  g_signal_connect_object(self->view, "picked", G_CALLBACK(picked_cb), self, G_CONNECT_SWAPPED);
  ay_session_allow_computer(self->session, FALSE);
  g_signal_connect_object(self->session, "notify::position", G_CALLBACK(session_changed_cb), self,
                          G_CONNECT_SWAPPED);
  if (old_view)
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VIEW]);
}

void ay_lesson_player_retry(AyLessonPlayer *self) {
  const AyLessonStep *step = ay_lesson_player_get_step(self);
  if (!step->link)
    return;
  self->revealed = FALSE;
  ay_position_unref(self->start);
  self->start = ay_link_parse(step->link, ay_registry_find, NULL);
  turn_to(self, self->start->puzzle);
  ay_view_set_show(self->view, step->show);
  ay_session_allow_computer(self->session, step->ask != AY_ASK_MOVE);
  stage(self, self->start, step->ask == AY_ASK_WIN || step->ask == AY_ASK_NOTHING);
  ay_stepper_go_to(ay_view_get_stepper(self->view), step->why_step);
  enter(self, step->ask != AY_ASK_NOTHING || step->reveal ? AY_PHASE_ASKING : AY_PHASE_TOLD, NULL, FALSE);
}

static void go_to(AyLessonPlayer *self, guint lesson, int step) {
  self->lesson = lesson;
  self->count = step;
  ay_progress_set_step(self->progress, ay_lesson_player_get_lesson(self), step);
  if (step == ay_lesson_player_get_lesson(self)->count - 1)
    ay_progress_finish(self->progress, ay_lesson_player_get_lesson(self));
  ay_lesson_player_retry(self);
}

/* `shown` says that the learner did not do the task, so the board shows how it is done. */
static void reveal(AyLessonPlayer *self, const char *feedback, gboolean right, gboolean shown) {
  record_outcome(self, right);

  const AyLessonStep *step = ay_lesson_player_get_step(self);
  const char *link = step->reveal_link ? step->reveal_link : shown ? step->solution : NULL;
  g_autoptr(AyPosition) position = link ? ay_link_parse(link, ay_registry_find, NULL) : NULL;
  const gboolean shows_move =
      step->ask == AY_ASK_MOVE && self->start->puzzle->game && (shown || !self->lessons);
  if (position || (shows_move && shown))
    stage(self, position ? position : self->start, FALSE);
  else if (shows_move)
    ay_session_go_to(self->session, ay_session_get_record(self->session)->place->parent);
  ay_session_set_playing(self->session, FALSE);
  ay_session_allow_computer(self->session, TRUE);
  ay_view_set_show(self->view, step->reveal_show | (shows_move ? AY_SHOW_ANSWERS : 0));
  if (!(step->show & AY_SHOW_WHY))
    ay_stepper_go_to(ay_view_get_stepper(self->view), step->why_step);
  self->revealed = TRUE;
  enter(self, AY_PHASE_TOLD, feedback, right);
}

void ay_lesson_player_guess(AyLessonPlayer *self, double guess) {
  const AyLessonStep *step = ay_lesson_player_get_step(self);
  const gboolean right = ay_lesson_step_accepts(step, guess);
  g_autofree char *said =
      step->ask == AY_ASK_CHOICE ? g_strdup(step->choices[(int)guess - 1]) : ay_number_format(guess, 6);
  g_autofree char *feedback =
      right ? g_strdup(_("Right!")) : g_strdup_printf(_("You said “%s”. Have a look!"), said);
  reveal(self, feedback, right, FALSE);
}

static gboolean refute_cb(gpointer data) {
  AyLessonPlayer *self = data;
  self->refute_id = 0;
  self->staging = TRUE;
  ay_session_play(self->session, self->refutation, NULL);
  self->staging = FALSE;
  return G_SOURCE_REMOVE;
}

static void judged_cb(GObject *source, GAsyncResult *result, gpointer data) {
  AyLessonPlayer *self = data;
  g_autoptr(AyJudgement) judgement = ay_judge_finish(result, NULL);
  if (!judgement)
    return;
  if (judgement->mark == AY_MARK_RIGHT) {

    self->phase = AY_PHASE_TOLD;
    reveal(self, _("Well done!"), TRUE, FALSE);
  } else if (judgement->mark == AY_MARK_WRONG) {
    record_outcome(self, FALSE);
    enter(self, AY_PHASE_WRONG, judgement->text, FALSE);
    ay_text_set(&self->refutation, judgement->refutation);
    if (self->refutation)
      self->refute_id = g_timeout_add(PAUSE_BEFORE_REFUTING_MS, refute_cb, self);
  }
}

static void judge(AyLessonPlayer *self) {
  const AyLessonStep *step = ay_lesson_player_get_step(self);
  const AyPosition *now = ay_session_get_position(self->session);
  if (step->ask < AY_ASK_MOVE || (self->phase != AY_PHASE_ASKING && self->phase != AY_PHASE_WRONG))
    return;
  stop_judging(self);
  if (self->phase == AY_PHASE_WRONG && (now->key == self->start->key || step->ask == AY_ASK_WIN))
    enter(self, AY_PHASE_ASKING, NULL, FALSE);
  ay_judge_async(step, self->start, now, ay_activity_renew(&self->activity), judged_cb, self);
}

static void session_changed_cb(AyLessonPlayer *self) {
  const AyPosition *now = ay_session_get_position(self->session);
  /* Typing a note leaves the position as it is, and is no new attempt. */
  const gboolean moved = now != self->seen;
  ay_position_unref(self->seen);
  self->seen = ay_position_ref(now);
  if (!moved || self->staging)
    return;
  record_position(self);
  judge(self);
}

static void resume_lesson(AyLessonPlayer *self, guint lesson) {
  gboolean revealed = FALSE;
  g_autofree char *link = ay_progress_position(self->progress, self->lessons->pdata[lesson], &revealed);
  g_autoptr(AyPosition) reached = link ? ay_link_parse(link, ay_registry_find, NULL) : NULL;
  go_to(self, lesson, ay_progress_step(self->progress, self->lessons->pdata[lesson]));
  if (!reached || reached->puzzle != self->start->puzzle || !ay_position_fits_screen(reached, NULL))
    return;
  if (revealed)
    reveal(self, NULL, FALSE, FALSE);
  stage(self, reached, !revealed && ay_lesson_player_get_step(self)->ask == AY_ASK_WIN);
  record_position(self);
  judge(self);
}

void ay_lesson_player_resume(AyLessonPlayer *self) {
  guint lesson = self->lessons->len - 1;
  if (self->start) {
    resume_lesson(self, self->lesson);
    return;
  }
  while (lesson > 0 && ay_progress_step(self->progress, self->lessons->pdata[lesson]) == 0)
    lesson--;
  resume_lesson(self, lesson);
}

void ay_lesson_player_choose(AyLessonPlayer *self, guint lesson) {
  resume_lesson(self, MIN(lesson, self->lessons->len - 1));
}

void ay_lesson_player_go_to(AyLessonPlayer *self, int step) {
  go_to(self, self->lesson, CLAMP(step, 0, ay_lesson_player_get_lesson(self)->count - 1));
}

void ay_lesson_player_open(AyLessonPlayer *self, AyLesson *lesson) {
  for (guint i = 0; lesson->is_built_in && i < self->lessons->len; i++) {
    if (g_str_equal(((const AyLesson *)self->lessons->pdata[i])->id, lesson->id)) {
      ay_lesson_free(lesson);
      resume_lesson(self, i);
      return;
    }
  }
  /* Widgets point into the earlier one until they hear of the new step. */
  g_autoptr(AyLesson) earlier = ((const AyLesson *)self->lessons->pdata[0])->is_built_in
                                    ? NULL
                                    : g_ptr_array_steal_index(self->lessons, 0);
  stop_judging(self);
  g_ptr_array_insert(self->lessons, 0, lesson);
  resume_lesson(self, 0);
}

static void found_exercise_cb(GObject *source, GAsyncResult *result, gpointer data) {
  AyLessonPlayer *self = data;
  g_auto(AyExercise) found = {0};
  g_autoptr(GError) error = NULL;
  if (!ay_practice_find_finish(result, &found, &error) && ay_was_cancelled(error))
    return;
  if (error) {
    enter(self, AY_PHASE_TOLD, error->message, FALSE);
    return;
  }
  self->exercise = ay_lesson_step_from_exercise(self->puzzle, &found);
  ay_text_set(&self->clue, found.clue);
  self->recorded = FALSE;
  self->hints = 0;
  ay_lesson_player_retry(self);
  if (self->drill.is_repeat)
    enter(self, AY_PHASE_ASKING, _("You missed this one earlier. Try it again."), FALSE);
}

static void find_exercise(AyLessonPlayer *self) {
  ay_lesson_step_clear(&self->exercise);
  ay_view_set_show(self->view, AY_SHOW_NOTHING);
  ay_session_allow_computer(self->session, FALSE);
  enter(self, AY_PHASE_PREPARING, NULL, FALSE);
  self->drill = ay_learner_next(self->progress, self->puzzle, g_random_int());
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_GRADE]);
  ay_practice_find_async(self->puzzle, self->drill.grade, self->drill.seed,
                         ay_activity_renew(&self->activity), found_exercise_cb, self);
}

static gboolean can_hint(AyLessonPlayer *self) {
  return !self->lessons && is_open(self) &&
         self->hints < HINTS_IN_WORDS + (self->exercise.ask == AY_ASK_MOVE);
}

gboolean ay_lesson_player_hint(AyLessonPlayer *self) {
  if (!can_hint(self))
    return FALSE;
  record_outcome(self, FALSE);
  if (self->phase == AY_PHASE_WRONG)
    ay_lesson_player_retry(self);
  g_autofree char *hints =
      g_strjoin(" ", _(self->puzzle->first_hint), ++self->hints > 1 ? self->clue : NULL, NULL);
  enter(self, AY_PHASE_ASKING, hints, FALSE);
  if (self->hints > HINTS_IN_WORDS)
    ay_view_ask_hint(self->view);
  return TRUE;
}

void ay_lesson_player_back(AyLessonPlayer *self) {
  if (ay_lesson_player_can_go_back(self))
    go_to(self, self->lesson, self->count - (self->phase != AY_PHASE_FINISHED));
}

void ay_lesson_player_next(AyLessonPlayer *self) {
  if (is_open(self)) {
    reveal(self, NULL, FALSE, TRUE);
  } else if (!self->lessons) {
    find_exercise(self);
  } else if (self->count + 1 < ay_lesson_player_get_lesson(self)->count) {
    go_to(self, self->lesson, self->count + 1);
  } else {
    enter(self, AY_PHASE_FINISHED, NULL, FALSE);
  }
}

GArray *ay_lesson_player_get_votes(AyLessonPlayer *self) {
  return ay_progress_votes(self->progress, ay_lesson_player_get_lesson(self), self->count);
}

void ay_lesson_player_vote(AyLessonPlayer *self, double guess, gboolean add) {
  g_autoptr(GArray) votes = ay_lesson_player_get_votes(self);
  guint last = votes->len;
  while (last > 0 && g_array_index(votes, double, last - 1) != guess)
    last--;
  if (add && votes->len < MAX_VOTES)
    g_array_append_val(votes, guess);
  else if (!add && last > 0)
    g_array_remove_index(votes, last - 1);
  ay_progress_set_votes(self->progress, ay_lesson_player_get_lesson(self), self->count, votes);
  g_signal_emit(self, progressed_signal, 0);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VOTES]);
}

static AyLessonPlayer *new_player(const AyPuzzle *puzzle) {
  AyLessonPlayer *self = g_object_new(AY_TYPE_LESSON_PLAYER, NULL);
  self->puzzle = puzzle;
  turn_to(self, puzzle);
  return self;
}

AyLessonPlayer *ay_lesson_player_new(const AyPuzzle *puzzle, AyProgress *progress, GListModel *work) {
  g_autoptr(GPtrArray) lessons = ay_lessons_load(puzzle);
  if (lessons->len == 0)
    return NULL;
  AyLessonPlayer *self = new_player(puzzle);
  self->lessons = g_steal_pointer(&lessons);
  self->progress = g_key_file_ref(progress);
  self->work = g_object_ref(work);
  ay_lesson_player_resume(self);
  return self;
}

AyLessonPlayer *ay_lesson_player_new_for_practice(const AyPuzzle *puzzle, AyProgress *progress) {
  AyLessonPlayer *self = new_player(puzzle);
  self->progress = g_key_file_ref(progress);
  g_signal_connect_object(self->view, "notify::frame", G_CALLBACK(peeked_cb), self, G_CONNECT_SWAPPED);
  find_exercise(self);
  return self;
}

static const char *next_label(AyLessonPlayer *self) {
  if (is_open(self))
    return _("Show Me");
  if (!self->lessons || self->count + 1 < ay_lesson_player_get_lesson(self)->count)
    return _("Next");
  return _("Finish");
}

static char *tell(AyLessonPlayer *self, guint id) {
  const AyLesson *lesson = ay_lesson_player_get_lesson(self);
  const AyLessonStep *step = ay_lesson_player_get_step(self);
  switch (id) {
  case PROP_TITLE:
    return g_strdup(lesson ? lesson->title : _("Practice"));
  case PROP_COUNTER:
    return lesson ? g_strdup_printf(_("Step %d of %d"), self->count + 1, lesson->count)
                  : g_strdup_printf(ngettext("%d solved at the first try", "%d solved at the first try",
                                             ay_lesson_player_get_count(self)),
                                    ay_lesson_player_get_count(self));
  case PROP_TEXT:
    if (self->phase == AY_PHASE_FINISHED)
      return g_strdup_printf(_("That was “%s”."), lesson->title);
    return g_strdup(self->phase == AY_PHASE_PREPARING ? _("Looking for a position…") : step->text);
  case PROP_FEEDBACK:
    return g_strdup(self->feedback);
  case PROP_REVEAL:
    if (self->phase == AY_PHASE_FINISHED)
      return ay_lesson_summary(lesson, self->progress);
    return g_strdup(self->phase == AY_PHASE_TOLD ? step->reveal : NULL);
  default:
    return g_strdup(next_label(self));
  }
}

static void ay_lesson_player_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  AyLessonPlayer *self = AY_LESSON_PLAYER(object);
  const AyLesson *lesson = ay_lesson_player_get_lesson(self);
  if (id == PROP_GRADE)
    g_value_set_uint(value, ay_learner_grade(self->progress, self->puzzle));
  else if (id == PROP_CAN_HINT)
    g_value_set_boolean(value, can_hint(self));
  else if (id <= PROP_NEXT_LABEL)
    g_value_take_string(value, tell(self, id));
  else if (id == PROP_FRACTION)
    g_value_set_double(value, lesson ? (self->count + 1.0) / lesson->count : 0);
  else if (id == PROP_VIEW)
    g_value_set_object(value, self->view);
  else if (id == PROP_STEP)
    g_value_set_pointer(value, (gpointer)ay_lesson_player_get_step(self));
  else if (id == PROP_VOTES)
    g_value_take_boxed(value, lesson ? ay_lesson_player_get_votes(self) : NULL);
  else
    g_value_set_boolean(value,
                        id == PROP_IS_LESSON
                            ? lesson != NULL
                            : self->phase == (id == PROP_CAN_RETRY ? AY_PHASE_WRONG : AY_PHASE_FINISHED));
}

static void ay_lesson_player_set_property(GObject *object, guint id, const GValue *value, GParamSpec *spec) {
  AyLessonPlayer *self = AY_LESSON_PLAYER(object);
  if (self->lessons || ay_learner_grade(self->progress, self->puzzle) == g_value_get_uint(value))
    return;
  ay_learner_set_grade(self->progress, self->puzzle, g_value_get_uint(value));
  g_signal_emit(self, progressed_signal, 0);
  find_exercise(self);
}

static void ay_lesson_player_finalize(GObject *object) {
  AyLessonPlayer *self = AY_LESSON_PLAYER(object);
  stop_judging(self);
  g_object_unref(self->view);
  g_object_unref(self->session);
  ay_position_unref(self->start);
  ay_position_unref(self->seen);
  g_clear_object(&self->work);
  ay_lesson_step_clear(&self->exercise);
  g_clear_pointer(&self->lessons, g_ptr_array_unref);
  g_clear_pointer(&self->progress, g_key_file_unref);
  g_free(self->clue);
  g_free(self->feedback);
  g_free(self->refutation);
  G_OBJECT_CLASS(ay_lesson_player_parent_class)->finalize(object);
}

static void ay_lesson_player_class_init(AyLessonPlayerClass *klass) {
  static const char *const texts[] = {"title", "counter", "text", "feedback", "reveal", "next-label"};
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_lesson_player_get_property;
  object_class->set_property = ay_lesson_player_set_property;
  object_class->finalize = ay_lesson_player_finalize;
  properties[PROP_GRADE] = g_param_spec_uint("grade", NULL, NULL, 0, AY_GRADE_HARD, 0, AY_WRITABLE);
  for (int id = PROP_TITLE; id <= PROP_NEXT_LABEL; id++)
    properties[id] = ay_text_property(texts[id - PROP_TITLE], AY_READABLE);
  properties[PROP_FRACTION] = g_param_spec_double("fraction", NULL, NULL, 0, 1, 0, AY_READABLE);
  properties[PROP_IS_LESSON] = ay_flag_property("is-lesson", AY_READABLE);
  properties[PROP_CAN_RETRY] = ay_flag_property("can-retry", AY_READABLE);
  properties[PROP_IS_FINISHED] = ay_flag_property("is-finished", AY_READABLE);
  properties[PROP_CAN_HINT] = ay_flag_property("can-hint", AY_READABLE);
  properties[PROP_VIEW] = ay_object_property("view", AY_TYPE_VIEW, AY_READABLE);
  properties[PROP_STEP] = ay_struct_property("step");
  properties[PROP_VOTES] = g_param_spec_boxed("votes", NULL, NULL, G_TYPE_ARRAY, AY_READABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
  progressed_signal = g_signal_new("progressed", AY_TYPE_LESSON_PLAYER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void ay_lesson_player_init(AyLessonPlayer *self) {
}
