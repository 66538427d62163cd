#include "app/compat/screen-reader.h"

static GDBusConnection *bus; /* for accessibility; GTK keeps its own connection to itself */
static gboolean is_old;

static void listed_cb(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GVariant) reply = g_dbus_connection_call_finish(bus, result, NULL);
  g_autoptr(GVariantIter) events = NULL;
  gboolean hears_descriptions = FALSE, hears_announcements = FALSE;
  const char *event = NULL;
  if (!reply)
    return;
  g_variant_get(reply, "(a(ss))", &events);
  while (g_variant_iter_next(events, "(&s&s)", NULL, &event)) {
    hears_descriptions |= g_str_has_prefix(event, "Object:PropertyChange:AccessibleDescription");
    hears_announcements |= g_str_has_prefix(event, "Object:Announcement");
  }
  is_old = hears_descriptions && !hears_announcements;
}

static void list_events(void) {
  g_dbus_connection_call(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/registry",
                         "org.a11y.atspi.Registry", "GetRegisteredEvents", NULL, G_VARIANT_TYPE("(a(ss))"),
                         G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, listed_cb, NULL);
}

static void connected_cb(GObject *source, GAsyncResult *result, gpointer data) {
  bus = g_dbus_connection_new_for_address_finish(result, NULL);
  if (bus)
    list_events();
}

static void connect_to(const char *address) {
  g_dbus_connection_new_for_address(
      address, G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
      NULL, NULL, connected_cb, NULL);
}

static void located_cb(GObject *session, GAsyncResult *result, gpointer data) {
  g_autoptr(GVariant) reply = g_dbus_connection_call_finish(G_DBUS_CONNECTION(session), result, NULL);
  const char *address = NULL;
  if (!reply)
    return;
  g_variant_get(reply, "(&s)", &address);
  connect_to(address);
}

/* A sandbox names its own way to the bus in the environment. */
static void locate_bus(void) {
  const char *address = g_getenv("AT_SPI_BUS_ADDRESS");
  GApplication *application = g_application_get_default();
  GDBusConnection *session = application && g_application_get_is_registered(application)
                                 ? g_application_get_dbus_connection(application)
                                 : NULL;
  if (address && *address)
    connect_to(address);
  else if (session)
    g_dbus_connection_call(session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL,
                           G_VARIANT_TYPE("(s)"), G_DBUS_CALL_FLAGS_NO_AUTO_START, -1, NULL, located_cb,
                           NULL);
}

void ay_screen_reader_inquire(void) {
  static gboolean has_looked;
  if (bus)
    list_events();
  else if (!has_looked)
    locate_bus();
  has_looked = TRUE;
}

gboolean ay_screen_reader_is_old(void) {
  return is_old;
}
