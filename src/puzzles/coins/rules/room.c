#include "puzzles/coins/rules/room.h"

#include <math.h>

enum {
  UNIT = AY_COINS_UNIT,
  ROWS = 2 * UNIT + 1
};

/* The places from `first` to `last` along a row. */
typedef struct {
  gint16 first, last;
} Run;

struct AyCoinsRoom {
  AyCoinsTable table;
  int size;
  guint16 row_sizes[ROWS];
  guint16 run_counts[ROWS];
  /* The first run of every row, then the second, and so on, so that memory is touched only as rows split.
   * A row's runs are in no order. */
  Run *runs;
};

static Run *run_at(const AyCoinsRoom *self, int y, int index) {
  return &self->runs[index * ROWS + y + UNIT];
}

static int count_runs(const AyCoinsRoom *self, int y) {
  return ABS(y) <= UNIT ? self->run_counts[y + UNIT] : 0;
}

int ay_coins_half_chord(gint64 quadrance, int dy) {
  const gint64 rest = quadrance - ay_coins_square(dy);
  return rest < 0 ? -1 : (int)sqrt((double)rest);
}

static void add_run(AyCoinsRoom *self, int y, int first, int last) {
  if (first > last)
    return;
  *run_at(self, y, self->run_counts[y + UNIT]++) = (Run){first, last};
  self->row_sizes[y + UNIT] += last - first + 1;
  self->size += last - first + 1;
}

static void cut_row(AyCoinsRoom *self, int y, int first, int last) {
  for (int i = count_runs(self, y) - 1; i >= 0; i--) {
    const Run run = *run_at(self, y, i);
    if (run.last < first || run.first > last)
      continue;
    *run_at(self, y, i) = *run_at(self, y, --self->run_counts[y + UNIT]);
    self->row_sizes[y + UNIT] -= run.last - run.first + 1;
    self->size -= run.last - run.first + 1;
    add_run(self, y, run.first, first - 1);
    add_run(self, y, last + 1, run.last);
  }
}

static void cut_disc(AyCoinsRoom *self, AyCoinsSpot centre, gint64 quadrance) {
  const int reach = ay_coins_half_chord(quadrance, 0);
  for (int dy = -reach; dy <= reach; dy++) {
    const int half = ay_coins_half_chord(quadrance, dy);
    cut_row(self, centre.y + dy, centre.x - half, centre.x + half);
  }
}

AyCoinsRoom *ay_coins_room_new(AyCoinsTable table) {
  /* A row gains at most one run for each coin that reaches it, and one for the hole. Those coins lie in a
   * strip of 2 by 6r, which holds fewer than 12r / πr² < 4 / r of them. */
  const int most_runs = 4 * UNIT / table.radius + 3;
  AyCoinsRoom *self = g_new0(AyCoinsRoom, 1);
  self->table = table;
  self->runs = g_new(Run, most_runs * ROWS);
  /* Each outline is convex and the same on the left as on the right, so it can be followed row by row. */
  for (int y = -UNIT, half = -1; y <= UNIT; y++) {
    while (ay_coins_within_edge(table, (AyCoinsSpot){half + 1, y}))
      half++;
    while (half >= 0 && !ay_coins_within_edge(table, (AyCoinsSpot){half, y}))
      half--;
    add_run(self, y, -half, half);
  }
  cut_disc(self, AY_COINS_CENTRE, ay_coins_hole_reach(table));
  return self;
}

void ay_coins_room_free(AyCoinsRoom *self) {
  g_free(self->runs);
  g_free(self);
}

void ay_coins_room_take(AyCoinsRoom *self, AyCoinsSpot coin) {
  cut_disc(self, coin, ay_coins_square(2 * self->table.radius));
}

int ay_coins_room_size(const AyCoinsRoom *self) {
  return self->size;
}

gboolean ay_coins_room_has(const AyCoinsRoom *self, AyCoinsSpot spot) {
  return ay_coins_room_snap(self, &spot, 0);
}

int ay_coins_compare_runs(gconstpointer first, gconstpointer second) {
  const AyCoinsRun *a = first, *b = second;
  return a->y != b->y ? a->y - b->y : a->first - b->first;
}

GArray *ay_coins_room_runs(const AyCoinsRoom *self) {
  GArray *runs = g_array_new(FALSE, FALSE, sizeof(AyCoinsRun));
  for (int y = -UNIT; y <= UNIT; y++) {
    for (int i = 0; i < count_runs(self, y); i++) {
      const AyCoinsRun run = {y, run_at(self, y, i)->first, run_at(self, y, i)->last};
      g_array_append_val(runs, run);
    }
  }
  g_array_sort(runs, ay_coins_compare_runs);
  return runs;
}

AyCoinsSpot ay_coins_room_at(const AyCoinsRoom *self, int index) {
  int y = -UNIT;
  g_assert(index >= 0 && index < self->size);
  for (; index >= self->row_sizes[y + UNIT]; y++)
    index -= self->row_sizes[y + UNIT];
  for (int i = 0;; i++) {
    const Run run = *run_at(self, y, i);
    if (run.first + index <= run.last)
      return (AyCoinsSpot){run.first + index, y};
    index -= run.last - run.first + 1;
  }
}

AyCoinsSpot ay_coins_room_pick(const AyCoinsRoom *self, GRand *random) {
  return ay_coins_room_at(self, g_rand_int_range(random, 0, self->size));
}

gboolean ay_coins_room_snap(const AyCoinsRoom *self, AyCoinsSpot *spot, int reach) {
  const AyCoinsSpot from = *spot;
  gint64 nearest = ay_coins_square(reach) + 1;
  /* Rows are taken outwards: 0, 1, -1, 2, -2, … */
  for (int dy = 0; ay_coins_square(dy) < nearest; dy = (dy <= 0) - dy) {
    for (int i = 0; i < count_runs(self, from.y + dy); i++) {
      const Run run = *run_at(self, from.y + dy, i);
      const AyCoinsSpot place = {CLAMP(from.x, run.first, run.last), from.y + dy};
      if (ay_coins_quadrance(place, from) < nearest) {
        nearest = ay_coins_quadrance(place, from);
        *spot = place;
      }
    }
  }
  return nearest <= ay_coins_square(reach);
}

gboolean ay_coins_room_blocked_by(const AyCoinsRoom *self, AyCoinsSpot coin, int reach) {
  for (int y = -MIN(reach, UNIT); y <= MIN(reach, UNIT); y++) {
    for (int i = 0; i < count_runs(self, y); i++) {
      const int half = ay_coins_half_chord(ay_coins_square(reach), y);
      const AyCoinsSpot first = {MAX(run_at(self, y, i)->first, -half), y},
                        last = {MIN(run_at(self, y, i)->last, half), y};
      /* A disc that holds both ends of a run holds all of it. */
      if (first.x <= last.x &&
          !(ay_coins_touch(self->table, coin, first) && ay_coins_touch(self->table, coin, last)))
        return FALSE;
    }
  }
  return TRUE;
}

gboolean ay_coins_room_find_last(const AyCoinsRoom *self, AyCoinsSpot *last) {
  AyCoinsSpot low = {UNIT, UNIT}, high = {-UNIT, -UNIT};
  for (int y = -UNIT; y <= UNIT; y++) {
    for (int i = 0; i < count_runs(self, y); i++) {
      low = (AyCoinsSpot){MIN(low.x, run_at(self, y, i)->first), MIN(low.y, y)};
      high = (AyCoinsSpot){MAX(high.x, run_at(self, y, i)->last), y};
      if (MAX(high.x - low.x, high.y - low.y) > 4 * self->table.radius)
        return FALSE;
    }
  }
  *last = (AyCoinsSpot){(low.x + high.x) / 2, (low.y + high.y) / 2};
  return ay_coins_room_snap(self, last, AY_COINS_EVERYWHERE) &&
         ay_coins_room_blocked_by(self, *last, AY_COINS_EVERYWHERE);
}
