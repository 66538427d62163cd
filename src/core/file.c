#include "core/file.h"

#include "core/record-file.h"

#include <sys/stat.h>

char *ay_file_name(GFile *file) {
  g_autofree char *base = g_file_get_basename(file);
  return base ? g_filename_display_name(base) : g_file_get_parse_name(file);
}

static char *make_tag(const char *entity_tag, const char *text, gsize length) {
  g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA1, (const guchar *)text, length);
  return g_strjoin(" ", sum, entity_tag, NULL);
}

char *ay_file_load(GFile *file, const char *encoding, char **tag, GError **error) {
  g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  char *text = stream ? ay_text_read(G_INPUT_STREAM(stream), encoding, error) : NULL;
  if (text && tag)
    *tag = make_tag(info ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL, text,
                    strlen(text));
  return text;
}

/* The mode is asked too, since the administrator may write to anything. */
static gboolean is_read_only(GFileInfo *info) {
  return (g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) &&
          !g_file_info_get_attribute_boolean(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE)) ||
         (g_file_info_has_attribute(info, G_FILE_ATTRIBUTE_UNIX_MODE) &&
          !(g_file_info_get_attribute_uint32(info, G_FILE_ATTRIBUTE_UNIX_MODE) &
            (S_IWUSR | S_IWGRP | S_IWOTH)));
}

static gboolean may_replace(GFile *file, GFileInfo *info, const char *tag, GError **error) {
  g_autofree char *name = ay_file_name(file), *found = NULL;
  g_autofree char *old = ay_file_load(file, NULL, &found, NULL);
  if (old && ay_record_is_newer(old))
    g_set_error(error, AY_ERROR, AY_ERROR_NEWER,
                _("“%s” is from a newer version of After You, and is not overwritten"), name);
  else if (is_read_only(info))
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, _("“%s” is read-only"), name);
  else if (tag && g_strcmp0(tag, found) != 0)
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG, _("“%s” has changed on disk since it was opened"),
                name);
  else
    return TRUE;
  return FALSE;
}

/* Closing is what puts the new file in the old one's place. So after a failed write the closing is
 * cancelled, which g_file_replace_contents() omits: on a full disk it leaves half a file. */
static gboolean write_and_close(GOutputStream *stream, GBytes *bytes, GError **error) {
  if (g_output_stream_write_all(stream, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL, NULL,
                                error))
    return g_output_stream_close(stream, NULL, error);
  g_autoptr(GCancellable) abandon = g_cancellable_new();
  g_cancellable_cancel(abandon);
  g_output_stream_close(stream, abandon, NULL);
  return FALSE;
}

gboolean ay_file_save(GFile *given, GBytes *bytes, const char *tag, char **new_tag, GError **error) {
  /* GIO writes through a symbolic link in place, which is not whole or nothing. */
  g_autofree char *target = g_file_is_native(given) ? realpath(g_file_peek_path(given), NULL) : NULL;
  g_autoptr(GFile) file = target ? g_file_new_for_path(target) : g_object_ref(given);
  g_autoptr(GFileInfo) info =
      g_file_query_info(file, "standard::type,access::can-write,unix::mode,etag::value", 0, NULL, NULL);
  const GFileType type = info ? g_file_info_get_file_type(info) : G_FILE_TYPE_UNKNOWN;
  if (type == G_FILE_TYPE_REGULAR && !may_replace(file, info, tag, error))
    return FALSE;
  const char *checked =
      info && tag ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE) : NULL;
  g_autoptr(GFileOutputStream) stream = type == G_FILE_TYPE_SPECIAL
                                            ? g_file_append_to(file, 0, NULL, error)
                                            : g_file_replace(file, checked, FALSE, 0, NULL, error);
  if (!stream)
    return FALSE;
  if (!write_and_close(G_OUTPUT_STREAM(stream), bytes, error)) {
    if (!info)
      g_file_delete(file, NULL, NULL);
    return FALSE;
  }
  g_autofree char *entity_tag = g_file_output_stream_get_etag(stream);
  if (new_tag)
    *new_tag = make_tag(entity_tag, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return TRUE;
}
