/* The models tell of changes through signals without arguments. */
#pragma once

#include <glib-object.h>

static inline guint ay_signal_new(GType type, const char *name) {
  return g_signal_new(name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

/* Calls `callback(listener)` on the signal, while both objects live. */
#define ay_listen(source, name, callback, listener)                                                          \
  g_signal_connect_object(source, name, G_CALLBACK(callback), listener, G_CONNECT_SWAPPED)

/* Makes `*field` the one source whose "changed" calls `callback(listener)`, and holds a reference to it. */
static inline void ay_follow(gpointer field, gpointer source, GCallback callback, gpointer listener) {
  GObject **held = field;
  if (*held)
    g_signal_handlers_disconnect_by_data(*held, listener);
  g_set_object(held, source);
  if (source)
    ay_listen(source, "changed", callback, listener);
}
