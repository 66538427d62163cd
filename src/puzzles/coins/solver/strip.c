#include "puzzles/coins/solver/strip.h"

/* The number after a coin on place `index` of a stretch. It blocks `reach` places on either side. */
static int number_after(const guint8 *numbers, int length, int index, int reach) {
  return numbers[MAX(0, index - reach)] ^ numbers[MAX(0, length - 1 - index - reach)];
}

/* The numbers of all lengths up to the longest. They change only now and then, and so does the outcome of a
 * move along a stretch: only where the part to its left or right has a length at which they change. By
 * symmetry it is enough to try the places on both sides of each change on the left. A number is at most the
 * count of coins that fit, which is 50, so a set of them is one word. */
static guint8 *find_numbers(int longest, int reach) {
  guint8 *numbers = g_new0(guint8, longest + 1);
  g_autofree int *changes = g_new(int, longest + 1);
  for (int length = 1, count = 0; length <= longest; length++) {
    guint64 reached = G_GUINT64_CONSTANT(1) << number_after(numbers, length, 0, reach);
    for (int i = 0; i < count && changes[i] + reach - 1 < length; i++)
      for (int index = changes[i] + reach - 1; index <= MIN(changes[i] + reach, length - 1); index++)
        reached |= G_GUINT64_CONSTANT(1) << number_after(numbers, length, index, reach);
    numbers[length] = (guint8)__builtin_ctzll(~reached);
    if (numbers[length] != numbers[length - 1])
      changes[count++] = length;
  }
  return numbers;
}

static int length_of(AyCoinsRun run) {
  return run.last - run.first + 1;
}

static void add_winning(GArray *winning, int x) {
  AyCoinsRun *last = winning->len ? &g_array_index(winning, AyCoinsRun, winning->len - 1) : NULL;
  const AyCoinsRun alone = {0, x, x};
  if (last && last->last == x - 1)
    last->last = x;
  else
    g_array_append_val(winning, alone);
}

AyCoinsStrip *ay_coins_strip_solve(const AyCoinsArrangement *arrangement) {
  const int reach = 2 * arrangement->table.radius;
  AyCoinsStrip *self = g_new(AyCoinsStrip, 1);
  *self = (AyCoinsStrip){ay_coins_room_runs(arrangement->room), g_array_new(FALSE, FALSE, sizeof(int)),
                         g_array_new(FALSE, FALSE, sizeof(AyCoinsRun))};
  g_autofree guint8 *numbers = find_numbers(ay_coins_room_size(arrangement->room), reach);
  for (guint i = 0; i < self->stretches->len; i++) {
    const int number = numbers[length_of(g_array_index(self->stretches, AyCoinsRun, i))];
    g_array_append_val(self->numbers, number);
    self->sum ^= number;
  }
  for (guint i = 0; i < self->stretches->len; i++) {
    const AyCoinsRun run = g_array_index(self->stretches, AyCoinsRun, i);
    for (int index = 0; index < length_of(run); index++)
      if (number_after(numbers, length_of(run), index, reach) == (self->sum ^ numbers[length_of(run)]))
        add_winning(self->winning, run.first + index);
  }
  g_assert((self->winning->len > 0) == (self->sum != 0));
  return self;
}

void ay_coins_strip_free(AyCoinsStrip *self) {
  g_array_unref(self->stretches);
  g_array_unref(self->numbers);
  g_array_unref(self->winning);
  g_free(self);
}

AyCoinsSpot ay_coins_strip_move(const AyCoinsStrip *self) {
  AyCoinsRun widest = g_array_index(self->winning, AyCoinsRun, 0);
  for (guint i = 1; i < self->winning->len; i++)
    if (length_of(g_array_index(self->winning, AyCoinsRun, i)) > length_of(widest))
      widest = g_array_index(self->winning, AyCoinsRun, i);
  return (AyCoinsSpot){(widest.first + widest.last) / 2, 0};
}
