/* Short forms for the kinds of property that these objects have most of. */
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

/* For one of the engine's plain structs, which the reader borrows. */
static inline GParamSpec *ay_struct_property(const char *name) {
  return g_param_spec_pointer(name, NULL, NULL, AY_READABLE);
}

static inline GParamSpec *ay_object_property(const char *name, GType type, GParamFlags flags) {
  return g_param_spec_object(name, NULL, NULL, type, flags);
}

/* For properties that all follow from the same state: those from `first` up to but not including `end`. */
static inline void ay_notify_range(gpointer object, GParamSpec *const *properties, int first, int end) {
  for (int i = first; i < end; i++)
    g_object_notify_by_pspec(object, properties[i]);
}

/* A signal group that calls `callback(owner)` on one signal of whichever object is its target. */
static inline GSignalGroup *ay_watch_new(GType type, const char *signal, GCallback callback, gpointer owner) {
  g_type_class_unref(g_type_class_ref(type)); /* signals exist only once their class does */
  GSignalGroup *group = g_signal_group_new(type);
  g_signal_group_connect_swapped(group, signal, callback, owner);
  return group;
}
