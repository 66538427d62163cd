#include "session/workspace.h"

#include "puzzles/registry.h"
#include "session/autosave.h"
#include "session/properties.h"

typedef struct {
  AyPage *page;      /* made when it is first needed */
  AyDocument *shown; /* for exploring; it may be known before the page is made */

} Slot;

struct _AyWorkspace {
  GObject parent_instance;
  Slot *slots; /* one for each puzzle */
  AyPage *page;
  GListStore *work;
  GHashTable *watched; /* the documents that are open, or in a lesson */
  AyAutosave *autosave;
  AyProgress *progress;
  AyDocument *edited; /* one of `work` */
  char *problem;
  GPtrArray *flushes; /* of GTask, which wait for saves to end */
};

G_DEFINE_FINAL_TYPE(AyWorkspace, ay_workspace, G_TYPE_OBJECT)

enum {
  PROP_PAGE = 1,
  PROP_WORK,
  PROP_PROBLEM,
  PROP_COUNT
};

static GParamSpec *properties[PROP_COUNT];

GListModel *ay_workspace_get_work(AyWorkspace *self) {
  return G_LIST_MODEL(self->work);
}
AyPage *ay_workspace_get_page(AyWorkspace *self) {
  return self->page;
}

AyDocument *ay_workspace_get_shown(AyWorkspace *self, const AyPuzzle *puzzle) {
  return self->slots[ay_registry_index(puzzle)].shown;
}

static Slot *slot_of(AyWorkspace *self, AyDocument *document) {
  return &self->slots[ay_registry_index(ay_document_get_record(document)->puzzle)];
}

static AySession *session_of(const Slot *slot, AyMode mode) {
  AyView *view = slot->page ? ay_page_peek_view(slot->page, mode) : NULL;
  return view ? ay_view_get_session(view) : NULL;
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

AyDocument *ay_workspace_get_troubled(AyWorkspace *self) {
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

static void update_problem(AyWorkspace *self) {
  AyDocument *troubled = ay_workspace_get_troubled(self);
  const char *cause = ay_autosave_get_problem(self->autosave);
  g_autofree char *name = troubled ? ay_document_dup_name(troubled) : NULL;
  g_autofree char *problem =
      troubled ? g_strdup_printf(_("“%s” could not be saved: %s"), name, ay_document_get_problem(troubled))
      : cause  ? g_strdup_printf(_("Your work cannot be saved automatically. %s"), cause)
               : NULL;
  if (ay_text_set(&self->problem, problem))
    g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PROBLEM]);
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

static void document_changed_cb(AyWorkspace *self, GParamSpec *property, AyDocument *document) {
  list_as_work(self, document, ay_document_is_kept(document));
  if (ay_document_is_kept(document) || document == slot_of(self, document)->shown)
    ay_autosave_write(self->autosave, document);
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
  g_signal_connect_object(document, "notify::kept", G_CALLBACK(document_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "notify::saving", G_CALLBACK(document_saved_cb), self, G_CONNECT_SWAPPED);
}

void ay_workspace_adopt(AyWorkspace *self, AyDocument *document) {
  watch(self, document);
  document_changed_cb(self, NULL, document);
}

static gboolean is_in_use(AyWorkspace *self, AyDocument *document) {
  const Slot *slot = slot_of(self, document);
  for (AyMode mode = AY_MODE_LESSON; mode < AY_MODE_COUNT; mode++)
    if (session_of(slot, mode) && ay_session_get_document(session_of(slot, mode)) == document)
      return TRUE;
  return document == slot->shown;
}

/* A document that is being saved is about to be kept. */
static gboolean forget_if_unused(gpointer document, gpointer value, gpointer data) {
  AyWorkspace *self = data;
  if (ay_document_is_kept(document) || ay_document_is_saving(document) || is_in_use(self, document))
    return FALSE;
  g_signal_handlers_disconnect_by_data(document, self);
  if (ay_document_get_shown(document))
    ay_autosave_delete(self->autosave, document);
  return TRUE;
}

static void session_switched_cb(AyWorkspace *self, GParamSpec *property, AySession *session) {
  AyDocument *document = ay_session_get_document(session);
  Slot *slot = slot_of(self, document);
  watch(self, document);
  if (session == session_of(slot, AY_MODE_EXPLORE) && g_set_object(&slot->shown, document)) {
    ay_document_mark_shown(document);
    list_as_work(self, document, FALSE); /* so that it comes back at the front */
    document_changed_cb(self, NULL, document);
  }
  g_hash_table_foreach_remove(self->watched, forget_if_unused, self);
  update_problem(self);
}

static void watch_session(AyWorkspace *self, AySession *session) {
  g_signal_handlers_disconnect_by_data(session, self);
  g_signal_connect_object(session, "notify::document", G_CALLBACK(session_switched_cb), self,
                          G_CONNECT_SWAPPED);
  watch(self, ay_session_get_document(session));
}

static void player_switched_cb(AyWorkspace *self, GParamSpec *property, AyPage *page) {
  AyLessonPlayer *player = ay_page_get_player(page);
  watch_session(self, ay_view_get_session(ay_page_get_view(page)));
  if (!player)
    return;
  g_signal_handlers_disconnect_by_data(player, self->autosave);
  g_signal_connect_object(player, "progressed", G_CALLBACK(ay_autosave_write_progress), self->autosave,
                          G_CONNECT_SWAPPED);
}

static Slot *open_slot(AyWorkspace *self, const AyPuzzle *puzzle) {
  Slot *slot = &self->slots[ay_registry_index(puzzle)];
  if (slot->page)
    return slot;
  slot->page = ay_page_new(puzzle, self->progress, G_LIST_MODEL(self->work));
  AySession *session = session_of(slot, AY_MODE_EXPLORE);
  if (slot->shown) {
    ay_session_set_document(session, slot->shown, FALSE);
  } else {
    slot->shown = g_object_ref(ay_session_get_document(session));
    ay_document_mark_shown(slot->shown);
  }
  watch_session(self, session);
  g_signal_connect_object(slot->page, "notify::view", G_CALLBACK(player_switched_cb), self,
                          G_CONNECT_SWAPPED);
  return slot;
}

void ay_workspace_go_to(AyWorkspace *self, const AyPuzzle *puzzle) {
  AyPage *page = puzzle ? open_slot(self, puzzle)->page : NULL;
  if (page == self->page && !self->edited)
    return;
  self->edited = NULL;
  self->page = page;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PAGE]);
}

AyDocument *ay_workspace_get_edited(AyWorkspace *self) {
  return self->edited;
}

AyDocument *ay_workspace_find_lesson(AyWorkspace *self) {
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->work)); i++) {
    g_autoptr(AyDocument) document = g_list_model_get_item(G_LIST_MODEL(self->work), i);
    if (ay_document_is_lesson(document))
      return document;
  }
  return NULL;
}

static void edit(AyWorkspace *self, AyDocument *lesson) {
  watch(self, lesson);
  ay_document_mark_shown(lesson);
  list_as_work(self, lesson, FALSE);
  document_changed_cb(self, NULL, lesson);
  self->edited = lesson;
  self->page = NULL;
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_PAGE]);
}

void ay_workspace_show(AyWorkspace *self, AyDocument *document) {
  if (ay_document_is_lesson(document)) {
    edit(self, document);
    return;
  }
  const AyPuzzle *puzzle = ay_document_get_record(document)->puzzle;
  const Slot *slot = open_slot(self, puzzle);
  ay_session_set_document(session_of(slot, AY_MODE_EXPLORE), document, FALSE);
  ay_page_set_mode(slot->page, AY_MODE_EXPLORE);
  ay_workspace_go_to(self, puzzle);
}

/* The page goes back to the work that it showed before. */
static void replace_shown(AyWorkspace *self, const Slot *slot) {
  AySession *session = session_of(slot, AY_MODE_EXPLORE);
  for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(self->work)); i++) {
    g_autoptr(AyDocument) other = g_list_model_get_item(G_LIST_MODEL(self->work), i);
    if (slot_of(self, other) == slot && !ay_document_is_lesson(other)) {
      ay_session_set_document(session, other, FALSE);
      return;
    }
  }
  ay_session_open_example(session, NULL, NULL);
}

void ay_workspace_follow(AyWorkspace *self, AyLesson *lesson) {
  ay_workspace_go_to(self, ay_lesson_step_puzzle(lesson->steps));
  ay_page_set_mode(ay_workspace_get_page(self), AY_MODE_LESSON);
  ay_lesson_player_open(ay_page_get_player(ay_workspace_get_page(self)), lesson);
}

void ay_workspace_close(AyWorkspace *self, AyDocument *document) {
  g_autoptr(AyDocument) held = g_object_ref(document);
  Slot *slot = open_slot(self, ay_document_get_record(document)->puzzle);
  g_signal_handlers_disconnect_by_data(document, self);
  g_hash_table_remove(self->watched, document);
  list_as_work(self, document, FALSE);
  if (self->edited == document)
    ay_workspace_go_to(self, NULL);
  if (slot->shown == document)
    replace_shown(self, slot);
  for (AyMode mode = AY_MODE_LESSON; mode < AY_MODE_COUNT; mode++) {
    AySession *session = session_of(slot, mode);
    if (session && ay_session_get_document(session) == document) {
      g_autoptr(AyDocument) plain =
          ay_document_new(ay_record_new(ay_session_get_position(session)), AY_ORIGIN_LESSON, NULL);
      ay_document_set_step(plain, ay_document_get_step(document));
      ay_session_set_document(session, plain, FALSE);
    }
  }
  ay_autosave_delete(self->autosave, document);
  g_object_notify_by_pspec(G_OBJECT(self), properties[PROP_WORK]);
  update_problem(self);
  flush_when_saved(self);
}

AyProgress *ay_workspace_get_progress(AyWorkspace *self) {
  return self->progress;
}

void ay_workspace_classes_changed(AyWorkspace *self, gboolean switched) {
  for (guint i = 0; switched && i < ay_registry_count(); i++)
    if (self->slots[i].page)
      ay_page_resume_lesson(self->slots[i].page);
  ay_autosave_write_progress(self->autosave);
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
    if (!slot_of(self, document)->shown && ay_document_get_shown(document) &&
        !ay_document_is_lesson(document))
      slot_of(self, document)->shown = g_object_ref(document);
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
  AyWorkspace *self = AY_WORKSPACE(object);
  if (id == PROP_PROBLEM)
    g_value_set_string(value, self->problem);
  else
    g_value_set_object(value, id == PROP_PAGE ? (gpointer)self->page : (gpointer)self->work);
}

static void ay_workspace_finalize(GObject *object) {
  AyWorkspace *self = AY_WORKSPACE(object);
  for (guint i = 0; i < ay_registry_count(); i++) {
    g_clear_object(&self->slots[i].page);
    g_clear_object(&self->slots[i].shown);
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
  properties[PROP_PAGE] = ay_object_property("page", AY_TYPE_PAGE, AY_READABLE);
  properties[PROP_WORK] = ay_object_property("work", G_TYPE_LIST_MODEL, AY_READABLE);
  properties[PROP_PROBLEM] = ay_text_property("problem", AY_READABLE);
  g_object_class_install_properties(object_class, PROP_COUNT, properties);
}

static void ay_workspace_init(AyWorkspace *self) {
  self->slots = g_new0(Slot, ay_registry_count());
  self->work = g_list_store_new(AY_TYPE_DOCUMENT);
  self->watched = g_hash_table_new_full(NULL, NULL, g_object_unref, NULL);
  self->flushes = g_ptr_array_new();
  self->progress = ay_progress_new();
}
