#include "app/model/shelf.h"

#include "app/model/signal.h"
#include "app/model/store.h"
#include "core/link.h"
#include "core/record-file.h"
#include "puzzles/registry.h"

#define PROGRESS_FILE "progress.ini"

enum {
  AUTOSAVE_MS = 800
};

typedef struct {
  AyPage page;
  AyShelf *shelf;
  AyTutor *tutors[AY_MODE_COUNT];
  char *kept_text; /* the document as it was opened or saved, which needs no keeping */
  gboolean unwritten;
  AyRecord *before_afresh;
} Slot;

struct _AyShelf {
  GObject parent_instance;
  Slot *slots;
  AyStore *store;
  AyProgress *progress; /* read when it is first needed */
  gboolean progress_unwritten;
  char *progress_before_afresh;
  guint autosave_id;
};

G_DEFINE_FINAL_TYPE(AyShelf, ay_shelf, G_TYPE_OBJECT)

static guint message_signal;

static AySession *session_of(const Slot *slot) {
  return ay_view_session(slot->page.view);
}
static char *autosave_name(const Slot *slot) {
  return g_strdup_printf("autosave/%s." AY_DOCUMENT_ENDING, slot->page.puzzle->id);
}

static gboolean autosave_cb(gpointer data) {
  AyShelf *self = data;
  const gboolean again = ay_store_has_failed(self->store);
  for (guint i = 0; i < ay_registry_count(); i++) {
    Slot *slot = &self->slots[i];
    if (!slot->page.view || !(slot->unwritten || again))
      continue;
    g_autofree char *name = autosave_name(slot);
    ay_store_write(self->store, name, ay_record_format(ay_session_document(session_of(slot))));
    slot->unwritten = FALSE;
  }
  if (self->progress && (self->progress_unwritten || again))
    ay_store_write(self->store, PROGRESS_FILE, ay_progress_format(self->progress));
  self->progress_unwritten = FALSE;
  self->autosave_id = 0;
  return G_SOURCE_REMOVE;
}

static void autosave_soon(AyShelf *self) {
  if (!self->autosave_id)
    self->autosave_id = g_timeout_add(AUTOSAVE_MS, autosave_cb, self);
}

static void page_changed_cb(Slot *slot) {
  slot->unwritten = TRUE;
  autosave_soon(slot->shelf);
}

static void progress_changed_cb(AyShelf *self) {
  self->progress_unwritten = TRUE;
  autosave_soon(self);
}

static gboolean restore_page(const char *text, gpointer data, GError **error) {
  const Slot *slot = data;
  g_autoptr(AyRecord) document = ay_record_parse(text, ay_registry_find, error);
  if (!document || !ay_position_fits_screen(ay_record_position(document), error))
    return FALSE;
  if (document->puzzle != slot->page.puzzle)
    return ay_refuse(error, _("The document is damaged at “%s”"), "Puzzle");
  ay_session_begin(session_of(slot), g_steal_pointer(&document), FALSE);
  return TRUE;
}

AyPage *ay_shelf_page(AyShelf *self, const AyPuzzle *puzzle) {
  Slot *slot = &self->slots[ay_registry_index(puzzle)];
  if (!slot->page.view) {
    g_autoptr(AySession) session = ay_session_new(puzzle);
    *slot = (Slot){{puzzle, AY_MODE_EXPLORE, ay_view_new(session)},
                   self,
                   .kept_text = ay_record_format(ay_session_document(session))};
    g_autofree char *name = autosave_name(slot);
    ay_store_read(self->store, name, restore_page, slot);
    g_signal_connect_swapped(session, "changed", G_CALLBACK(page_changed_cb), slot);
  }
  return &slot->page;
}

static gboolean restore_progress(const char *text, gpointer data, GError **error) {
  return ay_progress_load(data, text, error);
}

static AyProgress *progress_of(AyShelf *self) {
  if (!self->progress) {
    self->progress = ay_progress_new();
    ay_store_read(self->store, PROGRESS_FILE, restore_progress, self->progress);
  }
  return self->progress;
}

AyTutor *ay_shelf_tutor(AyShelf *self, AyPage *page) {
  AyTutor **tutor = &((Slot *)page)->tutors[page->mode];
  if (!*tutor && page->mode == AY_MODE_PRACTICE)
    *tutor = ay_tutor_new_for_practice(page->puzzle);
  if (!*tutor && page->mode == AY_MODE_LESSON) {
    *tutor = ay_tutor_new_for_lessons(page->puzzle, progress_of(self));
    if (*tutor)
      ay_listen(*tutor, "changed", progress_changed_cb, self);
  }
  return *tutor;
}

AyView *ay_shelf_view(AyShelf *self, AyPage *page) {
  AyTutor *tutor = ay_shelf_tutor(self, page);
  return tutor ? ay_tutor_view(tutor) : page->view;
}

static void remember_as_kept(Slot *slot, GFile *file) {
  g_free(slot->kept_text);
  slot->kept_text = ay_record_format(ay_session_document(session_of(slot)));
  g_set_object(&slot->page.file, file);
}

static GFile *keep_unsaved(AyShelf *self, const Slot *slot) {
  g_autofree char *text = ay_record_format(ay_session_document(session_of(slot)));
  if (g_str_equal(text, slot->kept_text))
    return NULL;
  /* Named by its content, so that the same work is kept once. */
  g_autofree char *sum = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);
  g_autofree char *name = g_strdup_printf("replaced/%s-%.8s." AY_DOCUMENT_ENDING, slot->page.puzzle->id, sum);
  g_autofree char *path = ay_store_path(name);
  ay_store_write(self->store, name, g_steal_pointer(&text));
  return g_file_new_for_path(path);
}

GFile *ay_shelf_open(AyShelf *self, AyRecord *document, GFile *file) {
  Slot *slot = (Slot *)ay_shelf_page(self, document->puzzle);
  GFile *replaced = keep_unsaved(self, slot);
  slot->page.mode = AY_MODE_EXPLORE;
  ay_session_open(session_of(slot), document, FALSE);
  remember_as_kept(slot, file);
  return replaced;
}

gboolean ay_shelf_save(AyShelf *self, AyPage *page, GFile *file, GError **error) {
  g_autofree char *text = ay_record_format(ay_session_document(ay_view_session(ay_shelf_view(self, page))));
  if (!ay_file_save(g_file_peek_path(file), text, -1, error))
    return FALSE;
  if (page->mode == AY_MODE_EXPLORE)
    remember_as_kept((Slot *)page, file);
  return TRUE;
}

static void resume_tutors(AyShelf *self) {
  for (guint i = 0; i < ay_registry_count(); i++)
    if (self->slots[i].tutors[AY_MODE_LESSON])
      ay_tutor_resume(self->slots[i].tutors[AY_MODE_LESSON]);
  progress_changed_cb(self);
}

void ay_shelf_start_afresh(AyShelf *self) {
  for (guint i = 0; i < ay_registry_count(); i++) {
    Slot *slot = (Slot *)ay_shelf_page(self, ay_registry_get(i)->puzzle);
    g_autoptr(AyPosition) start = ay_position_from_query(slot->page.puzzle, "", NULL);
    g_autoptr(GFile) replaced = keep_unsaved(self, slot);
    g_clear_pointer(&slot->before_afresh, ay_record_free);
    slot->before_afresh = ay_record_copy(ay_session_document(session_of(slot)));
    ay_view_set_show(slot->page.view, AY_SHOW_NOTHING);
    ay_session_open(session_of(slot), ay_record_new(start), FALSE);
    remember_as_kept(slot, NULL);
  }
  g_free(self->progress_before_afresh);
  self->progress_before_afresh = ay_progress_format(progress_of(self));
  ay_progress_reset(self->progress);
  resume_tutors(self);
}

gboolean ay_shelf_can_undo_start_afresh(AyShelf *self) {
  return self->progress_before_afresh != NULL;
}

void ay_shelf_undo_start_afresh(AyShelf *self) {
  g_autofree char *progress = g_steal_pointer(&self->progress_before_afresh);
  if (!progress)
    return;
  for (guint i = 0; i < ay_registry_count(); i++)
    ay_session_open(session_of(&self->slots[i]), g_steal_pointer(&self->slots[i].before_afresh), FALSE);
  ay_progress_load(self->progress, progress, NULL);
  resume_tutors(self);
}

AyShelf *ay_shelf_new(void) {
  return g_object_new(AY_TYPE_SHELF, NULL);
}

static void clear_slot(Slot *slot) {
  if (!slot->page.view)
    return;
  g_signal_handlers_disconnect_by_data(session_of(slot), slot);
  for (int mode = 0; mode < AY_MODE_COUNT; mode++)
    g_clear_object(&slot->tutors[mode]);
  g_clear_object(&slot->page.view);
  g_clear_object(&slot->page.file);
  g_clear_pointer(&slot->before_afresh, ay_record_free);
  g_free(slot->kept_text);
}

void ay_shelf_close(AyShelf *self) {
  g_clear_handle_id(&self->autosave_id, g_source_remove);
  autosave_cb(self);
  g_clear_pointer(&self->store, ay_store_free);
  for (guint i = 0; i < ay_registry_count(); i++)
    clear_slot(&self->slots[i]);
}

static void ay_shelf_finalize(GObject *object) {
  AyShelf *self = AY_SHELF(object);
  g_clear_pointer(&self->progress, g_key_file_unref);
  g_free(self->progress_before_afresh);
  g_free(self->slots);
  G_OBJECT_CLASS(ay_shelf_parent_class)->finalize(object);
}

static void ay_shelf_class_init(AyShelfClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_shelf_finalize;
  message_signal = g_signal_new("message", AY_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                                1, G_TYPE_STRING);
}

static void complain(gpointer self, const char *message) {
  g_signal_emit(self, message_signal, 0, message);
}

static void ay_shelf_init(AyShelf *self) {
  self->slots = g_new0(Slot, ay_registry_count());
  self->store = ay_store_new(complain, self);
}
