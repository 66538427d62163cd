#include "teach/handout/native/svg-store.h"

#define PATH_START " d=\""

enum {
  BASE = 36
};

struct AySvgStore {
  JsonArray *pieces;
  GHashTable *places; /* from a piece to its index */
};

typedef struct {
  GString *text;
  guint first, count;
} Runs;

AySvgStore *ay_svg_store_new(void) {
  AySvgStore *self = g_new(AySvgStore, 1);
  *self = (AySvgStore){json_array_new(), g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
  return self;
}

void ay_svg_store_free(AySvgStore *self) {
  json_array_unref(self->pieces);
  g_hash_table_unref(self->places);
  g_free(self);
}

JsonArray *ay_svg_store_pieces(const AySvgStore *self) {
  return json_array_ref(self->pieces);
}

static void append_number(GString *text, guint number) {
  if (number >= BASE)
    append_number(text, number / BASE);
  g_string_append_c(text, "0123456789abcdefghijklmnopqrstuvwxyz"[number % BASE]);
}

static void end_run(const Runs *runs) {
  if (runs->count > 0)
    append_number(g_string_append(runs->text, runs->text->len ? " " : ""), runs->first);
  if (runs->count > 1)
    append_number(g_string_append_c(runs->text, '+'), runs->count);
}

/* Takes the piece. */
static void add_piece(AySvgStore *self, Runs *runs, char *piece) {
  gpointer place = NULL;
  if (g_hash_table_lookup_extended(self->places, piece, NULL, &place)) {
    g_free(piece);
  } else {
    place = GUINT_TO_POINTER(json_array_get_length(self->pieces));
    json_array_add_string_element(self->pieces, piece);
    g_hash_table_insert(self->places, piece, place);
  }
  if (GPOINTER_TO_UINT(place) != runs->first + runs->count) {
    end_run(runs);
    *runs = (Runs){runs->text, GPOINTER_TO_UINT(place), 0};
  }
  runs->count++;
}

/* Cairo writes six decimals. A path with no transform is in pixels, where one or two are plenty. */
static char *shorten(const char *path) {
  GString *text = g_string_sized_new(strlen(path));
  for (g_string_append_c(text, *path++); *path;) {
    if (*path == ' ' && (g_ascii_isupper(path[-1]) || g_ascii_isupper(path[1]))) {
      path++;
      continue;
    }

    const gsize whole = strspn(path, "0123456789");
    const gsize decimals = whole && path[whole] == '.' ? strspn(path + whole + 1, "0123456789") : 0;
    g_string_append_len(text, path,
                        (gssize)(decimals ? whole + 1 + MIN(decimals, whole > 2 ? 1 : 2) : MAX(whole, 1)));
    path += decimals ? whole + 1 + decimals : MAX(whole, 1);
  }
  return g_string_free(text, FALSE);
}

char *ay_svg_store_add(AySvgStore *self, const char *svg) {
  Runs runs = {g_string_new(NULL)};
  for (const char *rest = strstr(svg, "<svg"); rest && *rest; rest += *rest == '\n') {
    g_autofree char *line = g_strndup(rest, strcspn(rest, "\n"));
    rest += strlen(line);
    /* A path's style names gradients and clips by numbers that differ between pictures, so it is a piece
     * apart. */
    const char *path = strstr(line, PATH_START);
    add_piece(self, &runs, g_strndup(line, path ? (gsize)(path - line) : strlen(line)));
    if (path)
      add_piece(self, &runs, strstr(line, "transform=") ? g_strdup(path) : shorten(path));
  }
  end_run(&runs);
  return g_string_free(runs.text, FALSE);
}
