#include "puzzles/nim/solver/grundy.h"

void ay_nim_grundy_init(AyNimGrundy *self, const AyNimRules *rules) {
  for (int size = 0; size <= AY_NIM_MAX_HEAP; size++) {
    guint8 reached[AY_NIM_MAX_HEAP + 2] = {0};
    for (int amount = 0; rules->rule != AY_NIM_ANY && (amount = ay_nim_next_amount(rules, size, amount));)
      reached[self->of[size - amount]] = TRUE;
    self->of[size] = rules->rule == AY_NIM_ANY ? size : 0;
    while (reached[self->of[size]])
      self->of[size]++;
  }
}

int ay_nim_grundy_sum(const AyNimGrundy *self, const AyNimState *state) {
  int sum = 0;
  for (int i = 0; i < state->heap_count; i++)
    sum ^= self->of[state->heaps[i]];
  return sum;
}

/* Where the amounts do not depend on the size, a number depends only on as many before it as the largest
 * amount. So once that many repeat, all later ones do. */
int ay_nim_grundy_period(const AyNimGrundy *self, const AyNimRules *rules, int *from) {
  if (rules->rule != AY_NIM_FIXED && rules->rule != AY_NIM_SET)
    return 0;
  const int largest = rules->rule == AY_NIM_SET ? rules->takes[rules->take_count - 1] : rules->fixed_limit;
  for (int period = 1; period + largest <= AY_NIM_MAX_HEAP; period++) {
    const int end = AY_NIM_MAX_HEAP + 1 - period;
    for (*from = end; *from > 0 && self->of[*from - 1] == self->of[*from - 1 + period];)
      --*from;
    if (end - *from >= largest)
      return period;
  }
  return 0;
}
