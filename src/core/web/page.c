#include "core/web/page.h"

#include <string.h>

static GHashTable *files;

void ay_page_load_files(gpointer data, gsize size) {
  g_autoptr(GVariant) packed =
      g_variant_new_from_data(G_VARIANT_TYPE(AY_PAGE_FILES_TYPE), data, size, FALSE, NULL, NULL);
  files = g_hash_table_new(g_str_hash, g_str_equal);
  for (gsize i = 0; i < g_variant_n_children(packed); i++) {
    char *name = NULL;
    g_autoptr(GVariant) file = NULL;
    g_variant_get_child(packed, i, "{s@ay}", &name, &file);
    g_hash_table_insert(files, name,
                        g_bytes_new_static(g_variant_get_data(file), g_variant_get_size(file) - 1));
  }
}

GBytes *ay_page_file(const char *name) {
  return g_hash_table_lookup(files, name);
}

const char *ay_page_text(const char *name) {
  GBytes *file = ay_page_file(name);
  return file ? g_bytes_get_data(file, NULL) : NULL;
}

GStrv ay_page_list_files(const char *folder) {
  g_autoptr(GStrvBuilder) list = g_strv_builder_new();
  g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(files, NULL);
  for (const char **name = names; *name; name++)
    if (g_str_has_prefix(*name, folder))
      g_strv_builder_add(list, *name + strlen(folder));
  return g_strv_builder_end(list);
}
