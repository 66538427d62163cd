#include "session/portal.h"

gboolean ay_portal_holds(GFile *file) {
  g_autoptr(GFile) on_host = g_file_new_build_filename(g_get_user_runtime_dir(), "doc", NULL);
  g_autoptr(GFile) in_sandbox = g_file_new_for_path("/run/flatpak/doc");
  return g_file_has_prefix(file, on_host) || g_file_has_prefix(file, in_sandbox);
}

gboolean ay_portal_may_be_same(GFile *one, GFile *other) {
  g_autofree char *name = g_file_get_basename(one);
  g_autofree char *other_name = g_file_get_basename(other);
  return (ay_portal_holds(one) || ay_portal_holds(other)) && g_strcmp0(name, other_name) == 0;
}

gboolean ay_portal_has_lapsed(GFile *file, const GError *error) {
  return ay_portal_holds(file) && (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
                                   g_error_matches(error, G_FILE_ERROR, G_FILE_ERROR_NOENT));
}
