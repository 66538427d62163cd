#include "session/lesson-editor.h"

#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"
#include "session/properties.h"
#include "session/solving.h"

enum {
  ADVICE_DELAY_MS = 250
};

struct _AyLessonEditor {
  GObject parent_instance;
  AyDocument *document;
  AyLesson *lesson;
  int index;
  gboolean answered;
  gboolean busy; /* the editor itself is changing the document or the view */
  AyView *view;
  AyAdvice *advice;
  AyActivity *advising;
  guint advice_id;
};

G_DEFINE_FINAL_TYPE(AyLessonEditor, ay_lesson_editor, G_TYPE_OBJECT)

enum {
  PROP_LESSON = 1,
  PROP_VIEW,
  PROP_ADVICE,
  PROP_COUNT
};
static GParamSpec *properties[PROP_COUNT];

AyDocument *ay_lesson_editor_get_document(AyLessonEditor *self) {
  return self->document;
}

AyView *ay_lesson_editor_get_view(AyLessonEditor *self) {
  return self->view;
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
  const AyNode *place = ay_session_get_record(ay_view_get_session(view))->place;
  const char *text = place->note ? place->note : ay_wording_question(ay_view_get_position(view));
  return (AyLessonStep){
      .link = ay_link_format(ay_view_get_position(view)),
      .text = g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), AY_MAX_STEP_CHARACTERS)),
      .marks = g_strdup(place->marks),
      .show = ay_view_get_show(view),
      .reveal_show = ay_view_get_show(view),
      .why_step =
          ay_view_get_show(view) & AY_SHOW_WHY ? (int)ay_stepper_get_index(ay_view_get_stepper(view)) : 0};
}

AyLessonStep ay_lesson_step_for_puzzle(const AyPuzzle *puzzle) {
  g_autoptr(AyPosition) position = ay_position_opening(puzzle);
  return (AyLessonStep){.link = ay_link_format(position), .text = g_strdup(ay_wording_question(position))};
}

static void set_advice(AyLessonEditor *self, AyAdvice *advice) {
  g_autoptr(AyAdvice) old = self->advice;
  self->advice = advice;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_ADVICE]);
}

static void advised_cb(GObject *source, GAsyncResult *result, gpointer self) {
  AyAdvice *advice = ay_advise_finish(result, NULL);
  if (advice)
    set_advice(self, advice);
}

static void advise_cb(gpointer data) {
  AyLessonEditor *self = data;
  self->advice_id = 0;
  ay_advise_async(ay_lesson_editor_get_step(self), ay_activity_renew(&self->advising), advised_cb, self);
}

/* Where the view's position is kept. It is empty while the answer shows the question's. */
static char **shown_link(AyLessonEditor *self) {
  AyLessonStep *step = ay_lesson_editor_get_step(self);
  if (!self->answered)
    return &step->link;
  return step->ask >= AY_ASK_WIN && !step->reveal_link ? &step->solution : &step->reveal_link;
}

static void view_changed_cb(AyLessonEditor *self) {
  if (self->busy)
    return;
  AyLessonStep *step = ay_lesson_editor_get_step(self), shown = ay_lesson_step_from_view(self->view);
  AyShow *show = self->answered ? &step->reveal_show : &step->show;
  g_autofree char *suggested = step->ask == AY_ASK_SETUP ? ay_lesson_step_suggest_goal(step) : NULL;
  /* A link in a file may be spelt in another way, and looking at it is no change. */
  g_autoptr(AyPosition) kept =
      ay_link_parse(*shown_link(self) ? *shown_link(self) : step->link, ay_registry_find, NULL);
  g_autofree char *kept_link = ay_link_format(kept);
  const gboolean moved = !g_str_equal(kept_link, shown.link),
                 switched = (*show & ay_view_offers(self->view)) != shown.show;
  const gboolean stepped =
      ay_stepper_get_step(ay_view_get_stepper(self->view)) && step->why_step != shown.why_step;
  const gboolean drawn = !self->answered && ay_text_set(&step->marks, shown.marks);
  if (moved)
    ay_text_set(shown_link(self), shown.link);
  if (moved && suggested && g_strcmp0(suggested, step->goal) == 0) {
    g_free(step->goal);
    step->goal = ay_lesson_step_suggest_goal(step);
  }
  if (switched && step->reveal_show == step->show)
    step->reveal_show = shown.show;
  *show = switched ? shown.show : *show;
  step->why_step = stepped ? shown.why_step : step->why_step;
  ay_lesson_step_clear(&shown);
  if (moved || switched || stepped || drawn)
    ay_lesson_editor_commit(
        self, ay_document_get_gesture(ay_session_get_document(ay_view_get_session(self->view))));
}

/* Widgets are built for the puzzle of their view, so each puzzle gets a new one. */
static void turn_to(AyLessonEditor *self, const AyPuzzle *puzzle) {
  g_autoptr(AyView) old = self->view;
  g_autoptr(AySession) session = ay_session_new(puzzle, AY_ORIGIN_LESSON);
  if (old)
    g_signal_handlers_disconnect_by_data(old, self);
  ay_session_allow_computer(session, FALSE);
  self->view = ay_view_new(session);
  g_signal_connect_object(self->view, "notify::settled-frame", G_CALLBACK(view_changed_cb), self,
                          G_CONNECT_SWAPPED);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_VIEW]);
}

static void show_step(AyLessonEditor *self) {
  const AyLessonStep *step = ay_lesson_editor_get_step(self);
  g_autoptr(AyPosition) position =
      ay_link_parse(*shown_link(self) ? *shown_link(self) : step->link, ay_registry_find, NULL);
  const char *marks = self->answered ? NULL : step->marks;
  self->busy = TRUE;
  if (!self->view || ay_view_get_position(self->view)->puzzle != position->puzzle)
    turn_to(self, position->puzzle);
  AySession *session = ay_view_get_session(self->view);
  g_autofree char *wanted = ay_link_format(position),
                  *shown = ay_link_format(ay_view_get_position(self->view));
  if (!g_str_equal(wanted, shown) || g_strcmp0(marks, ay_session_get_record(session)->place->marks) != 0) {
    AyRecord *record = ay_record_new(position);
    record->place->marks = g_strdup(marks);
    g_autoptr(AyDocument) document = ay_document_new(record, AY_ORIGIN_LESSON, NULL);
    ay_session_set_document(session, document, FALSE);
  }
  ay_view_set_show(self->view, self->answered ? step->reveal_show : step->show);
  ay_stepper_go_to(ay_view_get_stepper(self->view), step->why_step);
  ay_view_set_heading(self->view, self->answered && step->reveal ? step->reveal : step->text);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_LESSON]);
  self->busy = FALSE;

  ay_activity_clear(&self->advising);
  g_clear_handle_id(&self->advice_id, g_source_remove);
  self->advice_id = g_timeout_add_once(ADVICE_DELAY_MS, advise_cb, self);
}

void ay_lesson_editor_select(AyLessonEditor *self, int index, gboolean answered) {
  if (index != self->index)
    set_advice(self, NULL);
  self->index = CLAMP(index, 0, self->lesson->count - 1);
  self->answered = answered;
  show_step(self);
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
    step->goal = ay_lesson_step_suggest_goal(step);
}

void ay_lesson_editor_commit(AyLessonEditor *self, AyGesture gesture) {
  keep_readable(self);
  self->busy = TRUE;
  ay_document_write_lesson(self->document, self->lesson, gesture);
  show_step(self);
}

static void commit_and_select(AyLessonEditor *self, int index) {
  set_advice(self, NULL);
  self->index = MIN(index, self->lesson->count - 1);
  self->answered = FALSE;
  ay_lesson_editor_commit(self, AY_NO_GESTURE);
}

gboolean ay_lesson_editor_add(AyLessonEditor *self, AyLessonStep step, GError **error) {
  if (!ay_lesson_insert(self->lesson, self->index + 1, step, error))
    return FALSE;
  commit_and_select(self, self->index + 1);
  return TRUE;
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
  if (self->busy)
    return;
  g_autoptr(AyLesson) old = self->lesson;
  self->lesson = ay_document_read_lesson(self->document);
  int same = 0;
  while (old && same < MIN(old->count, self->lesson->count) &&
         same_step(&old->steps[same], &self->lesson->steps[same]))
    same++;
  const int index = old && same == old->count && same == self->lesson->count ? self->index : same;
  ay_lesson_editor_select(self, index, self->answered && index == self->index);
}

AyLessonEditor *ay_lesson_editor_new(AyDocument *document) {
  AyLessonEditor *self = g_object_new(AY_TYPE_LESSON_EDITOR, NULL);
  self->document = g_object_ref(document);
  g_signal_connect_object(document, "notify::record", G_CALLBACK(document_changed_cb), self,
                          G_CONNECT_SWAPPED);
  document_changed_cb(self);
  return self;
}

static void ay_lesson_editor_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  AyLessonEditor *self = AY_LESSON_EDITOR(object);
  if (id == PROP_VIEW)
    g_value_set_object(value, self->view);
  else
    g_value_set_pointer(value, id == PROP_LESSON ? (gpointer)self->lesson : (gpointer)self->advice);
}

static void ay_lesson_editor_finalize(GObject *object) {
  AyLessonEditor *self = AY_LESSON_EDITOR(object);
  ay_activity_clear(&self->advising);
  g_clear_handle_id(&self->advice_id, g_source_remove);
  g_clear_pointer(&self->advice, ay_advice_free);
  ay_lesson_free(self->lesson);
  g_object_unref(self->view);
  g_object_unref(self->document);
  G_OBJECT_CLASS(ay_lesson_editor_parent_class)->finalize(object);
}

static void ay_lesson_editor_class_init(AyLessonEditorClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_lesson_editor_get_property;
  object_class->finalize = ay_lesson_editor_finalize;
  properties[PROP_LESSON] = ay_struct_property("lesson");
  properties[PROP_VIEW] = ay_object_property("view", AY_TYPE_VIEW, AY_READABLE);
  properties[PROP_ADVICE] = ay_struct_property("advice");
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
}

static void ay_lesson_editor_init(AyLessonEditor *self) {
}
