#include "draw/art.h"

#include "art-resources.h"
#include "draw/art-style.h"

#include <librsvg/rsvg.h>

static RsvgHandle *load(const char *name, AyPalette palette, const char *css) {
  g_autofree char *path = g_strdup_printf("/art/%s.svg", name);
  g_autoptr(GBytes) file = g_resource_lookup_data(ay_art_get_resource(), path, 0, NULL);
  g_autofree char *text = ay_art_restyle(g_bytes_get_data(file, NULL), palette, css);
  RsvgHandle *handle = rsvg_handle_new_from_data((const guint8 *)text, strlen(text), NULL);
  g_assert(handle);
  return handle;
}

/* A handle must stay on the thread that made it. */
static RsvgHandle *find(const char *name, AyPalette palette, const char *css) {
  static GPrivate kept = G_PRIVATE_INIT((GDestroyNotify)g_hash_table_unref);
  if (!g_private_get(&kept))
    g_private_set(&kept, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref));
  GHashTable *handles = g_private_get(&kept);
  g_autofree char *key = g_strdup_printf("%s %d %s", name, palette, css);
  if (!g_hash_table_contains(handles, key))
    g_hash_table_insert(handles, g_strdup(key), load(name, palette, css));
  return g_hash_table_lookup(handles, key);
}

static RsvgRectangle view_box(RsvgHandle *handle) {
  RsvgRectangle box = {0};
  rsvg_handle_get_intrinsic_dimensions(handle, NULL, NULL, NULL, NULL, NULL, &box);
  return box;
}

double ay_art_aspect(const char *name) {
  const RsvgRectangle box = view_box(find(name, AY_PALETTE_LIGHT, ""));
  return box.width / box.height;
}

void ay_draw_art(const AyFrame *frame, const char *name, const char *css, AyRect box) {
  if (box.width > 0 && box.height > 0)
    rsvg_handle_render_document(find(name, frame->palette, css), frame->cr,
                                &(RsvgRectangle){box.x, box.y, box.width, box.height}, NULL);
}
