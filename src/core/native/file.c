#include "core/native/file.h"

#include "core/error.h"
#include "core/keys.h"
#include "core/text.h"

#include <sys/stat.h>

char *ay_file_name(GFile *file) {
  g_autofree char *base = g_file_get_basename(file);
  return base ? g_filename_display_name(base) : g_file_get_parse_name(file);
}

char *ay_text_read(GInputStream *stream, const char *encoding, GError **error) {
  g_autofree char *bytes = g_malloc(AY_MAX_TEXT_BYTES + 2);
  gsize length = 0;
  if (!g_input_stream_read_all(stream, bytes, AY_MAX_TEXT_BYTES + 1, &length, NULL, error))
    return NULL;
  if (length > AY_MAX_TEXT_BYTES) {
    ay_refuse(error, _("The file is larger than the limit of %d MB"), AY_MAX_TEXT_BYTES >> 20);
    return NULL;
  }
  if (encoding) {
    g_autofree char *raw = bytes;
    bytes = g_convert(raw, (gssize)length, "UTF-8", encoding, NULL, &length, NULL);
  }
  const char *invalid = NULL;
  const gboolean is_valid = bytes && g_utf8_validate_len(bytes, length, &invalid);
  /* A zero among the first two bytes is the mark of UTF-16. Any other is there in every encoding. */
  if (bytes && !is_valid && !*invalid && invalid > bytes + 1) {
    int line = 1;
    for (const char *at = bytes; at < invalid; at++)
      line += *at == '\n';
    ay_refuse(error, _("Line %d has a zero byte, which no text may hold"), line);
    return NULL;
  }
  if (!is_valid) {
    g_autofree char *name = ay_text_excerpt(encoding ? encoding : "UTF-8");
    g_set_error(error, AY_ERROR, encoding ? AY_ERROR_INPUT : AY_ERROR_ENCODING,
                /* Translators: %s is an encoding, such as UTF-8. */
                _("The file is not %s text"), name);
    return NULL;
  }
  bytes[length] = '\0';
  GString *text = g_string_sized_new(length);
  for (const char *at = bytes + (g_str_has_prefix(bytes, "\uFEFF") ? 3 : 0); *at; at++)
    if (at[0] != '\r' || at[1] != '\n')
      g_string_append_c(text, *at == '\r' ? '\n' : *at);
  return g_string_free(text, FALSE);
}

static char *make_tag(const char *entity_tag, const char *text, gsize length) {
  g_autofree char *sum = g_compute_checksum_for_data(G_CHECKSUM_SHA1, (const guchar *)text, length);
  return g_strjoin(" ", sum, entity_tag, NULL);
}

gboolean ay_tags_have_same_text(const char *one, const char *other) {
  return one && other && strncmp(one, other, strcspn(one, " ")) == 0;
}

static char *read_entity_tag(GFile *file) {
  g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL);
  return info ? g_strdup(g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_ETAG_VALUE)) : NULL;
}

char *ay_file_load(GFile *file, const char *encoding, char **tag, GError **error) {
  g_autofree char *entity_tag = read_entity_tag(file);
  g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
  char *text = stream ? ay_text_read(G_INPUT_STREAM(stream), encoding, error) : NULL;
  if (text && tag)
    *tag = make_tag(entity_tag, text, strlen(text));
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
  /* What this version has read or written itself need not be parsed for its version. */
  const gboolean is_known = tag && g_strcmp0(tag, found) == 0;
  if (old && !is_known && ay_keys_are_newer(old))
    g_set_error(error, AY_ERROR, AY_ERROR_NEWER,
                _("“%s” is from a newer version of After You, and is not overwritten"), name);
  else if (is_read_only(info))
    g_set_error(error, G_IO_ERROR, G_IO_ERROR_READ_ONLY, _("“%s” is read-only"), name);
  else if (tag && !is_known)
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

static gboolean write_through_gio(GFile *file, GFileInfo *old, GBytes *bytes, GError **error) {
  const gboolean is_pipe = old && g_file_info_get_file_type(old) == G_FILE_TYPE_SPECIAL;
  g_autoptr(GFileOutputStream) stream =
      is_pipe ? g_file_append_to(file, 0, NULL, error) : g_file_replace(file, NULL, FALSE, 0, NULL, error);
  if (!stream)
    return FALSE;
  if (write_and_close(G_OUTPUT_STREAM(stream), bytes, error))
    return TRUE;
  if (!old)
    g_file_delete(file, NULL, NULL);
  return FALSE;
}

gboolean ay_path_replace(const char *path, const char *data, gsize length, int mode, GError **error) {
  const GFileSetContentsFlags flags = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
  g_autoptr(GError) cause = NULL;
  if (g_file_set_contents_full(path, data, (gssize)length, flags, mode, &cause))
    return TRUE;
  /* GLib's message names a temporary file, and ends in the cause. */
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_filename_display_name(folder);
  const char *end = g_strrstr(cause->message, ": ");
  g_set_error(error, cause->domain, cause->code, "%s: %s", name, end ? end + 2 : cause->message);
  return FALSE;
}

/* GIO would write in place where a file has hard links or another owner, or its folder is read-only. On a
 * full disk that leaves a fragment, so a local file always gets a new one in its place. */
static gboolean write_locally(GFile *file, GFileInfo *old, GBytes *bytes, GError **error) {
  const char *path = g_file_peek_path(file);
  const guint32 mode =
      old ? g_file_info_get_attribute_uint32(old, G_FILE_ATTRIBUTE_UNIX_MODE) & ACCESSPERMS : DEFFILEMODE;
  if (!ay_path_replace(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), (int)mode, error))
    return FALSE;
  /* Not every file system has these, and only the administrator may give a file away. */
  static const char *const kept[] = {G_FILE_ATTRIBUTE_UNIX_GID, G_FILE_ATTRIBUTE_UNIX_MODE,
                                     G_FILE_ATTRIBUTE_UNIX_UID};
  for (gsize i = 0; old && i < G_N_ELEMENTS(kept); i++)
    g_file_set_attribute_uint32(file, kept[i], g_file_info_get_attribute_uint32(old, kept[i]), 0, NULL, NULL);
  return TRUE;
}

gboolean ay_file_save(GFile *given, GBytes *bytes, const char *tag, char **new_tag, GError **error) {
  /* A symbolic link stays, and what it leads to is replaced. */
  g_autofree char *target = g_file_is_native(given) ? realpath(g_file_peek_path(given), NULL) : NULL;
  g_autoptr(GFile) file = target ? g_file_new_for_path(target) : g_object_ref(given);
  g_autoptr(GFileInfo) old =
      g_file_query_info(file, "standard::type,access::can-write,unix::*", 0, NULL, NULL);
  const gboolean is_regular = old && g_file_info_get_file_type(old) == G_FILE_TYPE_REGULAR;
  if (is_regular && !may_replace(file, old, tag, error))
    return FALSE;

  const gboolean is_local = g_file_is_native(file) && (is_regular || !old);
  if (!(is_local ? write_locally : write_through_gio)(file, old, bytes, error))
    return FALSE;
  if (new_tag) {
    g_autofree char *entity_tag = read_entity_tag(file);
    *new_tag = make_tag(entity_tag, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  }
  return TRUE;
}
