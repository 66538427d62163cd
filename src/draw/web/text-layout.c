/* A canvas measures and draws one line at a time, so the lines are broken here. */
#include "draw/text-layout.h"

#define ELLIPSIS "…"
/* In units of the size. */
#define LINE_HEIGHT 1.3
#define BASELINE 1.0

enum {
  MAX_KEPT_LAYOUTS = 1500
};

/* From the page's script, in cairo.js. The place is relative to the current point. */
double ay_browser_measure_text(const char *text, const char *font);
void ay_browser_show_text(cairo_t *cr, const char *text, const char *font, double x, double y);

typedef struct {
  char *text;
  double width;
} Line;

struct AyTextLayout {
  char *font; /* as CSS writes it, without the family */
  double size, width;
  AyAlign align;
  GArray *lines;
  gboolean is_cut;
};

static void clear_line(gpointer line) {
  g_free(((Line *)line)->text);
}

static void free_layout(gpointer data) {
  AyTextLayout *self = data;
  g_array_unref(self->lines);
  g_free(self->font);
  g_free(self);
}

static Line make_line(const AyTextLayout *self, const char *start, const char *end, const char *suffix) {
  g_autofree char *part = g_strchomp(g_strndup(start, end - start));
  char *text = g_strconcat(part, suffix, NULL);
  return (Line){text, ay_browser_measure_text(text, self->font)};
}

static gboolean fits(const AyTextLayout *self, const char *start, const char *end, const char *suffix,
                     int width) {
  const Line line = make_line(self, start, end, suffix);
  g_free(line.text);
  return width == AY_UNLIMITED || line.width <= width;
}

/* A line may end after a space, or after a hyphen that is no minus sign. */
static const char *end_of_word(const char *start, const char *limit) {
  const char *end = start + 1;
  while (end < limit && end[-1] != ' ' && !(end[-1] == '-' && end > start + 1 && g_ascii_isalpha(*end)))
    end++;
  return end;
}

/* A word that is too long has a line to itself. */
static const char *end_of_line(const AyTextLayout *self, const char *start, int width) {
  const char *limit = start + strcspn(start, "\n");
  if (width == AY_UNLIMITED || fits(self, start, limit, "", width))
    return limit;
  const char *end = end_of_word(start, limit);
  while (end < limit && fits(self, start, end_of_word(end, limit), "", width))
    end = end_of_word(end, limit);
  return end;
}

static Line cut_short(const AyTextLayout *self, const char *start, const char *end, int width) {
  while (end > start && !fits(self, start, end, ELLIPSIS, width))
    end = g_utf8_prev_char(end);
  return make_line(self, start, end, ELLIPSIS);
}

static void break_lines(AyTextLayout *self, const char *text, int width, int height) {
  const guint most = height == AY_UNLIMITED ? G_MAXUINT : (guint)MAX(1, height / (LINE_HEIGHT * self->size));
  do {
    const char *end = end_of_line(self, text, width);
    const gboolean is_last = self->lines->len + 1 == most;
    const gboolean is_cut =
        (is_last && *end) || (height != AY_UNLIMITED && !fits(self, text, end, "", width));
    const Line line =
        is_cut ? cut_short(self, text, text + strcspn(text, "\n"), width) : make_line(self, text, end, "");
    g_array_append_val(self->lines, line);
    self->width = MAX(self->width, line.width);
    self->is_cut |= is_cut;
    text = end + (*end == '\n');
  } while (*text && self->lines->len < most);
}

AyTextLayout *ay_text_layout_get(const char *text, const AyLabelStyle *style, int width, int height) {
  static GHashTable *kept;
  if (!kept)
    kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_layout);
  const int tenths = (int)(10 * style->size);
  g_autofree char *font = g_strdup_printf("%s %s %d.%dpx", style->italic ? "italic" : "normal",
                                          style->bold ? "bold" : "normal", tenths / 10, tenths % 10);
  g_autofree char *key = g_strdup_printf("%s %d %d %d %s", font, style->align, width, height, text);
  AyTextLayout *self = g_hash_table_lookup(kept, key);
  if (self)
    return self;
  if (g_hash_table_size(kept) >= MAX_KEPT_LAYOUTS)
    g_hash_table_remove_all(kept);
  self = g_new(AyTextLayout, 1);
  *self = (AyTextLayout){g_steal_pointer(&font), style->size, 0, style->align,
                         g_array_new(FALSE, FALSE, sizeof(Line))};
  g_array_set_clear_func(self->lines, clear_line);
  break_lines(self, text, width, height);
  g_hash_table_insert(kept, g_steal_pointer(&key), self);
  return self;
}

AyRect ay_text_layout_extents(AyTextLayout *self) {
  return (AyRect){0, 0, self->width, self->lines->len * LINE_HEIGHT * self->size};
}

AyDrawnLabel ay_text_layout_describe(AyTextLayout *self) {
  AyDrawnLabel label = {.ink = ay_text_layout_extents(self), .cut = self->is_cut};
  for (guint i = 0; i < self->lines->len; i++) {
    g_strlcat(label.text, i ? " " : "", sizeof label.text);
    g_strlcat(label.text, g_array_index(self->lines, Line, i).text, sizeof label.text);
  }
  return label;
}

void ay_text_layout_show(AyTextLayout *self, cairo_t *cr) {
  static const double shares[] = {[AY_ALIGN_CENTRE] = 0.5, [AY_ALIGN_START] = 0, [AY_ALIGN_END] = 1};
  for (guint i = 0; i < self->lines->len; i++) {
    const Line *line = &g_array_index(self->lines, Line, i);
    ay_browser_show_text(cr, line->text, self->font, shares[self->align] * (self->width - line->width),
                         (i * LINE_HEIGHT + BASELINE) * self->size);
  }
}
