#include "app/model/store.h"

#include "core/record-file.h"

#include <glib/gstdio.h>

struct AyStore {
  GThreadPool *writer;
  GAsyncQueue *failures; /* of sentences */
  gint failed;
  void (*complain)(gpointer owner, const char *message);
  gpointer owner;
};

typedef struct {
  char *path, *text;
} Writing;

char *ay_store_path(const char *name) {
  return g_build_filename(g_get_user_data_dir(), "after-you", name, NULL);
}

static gboolean complain_cb(gpointer data) {
  AyStore *self = data;
  g_autofree char *message = g_async_queue_try_pop(self->failures);
  self->complain(self->owner, message);
  return G_SOURCE_REMOVE;
}

static void write_in_thread(gpointer data, gpointer store) {
  AyStore *self = store;
  Writing *writing = data;
  g_autoptr(GError) error = NULL;
  g_autofree char *folder = g_path_get_dirname(writing->path);
  g_mkdir_with_parents(folder, 0700);
  const gboolean failed = !ay_file_save(writing->path, writing->text, -1, &error);
  if (!g_atomic_int_exchange(&self->failed, failed) && failed) {
    g_async_queue_push(self->failures,
                       g_strdup_printf(_("Your work could not be saved automatically: %s"), error->message));
    g_idle_add(complain_cb, self);
  }
  g_free(writing->path);
  g_free(writing->text);
  g_free(writing);
}

AyStore *ay_store_new(void (*complain)(gpointer owner, const char *message), gpointer owner) {
  AyStore *self = g_new(AyStore, 1);
  *self = (AyStore){g_thread_pool_new(write_in_thread, self, 1, FALSE, NULL), g_async_queue_new_full(g_free),
                    FALSE, complain, owner};
  return self;
}

void ay_store_free(AyStore *self) {
  g_thread_pool_free(self->writer, FALSE, TRUE);
  while (g_idle_remove_by_data(self)) {
    g_autofree char *message = g_async_queue_try_pop(self->failures);
    g_printerr("%s\n", message);
  }
  g_async_queue_unref(self->failures);
  g_free(self);
}

void ay_store_read(AyStore *self, const char *name,
                   gboolean (*read)(const char *text, gpointer data, GError **error), gpointer data) {
  g_autofree char *path = ay_store_path(name);
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GError) error = NULL;
  g_autofree char *text = ay_text_read_file(file, &error);
  if (text && read(text, data, &error))
    return;
  g_autofree char *aside = g_strdup_printf("%s.set-aside-%" G_GINT64_FORMAT, path, g_get_real_time());
  g_autofree char *message = g_strdup_printf(_("An autosave could not be read, and is set aside as “%s”. %s"),
                                             g_rename(path, aside) == 0 ? aside : path, error->message);
  self->complain(self->owner, message);
}

void ay_store_write(AyStore *self, const char *name, char *text) {
  Writing *writing = g_new(Writing, 1);
  *writing = (Writing){ay_store_path(name), text};
  g_thread_pool_push(self->writer, writing, NULL);
}

gboolean ay_store_has_failed(const AyStore *self) {
  return g_atomic_int_get(&self->failed);
}
