#include "app/compat/announce.h"

#include "app/compat/screen-reader.h"

enum {
  GATHERING_MS = 120,   /* news this close together is told as one, or the last would cut the rest short */
  CATCHING_UP_MS = 700, /* Orca 43 drops news of a focus that it has not yet caught up with */
  REGISTERING_MS = 800  /* GTK does not say when it has registered a window with the screen reader */
};

#define NEWS_KEY "ay-news" /* each window gathers its own, as an array of texts */
#define DESCRIPTION_KEY "ay-description"

static gint64 focus_moved_at;

static void set_description(GtkWidget *widget, const char *text) {
  gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 text ? text : "", -1);
}

void ay_describe(gpointer widget, const char *text) {
  g_object_set_data_full(widget, DESCRIPTION_KEY, g_strdup(text), g_free);
  set_description(widget, text);
}

static void focus_moved_cb(GtkWidget *teller, GParamSpec *property, GtkWindow *window) {
  g_signal_handlers_disconnect_by_func(window, focus_moved_cb, teller);
  set_description(teller, g_object_get_data(G_OBJECT(teller), DESCRIPTION_KEY));
}

/* Orca reads out a new description of the focus. The widget's own comes back when the focus goes. */
static void tell_by_description(GtkWindow *window, const char *text) {
  static gboolean padded;
  /* The focus is lost when its widget goes, and then nothing could be said. */
  if (!gtk_window_get_focus(window) && ay_screen_reader_is_old())
    gtk_widget_child_focus(GTK_WIDGET(window), GTK_DIR_TAB_FORWARD);
  GtkWidget *teller = gtk_window_get_focus(window);
  if (!teller)
    return;
  /* A field's inner text has the focus, but the field speaks for it. */
  if (GTK_IS_TEXT(teller))
    teller = gtk_widget_get_parent(teller);
  /* Orca is silent about a description that has not changed. */
  padded = !padded;
  g_autofree char *description = g_strconcat(text, padded ? " " : "", NULL);
  set_description(teller, description);
  /* Orca 43 takes the words from the event. If they stayed, it would say them again with a new focus. */
  if (ay_screen_reader_is_old())
    set_description(teller, NULL);
  g_signal_handlers_disconnect_by_func(window, focus_moved_cb, teller);
  g_signal_connect_object(window, "notify::focus-widget", G_CALLBACK(focus_moved_cb), teller,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(window, "notify::is-active", G_CALLBACK(focus_moved_cb), teller, G_CONNECT_SWAPPED);
}

static void tell(GtkWindow *window, const char *text) {
#if GTK_CHECK_VERSION(4, 14, 0)
  if (!ay_screen_reader_is_old()) {
    gtk_accessible_announce(GTK_ACCESSIBLE(window), text, GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
    return;
  }
#endif
  tell_by_description(window, text);
}

/* The source goes with the window. */
static void call_later(GtkWindow *window, guint delay_ms, gboolean (*callback)(GtkWindow *window)) {
  g_autoptr(GSource) timeout = g_timeout_source_new(delay_ms);
  g_source_set_closure(timeout, g_cclosure_new_object(G_CALLBACK(callback), G_OBJECT(window)));
  g_source_attach(timeout, NULL);
}

/* The projector and the teacher's window have the same news, but for answers that only one may tell. */
static gboolean is_in_use(GtkWindow *window) {
  GtkApplication *application = gtk_window_get_application(window);
  return gtk_widget_get_mapped(GTK_WIDGET(window)) &&
         (!application || gtk_application_get_active_window(application) == window);
}

static gboolean tell_news_cb(GtkWindow *window) {
  if (ay_screen_reader_is_old() &&
      g_get_monotonic_time() - focus_moved_at < CATCHING_UP_MS * G_TIME_SPAN_MILLISECOND)
    return G_SOURCE_CONTINUE;
  g_autoptr(GPtrArray) news = g_object_steal_data(G_OBJECT(window), NEWS_KEY);
  g_ptr_array_add(news, NULL);
  g_autofree char *text = g_strjoinv("\n", (GStrv)news->pdata);
  if (is_in_use(window))
    tell(window, text);
  return G_SOURCE_REMOVE;
}

/* Whether a text is told in full by another, as whole sentences: "5" is no part of "15 votes". */
static gboolean is_told_by(const char *part, const char *whole) {
  const char *found = strstr(whole, part);
  if (!found)
    return FALSE;
  const char next = found[strlen(part)];
  const gboolean starts = found == whole || found[-1] == '\n' || (found - whole > 1 && found[-2] == '.');
  return starts && (next == '\0' || next == '\n');
}

/* What is said again moves to the end. Were the repeat dropped instead, the order of a reading would depend
 * on what happened to be waiting. */
static void gather(GPtrArray *news, const char *text) {
  for (guint i = news->len; i-- > 0;) {
    if (is_told_by(news->pdata[i], text))
      g_ptr_array_remove_index(news, i);
    else if (is_told_by(text, news->pdata[i]))
      return;
  }
  g_ptr_array_add(news, g_strdup(text));
}

void ay_announce(GtkWidget *widget, const char *text) {
  GtkRoot *root = gtk_widget_get_root(widget);
  if (!GTK_IS_WINDOW(root) || !text || !*text)
    return;
  GPtrArray *news = g_object_get_data(G_OBJECT(root), NEWS_KEY);
  if (!news) {
    news = g_ptr_array_new_with_free_func(g_free);
    g_object_set_data_full(G_OBJECT(root), NEWS_KEY, news, (GDestroyNotify)g_ptr_array_unref);
    ay_screen_reader_inquire();
    call_later(GTK_WINDOW(root), GATHERING_MS, tell_news_cb);
  }
  gather(news, text);
}

void ay_announce_focus(GtkWindow *window) {
  GtkWidget *focus = gtk_window_get_focus(window);
  /* A field would take this for the end of its typing. */
  if (!focus || GTK_IS_TEXT(focus))
    return;
  gtk_window_set_focus(window, NULL);
  gtk_window_set_focus(window, focus);
}

static gboolean refocus_cb(GtkWindow *window) {
  ay_announce_focus(window);
  return G_SOURCE_REMOVE;
}

static void note_time_cb(void) {
  focus_moved_at = g_get_monotonic_time();
}

/* A screen reader ignores a focus that was set before the window became active. */
static void first_activated_cb(GtkWindow *window) {
  g_signal_handlers_disconnect_by_func(window, first_activated_cb, NULL);
  ay_announce_focus(window);
}

/* On X11 a popover makes its window active anew, and Orca 43 then takes the window itself for the focus. */
static void activated_cb(GtkWindow *window) {
  if (gtk_window_is_active(window) && ay_screen_reader_is_old())
    call_later(window, 0, refocus_cb);
}

void ay_announce_window(GtkWindow *window) {
  ay_screen_reader_inquire();
  g_signal_connect(window, "notify::focus-widget", G_CALLBACK(note_time_cb), NULL);
  g_signal_connect(window, "notify::is-active", G_CALLBACK(activated_cb), NULL);
  g_signal_connect_after(window, "notify::is-active", G_CALLBACK(first_activated_cb), NULL);
}

static gboolean registered_cb(GtkWindow *window) {
  ay_announce_focus(window);
  ay_announce(GTK_WIDGET(window), gtk_window_get_title(window));
  return G_SOURCE_REMOVE;
}

void ay_announce_arrival(GtkWindow *window) {
  call_later(window, REGISTERING_MS, registered_cb);
}
