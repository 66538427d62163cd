/* Under Flatpak a file is reached through the document portal, as …/doc/ID/NAME. One file may be given
 * several ids, and an id that came from a double click or a drop ends with the login. */
#pragma once

#include <gio/gio.h>

gboolean ay_portal_holds(GFile *file);
/* Whether two different paths might lead to one file. Only its contents can tell. */
gboolean ay_portal_may_be_same(GFile *one, GFile *other);
/* Whether this error, from reading or writing the file, means that the portal has taken the path back. */
gboolean ay_portal_has_lapsed(GFile *file, const GError *error);
