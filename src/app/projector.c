#include "app/projector.h"

#include "app/menus.h"
#include "app/screens.h"
#include "app/toast.h"

#include <glib/gi18n.h>

struct _AyProjector {
  GObject parent_instance;
  GtkWindow *window;       /* its owner */
  GtkWindow *teacher;      /* weak; NULL too if the teacher has agreed that the class sees it */
  GdkMonitor *destination; /* weak; where the window was sent, until it is seen there */
  GSettings *settings;
  GMenu *menu;
  GSimpleAction *choice;
  gboolean is_listed; /* the menu has the screens as they are */
  guint update_id;
};

G_DEFINE_FINAL_TYPE(AyProjector, ay_projector, G_TYPE_OBJECT)

/* Under an X11 window manager nothing says when a window has arrived, so where it was sent comes first. */
static GdkMonitor *find_projector(AyProjector *self) {
  GdkMonitor *now = ay_screen_of(self->window);
  if (self->destination && (self->destination == now || !gdk_monitor_is_valid(self->destination)))
    g_clear_weak_pointer(&self->destination);
  return self->destination ? self->destination : now;
}

static GdkMonitor *find_private_screen(AyProjector *self) {
  GdkMonitor *projector = find_projector(self);
  return projector ? ay_screens_find_apart(projector) : NULL;
}

gboolean ay_projector_has_private_screen(AyProjector *self) {
  return find_private_screen(self) != NULL;
}

static void list_screens(AyProjector *self) {
  g_autoptr(GPtrArray) screens = ay_screens_list(gtk_widget_get_display(GTK_WIDGET(self->window)));
  g_autoptr(GMenu) choices = g_menu_new();
  for (guint i = 0; i < screens->len; i++) {
    g_autofree char *id = ay_screen_id(screens->pdata[i]);
    g_autofree char *name = ay_screen_name(screens->pdata[i]);
    ay_menu_add_plain(choices, name, "win.projector", g_variant_new_string(id));
  }
  g_menu_remove_all(self->menu);
  if (g_menu_model_get_n_items(G_MENU_MODEL(choices)) > 1)
    g_menu_append_section(self->menu, _("Projector"), G_MENU_MODEL(choices));
}

/* Filling a screen is the only way in which a window can choose where it is. */
static void place_teacher(AyProjector *self) {
  GdkMonitor *screen = find_private_screen(self);
  if (screen) {
    gtk_window_fullscreen_on_monitor(self->teacher, screen);
    return;
  }
  GtkWindow *teacher = self->teacher;
  g_clear_weak_pointer(&self->teacher);
  gtk_window_close(teacher);
  ay_toast(self->window, _("The Teacher’s Window was closed, since the class could see it"));
}

static gboolean update_cb(gpointer data) {
  AyProjector *self = data;
  self->update_id = 0;
  if (!self->is_listed)
    list_screens(self);
  self->is_listed = TRUE;
  GdkMonitor *projector = find_projector(self);
  if (projector)
    g_simple_action_set_state(self->choice, g_variant_new_take_string(ay_screen_id(projector)));

  /* A window that changes screens may be on none for a moment, and will say when it has arrived. */
  g_autoptr(GPtrArray) screens = ay_screens_list(gtk_widget_get_display(GTK_WIDGET(self->window)));
  const gboolean is_on_its_way = screens->len > 1 && !projector;
  if (self->teacher && !is_on_its_way)
    place_teacher(self);
  return G_SOURCE_REMOVE;
}

/* One change of the screens comes as several events, between which they may seem to overlap. */
static void update_soon(AyProjector *self) {
  if (!self->update_id)
    self->update_id = g_idle_add(update_cb, self);
}

static void screens_changed_cb(AyProjector *self) {
  self->is_listed = FALSE;
  update_soon(self);
}

static void monitors_changed_cb(AyProjector *self, guint first, guint removed, guint added,
                                GListModel *monitors) {
  for (guint i = first; i < first + added; i++) {
    g_autoptr(GdkMonitor) monitor = g_list_model_get_item(monitors, i);
    g_signal_connect_object(monitor, "notify::geometry", G_CALLBACK(screens_changed_cb), self,
                            G_CONNECT_SWAPPED);
  }
  screens_changed_cb(self);
}

static void follow_surface(AyProjector *self, GtkNative *window) {
  GdkSurface *surface = gtk_native_get_surface(window);
  g_signal_connect_object(surface, "enter-monitor", G_CALLBACK(update_soon), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(surface, "leave-monitor", G_CALLBACK(update_soon), self, G_CONNECT_SWAPPED);
}

void ay_projector_keep_off(AyProjector *self, GtkWindow *teacher) {
  if (!ay_projector_has_private_screen(self))
    return;
  g_set_weak_pointer(&self->teacher, teacher);
  g_signal_connect_object(teacher, "realize", G_CALLBACK(follow_surface), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  place_teacher(self);
}

static void send_to(AyProjector *self, GdkMonitor *screen) {
  g_set_weak_pointer(&self->destination, screen);
  gtk_window_fullscreen_on_monitor(self->window, screen);
  update_soon(self);
}

static void chosen_cb(AyProjector *self, GVariant *id) {
  GdkMonitor *screen =
      ay_screens_find(gtk_widget_get_display(GTK_WIDGET(self->window)), g_variant_get_string(id, NULL));
  if (!screen)
    return;
  g_settings_set_value(self->settings, "projector", id);
  send_to(self, screen);
}

static void open_on(AyProjector *self, GdkMonitor *screen) {
  if (!screen) {
    gtk_window_fullscreen(self->window);
    return;
  }
  GdkRectangle area;
  gdk_monitor_get_geometry(screen, &area);
  gtk_window_set_default_size(self->window, area.width, area.height);
  send_to(self, screen);
}

AyProjector *ay_projector_new(GtkApplicationWindow *window, GtkWindow *from, GSettings *settings,
                              GMenu *menu) {
  AyProjector *self = g_object_new(AY_TYPE_PROJECTOR, NULL);
  self->window = GTK_WINDOW(window);
  self->settings = g_object_ref(settings);
  self->menu = g_object_ref(menu);
  self->choice = g_simple_action_new_stateful("projector", G_VARIANT_TYPE_STRING, g_variant_new_string(""));
  g_signal_connect_object(self->choice, "activate", G_CALLBACK(chosen_cb), self, G_CONNECT_SWAPPED);
  g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(self->choice));

  GdkDisplay *display = gtk_widget_get_display(GTK_WIDGET(window));
  GListModel *monitors = gdk_display_get_monitors(display);
  g_signal_connect_object(monitors, "items-changed", G_CALLBACK(monitors_changed_cb), self,
                          G_CONNECT_SWAPPED);
  monitors_changed_cb(self, 0, 0, g_list_model_get_n_items(monitors), monitors);
  g_signal_connect_object(window, "realize", G_CALLBACK(follow_surface), self,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  /* For a window that the desktop has moved unannounced. */
  g_signal_connect_object(window, "notify::is-active", G_CALLBACK(update_soon), self, G_CONNECT_SWAPPED);

  g_autofree char *id = g_settings_get_string(settings, "projector");
  GdkMonitor *chosen = ay_screens_find(display, id);
  open_on(self, chosen ? chosen : ay_screen_of(from));
  return self;
}

static void ay_projector_finalize(GObject *object) {
  AyProjector *self = AY_PROJECTOR(object);
  g_clear_handle_id(&self->update_id, g_source_remove);
  g_clear_weak_pointer(&self->teacher);
  g_clear_weak_pointer(&self->destination);
  g_object_unref(self->settings);
  g_object_unref(self->menu);
  g_object_unref(self->choice);
  G_OBJECT_CLASS(ay_projector_parent_class)->finalize(object);
}

static void ay_projector_class_init(AyProjectorClass *klass) {
  G_OBJECT_CLASS(klass)->finalize = ay_projector_finalize;
}

static void ay_projector_init(AyProjector *self) {
}
