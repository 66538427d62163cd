#include "app/lesson/timer.h"

#include "app/compat/announce.h"
#include "app/style.h"
#include "core/text.h"

enum {
  TICK_MS = 250
};

struct _AyTimer {
  GtkButton parent_instance;
  gint64 end;
  guint tick_id;
};

G_DEFINE_FINAL_TYPE(AyTimer, ay_timer, GTK_TYPE_BUTTON)

static gboolean tick_cb(gpointer data) {
  AyTimer *self = data;
  const int left = (int)((self->end - g_get_monotonic_time() + G_USEC_PER_SEC - 1) / G_USEC_PER_SEC);
  g_autofree char *text =
      left > 0 ? g_strdup_printf("%d:%02d", left / 60, left % 60) : g_strdup(_("Time is up"));
  if (g_strcmp0(text, gtk_button_get_label(data)) != 0)
    gtk_button_set_label(data, text);
  ay_style_set_class(self, "destructive-action", left <= 0);
  if (left > 0)
    return G_SOURCE_CONTINUE;
  ay_announce(data, text);
  gtk_widget_error_bell(data);
  self->tick_id = 0;
  return G_SOURCE_REMOVE;
}

gint64 ay_timer_get_end(AyTimer *self) {
  return self->end;
}

void ay_timer_set_end(AyTimer *self, gint64 end) {
  self->end = end;
  g_clear_handle_id(&self->tick_id, g_source_remove);
  if (end != AY_TIMER_OFF && tick_cb(self) == G_SOURCE_CONTINUE)
    self->tick_id = g_timeout_add(TICK_MS, tick_cb, self);
  gtk_widget_set_visible(GTK_WIDGET(self), end != AY_TIMER_OFF);
}

static void ay_timer_dispose(GObject *object) {
  g_clear_handle_id(&AY_TIMER(object)->tick_id, g_source_remove);
  G_OBJECT_CLASS(ay_timer_parent_class)->dispose(object);
}

static void ay_timer_class_init(AyTimerClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_timer_dispose;
}

static void ay_timer_init(AyTimer *self) {
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
  gtk_widget_add_css_class(GTK_WIDGET(self), "figure");
  gtk_widget_add_css_class(GTK_WIDGET(self), "timer");
  ay_describe(self, _("Stop the timer"));
}
