#include "cli/output.h"

#include "core/native/file.h"
#include "draw/picture.h"

#include <stdio.h>

void ay_output_json(JsonObject *object) {
  g_autoptr(JsonNode) root = json_node_new(JSON_NODE_OBJECT);
  json_node_take_object(root, object);
  g_autofree char *text = json_to_string(root, FALSE);
  /* json-glib 1.6 writes 1e-10 as 1e-10.0, which is not JSON. Strings are stepped over. */
  static GRegex *stray_point;
  if (!stray_point)
    stray_point =
        g_regex_new("\"(?:[^\"\\\\]++|\\\\.)*+\"(*SKIP)(*FAIL)|(e[-+][0-9]+)\\.0", G_REGEX_RAW, 0, NULL);
  g_autofree char *mended = g_regex_replace(stray_point, text, -1, 0, "\\1", 0, NULL);
  puts(mended);
  fflush(stdout);
}

void ay_output_printout(GVariant *printout) {
  g_autoptr(GVariant) value = g_variant_ref_sink(printout);
  g_autoptr(JsonNode) root = json_gvariant_serialize(value);
  ay_output_json(json_node_dup_object(root));
}

void ay_output_row(const char *label, int width, const char *text) {
  printf("  %s%*s  %s\n", label, (int)MAX(0, width - g_utf8_strlen(label, -1)), "", text);
}

const char *ay_output_name(const AyRequest *request, GError **error) {
  if (!request->output)
    ay_refuse(error, _("Name the file to write with -o"));
  return request->output;
}

/* In a Flatpak, a folder that was not granted goes when the command ends. It lies on the sandbox's own root
 * or /dev, or on a mount of Flatpak's scratch space, as /tmp does. */
static gboolean would_vanish(const char *path) {
  enum {
    ROOT = 3,
    MOUNT_POINT,
    FIELD_COUNT
  };
  g_autofree char *given = g_path_get_dirname(path), *folder = realpath(given, NULL), *table = NULL;
  if (!folder || !g_file_test("/.flatpak-info", G_FILE_TEST_EXISTS) ||
      !g_file_get_contents("/proc/self/mountinfo", &table, NULL, NULL))
    return FALSE;
  g_auto(GStrv) mounts = g_strsplit(table, "\n", -1);
  gboolean vanishes = TRUE;
  for (gsize i = 0; mounts[i] && *mounts[i]; i++) {
    g_auto(GStrv) fields = g_strsplit(mounts[i], " ", FIELD_COUNT + 1);
    g_autofree char *point = g_strcompress(fields[MOUNT_POINT]);
    if (g_str_has_prefix(folder, point) && strchr("/", folder[strlen(point)]))
      vanishes = g_str_equal(point, "/") || g_str_equal(point, "/dev") || strstr(fields[ROOT], "/.flatpak/");
  }
  return vanishes;
}

gboolean ay_output_write(const AyRequest *request, GBytes *bytes, GError **error) {
  gsize length = 0;
  const char *data = g_bytes_get_data(bytes, &length);
  if (g_str_equal(request->output, "-")) {
    fwrite(data, 1, length, stdout); /* main() checks the stream */
    return TRUE;
  }
  if (would_vanish(request->output)) {
    g_set_error(
        error, AY_ERROR, AY_ERROR_FAILED,
        _("“%s” would vanish with the sandbox; use -o - or grant the folder with flatpak run --filesystem"),
        request->output);
    return FALSE;
  }
  g_autoptr(GFile) file = g_file_new_for_path(request->output);
  return ay_file_save(file, bytes, ay_request_tag_of(file), NULL, error);
}

gboolean ay_output_names_a_pdf(const AyRequest *request, GError **error) {
  AyPictureFormat format = AY_PICTURE_PDF;
  if (!ay_output_name(request, error))
    return FALSE;
  const char *ending = request->format                     ? request->format
                       : g_str_equal(request->output, "-") ? "pdf"
                                                           : request->output;
  return (ay_picture_format_parse(ending, &format, NULL) && format == AY_PICTURE_PDF) ||
         ay_refuse(error, _("A worksheet is a PDF file; end its name with .pdf"));
}
