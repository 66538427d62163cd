#include "puzzles/nim/rules/heaps.h"

#include "core/error.h"
#include "core/text.h"

/* Returns how many there are, or -1. */
static int read_numbers(const char *text, int least, int *numbers, int most_count, GError **error) {
  g_auto(GStrv) words = ay_text_words(text, ",;(){}[]");
  int count = 0;
  for (; words[count]; count++) {
    gint64 number = 0;
    g_autofree char *excerpt = ay_text_excerpt(words[count]);
    if (count == most_count) {
      ay_refuse(error, _("the limit is %d numbers"), most_count);
      return -1;
    }
    if (!g_ascii_string_to_signed(words[count], 10, least, AY_NIM_MAX_HEAP, &number, NULL)) {
      ay_refuse(error, _("“%1$s” is not a whole number from %2$d to %3$d"), excerpt, least, AY_NIM_MAX_HEAP);
      return -1;
    }
    numbers[count] = (int)number;
  }
  return count;
}

char *ay_nim_list_numbers(const int *numbers, int count, const char *joint) {
  GString *text = g_string_new(NULL);
  for (int i = 0; i < count; i++)
    g_string_append_printf(text, "%s%d", i ? joint : "", numbers[i]);
  return g_string_free(text, FALSE);
}

char *ay_nim_canonical_heaps(const char *text, char **notice, GError **error) {
  int heaps[AY_NIM_MAX_HEAPS];
  const int count = read_numbers(text, 0, heaps, AY_NIM_MAX_HEAPS, error);
  return count < 0 ? NULL : ay_nim_list_numbers(heaps, count, ",");
}

static int compare_numbers(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

char *ay_nim_canonical_takes(const char *text, char **notice, GError **error) {
  int takes[AY_NIM_MAX_TAKES], kept = 0;
  const int count = read_numbers(text, 1, takes, AY_NIM_MAX_TAKES, error);
  if (count == 0)
    ay_refuse(error, _("give at least one amount, as in 1,3,4"));
  if (count <= 0)
    return NULL;
  qsort(takes, count, sizeof *takes, compare_numbers);
  for (int i = 0; i < count; i++)
    if (kept == 0 || takes[i] != takes[kept - 1])
      takes[kept++] = takes[i];
  return ay_nim_list_numbers(takes, kept, ",");
}

gboolean ay_nim_uses_heaps(const AyParams *settings) {
  return *ay_params_text(settings, "heaps") || ay_params_choice(settings, "rule") >= AY_NIM_ANY;
}

gboolean ay_nim_set_up_heaps(AyNimState *state, const AyParams *settings, GError **error) {
  state->rules.take_count =
      read_numbers(ay_params_text(settings, "takes"), 1, state->rules.takes, AY_NIM_MAX_TAKES, NULL);
  state->heap_count =
      read_numbers(ay_params_text(settings, "heaps"), 0, state->heaps, AY_NIM_MAX_HEAPS, NULL);
  state->names_heaps = state->heap_count > 0;
  if (state->choosing)
    return ay_refuse(error,
                     _("Blue can choose the start only of a single number, under a rule with a limit"));
  if (!state->names_heaps && state->number > AY_NIM_MAX_HEAP)
    return ay_refuse(error, _("Under this rule the start is at most %d"), AY_NIM_MAX_HEAP);
  if (!state->names_heaps)
    state->heaps[state->heap_count++] = state->number;
  return TRUE;
}

int ay_nim_next_amount(const AyNimRules *rules, int size, int amount) {
  if (rules->rule != AY_NIM_SET)
    return amount < size && (rules->rule == AY_NIM_ANY || amount < ay_nim_limit(rules, size)) ? amount + 1
                                                                                              : 0;
  for (int i = 0; i < rules->take_count && rules->takes[i] <= size; i++)
    if (rules->takes[i] > amount)
      return rules->takes[i];
  return 0;
}

gboolean ay_nim_next_take(const AyNimState *state, AyNimTake *take) {
  while (take->heap < state->heap_count &&
         !(take->amount = ay_nim_next_amount(&state->rules, state->heaps[take->heap], take->amount)))
    take->heap++;
  return take->heap < state->heap_count;
}

gboolean ay_nim_take_parse(const AyNimState *state, const char *text, AyNimTake *take, GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, ":", 2);
  const gboolean named = parts[0] && parts[1];
  gint64 heap = 1, amount = 0;
  if (!parts[0] || (!named && state->heap_count > 1) ||
      (named && !g_ascii_string_to_signed(parts[0], 10, 1, state->heap_count, &heap, NULL)) ||
      !g_ascii_string_to_signed(parts[named], 10, 1, G_MAXINT, &amount, NULL))
    return ay_refuse(error, _("a move is a heap from 1 to %d and an amount, as in 1:3"), state->heap_count);
  *take = (AyNimTake){(int)heap - 1, (int)amount};
  return ay_nim_next_amount(&state->rules, state->heaps[take->heap], take->amount - 1) == take->amount ||
         ay_refuse(error, _("that amount cannot be taken from a heap of %d"), state->heaps[take->heap]);
}

char *ay_nim_take_text(const AyNimState *state, AyNimTake take) {
  return state->names_heaps ? g_strdup_printf("%d:%d", take.heap + 1, take.amount)
                            : g_strdup_printf("%d", take.amount);
}
