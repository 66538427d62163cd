#include "puzzles/pizza/rules/cutting.h"

#include "core/error.h"
#include "core/text.h"

#define DIGITS "0123456789"
#define SPACES " \t\r\n"

AyPizzaCutting *ay_pizza_cutting_new(const gint64 *sizes, int count) {
  AyPizzaCutting *self = g_atomic_rc_box_alloc0(sizeof *self + 2 * sizeof *sizes * count);
  self->count = count;
  for (int i = 0; i < count; i++) {
    self->sizes[i] = self->sizes[count + i] = sizes[i];
    self->total += sizes[i];
  }
  return self;
}

static gboolean refuse_size(const char *word, int slice, GError **error) {
  g_autofree char *excerpt = ay_text_excerpt(word);
  const gboolean numeric = strpbrk(word, DIGITS) && !word[strspn(word, DIGITS "-.,/")];
  if (!*word)
    return ay_refuse(error, _("slice %d has no size"), slice);
  if (numeric && word[0] == '-')
    return ay_refuse(error, _("slice %d is “%s”, but a size cannot be negative"), slice, excerpt);
  if (numeric && !strchr(word, '-'))
    return ay_refuse(error, _("slice %d is “%s”; scale all the sizes up to whole numbers"), slice, excerpt);
  return ay_refuse(error, _("slice %d is “%s”, which is not a whole number"), slice, excerpt);
}

static gboolean add_size(GArray *sizes, gint64 *total, const char *word, GError **error) {
  const int slice = (int)sizes->len + 1;
  gint64 size = 0;
  if (slice > AY_PIZZA_MAX_SLICES)
    return ay_refuse(error, _("the limit is %d slices"), AY_PIZZA_MAX_SLICES);
  if (!*word || word[strspn(word, DIGITS)])
    return refuse_size(word, slice, error);
  if (!g_ascii_string_to_signed(word, 10, 0, AY_PIZZA_MAX_TOTAL - *total, &size, NULL)) {
    g_autofree char *limit = ay_pizza_amount(AY_PIZZA_MAX_TOTAL);
    return ay_refuse(error, _("slice %d takes the total past the limit of %s"), slice, limit);
  }
  *total += size;
  g_array_append_val(sizes, size);
  return TRUE;
}

/* Where semicolons or tabs separate the sizes, a comma between digits is a decimal comma. */
static gsize word_length(const char *word, gboolean decimal_commas) {
  gsize length = strcspn(word, SPACES ",;");
  while (decimal_commas && length > 0 && word[length] == ',' && g_ascii_isdigit(word[length + 1]))
    length += 1 + strcspn(word + length + 1, SPACES ",;");
  return length;
}

AyPizzaCutting *ay_pizza_cutting_parse(const char *text, GError **error) {
  g_autoptr(GArray) sizes = g_array_new(FALSE, FALSE, sizeof(gint64));
  const char *mark = strpbrk(text, ";\t");
  const gboolean decimal_commas = mark && strpbrk(mark, DIGITS);
  gint64 total = 0;
  for (const char *at = text + strspn(text, SPACES); *at; at += strspn(at, SPACES)) {
    g_autofree char *word = g_strndup(at, word_length(at, decimal_commas));
    if (!add_size(sizes, &total, word, error)) {
      ay_error_point_at(error, (int)(at - text)); /* all that was accepted so far is ASCII */
      return NULL;
    }
    at += strlen(word);
    at += strspn(at, SPACES);
    at += *at == ',' || *at == ';';
  }
  if (total == 0) {
    ay_refuse(error, "%s",
              sizes->len ? _("every slice is 0; give at least one slice a size")
                         : _("there are no slices; type their sizes, such as 1,3,1"));
    return NULL;
  }
  return ay_pizza_cutting_new(&g_array_index(sizes, gint64, 0), (int)sizes->len);
}

char *ay_pizza_sizes_format(const gint64 *sizes, int count) {
  GString *text = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "%s%" G_GINT64_FORMAT, i ? "," : "", sizes[i]);
  return g_string_free(text, FALSE);
}

char *ay_pizza_amount(gint64 amount) {
  return g_strdup_printf("%'lld", (long long)amount);
}

gint64 ay_pizza_alternate_sum(const gint64 *sizes, int count) {
  gint64 sum = 0;
  for (int i = 0; i < count; i += 2)
    sum += sizes[i];
  return sum;
}
