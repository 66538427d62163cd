#include "draw/art.h"

#include "core/web/page.h"
#include "draw/art-style.h"

/* From the page's script, in art.js. */
int ay_browser_load_art(const char *svg);
double ay_browser_art_aspect(int art);
void ay_browser_draw_art(cairo_t *cr, int art, double x, double y, double width, double height);

static int find(const char *name, AyPalette palette, const char *css) {
  static GHashTable *loaded;
  if (!loaded)
    loaded = g_hash_table_new(g_str_hash, g_str_equal);
  g_autofree char *key = g_strdup_printf("%s %d %s", name, palette, css);
  if (!g_hash_table_contains(loaded, key)) {
    g_autofree char *path = g_strconcat(AY_PAGE_ART, name, ".svg", NULL);
    g_autofree char *svg = ay_art_restyle(ay_page_text(path), palette, css);
    g_hash_table_insert(loaded, g_strdup(key), GINT_TO_POINTER(ay_browser_load_art(svg)));
  }
  return GPOINTER_TO_INT(g_hash_table_lookup(loaded, key));
}

double ay_art_aspect(const char *name) {
  return ay_browser_art_aspect(find(name, AY_PALETTE_LIGHT, ""));
}

void ay_draw_art(const AyFrame *frame, const char *name, const char *css, AyRect box) {
  if (box.width > 0 && box.height > 0)
    ay_browser_draw_art(frame->cr, find(name, frame->palette, css), box.x, box.y, box.width, box.height);
}
