#include "draw/art-style.h"

#include <math.h>

static gboolean recolour(const GMatchInfo *match, GString *text, gpointer palette) {
  g_autofree char *hex = g_match_info_fetch(match, 1);
  const AyColour colour = ay_palette_material(GPOINTER_TO_INT(palette), g_ascii_strtoull(hex, NULL, 16));
  g_string_append_printf(text, "rgb(%ld,%ld,%ld)", lround(255 * colour.red), lround(255 * colour.green),
                         lround(255 * colour.blue));
  return FALSE;
}

char *ay_art_restyle(const char *svg, AyPalette palette, const char *css) {
  g_autoptr(GRegex) material = g_regex_new("#([0-9a-fA-F]{6})\\b", G_REGEX_RAW, 0, NULL);
  g_autofree char *style = g_strdup_printf("<style>.guide{display:none} %s</style></svg>", css);
  g_autoptr(GString) styled = g_string_new(svg);
  g_string_replace(styled, "</svg>", style, 1);
  return g_regex_replace_eval(material, styled->str, -1, 0, 0, recolour, GINT_TO_POINTER(palette), NULL);
}
