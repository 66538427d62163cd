#include "session/lesson-editor.h"

#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "session/host.h"
#include "session/properties.h"
#include "teach/goal.h"

enum {
  ADVICE_DELAY_MS = 250
};

struct _AyLessonEditor {
  GObject parent_instance;
  AyLessonDocument *document;
  char *text; /* the document's, as `lesson` has it */
  AyLesson *lesson;
  int index;
  gboolean answered;
  AyFollower view;
  AyAdvice *advice;
  gboolean is_stopped; /* as it was last told */
  AyAlarm advice_delay;
  AyTask *advising;
};

G_DEFINE_FINAL_TYPE(AyLessonEditor, ay_lesson_editor, G_TYPE_OBJECT)

static guint changed_signal, turned_signal, advised_signal, refused_signal;

AyLessonDocument *ay_lesson_editor_get_document(AyLessonEditor *self) {
  return self->document;
}

AyView *ay_lesson_editor_get_view(AyLessonEditor *self) {
  return self->view.machine;
}

static AyMatch *match_of(const AyLessonEditor *self) {
  return ay_view_get_match(self->view.machine);
}

const AyAdvice *ay_lesson_editor_get_advice(AyLessonEditor *self) {
  return self->advice;
}

AyLesson *ay_lesson_editor_get_lesson(AyLessonEditor *self) {
  return self->lesson;
}

AyLessonStep *ay_lesson_editor_get_step(AyLessonEditor *self) {
  return &self->lesson->steps[self->index];
}

int ay_lesson_editor_get_index(AyLessonEditor *self) {
  return self->index;
}

gboolean ay_lesson_editor_is_answered(AyLessonEditor *self) {
  return self->answered;
}

AyLessonStep ay_lesson_step_from_view(AyView *view) {
  const AyMatch *match = ay_view_get_match(view);
  const char *note = ay_match_get_record(match)->place->note;
  const AyShow show = ay_view_get_show(view);
  return (AyLessonStep){.link = ay_link_format(ay_view_get_position(view)),
                        .text = g_strdup(note ? note : ay_wording_question(ay_view_get_position(view))),
                        .marks = ay_marks_join(ay_match_get_marks(match), ay_match_get_overlay(match)),
                        .show = show,
                        .reveal_show = show,
                        .why_step =
                            show & AY_SHOW_WHY ? (int)ay_argument_get_index(ay_view_get_argument(view)) : 0};
}

AyLessonStep ay_lesson_step_for_puzzle(const AyPuzzle *puzzle) {
  if (!puzzle)
    return (AyLessonStep){0};
  g_autoptr(AyPosition) position = ay_position_opening(puzzle);
  return (AyLessonStep){.link = ay_link_format(position), .text = g_strdup(ay_wording_question(position))};
}

static void set_advice(AyLessonEditor *self, AyAdvice *advice) {
  g_autoptr(AyAdvice) old = self->advice;
  self->advice = advice;
  if (old || advice)
    g_signal_emit(self, advised_signal, 0);
}

static void advised(gpointer self, const AyOrder *order, AyOutcome *outcome) {
  set_advice(self, g_steal_pointer(&outcome->advice));
}

/* It runs with the match's own work, so it has the same progress bar and the same Cancel. */
static void ask_for_advice(gpointer data) {
  AyLessonEditor *self = data;
  /* There is nothing to solve, and no board whose showing would set the match to work. */
  if (ay_view_is_blank(self->view.machine)) {
    set_advice(self, ay_advise(ay_lesson_editor_get_step(self), NULL));
    return;
  }
  const AyOrder order = {AY_ORDER_ADVISE, .step = ay_lesson_editor_get_step(self)};
  ay_match_run(match_of(self), &self->advising, &order, (AyTaskClient){advised, .owner = self});
}

static void stop_advising(AyLessonEditor *self) {
  ay_alarm_clear(&self->advice_delay);
  if (self->view.machine)
    ay_match_drop(match_of(self), &self->advising);
}

/* Where the view's position is kept. It is empty while the answer shows the question's. */
static char **shown_link(AyLessonEditor *self) {
  AyLessonStep *step = ay_lesson_editor_get_step(self);
  if (!self->answered)
    return &step->link;
  return (step->ask == AY_ASK_WIN || step->ask == AY_ASK_SETUP) && !step->reveal_link ? &step->solution
                                                                                      : &step->reveal_link;
}

static char **shown_marks(AyLessonEditor *self) {
  AyLessonStep *step = ay_lesson_editor_get_step(self);
  return self->answered ? &step->reveal_marks : &step->marks;
}

static AyPosition *parse_shown_link(AyLessonEditor *self) {
  const char *link = *shown_link(self);
  return link ? ay_link_parse(link, ay_registry_find, NULL)
              : ay_lesson_step_position(ay_lesson_editor_get_step(self));
}

/* A link in a file may be spelt in another way, and looking at it is no change. */
static gboolean shows(const AyView *view, const AyPosition *position) {
  g_autofree char *shown = ay_link_format(ay_view_get_position(view));
  g_autofree char *wanted = ay_link_format(position);
  return g_str_equal(shown, wanted);
}

/* Each of these three takes something of the view into the step, and says whether that was a change. */
static gboolean take_position(AyLessonEditor *self) {
  g_autoptr(AyPosition) kept = parse_shown_link(self);
  if (shows(self->view.machine, kept))
    return FALSE;
  AyLessonStep *step = ay_lesson_editor_get_step(self);
  g_autofree char *suggested = step->ask == AY_ASK_SETUP ? ay_goal_suggest(step) : NULL;
  g_autofree char *link = ay_link_format(ay_view_get_position(self->view.machine));
  ay_text_set(shown_link(self), link);
  /* A goal that the teacher has not touched follows the solution. */
  if (suggested && g_strcmp0(suggested, step->goal) == 0) {
    g_free(step->goal);
    step->goal = ay_goal_suggest(step);
  }
  return TRUE;
}

static gboolean take_switches(AyLessonEditor *self) {
  AyLessonStep *step = ay_lesson_editor_get_step(self);
  AyShow *kept = self->answered ? &step->reveal_show : &step->show;
  const AyShow shown = ay_view_get_show(self->view.machine);
  if ((*kept & ay_view_offers(self->view.machine)) == shown)
    return FALSE;
  if (step->reveal_show == step->show)
    step->reveal_show = shown;
  *kept = shown;
  return TRUE;
}

static gboolean take_why_step(AyLessonEditor *self) {
  AyLessonStep *step = ay_lesson_editor_get_step(self);
  const AyArgument *argument = ay_view_get_argument(self->view.machine);
  const int count = (int)ay_argument_count_steps(argument);
  const int shown = (int)ay_argument_get_index(argument);
  if (count == 0 || MIN(step->why_step, count - 1) == shown)
    return FALSE;
  step->why_step = shown;
  return TRUE;
}

/* Showing a step leaves the view just as the step says, so only a person's changes get past these checks. */
static void view_settled(gpointer data) {
  AyLessonEditor *self = data;
  if (ay_view_is_blank(self->view.machine))
    return;
  const gboolean moved = take_position(self);
  const gboolean switched = take_switches(self);
  const gboolean stepped = take_why_step(self);
  const gboolean drawn = ay_text_set(shown_marks(self), ay_match_get_marks(match_of(self)));
  if (moved || switched || stepped || drawn)
    ay_lesson_editor_commit(self, moved ? ay_history_get_gesture(ay_match_get_history(match_of(self)))
                                        : AY_NO_GESTURE);

  if (self->is_stopped != ay_match_is_stopped(match_of(self))) {
    self->is_stopped = !self->is_stopped;
    g_signal_emit(self, advised_signal, 0);
  }
}

/* Widgets are built for the puzzle of their view, so each puzzle gets a new one. */
static void turn_to(AyLessonEditor *self, const AyPuzzle *puzzle) {
  g_autoptr(AyMatch) match = ay_match_new(&ay_desktop_host, puzzle, AY_ORIGIN_LESSON);
  ay_match_allow_computer(match, FALSE);
  g_autoptr(AyView) view = ay_view_new(match);
  ay_view_set_why_mode(view, AY_WHY_EDITS);
  ay_follow(&self->view, view, AY_VIEW_SETTLED, view_settled, self);
}

static void stage_step(AyLessonEditor *self, const AyPosition *position) {
  const AyLessonStep *step = ay_lesson_editor_get_step(self);
  AyView *view = self->view.machine;
  if (!shows(view, position)) {
    g_autoptr(AyHistory) history = ay_history_new(ay_record_new(position), AY_ORIGIN_LESSON, NULL);
    ay_match_set_history(match_of(self), history, FALSE);
  }
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  ay_match_pin_marks(match_of(self), *shown_marks(self));
  ay_match_set_overlay(match_of(self), self->answered && start->key == position->key ? step->marks : NULL);
  ay_view_set_show(view, self->answered ? step->reveal_show : step->show);
  ay_argument_go_to(ay_view_get_argument(view), step->why_step);
}

static void show_step(AyLessonEditor *self) {
  AY_EVENT;
  g_autoptr(AyPosition) position = parse_shown_link(self);
  const AyLessonStep *step = ay_lesson_editor_get_step(self);
  const AyPuzzle *puzzle = position ? position->puzzle : NULL;
  const gboolean turns = !self->view.machine || ay_match_get_puzzle(match_of(self)) != puzzle;
  stop_advising(self);
  if (turns)
    turn_to(self, puzzle);
  if (position)
    stage_step(self, position);
  ay_view_set_heading(self->view.machine, self->answered && step->reveal ? step->reveal : step->text);
  ay_alarm_set(&self->advice_delay, &ay_desktop_host, ADVICE_DELAY_MS, ask_for_advice, self);
  ay_lesson_document_set_place(self->document, self->index);

  if (turns)
    g_signal_emit(self, turned_signal, 0);
  g_signal_emit(self, changed_signal, 0);
}

void ay_lesson_editor_select(AyLessonEditor *self, int index, gboolean answered) {
  const int earlier = self->index;
  self->index = CLAMP(index, 0, self->lesson->count - 1);
  self->answered = answered;
  if (self->index != earlier)
    set_advice(self, NULL);
  show_step(self);
}

static void read_document(AyLessonEditor *self) {
  g_clear_pointer(&self->lesson, ay_lesson_free);
  self->lesson = ay_lesson_document_read(self->document);
  ay_text_set(&self->text, ay_lesson_document_get_text(self->document));
}

/* Whatever has been cleared meanwhile, the lesson must open again. */
static void keep_readable(AyLessonEditor *self) {
  AyLessonStep *step = ay_lesson_editor_get_step(self);
  if (!self->lesson->title)
    self->lesson->title = g_strdup(_("Untitled"));
  if (step->ask == AY_ASK_CHOICE && !step->choices[0])
    step->choices[0] = g_strdup("?");
  if (step->ask == AY_ASK_CHOICE)
    step->answer = CLAMP(step->answer, 1, g_strv_length(step->choices));
  if (step->ask == AY_ASK_SETUP && !step->goal)
    step->goal = ay_goal_suggest(step);
}

void ay_lesson_editor_commit(AyLessonEditor *self, AyGesture gesture) {
  g_autoptr(GError) error = NULL;
  keep_readable(self);
  if (ay_lesson_step_check_limits(ay_lesson_editor_get_step(self), &error)) {
    g_free(self->text);
    self->text = ay_lesson_format(self->lesson);
    ay_lesson_document_write(self->document, self->lesson, gesture);
  } else {
    read_document(self);
    g_signal_emit(self, refused_signal, 0, error->message);
  }
  show_step(self);
}

static void commit_and_select(AyLessonEditor *self, int index) {
  self->index = MIN(index, self->lesson->count - 1);
  self->answered = FALSE;
  set_advice(self, NULL);
  ay_lesson_editor_commit(self, AY_NO_GESTURE);
}

gboolean ay_lesson_editor_add(AyLessonEditor *self, AyLessonStep step, GError **error) {
  if (!ay_lesson_insert(self->lesson, self->index + 1, step, error))
    return FALSE;
  commit_and_select(self, self->index + 1);
  return TRUE;
}

AyLessonStep ay_lesson_editor_follow_on(AyLessonEditor *self, AyAsk ask) {
  const AyLessonStep *last = ay_lesson_editor_get_step(self);
  while (!last->link && last > self->lesson->steps)
    last--;
  g_autoptr(AyPosition) position = last->link ? ay_lesson_step_position(last) : ay_lesson_cover(self->lesson);
  AyLessonStep step = {.link = ay_link_format(position), .text = g_strdup(ay_wording_question(position))};
  ay_lesson_step_set_ask(&step, ask);
  return step;
}

void ay_lesson_editor_remove(AyLessonEditor *self) {
  if (self->lesson->count > 1)
    ay_lesson_remove(self->lesson, self->index);
  commit_and_select(self, self->index);
}

void ay_lesson_editor_move(AyLessonEditor *self, int from, int to) {
  if (MIN(from, to) < 0 || MAX(from, to) >= self->lesson->count)
    return;
  ay_lesson_move(self->lesson, from, to);
  commit_and_select(self, to);
}

static gboolean same_step(const AyLessonStep *one, const AyLessonStep *other) {
  g_autofree char *first = ay_lesson_format(&(AyLesson){.steps = (AyLessonStep *)one, .count = 1});
  g_autofree char *second = ay_lesson_format(&(AyLesson){.steps = (AyLessonStep *)other, .count = 1});
  return g_str_equal(first, second);
}

/* After Undo, or a step that was added from a page, it shows the step that has changed. */
static void document_changed_cb(AyLessonEditor *self) {
  if (g_str_equal(self->text, ay_lesson_document_get_text(self->document)))
    return;
  g_autoptr(AyLesson) old = g_steal_pointer(&self->lesson);
  read_document(self);
  int same = 0;
  while (same < MIN(old->count, self->lesson->count) &&
         same_step(&old->steps[same], &self->lesson->steps[same]))
    same++;
  const gboolean has_same_steps = same == old->count && same == self->lesson->count;
  const int index = has_same_steps ? self->index : same;
  ay_lesson_editor_select(self, index, self->answered && index == self->index);
}

AyLessonEditor *ay_lesson_editor_new(AyLessonDocument *document) {
  AyLessonEditor *self = g_object_new(AY_TYPE_LESSON_EDITOR, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), self, G_CONNECT_SWAPPED);
  read_document(self);
  ay_lesson_editor_select(self, ay_lesson_document_get_place(document), FALSE);
  return self;
}

static void ay_lesson_editor_finalize(GObject *object) {
  AyLessonEditor *self = AY_LESSON_EDITOR(object);
  stop_advising(self);
  ay_unfollow(&self->view);
  g_clear_pointer(&self->advice, ay_advice_free);
  ay_lesson_free(self->lesson);
  g_free(self->text);
  g_object_unref(self->document);
  G_OBJECT_CLASS(ay_lesson_editor_parent_class)->finalize(object);
}

static void ay_lesson_editor_class_init(AyLessonEditorClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_lesson_editor_finalize;
  changed_signal = ay_plain_signal("changed", AY_TYPE_LESSON_EDITOR);
  turned_signal = ay_plain_signal("turned", AY_TYPE_LESSON_EDITOR);
  advised_signal = ay_plain_signal("advised", AY_TYPE_LESSON_EDITOR);
  refused_signal = g_signal_new("refused", AY_TYPE_LESSON_EDITOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void ay_lesson_editor_init(AyLessonEditor *self) {
}
