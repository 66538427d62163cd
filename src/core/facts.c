#include "core/facts.h"

static void clear_fact(gpointer data) {
  AyFact *fact = data;
  g_clear_pointer(&fact->value, g_variant_unref);
  g_free(fact->text);
}

AyFacts *ay_facts_new(void) {
  AyFacts *self = g_array_new(FALSE, FALSE, sizeof(AyFact));
  g_array_set_clear_func(self, clear_fact);
  return self;
}

void ay_facts_add(AyFacts *self, AyFact fact) {
  if (fact.value)
    g_variant_ref_sink(fact.value);
  g_array_append_val(self, fact);
}

const AyFact *ay_facts_find(const AyFacts *self, const char *key) {
  for (guint i = 0; i < self->len; i++)
    if (g_strcmp0(g_array_index(self, AyFact, i).key, key) == 0)
      return &g_array_index(self, AyFact, i);
  return NULL;
}

gboolean ay_fact_is_shown(const AyFact *fact, AyShow show) {
  return fact->label && (!fact->needs || fact->needs & show);
}

void ay_facts_tell(const AyFacts *self, AyShow show, GString *text) {
  for (guint i = 0; i < self->len; i++) {
    const AyFact *fact = &g_array_index(self, AyFact, i);
    if (fact->label && ay_fact_is_shown(fact, show))
      g_string_append_printf(text, "%s%s: %s.", text->len ? " " : "", fact->label, fact->text);
  }
}
