#include "web/json.h"

#include "core/number.h"

#include <math.h>

static void write_value(GString *json, GVariant *value);

static void write_string(GString *json, const char *text) {
  g_string_append_c(json, '"');
  for (; *text; text++) {
    if (g_ascii_iscntrl(*text) || *text == '"' || *text == '\\')
      g_string_append_printf(json, "\\u%04x", *text);
    else
      g_string_append_c(json, *text);
  }
  g_string_append_c(json, '"');
}

static void write_children(GString *json, GVariant *value, const char *open, const char *between,
                           const char *close) {
  g_string_append(json, open);
  for (gsize i = 0; i < g_variant_n_children(value); i++) {
    g_autoptr(GVariant) child = g_variant_get_child_value(value, i);
    write_value(g_string_append(json, i ? between : ""), child);
  }
  g_string_append(json, close);
}

static void write_value(GString *json, GVariant *value) {
  const gboolean is_object = g_variant_is_of_type(value, G_VARIANT_TYPE_DICTIONARY);
  g_autofree char *plain = NULL;
  switch (g_variant_classify(value)) {
  case G_VARIANT_CLASS_STRING:
    write_string(json, g_variant_get_string(value, NULL));
    break;
  case G_VARIANT_CLASS_ARRAY:
  case G_VARIANT_CLASS_TUPLE:
    write_children(json, value, is_object ? "{" : "[", ",", is_object ? "}" : "]");
    break;
  case G_VARIANT_CLASS_DICT_ENTRY:
    write_children(json, value, "", ":", "");
    break;
  case G_VARIANT_CLASS_MAYBE:
  case G_VARIANT_CLASS_VARIANT:
    write_children(json, value, g_variant_n_children(value) ? "" : "null", "", "");
    break;
  case G_VARIANT_CLASS_DOUBLE:
    plain = ay_number_to_plain(g_variant_get_double(value));
    g_string_append(json, isfinite(g_variant_get_double(value)) ? plain : "null");
    break;
  default: /* truth values and whole numbers look the same in both */
    g_variant_print_string(value, json, FALSE);
  }
}

char *ay_json_write(GVariant *value) {
  GString *json = g_string_new(NULL);
  write_value(json, value);
  return g_string_free(json, FALSE);
}
