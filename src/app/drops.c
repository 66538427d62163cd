#include "app/drops.h"

#include "app/toast.h"

#include <glib/gi18n.h>

typedef struct {
  AyReceive receive;
  gpointer receiver; /* weak, as is the window */
  GtkWidget *window;
  GValue dropped;
} Address;

static Address *new_address(GtkWidget *window, AyReceive receive, gpointer receiver) {
  Address *self = g_new0(Address, 1);
  self->receive = receive;
  g_set_weak_pointer(&self->receiver, receiver);
  g_set_weak_pointer(&self->window, window);
  return self;
}

static void free_address(gpointer data, GClosure *unused) {
  Address *self = data;
  g_clear_weak_pointer(&self->receiver);
  g_clear_weak_pointer(&self->window);
  g_value_unset(&self->dropped);
  g_free(self);
}

static gboolean deliver(const Address *self, const GValue *value) {
  const char *text = G_VALUE_HOLDS_STRING(value) ? g_value_get_string(value) : NULL;
  GSList *files = G_VALUE_HOLDS(value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed(value) : NULL;
  if (self->receiver && (files || text))
    self->receive(self->receiver, files, text);
  return files || text;
}

static void deliver_cb(gpointer data) {
  const Address *self = data;
  deliver(self, &self->dropped);
  free_address(data, NULL);
}

/* The receiver may close the window, which GTK still needs until the drop has ended. */
static gboolean dropped_cb(const Address *self, const GValue *value) {
  if (!self->receiver)
    return FALSE;
  Address *later = new_address(self->window, self->receive, self->receiver);
  g_value_copy(value, g_value_init(&later->dropped, G_VALUE_TYPE(value)));
  g_idle_add_once(deliver_cb, later);
  return TRUE;
}

void ay_receive_drops(GtkWidget *window, AyReceive receive, gpointer receiver) {
  GtkDropTarget *drop = gtk_drop_target_new(G_TYPE_INVALID, GDK_ACTION_COPY);
  gtk_drop_target_set_gtypes(drop, (GType[]){GDK_TYPE_FILE_LIST, G_TYPE_STRING}, 2);
  g_signal_connect_data(drop, "drop", G_CALLBACK(dropped_cb), new_address(window, receive, receiver),
                        free_address, G_CONNECT_SWAPPED);
  gtk_widget_add_controller(window, GTK_EVENT_CONTROLLER(drop));
}

static void pasted_cb(GObject *clipboard, GAsyncResult *result, gpointer data) {
  const Address *self = data;
  const GValue *value = gdk_clipboard_read_value_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (self->window && gtk_widget_get_realized(self->window) && !(value && deliver(self, value)))
    ay_toast(self->window, _("The clipboard holds no text"));
  free_address(data, NULL);
}

void ay_receive_paste(GtkWidget *window, AyReceive receive, gpointer receiver) {
  GdkClipboard *clipboard = gtk_widget_get_clipboard(window);
  const gboolean has_files =
      gdk_content_formats_contain_gtype(gdk_clipboard_get_formats(clipboard), GDK_TYPE_FILE_LIST);
  gdk_clipboard_read_value_async(clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                 G_PRIORITY_DEFAULT, NULL, pasted_cb, new_address(window, receive, receiver));
}
