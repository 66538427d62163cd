#include "session/properties.h"

void ay_notify_changes(gpointer object, GParamSpec *const *properties, GValue *told, int count) {
  g_object_freeze_notify(object);
  for (int id = 1; id < count; id++) {
    GValue now = G_VALUE_INIT;
    g_object_get_property(object, properties[id]->name, &now);
    if (!G_IS_VALUE(&told[id]) || g_param_values_cmp(properties[id], &told[id], &now) != 0)
      g_object_notify_by_pspec(object, properties[id]);
    g_value_unset(&told[id]);
    told[id] = now;
  }
  g_object_thaw_notify(object);
}

void ay_forget_told(GValue *told, int count) {
  for (int id = 1; id < count; id++)
    g_value_unset(&told[id]);
}

GSignalGroup *ay_watch_new(GType type, const char *signal, GCallback callback, gpointer owner) {
  g_type_class_unref(g_type_class_ref(type)); /* signals exist only once their class does */
  GSignalGroup *group = g_signal_group_new(type);
  g_signal_group_connect_swapped(group, signal, callback, owner);
  return group;
}
