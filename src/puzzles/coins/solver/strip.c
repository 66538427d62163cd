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

static void add_bands(GArray *bands, AyCoinsRun run, int stretch, const guint8 *numbers, int reach) {
  for (int index = 0; index < length_of(run); index++) {
    const int x = run.first + index;
    const AyCoinsBand alone = {{0, x, x}, stretch, number_after(numbers, length_of(run), index, reach)};
    AyCoinsBand *last = index > 0 ? &g_array_index(bands, AyCoinsBand, bands->len - 1) : NULL;
    if (last && last->left == alone.left)
      last->run.last = x;
    else
      g_array_append_val(bands, alone);
  }
}

AyCoinsStrip *ay_coins_strip_solve(const AyCoinsArrangement *arrangement) {
  const int reach = 2 * arrangement->table.radius;
  g_autoptr(GArray) runs = ay_coins_room_runs(arrangement->room);
  g_autoptr(GArray) bands = g_array_new(FALSE, FALSE, sizeof(AyCoinsBand));
  g_autofree guint8 *numbers = find_numbers(ay_coins_room_size(arrangement->room), reach);
  g_assert(runs->len <= AY_COINS_MAX_STRETCHES);
  for (guint i = 0; i < runs->len; i++)
    add_bands(bands, g_array_index(runs, AyCoinsRun, i), (int)i, numbers, reach);

  AyCoinsStrip *self = g_malloc0(ay_coins_strip_size((int)bands->len));
  for (; self->count < (int)runs->len; self->count++) {
    self->stretches[self->count] = g_array_index(runs, AyCoinsRun, self->count);
    self->numbers[self->count] = numbers[length_of(self->stretches[self->count])];
    self->sum ^= self->numbers[self->count];
  }
  for (; self->band_count < (int)bands->len; self->band_count++)
    self->bands[self->band_count] = g_array_index(bands, AyCoinsBand, self->band_count);
  return self;
}

AyCoinsSpot ay_coins_strip_move(const AyCoinsStrip *self) {
  const AyCoinsBand *widest = NULL;
  for (const AyCoinsBand *band = self->bands; band < self->bands + self->band_count; band++)
    if (ay_coins_band_wins(self, band) && (!widest || length_of(band->run) > length_of(widest->run)))
      widest = band;
  g_assert(widest);
  return (AyCoinsSpot){(widest->run.first + widest->run.last) / 2, 0};
}
