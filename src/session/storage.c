#include "session/storage.h"

#include "core/native/file.h"
#include "core/record-file.h"
#include "puzzles/registry.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define ENDING "." AY_DOCUMENT_ENDING
#define PROGRESS_FILE "progress.ini"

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

/* Makes the folder and locks it until the descriptor is closed or the process dies. Else it sets errno. */
static int lock_folder(const char *folder, int how) {
  g_autofree char *path = g_build_filename(folder, "lock", NULL);
  const int lock =
      g_mkdir_with_parents(folder, 0700) == 0 ? open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600) : -1;
  if (lock < 0 || flock(lock, how) == 0)
    return lock;
  const int cause = errno;
  close(lock);
  errno = cause;
  return -1;
}

static char *numbered_folder(const AyStorage *self, int number) {
  return g_strdup_printf("%s/drafts/%d", self->folder, number);
}

static gboolean claim_folder(AyStorage *self, GError **error) {
  for (int number = 1; self->lock < 0; number++) {
    g_free(self->drafts);
    self->drafts = numbered_folder(self, number);
    self->lock = lock_folder(self->drafts, LOCK_EX | LOCK_NB);
    if (self->lock < 0 && errno != EWOULDBLOCK)
      return fail(error, self->folder);
  }
  return TRUE;
}

static char *draft_path(const AyStorage *self, const char *id) {
  return g_strconcat(self->drafts, "/", id, ENDING, NULL);
}

static gboolean write_whole(const AyStorage *self, const char *path, const char *text, GError **error) {
  g_autoptr(GError) cause = NULL;
  if (g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                               0600, &cause))
    return TRUE;
  /* GLib's message names a temporary file, and ends in the cause. */
  g_autofree char *name = g_filename_display_name(self->folder);
  const char *end = g_strrstr(cause->message, ": ");
  g_set_error(error, cause->domain, cause->code, "%s: %s", name, end ? end + 2 : cause->message);
  return FALSE;
}

gboolean ay_storage_write_draft(AyStorage *self, const char *id, const char *text, GError **error) {
  if (!claim_folder(self, error))
    return FALSE;
  g_autofree char *path = draft_path(self, id);
  if (text)
    return write_whole(self, path, text, error);
  return g_unlink(path) == 0 || errno == ENOENT || fail(error, self->folder);
}

gboolean ay_storage_write_progress(AyStorage *self, const char *before, const char *after, GError **error) {
  const int lock = lock_folder(self->folder, LOCK_EX);
  if (lock < 0)
    return fail(error, self->folder);
  g_autofree char *path = g_build_filename(self->folder, PROGRESS_FILE, NULL), *stored = NULL;
  g_autoptr(GKeyFile) merged = ay_progress_new(), old = ay_progress_new(), now = ay_progress_new();
  if (g_file_get_contents(path, &stored, NULL, NULL) && ay_progress_load(merged, stored, NULL))
    ay_progress_load(old, before, NULL);
  ay_progress_load(now, after, NULL);
  ay_progress_merge(merged, old, now);
  g_autofree char *text = ay_progress_format(merged);
  const gboolean written = write_whole(self, path, text, error);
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
  g_autofree char *released = g_build_filename(self->folder, "autosave", NULL);
  claim_folder(self, NULL);
  take_over(self, released, paths);
  for (int number = 1; self->lock >= 0; number++) {
    g_autofree char *folder = numbered_folder(self, number);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
      break;
    const int lock = g_str_equal(folder, self->drafts) ? -1 : lock_folder(folder, LOCK_EX | LOCK_NB);
    if (lock >= 0) {
      take_over(self, folder, paths);
      close(lock);
    }
  }
  g_ptr_array_extend_and_steal(paths, list_documents(self->drafts));
  return paths;
}

static void set_aside(const char *path, const GError *error, GString *complaints) {
  g_autofree char *aside = g_strdup_printf("%s.set-aside-%" G_GINT64_FORMAT, path, g_get_real_time());
  g_autofree char *name = g_filename_display_name(g_rename(path, aside) == 0 ? aside : path);
  if (complaints->len)
    g_string_append(complaints, "\n\n");
  g_string_append_printf(complaints, _("An autosave could not be read, and is set aside as “%s”. %s"), name,
                         error->message);
}

/* A draft has no limit on its size: what is too large to save must not be lost for that. */
static void read_draft(const char *path, GPtrArray *documents, GString *complaints) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL, *id = g_path_get_basename(path);
  id[strlen(id) - strlen(ENDING)] = '\0';
  AyDocument *document =
      g_file_get_contents(path, &text, NULL, &error) ? ay_document_new_from_draft(id, text, &error) : NULL;
  if (document)
    g_ptr_array_add(documents, document);
  else if (!g_error_matches(error, AY_ERROR, AY_ERROR_NEWER)) /* the later version will want it back */
    set_aside(path, error, complaints);
}

/* The first release wrote displaced work to replaced/. Lists of recent files point there, so those files
 * stay where they are, and are opened once. */
static void open_replaced(AyStorage *self, GPtrArray *documents) {
  g_autofree char *folder = g_build_filename(self->folder, "replaced", NULL);
  g_autofree char *mark = g_build_filename(folder, "opened", NULL);
  if (g_file_test(mark, G_FILE_TEST_EXISTS))
    return;
  g_autoptr(GPtrArray) paths = list_documents(folder);
  gboolean drafted = paths->len > 0;
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GFile) file = g_file_new_for_path(paths->pdata[i]);
    g_autofree char *tag = NULL, *text = ay_file_load(file, NULL, &tag, NULL);
    AyRecord *record = text ? ay_record_parse(text, ay_registry_find, NULL) : NULL;
    if (!record)
      continue;
    AyDocument *document = ay_document_new_for_file(record, file, tag);
    g_autofree char *draft = ay_document_to_draft(document);
    drafted &= ay_storage_write_draft(self, ay_document_get_id(document), draft, NULL);
    g_ptr_array_add(documents, document);
  }
  if (drafted)
    g_file_set_contents(mark, "", 0, NULL);
}

void ay_storage_read(AyStorage *self, GPtrArray *documents, AyProgress *progress, GString *complaints) {
  g_autoptr(GPtrArray) paths = gather_drafts(self);
  for (guint i = 0; i < paths->len; i++)
    read_draft(paths->pdata[i], documents, complaints);
  open_replaced(self, documents);

  g_autoptr(GError) error = NULL;
  g_autofree char *path = g_build_filename(self->folder, PROGRESS_FILE, NULL), *text = NULL;
  if (g_file_test(path, G_FILE_TEST_EXISTS) &&
      !(g_file_get_contents(path, &text, NULL, &error) && ay_progress_load(progress, text, &error)))
    set_aside(path, error, complaints);
}
