/* What the screen reader that is running can hear. A Flatpak's new GTK may meet an old Orca. */
#pragma once

#include <gio/gio.h>

/* Asks again in the background, since a screen reader may start at any time. */
void ay_screen_reader_inquire(void);
/* Whether it was last found to be one that knows no announcements, as Orca 43. */
gboolean ay_screen_reader_is_old(void);
