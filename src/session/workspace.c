#include "session/workspace.h"

#include "puzzles/registry.h"
#include "session/autosave.h"
#include "session/old-formats.h"
#include "session/properties.h"

typedef struct {
  AyPage *page;               /* made when it is first needed */
  AyDocument *shown;          /* for exploring; it may be known before the page is made */
  AyLessonDocument *followed; /* the teacher's lesson that the page has; one of `work` */
  char *followed_text;        /* as the page has it */
} Slot;

struct _AyWorkspace {
  GObject parent_instance;
  Slot *slots; /* one for each puzzle */
  AyPage *page;
  GListStore *work;
  GHashTable *watched; /* the documents that are open, or in a lesson */
  AyAutosave *autosave;
  AyProgress *progress;
  AyLessonDocument *edited; /* one of `work` */
  char *problem;
  GPtrArray *flushes; /* of GTask, which wait for saves to end */
};

G_DEFINE_FINAL_TYPE(AyWorkspace, ay_workspace, G_TYPE_OBJECT)

enum {
  PROP_PROBLEM = 1
};

static guint moved_signal, closed_signal, classes_changed_signal;

GListModel *ay_workspace_get_work(AyWorkspace *self) {
  return G_LIST_MODEL(self->work);
}
AyPage *ay_workspace_get_page(AyWorkspace *self) {
  return self->page;
}

AyDocument *ay_workspace_get_shown(AyWorkspace *self, const AyPuzzle *puzzle) {
  return self->slots[ay_registry_index(puzzle)].shown;
}

static Slot *slot_for(AyWorkspace *self, const AyPuzzle *puzzle) {
  return &self->slots[ay_registry_index(puzzle)];
}

static gboolean is_shown(AyWorkspace *self, AyDocument *document) {
  const AyRecord *record = ay_document_get_record(document);
  return record && slot_for(self, record->puzzle)->shown == document;
}

AyDocument *ay_workspace_get_current(AyWorkspace *self) {
  return self->page ? ay_page_get_document(self->page) : AY_DOCUMENT(self->edited);
}

static gboolean has_problem(gpointer document, gpointer value, gpointer data) {
  return ay_document_get_problem(document) != NULL;
}

static gboolean is_saving(gpointer document, gpointer value, gpointer data) {
  return ay_document_is_saving(document);
}

static gboolean saves_to(gpointer document, gpointer value, gpointer file) {
  return ay_document_get_file(document) && g_file_equal(ay_document_get_file(document), file);
}

AyDocument *ay_workspace_find_failed_save(AyWorkspace *self) {
  return g_hash_table_find(self->watched, has_problem, NULL);
}

AyDocument *ay_workspace_find_file(AyWorkspace *self, GFile *file) {
  AyDocument *found = NULL;
  for (guint i = 0; !found && i < g_list_model_get_n_items(G_LIST_MODEL(self->work)); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(G_LIST_MODEL(self->work), i);
    found = saves_to(document, NULL, file) ? document : NULL;
  }
  return found;
}

AyDocument *ay_workspace_find_id(AyWorkspace *self, const char *id) {
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->work)); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(G_LIST_MODEL(self->work), i);
    if (g_str_equal(ay_document_get_id(document), id))
      return document;
  }
  return NULL;
}

static void update_problem(AyWorkspace *self) {
  AyDocument *unsaved = ay_workspace_find_failed_save(self);
  const char *cause = ay_autosave_get_problem(self->autosave);
  g_autofree char *name = unsaved ? ay_document_dup_name(unsaved) : NULL;
  g_autofree char *problem =
      unsaved ? g_strdup_printf(_("“%s” could not be saved: %s"), name, ay_document_get_problem(unsaved))
      : cause ? g_strdup_printf(_("Your work cannot be saved automatically. %s"), cause)
              : NULL;
  if (ay_text_set(&self->problem, problem))
    g_object_notify(G_OBJECT(self), "problem");
}

static void drafts_flushed_cb(GObject *autosave, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  AyWorkspace *self = g_task_get_source_object(task);
  ay_autosave_flush_finish(AY_AUTOSAVE(autosave), result, NULL);
  if (self->problem)
    g_task_return_new_error(task, AY_ERROR, AY_ERROR_FAILED, "%s", self->problem);
  else
    g_task_return_boolean(task, TRUE);
}

static void flush_when_saved(AyWorkspace *self) {
  while (self->flushes->len > 0 && !g_hash_table_find(self->watched, is_saving, NULL))
    ay_autosave_flush_async(self->autosave, drafts_flushed_cb, g_ptr_array_steal_index(self->flushes, 0));
}

void ay_workspace_flush_async(AyWorkspace *self, GAsyncReadyCallback callback, gpointer data) {
  g_ptr_array_add(self->flushes, g_task_new(self, NULL, callback, data));
  flush_when_saved(self);
}

gboolean ay_workspace_flush_finish(AyWorkspace *self, GAsyncResult *result, GError **error) {
  return g_task_propagate_boolean(G_TASK(result), error);
}

static void list_as_work(AyWorkspace *self, AyDocument *document, gboolean listed) {
  guint index = 0;
  const gboolean was_listed = g_list_store_find(self->work, document, &index);
  if (listed && !was_listed)
    g_list_store_insert(self->work, 0, document);
  else if (was_listed && !listed)
    g_list_store_remove(self->work, index);
}

/* Reading a long lesson takes a while, so its page catches up only when it is on the screen. */
static void refresh_followed(Slot *slot) {
  if (slot->followed && ay_text_set(&slot->followed_text, ay_lesson_document_get_text(slot->followed)))
    ay_lesson_run_replace_own(ay_page_peek_lesson(slot->page), ay_lesson_document_read(slot->followed));
}

static void document_changed_cb(AyWorkspace *self, AyDocument *document) {
  list_as_work(self, document, ay_document_is_kept(document));
  if (ay_document_is_kept(document) || is_shown(self, document))
    ay_autosave_write(self->autosave, document);
  if (self->page)
    refresh_followed(slot_for(self, ay_page_get_puzzle(self->page)));
}

static void mark_if_displaced(gpointer other, gpointer value, gpointer document) {
  if (other != document && saves_to(other, NULL, ay_document_get_file(document)) &&
      g_strcmp0(ay_document_get_tag(other), ay_document_get_tag(document)) != 0)
    ay_document_mark_unsaved(other);
}

static void document_saved_cb(AyWorkspace *self, GParamSpec *property, AyDocument *document) {
  /* Save As may have written over another document's file. */
  if (!ay_document_is_saving(document) && !ay_document_get_problem(document))
    g_hash_table_foreach(self->watched, mark_if_displaced, document);
  update_problem(self);
  flush_when_saved(self);
}

static void watch(AyWorkspace *self, AyDocument *document) {
  if (g_hash_table_contains(self->watched, document))
    return;
  g_hash_table_add(self->watched, g_object_ref(document));
  g_signal_connect_object(document, "changed", G_CALLBACK(document_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "notify::saving", G_CALLBACK(document_saved_cb), self, G_CONNECT_SWAPPED);
  if (!AY_IS_LESSON_DOCUMENT(document))
    return;
  g_autoptr(AyLesson) lesson = ay_lesson_document_read(AY_LESSON_DOCUMENT(document));
  if (ay_upgrade_progress(self->progress, lesson))
    ay_autosave_write_progress(self->autosave);
}

void ay_workspace_adopt(AyWorkspace *self, AyDocument *document) {
  watch(self, document);
  document_changed_cb(self, document);
}

static void bring_to_front(AyWorkspace *self, AyDocument *document) {
  watch(self, document);
  ay_document_mark_shown(document);
  list_as_work(self, document, FALSE);
  document_changed_cb(self, document);
}

/* A lesson may show the documents of other puzzles than its page's. */
static gboolean is_on_a_page(AyWorkspace *self, AyDocument *document) {
  for (guint i = 0; i < ay_registry_count(); i++)
    for (AyMode mode = 0; self->slots[i].page && mode < AY_MODE_COUNT; mode++)
      if (ay_page_peek_document(self->slots[i].page, mode) == document)
        return TRUE;
  return is_shown(self, document);
}

/* A document that is being saved is about to be kept. */
static gboolean forget_if_unused(gpointer document, gpointer value, gpointer data) {
  AyWorkspace *self = data;
  if (ay_document_is_kept(document) || ay_document_is_saving(document) || is_on_a_page(self, document))
    return FALSE;
  g_signal_handlers_disconnect_by_data(document, self);
  if (ay_document_get_shown(document))
    ay_autosave_delete(self->autosave, document);
  return TRUE;
}

static void page_switched_cb(AyWorkspace *self, AyPage *page) {
  Slot *slot = slot_for(self, ay_page_get_puzzle(page));
  if (g_set_object(&slot->shown, ay_page_peek_document(page, AY_MODE_EXPLORE)))
    bring_to_front(self, slot->shown);
  for (AyMode mode = AY_MODE_LESSON; mode < AY_MODE_COUNT; mode++)
    if (ay_page_peek_document(page, mode))
      ay_workspace_adopt(self, ay_page_peek_document(page, mode));
  g_hash_table_foreach_remove(self->watched, forget_if_unused, self);
  update_problem(self);
}

static Slot *open_slot(AyWorkspace *self, const AyPuzzle *puzzle) {
  Slot *slot = slot_for(self, puzzle);
  if (slot->page)
    return slot;
  slot->page = ay_page_new(puzzle, self->progress, G_LIST_MODEL(self->work), slot->shown);
  if (g_set_object(&slot->shown, ay_page_get_document(slot->page)))
    ay_document_mark_shown(slot->shown);
  watch(self, slot->shown);
  g_signal_connect_object(slot->page, "switched", G_CALLBACK(page_switched_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(slot->page, "progressed", G_CALLBACK(ay_autosave_write_progress), self->autosave,
                          G_CONNECT_SWAPPED);
  return slot;
}

static void move(AyWorkspace *self, AyPage *page, AyLessonDocument *edited) {
  if (page == self->page && edited == self->edited)
    return;
  self->page = page;
  self->edited = edited;
  g_signal_emit(self, moved_signal, 0);
}

void ay_workspace_go_to(AyWorkspace *self, const AyPuzzle *puzzle) {
  Slot *slot = puzzle ? open_slot(self, puzzle) : NULL;
  if (slot)
    refresh_followed(slot);
  move(self, slot ? slot->page : NULL, NULL);
}

void ay_workspace_go_to_mode(AyWorkspace *self, const AyPuzzle *puzzle, AyMode mode) {
  g_return_if_fail(puzzle);
  ay_page_set_mode(open_slot(self, puzzle)->page, mode);
  ay_workspace_go_to(self, puzzle);
}

AyLessonDocument *ay_workspace_get_edited(AyWorkspace *self) {
  return self->edited;
}

AyLessonDocument *ay_workspace_find_lesson(AyWorkspace *self) {
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->work)); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(G_LIST_MODEL(self->work), i);
    if (AY_IS_LESSON_DOCUMENT(document))
      return AY_LESSON_DOCUMENT(document);
  }
  return NULL;
}

void ay_workspace_show(AyWorkspace *self, AyDocument *document) {
  if (AY_IS_LESSON_DOCUMENT(document)) {
    bring_to_front(self, document);
    move(self, NULL, AY_LESSON_DOCUMENT(document));
    return;
  }
  const AyPuzzle *puzzle = ay_document_get_record(document)->puzzle;
  AyMatch *match = ay_page_peek_match(open_slot(self, puzzle)->page, AY_MODE_EXPLORE);
  ay_match_set_history(match, ay_document_get_history(document), FALSE);
  ay_workspace_go_to_mode(self, puzzle, AY_MODE_EXPLORE);
}

void ay_workspace_follow_built_in(AyWorkspace *self, AyLesson *lesson) {
  g_return_if_fail(lesson->is_built_in);
  const AyPuzzle *puzzle = ay_lesson_puzzle(lesson);
  ay_lesson_run_open(ay_page_get_lesson(open_slot(self, puzzle)->page), lesson);
  ay_workspace_go_to_mode(self, puzzle, AY_MODE_LESSON);
}

/* Its page lets go of it, and so of all the solving that it asked for. */
static void stop_following(AyWorkspace *self, AyLessonDocument *lesson, const Slot *but_on) {
  for (guint i = 0; i < ay_registry_count(); i++) {
    Slot *slot = &self->slots[i];
    if (slot == but_on || slot->followed != lesson)
      continue;
    slot->followed = NULL;
    ay_lesson_run_replace_own(ay_page_peek_lesson(slot->page), NULL);
  }
}

static void start_following(AyWorkspace *self, AyLessonDocument *document, gboolean is_trial) {
  bring_to_front(self, AY_DOCUMENT(document));
  AyLesson *lesson = ay_lesson_document_read(document);
  const AyPuzzle *puzzle = ay_lesson_puzzle(lesson);
  Slot *slot = open_slot(self, puzzle);
  stop_following(self, document, slot);
  slot->followed = document;
  ay_text_set(&slot->followed_text, ay_lesson_document_get_text(document));
  if (is_trial)
    ay_lesson_run_try(ay_page_get_lesson(slot->page), lesson,
                      MIN(ay_lesson_document_get_place(document), lesson->count - 1));
  else
    ay_lesson_run_open(ay_page_get_lesson(slot->page), lesson);
  ay_workspace_go_to_mode(self, puzzle, AY_MODE_LESSON);
}

AyLesson *ay_workspace_read_lesson(AyWorkspace *self) {
  AyPage *page = ay_workspace_get_page(self);
  const AyLessonRun *run = page ? ay_run_as_lesson(ay_page_get_run(page)) : NULL;
  if (run)
    return ay_lesson_copy(ay_lesson_run_get_lesson(run));
  return ay_workspace_get_edited(self) ? ay_lesson_document_read(ay_workspace_get_edited(self)) : NULL;
}

void ay_workspace_follow(AyWorkspace *self, AyLessonDocument *lesson) {
  start_following(self, lesson, FALSE);
}

void ay_workspace_try(AyWorkspace *self, AyLessonDocument *lesson) {
  start_following(self, lesson, TRUE);
}

AyLessonDocument *ay_workspace_get_followed(AyWorkspace *self) {
  const AyLessonRun *run = self->page ? ay_run_as_lesson(ay_page_get_run(self->page)) : NULL;
  if (!run || ay_lesson_run_get_lesson(run)->is_built_in)
    return NULL;
  return slot_for(self, ay_page_get_puzzle(self->page))->followed;
}

AyDocument *ay_workspace_get_subject(AyWorkspace *self) {
  AyDocument *current = ay_workspace_get_current(self);
  AyLessonDocument *followed = ay_workspace_get_followed(self);
  return followed && !ay_document_is_kept(current) ? AY_DOCUMENT(followed) : current;
}

/* The page goes back to the work that it showed before. */
static void show_earlier_work(AyWorkspace *self, AyMatch *match) {
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->work)); i++) {
    g_autoptr(AyDocument) other = g_list_model_get_item(G_LIST_MODEL(self->work), i);
    const AyRecord *record = ay_document_get_record(other);
    if (record && record->puzzle == ay_match_get_position(match)->puzzle) {
      ay_match_set_history(match, ay_document_get_history(other), FALSE);
      return;
    }
  }
  ay_match_open_example(match, NULL, NULL);
}

/* The step stays where it is, without what was written on it. */
static void show_bare_position(AyMatch *match) {
  g_autoptr(AyHistory) bare =
      ay_history_new(ay_record_new(ay_match_get_position(match)), AY_ORIGIN_LESSON, NULL);
  ay_history_set_lesson_step(bare, ay_history_get_lesson_step(ay_match_get_history(match)));
  ay_match_set_history(match, bare, FALSE);
}

static void take_off_pages(AyWorkspace *self, AyDocument *game) {
  AY_EVENT;
  if (is_shown(self, game)) {
    AyPage *page = open_slot(self, ay_document_get_record(game)->puzzle)->page;
    show_earlier_work(self, ay_page_peek_match(page, AY_MODE_EXPLORE));
  }
  for (guint i = 0; i < ay_registry_count(); i++)
    for (AyMode mode = AY_MODE_LESSON; self->slots[i].page && mode < AY_MODE_COUNT; mode++)
      if (ay_page_peek_document(self->slots[i].page, mode) == game)
        show_bare_position(ay_page_peek_match(self->slots[i].page, mode));
}

/* Until the pages have let go of it, they may hand it back. */
static void let_go(AyWorkspace *self, AyDocument *document) {
  g_signal_handlers_disconnect_by_data(document, self);
  g_hash_table_remove(self->watched, document);
  list_as_work(self, document, FALSE);
}

void ay_workspace_close(AyWorkspace *self, AyDocument *document) {
  g_autoptr(AyDocument) held = g_object_ref(document);
  let_go(self, held);
  if (AY_DOCUMENT(self->edited) == held)
    ay_workspace_go_to(self, NULL);
  if (AY_IS_LESSON_DOCUMENT(held))
    stop_following(self, AY_LESSON_DOCUMENT(held), NULL);
  else
    take_off_pages(self, held);
  let_go(self, held);

  ay_autosave_delete(self->autosave, held);
  g_signal_emit(self, closed_signal, 0);
  update_problem(self);
  flush_when_saved(self);
}

AyProgress *ay_workspace_get_progress(AyWorkspace *self) {
  return self->progress;
}

void ay_workspace_classes_changed(AyWorkspace *self, gboolean switched) {
  for (guint i = 0; switched && i < ay_registry_count(); i++)
    if (self->slots[i].page && ay_page_peek_lesson(self->slots[i].page))
      ay_lesson_run_resume(ay_page_peek_lesson(self->slots[i].page));
  ay_autosave_write_progress(self->autosave);
  g_signal_emit(self, classes_changed_signal, 0);
}

static int compare_shown(gconstpointer a, gconstpointer b) {
  const gint64 one = ay_document_get_shown(*(AyDocument *const *)a),
               other = ay_document_get_shown(*(AyDocument *const *)b);
  return (one < other) - (one > other);
}

static void loaded_cb(GObject *autosave, GAsyncResult *result, gpointer data) {
  g_autoptr(GTask) task = data;
  AyWorkspace *self = g_task_get_source_object(task);
  g_autofree char *complaints = NULL;
  g_autoptr(GPtrArray) documents = ay_autosave_load_finish(AY_AUTOSAVE(autosave), result, &complaints);
  g_ptr_array_sort(documents, compare_shown);
  for (guint i = 0; i < documents->len; i++) {
    AyDocument *document = documents->pdata[i];
    const AyRecord *record = ay_document_get_record(document);
    Slot *slot = record ? slot_for(self, record->puzzle) : NULL;
    if (slot && !slot->shown && ay_document_get_shown(document))
      slot->shown = g_object_ref(document);
    if (ay_document_is_kept(document))
      g_list_store_append(self->work, document);
    watch(self, document);
  }
  g_hash_table_foreach_remove(self->watched, forget_if_unused, self);
  if (complaints)
    g_task_return_new_error(task, AY_ERROR, AY_ERROR_FAILED, "%s", complaints);
  else
    g_task_return_boolean(task, TRUE);
}

void ay_workspace_load_async(AyWorkspace *self, GAsyncReadyCallback callback, gpointer data) {
  ay_autosave_load_async(self->autosave, loaded_cb, g_task_new(self, NULL, callback, data));
}

gboolean ay_workspace_load_finish(AyWorkspace *self, GAsyncResult *result, GError **error) {
  return g_task_propagate_boolean(G_TASK(result), error);
}

AyWorkspace *ay_workspace_new(const char *folder) {
  AyWorkspace *self = g_object_new(AY_TYPE_WORKSPACE, NULL);
  self->autosave = ay_autosave_new(folder, self->progress);
  g_signal_connect_object(self->autosave, "notify::problem", G_CALLBACK(update_problem), self,
                          G_CONNECT_SWAPPED);
  return self;
}

static void ay_workspace_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_string(value, AY_WORKSPACE(object)->problem);
}

static void ay_workspace_finalize(GObject *object) {
  AyWorkspace *self = AY_WORKSPACE(object);
  for (guint i = 0; i < ay_registry_count(); i++) {
    g_clear_object(&self->slots[i].page);
    g_clear_object(&self->slots[i].shown);
    g_free(self->slots[i].followed_text);
  }
  g_object_unref(self->autosave);
  g_object_unref(self->work);
  g_hash_table_unref(self->watched);
  g_ptr_array_unref(self->flushes);
  g_key_file_unref(self->progress);

  g_free(self->problem);
  g_free(self->slots);
  G_OBJECT_CLASS(ay_workspace_parent_class)->finalize(object);
}

static void ay_workspace_class_init(AyWorkspaceClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_workspace_get_property;
  object_class->finalize = ay_workspace_finalize;
  g_object_class_install_property(object_class, PROP_PROBLEM, ay_text_property("problem", AY_READABLE));
  closed_signal = ay_plain_signal("closed", AY_TYPE_WORKSPACE);
  classes_changed_signal = ay_plain_signal("classes-changed", AY_TYPE_WORKSPACE);
  moved_signal = ay_plain_signal("moved", AY_TYPE_WORKSPACE);
}

static void ay_workspace_init(AyWorkspace *self) {
  self->slots = g_new0(Slot, ay_registry_count());
  self->work = g_list_store_new(AY_TYPE_DOCUMENT);
  self->watched = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
  self->flushes = g_ptr_array_new();
  self->progress = ay_progress_new();
}
