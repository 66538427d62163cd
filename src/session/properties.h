/* Short forms for the kinds of property that these objects have most of, and a way to notify only changes. */
#pragma once

#include <glib-object.h>

#define AY_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define AY_WRITABLE (G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS)

static inline GParamSpec *ay_flag_property(const char *name, GParamFlags flags) {
  return g_param_spec_boolean(name, NULL, NULL, FALSE, flags);
}

static inline GParamSpec *ay_text_property(const char *name, GParamFlags flags) {
  return g_param_spec_string(name, NULL, NULL, NULL, flags);
}

static inline GParamSpec *ay_object_property(const char *name, GType type, GParamFlags flags) {
  return g_param_spec_object(name, NULL, NULL, type, flags);
}

static inline guint ay_plain_signal(const char *name, GType type) {
  return g_signal_new(name, type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

/* For properties that follow from other state: notifies those whose value is not the one in `told`, which
 * starts as all zeros. Both arrays count from 1, as properties do. */
void ay_notify_changes(gpointer object, GParamSpec *const *properties, GValue *told, int count);
void ay_forget_told(GValue *told, int count);

/* A signal group that calls `callback(owner)` on one signal of whichever object is its target. */
GSignalGroup *ay_watch_new(GType type, const char *signal, GCallback callback, gpointer owner);
