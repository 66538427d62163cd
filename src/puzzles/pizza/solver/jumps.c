#include "puzzles/pizza/solver/jumps.h"

/* What A gets of a stretch, by the jumps that she has left. On her turn that depends on where B has just
 * been. */
typedef struct {
  gint64 after_first[AY_PIZZA_JUMP_COUNTS], after_last[AY_PIZZA_JUMP_COUNTS];
} Shares;

static Shares on_her_turn(gint64 first, gint64 last, const Shares *without_first,
                          const Shares *without_last) {
  Shares self;
  for (int jumps = 0; jumps < AY_PIZZA_JUMP_COUNTS; jumps++) {
    self.after_first[jumps] = first + without_first->after_first[jumps];
    self.after_last[jumps] = last + without_last->after_first[jumps];
    if (jumps == 0)
      continue;
    self.after_first[jumps] = MAX(self.after_first[jumps], last + without_last->after_first[jumps - 1]);
    self.after_last[jumps] = MAX(self.after_last[jumps], first + without_first->after_first[jumps - 1]);
  }
  return self;
}

/* On B's turn the two are the same. */
static Shares on_his_turn(const Shares *without_first, const Shares *without_last) {
  Shares self;
  for (int jumps = 0; jumps < AY_PIZZA_JUMP_COUNTS; jumps++)
    self.after_first[jumps] = self.after_last[jumps] =
        MIN(without_first->after_first[jumps], without_last->after_last[jumps]);
  return self;
}

gboolean ay_pizza_find_jumps(const AyPizzaCutting *cutting, const AyJob *job, AyPizzaJumps *jumps) {
  const int count = cutting->count;
  g_autofree Shares *stretches = g_new0(Shares, count + 1); /* of one length, by their first slice */
  for (int length = 1; length < count; length++) {
    if (ay_job_stopped(job))
      return FALSE;
    stretches[count] = stretches[0];
    for (int i = 0; i < count; i++)
      stretches[i] = (count - length) % 2 == 0
                         ? on_her_turn(cutting->sizes[i], cutting->sizes[i + length - 1], &stretches[i + 1],
                                       &stretches[i])
                         : on_his_turn(&stretches[i + 1], &stretches[i]);
  }
  *jumps = (AyPizzaJumps){0};
  for (int i = 0; i < count; i++)
    for (int most = 0; most < AY_PIZZA_JUMP_COUNTS; most++)
      jumps->shares[most] =
          MAX(jumps->shares[most], cutting->sizes[i] + stretches[(i + 1) % count].after_first[most]);
  return TRUE;
}

static AyPizzaHalf weigh_half(const AyPizzaCutting *cutting, int opening, int first) {
  AyPizzaHalf half = {opening, (first + cutting->count) % cutting->count, (cutting->count + 1) / 2};
  half.share = ay_pizza_alternate_sum(cutting->sizes + 2 * half.first % cutting->count, cutting->count);
  return half;
}

AyPizzaHalf ay_pizza_half_without_jumps(const AyPizzaCutting *cutting) {
  AyPizzaHalf best = {.share = -1};
  for (int opening = 0; opening < cutting->count; opening++) {
    AyPizzaHalf worst = weigh_half(cutting, opening, opening);
    for (int back = 1; back < worst.count; back++) {
      const AyPizzaHalf half = weigh_half(cutting, opening, opening - back);
      worst = half.share < worst.share ? half : worst;
    }
    best = worst.share > best.share ? worst : best;
  }
  return best;
}
