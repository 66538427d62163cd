#include "session/page.h"

#include "play/practice-run.h"
#include "session/host.h"
#include "session/properties.h"

/* What the page has for one mode. All but the first are made when they are first needed. */
typedef struct {
  AyPage *page;
  AyView *view;
  AyDocument *document;
  AyFollower turns, progress; /* of the run */
  AyFollower switches, forks; /* of the match */
} Desk;

struct _AyPage {
  GObject parent_instance;
  const AyPuzzle *puzzle;
  AyProgress *progress;
  GListModel *work;
  AyMode mode;
  Desk desks[AY_MODE_COUNT];
};

G_DEFINE_FINAL_TYPE(AyPage, ay_page, G_TYPE_OBJECT)

enum {
  PROP_DOCUMENT = 1
};

static guint turned_signal, switched_signal, forked_signal, progressed_signal;
static const char *const mode_ids[AY_MODE_COUNT] = {
    [AY_MODE_EXPLORE] = "explore", [AY_MODE_LESSON] = "lesson", [AY_MODE_PRACTICE] = "practice"};

const char *ay_mode_id(AyMode mode) {
  g_return_val_if_fail(mode < AY_MODE_COUNT, NULL);
  return mode_ids[mode];
}

AyMode ay_mode_named(const char *id) {
  for (AyMode mode = 0; mode < AY_MODE_COUNT; mode++)
    if (g_strcmp0(id, mode_ids[mode]) == 0)
      return mode;
  return AY_MODE_EXPLORE;
}

const AyPuzzle *ay_page_get_puzzle(AyPage *self) {
  return self->puzzle;
}

AyMode ay_page_get_mode(AyPage *self) {
  return self->mode;
}

AyView *ay_page_get_view(AyPage *self) {
  return self->desks[self->mode].view;
}

AyMatch *ay_page_get_match(AyPage *self) {
  return ay_page_peek_match(self, self->mode);
}

AyRun *ay_page_get_run(AyPage *self) {
  return self->desks[self->mode].turns.machine;
}

AyDocument *ay_page_get_document(AyPage *self) {
  return ay_page_peek_document(self, self->mode);
}

AyMatch *ay_page_peek_match(AyPage *self, AyMode mode) {
  return self->desks[mode].switches.machine;
}

AyDocument *ay_page_peek_document(AyPage *self, AyMode mode) {
  return self->desks[mode].document;
}

AyLessonRun *ay_page_peek_lesson(AyPage *self) {
  return ay_run_as_lesson(self->desks[AY_MODE_LESSON].turns.machine);
}

static gboolean is_current(const Desk *desk) {
  return desk == &desk->page->desks[desk->page->mode];
}

static void match_switched(gpointer data) {
  Desk *desk = data;
  g_autoptr(AyDocument) document = ay_game_document_for(ay_match_get_history(desk->switches.machine));
  if (!g_set_object(&desk->document, document))
    return;
  g_signal_emit(desk->page, switched_signal, 0);
  if (is_current(desk))
    g_object_notify(G_OBJECT(desk->page), "document");
}

static void match_forked(gpointer data) {
  const Desk *desk = data;
  g_autoptr(AyDocument) left = ay_game_document_for(ay_match_get_spared(desk->forks.machine));
  g_signal_emit(desk->page, forked_signal, 0, left);
}

static void set_view(Desk *desk, AyView *view) {
  g_autoptr(AyView) old = desk->view;
  desk->view = ay_machine_ref(view);
  ay_follow(&desk->switches, ay_view_get_match(view), AY_MATCH_SWITCHED, match_switched, desk);
  ay_follow(&desk->forks, ay_view_get_match(view), AY_MATCH_FORKED, match_forked, desk);
  match_switched(desk);
}

static void run_turned(gpointer data) {
  Desk *desk = data;
  set_view(desk, ay_run_get_view(desk->turns.machine));
  if (is_current(desk))
    g_signal_emit(desk->page, turned_signal, 0);
}

static void run_progressed(gpointer page) {
  g_signal_emit(page, progressed_signal, 0);
}

static GPtrArray *list_noted(gpointer work) {
  GPtrArray *histories = g_ptr_array_new();
  for (guint i = 0; i < g_list_model_get_n_items(work); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(work, i);
    if (ay_document_get_history(document))
      g_ptr_array_add(histories, ay_document_get_history(document));
  }
  return histories;
}

static AyRun *new_run(AyPage *self, AyMode mode) {
  if (mode == AY_MODE_PRACTICE)
    return ay_practice_run_base(ay_practice_run_new(&ay_desktop_host, self->puzzle, self->progress));
  return ay_lesson_run_base(
      ay_lesson_run_new(&ay_desktop_host, self->puzzle, self->progress, list_noted, self->work));
}

/* FALSE if the puzzle lacks the mode. */
static gboolean furnish(AyPage *self, AyMode mode) {
  Desk *desk = &self->desks[mode];
  if (desk->view)
    return TRUE;
  g_autoptr(AyRun) run = new_run(self, mode);
  if (!run)
    return FALSE;
  ay_follow(&desk->turns, run, AY_RUN_TURNED, run_turned, desk);
  ay_follow(&desk->progress, run, AY_RUN_PROGRESSED, run_progressed, self);
  set_view(desk, ay_run_get_view(run));
  return TRUE;
}

AyLessonRun *ay_page_get_lesson(AyPage *self) {
  furnish(self, AY_MODE_LESSON);
  return ay_page_peek_lesson(self);
}

void ay_page_set_mode(AyPage *self, AyMode mode) {
  g_return_if_fail(mode < AY_MODE_COUNT);
  if (mode == self->mode || !furnish(self, mode))
    return;
  const AyDocument *left = ay_page_get_document(self);
  self->mode = mode;
  g_signal_emit(self, turned_signal, 0);
  if (left != ay_page_get_document(self))
    g_object_notify(G_OBJECT(self), "document");
}

AyPage *ay_page_new(const AyPuzzle *puzzle, AyProgress *progress, GListModel *work, AyDocument *first) {
  AyPage *self = g_object_new(AY_TYPE_PAGE, NULL);
  self->puzzle = puzzle;
  self->progress = g_key_file_ref(progress);
  self->work = g_object_ref(work);
  g_autoptr(AyMatch) match = ay_match_new(&ay_desktop_host, puzzle, AY_ORIGIN_EXAMPLE);
  if (first)
    ay_match_set_history(match, ay_document_get_history(first), FALSE);
  g_autoptr(AyView) view = ay_view_new(match);
  set_view(&self->desks[AY_MODE_EXPLORE], view);
  return self;
}

static void ay_page_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, ay_page_get_document(AY_PAGE(object)));
}

static void clear_desk(Desk *desk) {
  ay_unfollow(&desk->turns);
  ay_unfollow(&desk->progress);
  ay_unfollow(&desk->switches);
  ay_unfollow(&desk->forks);
  g_clear_pointer(&desk->view, ay_machine_unref);
  g_clear_object(&desk->document);
}

static void ay_page_finalize(GObject *object) {
  AyPage *self = AY_PAGE(object);
  for (AyMode mode = 0; mode < AY_MODE_COUNT; mode++)
    clear_desk(&self->desks[mode]);
  g_object_unref(self->work);
  g_key_file_unref(self->progress);
  G_OBJECT_CLASS(ay_page_parent_class)->finalize(object);
}

static void ay_page_class_init(AyPageClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_page_get_property;
  object_class->finalize = ay_page_finalize;
  g_object_class_install_property(object_class, PROP_DOCUMENT,
                                  ay_object_property("document", AY_TYPE_DOCUMENT, AY_READABLE));
  turned_signal = ay_plain_signal("turned", AY_TYPE_PAGE);
  switched_signal = ay_plain_signal("switched", AY_TYPE_PAGE);
  progressed_signal = ay_plain_signal("progressed", AY_TYPE_PAGE);
  forked_signal = g_signal_new("forked", AY_TYPE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                               AY_TYPE_DOCUMENT);
}

static void ay_page_init(AyPage *self) {
  for (AyMode mode = 0; mode < AY_MODE_COUNT; mode++)
    self->desks[mode].page = self;
}
