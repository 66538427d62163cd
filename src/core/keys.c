#include "core/keys.h"

#include "core/error.h"
#include "core/text.h"

enum {
  MAX_QUOTED_BYTES = 200
};

GKeyFile *ay_keys_load(const char *text, const char *head, GError **error) {
  g_autoptr(GKeyFile) keys = g_key_file_new();
  g_autoptr(GError) cause = NULL;
  g_key_file_load_from_data(keys, text, strlen(text), G_KEY_FILE_NONE, &cause);
  /* A later version may have a syntax of its own, so the version counts even if the rest did not load. */
  const int version = g_key_file_get_integer(keys, head, "Version", NULL);
  if (version > AY_FORMAT_VERSION) {
    g_set_error(error, AY_ERROR, AY_ERROR_NEWER,
                _("The file is from a newer version of After You (format %d)"), version);
    return NULL;
  }
  if (cause) {
    g_autofree char *start =
        g_utf8_make_valid(cause->message, (gssize)strnlen(cause->message, MAX_QUOTED_BYTES));
    ay_refuse(error, _("The document is damaged: %s"), g_strdelimit(start, "\r\n", ' '));
    return NULL;
  }
  return g_steal_pointer(&keys);
}

static gboolean is_newer(const char *text, const char *head) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GKeyFile) keys = strstr(text, head) ? ay_keys_load(text, head, &error) : NULL;
  return g_error_matches(error, AY_ERROR, AY_ERROR_NEWER);
}

gboolean ay_keys_are_newer(const char *text) {
  return is_newer(text, AY_DOCUMENT_HEAD) || is_newer(text, AY_LESSON_HEAD);
}

char *ay_keys_get_text(GKeyFile *keys, const char *group, const char *key) {
  g_autofree char *raw = g_key_file_get_value(keys, group, key, NULL);
  for (const char *at = raw; at && (at = strchr(at, '\\')); at += 2)
    if (!at[1] || !strchr("sntr\\", at[1]))
      return g_steal_pointer(&raw);
  return g_key_file_get_string(keys, group, key, NULL);
}
