/* Which monitors can show something that the others do not. A mirrored projector is a monitor of its own to
 * GDK, but lies on the same part of the desktop as the teacher's. */
#pragma once

#include <gtk/gtk.h>

/* One GdkMonitor for each separate screen. */
GPtrArray *ay_screens_list(GdkDisplay *display);
/* Its connector, such as "HDMI-1", or its place where an older compositor tells no names. */
char *ay_screen_id(GdkMonitor *monitor);
/* The one of those with this id, or NULL. */
GdkMonitor *ay_screens_find(GdkDisplay *display, const char *id);
/* A monitor that shows nothing of what this one shows, or NULL. */
GdkMonitor *ay_screens_find_apart(GdkMonitor *monitor);
/* The monitor that a window is on, or NULL if that is not known. */
GdkMonitor *ay_screen_of(gpointer window);
/* For a menu, as in "HDMI-1, 1280 × 720". */
char *ay_screen_name(GdkMonitor *monitor);
