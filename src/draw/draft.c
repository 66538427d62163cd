#include "draw/draft.h"

const void *ay_draft_get(AyDraft self, const char *type) {
  return g_strcmp0(self.type, type) == 0 ? self.state : NULL;
}

void ay_draft_set(AyDraft *self, AyDraft from) {
  from.state = g_memdup2(from.state, from.size);
  g_free((void *)self->state);
  *self = from;
}

gboolean ay_draft_equal(AyDraft a, AyDraft b) {
  if (!a.state || !b.state)
    return a.state == b.state;
  return g_str_equal(a.type, b.type) && memcmp(a.state, b.state, a.size) == 0;
}
