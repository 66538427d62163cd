#include "core/stand.h"

static void clear_case(gpointer data) {
  g_free(((AyCase *)data)->move);
}

void ay_stand_init(AyStand *self) {
  *self = (AyStand){.cases = g_array_new(FALSE, FALSE, sizeof(AyCase))};
  g_array_set_clear_func(self->cases, clear_case);
}

void ay_stand_clear(AyStand *self) {
  g_free(self->move);
  g_array_unref(self->cases);
  g_clear_pointer(&self->memory, g_bytes_unref);
}

void ay_stand_remember(AyStand *self, gconstpointer memory, gsize size) {
  g_clear_pointer(&self->memory, g_bytes_unref);
  self->memory = g_bytes_new(memory, size);
}

gconstpointer ay_stand_recall(const AyStand *self) {
  return self && self->memory ? g_bytes_get_data(self->memory, NULL) : NULL;
}

void ay_stand_add_case(AyStand *self, const char *move, int group) {
  const AyCase added = {g_strdup(move), group};
  g_array_append_val(self->cases, added);
}

static int compare_groups(gconstpointer a, gconstpointer b, gpointer data) {
  const int one = ((const AyCase *)a)->group;
  const int other = ((const AyCase *)b)->group;
  return (one > other) - (one < other);
}

void ay_stand_sort_cases(AyStand *self) {
  g_array_sort_with_data(self->cases, compare_groups, NULL);
  int number = -1;
  int last = 0;
  for (guint i = 0; i < self->cases->len; i++) {
    AyCase *each = &g_array_index(self->cases, AyCase, i);
    number += i == 0 || each->group != last;
    last = each->group;
    each->group = number;
  }
}

int ay_stand_count_groups(const AyStand *self) {
  return self->cases->len ? ay_stand_case(self, self->cases->len - 1)->group + 1 : 0;
}

gboolean ay_stand_leads_group(const AyStand *self, guint index) {
  return index == 0 || ay_stand_case(self, index)->group != ay_stand_case(self, index - 1)->group;
}

const char *ay_idea_id(AyIdea idea) {
  static const char *const ids[] = {
      [AY_IDEA_NONE] = "none",   [AY_IDEA_CASES] = "cases",     [AY_IDEA_SEARCH] = "search",
      [AY_IDEA_OVER] = "over",   [AY_IDEA_PLAN] = "plan",       [AY_IDEA_LADDERS] = "ladders",
      [AY_IDEA_COUNT] = "count", [AY_IDEA_FORK] = "fork",       [AY_IDEA_BLOCKED] = "blocked",
      [AY_IDEA_RUNGS] = "rungs", [AY_IDEA_BALANCE] = "balance", [AY_IDEA_PARITY] = "parity",
      [AY_IDEA_TWINS] = "twins", [AY_IDEA_POCKETS] = "pockets", [AY_IDEA_STRETCHES] = "stretches",
      [AY_IDEA_SWAP] = "swap",   [AY_IDEA_LINE] = "line"};
  return ids[idea];
}
