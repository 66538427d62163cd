#include "puzzles/sim/solver/values.h"

#include "puzzles/sim/solver/symmetry.h"

#include <stdatomic.h>

enum {
  /* All boards of 3 to 7 points, with those after a pass, fill less than half of the slots under both goals.
   */
  SLOT_BITS = 20,
  SLOTS = 1 << SLOT_BITS,
  RESULT_BITS = 2,
  VALUE_BITS = 8,
  POINT_BITS = 3
};

/* A slot is 0, or a key and its value in one word, so threads need no lock. */
static _Atomic guint64 table[SLOTS];

static gsize home_of(guint64 key) {
  return key * G_GUINT64_CONSTANT(0x9E3779B97F4A7C15) >> (64 - SLOT_BITS);
}

static AyValue recall(guint64 key) {
  for (gsize slot = home_of(key);; slot = (slot + 1) % SLOTS) {
    const guint64 entry = atomic_load_explicit(&table[slot], memory_order_relaxed);
    const int packed = (int)(entry % (1 << VALUE_BITS));
    if (entry == 0 || entry >> VALUE_BITS == key)
      return ay_value_distance((AyResult)(packed % (1 << RESULT_BITS)), packed >> RESULT_BITS);
  }
}

static void remember(guint64 key, AyValue value) {
  g_assert(value.result != AY_RESULT_UNKNOWN && value.plies < 1 << (VALUE_BITS - RESULT_BITS));
  const guint64 entry = key << VALUE_BITS | (guint64)value.plies << RESULT_BITS | value.result;
  for (gsize slot = home_of(key);; slot = (slot + 1) % SLOTS) {
    guint64 found = 0;
    if (atomic_compare_exchange_strong(&table[slot], &found, entry) || found == entry)
      return;
  }
}

static AyValue solve(int points, gboolean triangle_wins, AySimEdges mine, AySimEdges theirs,
                     const AyJob *job) {
  g_assert(!(mine & theirs));
  const AySimEdges free = ay_sim_all(points) & ~(mine | theirs);
  const AySimEdges safe = free & ~ay_sim_closing(points, mine);
  if (triangle_wins && safe != free)
    return ay_value_distance(AY_RESULT_WIN, 1);
  if (!safe)
    return ay_value_distance(free ? AY_RESULT_LOSS : AY_RESULT_DRAW, 1);

  const guint64 key = (ay_sim_form_key(ay_sim_form(points, mine, theirs)) << POINT_BITS | (guint64)points)
                          << 1 |
                      (triangle_wins != FALSE);
  AyValue best = recall(key);
  if (best.result != AY_RESULT_UNKNOWN || ay_job_stopped(job))
    return best;

  /* Closing a triangle is the quickest loss, so it is never better than a safe edge. */
  for (AySimEdges rest = safe; rest; rest &= rest - 1) {
    const AyValue value =
        ay_value_before_move(solve(points, triangle_wins, theirs, mine | (rest & -rest), job));
    if (value.result == AY_RESULT_UNKNOWN)
      return value;
    if (ay_value_compare(value, best) > 0)
      best = value;
  }
  remember(key, best);
  return best;
}

AyValue ay_sim_value_for(const AySimBoard *board, AySide mover, const AyJob *job) {
  return solve(board->points, board->triangle_wins, board->coloured[mover],
               board->coloured[ay_side_other(mover)], job);
}

AyValue ay_sim_value(const AySimBoard *board, const AyJob *job) {
  return ay_sim_value_for(board, ay_sim_to_move(board), job);
}

AyValue ay_sim_move_value(const AySimBoard *board, int edge, const AyJob *job) {
  const AySimBoard next = ay_sim_play(board, edge);
  return next.over ? ay_value_distance(board->triangle_wins ? AY_RESULT_WIN : AY_RESULT_LOSS, 1)
                   : ay_value_before_move(ay_sim_value(&next, job));
}

AySimEdges ay_sim_winning(const AySimBoard *board, const AyJob *job) {
  AySimEdges winning = 0;
  for (AySimEdges rest = ay_sim_free(board); rest; rest &= rest - 1)
    if (ay_sim_move_value(board, ay_sim_first(rest), job).result == AY_RESULT_WIN)
      winning |= rest & -rest;
  return winning;
}
