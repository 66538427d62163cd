#include "session/storage.h"

#include "core/native/file.h"
#include "core/native/folder-lock.h"
#include "core/record-file.h"
#include "session/game-document.h"
#include "session/lesson-document.h"
#include "session/old-formats.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define ENDING "." AY_DOCUMENT_ENDING
#define PROGRESS_FILE "progress.ini"
#define SIDE_PROGRESS_FILE "progress-1.ini" /* while a later version has the other */

enum {
  LOCK_TRIES = 100,
  LOCK_PAUSE_MICROSECONDS = 50000,
  MOST_LOGINS = 1000
};

struct AyStorage {
  char *folder;
  char *drafts; /* this process's folder, or the one that it failed to lock */
  int lock;     /* below 0 without one */
};

AyStorage *ay_storage_new(const char *folder) {
  AyStorage *self = g_new(AyStorage, 1);
  *self = (AyStorage){g_strdup(folder), NULL, -1};
  return self;
}

void ay_storage_free(AyStorage *self) {
  if (self->lock >= 0)
    close(self->lock);
  g_free(self->folder);
  g_free(self->drafts);
  g_free(self);
}

static gboolean fail(GError **error, const char *folder) {
  const int cause = errno;
  g_autofree char *name = g_filename_display_name(folder);
  g_set_error(error, G_FILE_ERROR, g_file_error_from_errno(cause), "%s: %s", name, g_strerror(cause));
  return FALSE;
}

static char *numbered_folder(const AyStorage *self, int number) {
  return g_strdup_printf("%s/drafts/%d", self->folder, number);
}

static gboolean claim_folder(AyStorage *self, GError **error) {
  for (int number = 1; self->lock < 0; number++) {
    g_free(self->drafts);
    self->drafts = numbered_folder(self, number);
    self->lock = ay_folder_try_lock(self->drafts);
    if (self->lock == AY_FOLDER_LOCK_FAILED || (self->lock < 0 && number == MOST_LOGINS))
      return fail(error, self->folder);
  }
  return TRUE;
}

static char *draft_path(const AyStorage *self, const char *id) {
  return g_strconcat(self->drafts, "/", id, ENDING, NULL);
}

static gboolean write_whole(const char *path, const char *text, GError **error) {
  return ay_path_replace(path, text, strlen(text), S_IRUSR | S_IWUSR, error);
}

gboolean ay_storage_write_draft(AyStorage *self, const char *id, const char *text, GError **error) {
  if (!claim_folder(self, error))
    return FALSE;
  g_autofree char *path = draft_path(self, id);
  if (text)
    return write_whole(path, text, error);
  return g_unlink(path) == 0 || errno == ENOENT || fail(error, self->folder);
}

/* Another app holds it only for as long as one write takes. A share refuses to wait, so this does. */
static int lock_progress(const AyStorage *self) {
  int lock = ay_folder_try_lock(self->folder);
  for (int tries = 1; lock == AY_FOLDER_IS_LOCKED && tries < LOCK_TRIES; tries++) {
    g_usleep(LOCK_PAUSE_MICROSECONDS);
    lock = ay_folder_try_lock(self->folder);
  }
  return lock;
}

static gboolean load_progress(const char *path, AyProgress *progress, GError **error) {
  g_autofree char *text = NULL;
  return g_file_get_contents(path, &text, NULL, error) && ay_progress_load(progress, text, error);
}

static gboolean is_missing(const GError *error) {
  return g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT);
}

/* Loads the progress that this version may change, and gives the path of its file. */
static char *load_own_progress(const AyStorage *self, AyProgress *progress, GError **error) {
  g_autofree char *path = g_build_filename(self->folder, PROGRESS_FILE, NULL);
  if (load_progress(path, progress, error) || !g_error_matches(*error, AY_ERROR, AY_ERROR_NEWER))
    return g_steal_pointer(&path);
  g_clear_error(error);
  char *beside = g_build_filename(self->folder, SIDE_PROGRESS_FILE, NULL);
  load_progress(beside, progress, error);
  return beside;
}

static gboolean merge_progress(const AyStorage *self, const char *before, const char *after, GError **error) {
  g_autoptr(GKeyFile) merged = ay_progress_new();
  g_autoptr(GKeyFile) old = ay_progress_new();
  g_autoptr(GKeyFile) now = ay_progress_new();
  g_autoptr(GError) unread = NULL;
  g_autofree char *path = load_own_progress(self, merged, &unread);
  /* What cannot be read just now may hold other apps' votes. */
  if (unread && unread->domain == G_FILE_ERROR && !is_missing(unread)) {
    g_propagate_error(error, g_steal_pointer(&unread));
    return FALSE;
  }
  if (!unread)
    ay_progress_load(old, before, NULL);
  ay_progress_load(now, after, NULL);
  ay_progress_merge(merged, old, now);
  g_autofree char *text = ay_progress_format(merged);
  return write_whole(path, text, error);
}

gboolean ay_storage_write_progress(AyStorage *self, const char *before, const char *after, GError **error) {
  const int lock = lock_progress(self);
  if (lock < 0)
    return fail(error, self->folder);
  const gboolean written = merge_progress(self, before, after, error);
  close(lock);
  return written;
}

static GPtrArray *list_documents(const char *folder) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));)
    if (g_str_has_suffix(name, ENDING))
      g_ptr_array_add(paths, g_build_filename(folder, name, NULL));
  return paths;
}

/* Moves a folder's drafts into ours. Those that cannot be moved are added to `left`, to be read in place. */
static void take_over(const AyStorage *self, const char *folder, GPtrArray *left) {
  g_autoptr(GPtrArray) paths = list_documents(folder);
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *id = g_uuid_string_random(), *path = draft_path(self, id);
    if (self->lock < 0 || (g_rename(paths->pdata[i], path) != 0 && errno != ENOENT))
      g_ptr_array_add(left, g_strdup(paths->pdata[i]));
  }
}

static GPtrArray *gather_drafts(AyStorage *self) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autofree char *released = g_build_filename(self->folder, AY_OLD_DRAFTS_FOLDER, NULL);
  claim_folder(self, NULL);
  take_over(self, released, paths);
  for (int number = 1; self->lock >= 0; number++) {
    g_autofree char *folder = numbered_folder(self, number);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
      break;
    const int lock = g_str_equal(folder, self->drafts) ? -1 : ay_folder_try_lock(folder);
    if (lock >= 0) {
      take_over(self, folder, paths);
      close(lock);
    }
  }
  g_ptr_array_extend_and_steal(paths, list_documents(self->drafts));
  return paths;
}

static GString *start_complaint(GString *complaints) {
  return complaints->len ? g_string_append(complaints, "\n\n") : complaints;
}

static void set_aside(const char *path, const GError *error, GString *complaints) {
  g_autofree char *aside = g_strdup_printf("%s.set-aside-%" G_GINT64_FORMAT, path, g_get_real_time());
  g_autofree char *name = g_filename_display_name(g_rename(path, aside) == 0 ? aside : path);
  g_string_append_printf(start_complaint(complaints),
                         _("An autosave could not be read, and is set aside as “%s”. %s"), name,
                         error->message);
}

static AyDocument *parse_draft(const char *id, const char *text, GError **error) {
  g_autoptr(GKeyFile) draft = ay_record_load_keys(text, error);
  if (!draft)
    return NULL;
  ay_upgrade_draft(draft);
  return ay_draft_is_lesson(draft) ? ay_lesson_document_new_from_draft(id, draft, error)
                                   : ay_game_document_new_from_draft(id, draft, error);
}

/* A draft has no limit on its size: what is too large to save must not be lost for that. */
static void read_draft(const char *path, GPtrArray *documents, GString *complaints) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL, *id = g_path_get_basename(path);
  id[strlen(id) - strlen(ENDING)] = '\0';
  AyDocument *document =
      g_file_get_contents(path, &text, NULL, &error) ? parse_draft(id, text, &error) : NULL;
  if (document)
    g_ptr_array_add(documents, document);
  else if (!g_error_matches(error, AY_ERROR, AY_ERROR_NEWER)) /* the later version will want it back */
    set_aside(path, error, complaints);
}

static void take_in_displaced_work(AyStorage *self, GPtrArray *documents) {
  GPtrArray *displaced = ay_open_displaced_work(self->folder);
  gboolean has_drafts = displaced->len > 0;
  for (guint i = 0; i < displaced->len; i++) {
    g_autofree char *draft = ay_document_to_draft(displaced->pdata[i]);
    has_drafts &= ay_storage_write_draft(self, ay_document_get_id(displaced->pdata[i]), draft, NULL);
  }
  if (has_drafts)
    ay_mark_displaced_work_opened(self->folder);
  g_ptr_array_extend_and_steal(documents, displaced);
}

static void read_progress(const AyStorage *self, AyProgress *progress, GString *complaints) {
  g_autoptr(GError) error = NULL;
  g_autofree char *path = load_own_progress(self, progress, &error);
  if (!error)
    return;
  if (!g_file_test(path, G_FILE_TEST_EXISTS) && g_str_has_suffix(path, SIDE_PROGRESS_FILE)) {
    g_string_append(start_complaint(complaints),
                    _("Your classes’ progress and votes are from a newer version of After You. They are left "
                      "as they are, and this version keeps its own beside them."));
    g_autofree char *empty = ay_progress_format(progress);
    write_whole(path, empty, NULL);
  } else if (g_file_test(path, G_FILE_TEST_EXISTS)) {
    set_aside(path, error, complaints);
  }
}

void ay_storage_read(AyStorage *self, GPtrArray *documents, AyProgress *progress, GString *complaints) {
  g_autoptr(GPtrArray) paths = gather_drafts(self);
  for (guint i = 0; i < paths->len; i++)
    read_draft(paths->pdata[i], documents, complaints);
  take_in_displaced_work(self, documents);
  read_progress(self, progress, complaints);
}
