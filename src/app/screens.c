#include "app/screens.h"

static gboolean overlap(gconstpointer one, gconstpointer other) {
  GdkRectangle first, second;
  gdk_monitor_get_geometry((GdkMonitor *)one, &first);
  gdk_monitor_get_geometry((GdkMonitor *)other, &second);
  /* A mirror of another size shows only a part of the same picture, which is as bad. */
  return gdk_rectangle_intersect(&first, &second, NULL);
}

GPtrArray *ay_screens_list(GdkDisplay *display) {
  GListModel *monitors = gdk_display_get_monitors(display);
  GPtrArray *screens = g_ptr_array_new_with_free_func(g_object_unref);
  for (guint i = 0; i < g_list_model_get_n_items(monitors); i++) {
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
    if (!g_ptr_array_find_with_equal_func(screens, monitor, overlap, NULL))
      g_ptr_array_add(screens, g_steal_pointer(&monitor));
  }
  return screens;
}

char *ay_screen_id(GdkMonitor *monitor) {
  const char *connector = gdk_monitor_get_connector(monitor);
  GdkRectangle area;
  gdk_monitor_get_geometry(monitor, &area);
  return connector ? g_strdup(connector) : g_strdup_printf("%d,%d", area.x, area.y);
}

GdkMonitor *ay_screens_find(GdkDisplay *display, const char *id) {
  g_autoptr(GPtrArray) screens = ay_screens_list(display);
  for (guint i = 0; i < screens->len; i++) {
    g_autofree char *own = ay_screen_id(screens->pdata[i]);
    if (g_str_equal(own, id))
      return screens->pdata[i];
  }
  return NULL;
}

GdkMonitor *ay_screens_find_apart(GdkMonitor *monitor) {
  g_return_val_if_fail(GDK_IS_MONITOR(monitor), NULL);
  g_autoptr(GPtrArray) screens = ay_screens_list(gdk_monitor_get_display(monitor));
  for (guint i = 0; i < screens->len; i++)
    if (!overlap(screens->pdata[i], monitor))
      return screens->pdata[i];
  return NULL;
}

GdkMonitor *ay_screen_of(gpointer window) {
  GdkSurface *surface = gtk_native_get_surface(window);
  return surface ? gdk_display_get_monitor_at_surface(gtk_widget_get_display(window), surface) : NULL;
}

char *ay_screen_name(GdkMonitor *monitor) {
  const char *connector = gdk_monitor_get_connector(monitor), *model = gdk_monitor_get_model(monitor);
  g_autoptr(GString) name = g_string_new(connector);
  GdkRectangle area;
  gdk_monitor_get_geometry(monitor, &area);
  if (model && g_strcmp0(model, connector) != 0)
    g_string_append_printf(name, "%s%s", name->len ? " " : "", model);
  return g_strdup_printf("%s, %d × %d", name->str, area.width, area.height);
}
