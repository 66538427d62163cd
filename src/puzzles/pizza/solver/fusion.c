#include "puzzles/pizza/solver/fusion.h"

static gboolean can_fuse(const AyPizzaGroup *three) {
  return three[1].worth >= three[0].worth && three[1].worth >= three[2].worth;
}

AyPizzaFusion ay_pizza_fuse(const AyPizzaState *state, int most) {
  g_return_val_if_fail(!ay_pizza_is_whole(state), (AyPizzaFusion){0});
  AyPizzaFusion self = {g_array_new(FALSE, FALSE, sizeof(AyPizzaGroup)), .next = -1};
  for (int place = 0; place < state->left; place++) {
    const AyPizzaGroup slice = {place, 1, state->cutting->sizes[state->first + place]};
    g_array_append_val(self.groups, slice);
    while (self.next < 0 && self.groups->len >= 3) {
      const int first = (int)self.groups->len - 3;
      AyPizzaGroup *three = &g_array_index(self.groups, AyPizzaGroup, first);
      if (!can_fuse(three))
        break;
      if (self.fusions == most) {
        self.next = first;
        break;
      }
      three[0].count += three[1].count + three[2].count;
      three[0].worth += three[2].worth - three[1].worth;
      g_array_set_size(self.groups, first + 1);
      self.fusions++;
    }
  }
  return self;
}

void ay_pizza_fusion_clear(AyPizzaFusion *self) {
  g_clear_pointer(&self->groups, g_array_unref);
}

int *ay_pizza_fusion_turns(const AyPizzaFusion *self) {
  int *turns = g_new(int, self->groups->len);
  for (int low = 0, high = (int)self->groups->len - 1, turn = 0; low <= high; turn++) {
    if (ay_pizza_group(self, low)->worth >= ay_pizza_group(self, high)->worth)
      turns[low++] = turn;
    else
      turns[high--] = turn;
  }
  return turns;
}

int ay_pizza_larger_end(const AyPizzaState *state) {
  g_auto(AyPizzaFusion) fusion = ay_pizza_fuse(state, G_MAXINT);
  const gint64 first = ay_pizza_group(&fusion, 0)->worth;
  const gint64 last = ay_pizza_group(&fusion, (int)fusion.groups->len - 1)->worth;
  /* A single group can be opened at either end, and the larger slice is the natural one. */
  if (fusion.groups->len == 1 &&
      state->cutting->sizes[ay_pizza_last(state)] > state->cutting->sizes[state->first])
    return ay_pizza_last(state);
  return first >= last ? state->first : ay_pizza_last(state);
}
