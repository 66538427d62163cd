#include "puzzles/coins/solver/patch.h"

#include "puzzles/coins/rules/arrangement.h"

static AyCoinsRun nth_run(const GArray *runs, guint index) {
  return g_array_index(runs, AyCoinsRun, index);
}

static GArray *new_runs(void) {
  return g_array_new(FALSE, FALSE, sizeof(AyCoinsRun));
}

static void add_run(GArray *runs, AyCoinsRun run) {
  if (run.first <= run.last)
    g_array_append_val(runs, run);
}

/* One step of Andrew's monotone chain. `fixed` corners belong to the other side. */
static void add_corner(GArray *corners, guint fixed, AyCoinsSpot next) {
  while (corners->len >= fixed + 2) {
    const AyCoinsSpot a = ay_coins_nth(corners, corners->len - 2),
                      b = ay_coins_nth(corners, corners->len - 1);
    if ((gint64)(b.x - a.x) * (next.y - a.y) > (gint64)(b.y - a.y) * (next.x - a.x))
      break;
    g_array_set_size(corners, corners->len - 1);
  }
  g_array_append_val(corners, next);
}

static GArray *find_hull(const GArray *runs) {
  GArray *corners = g_array_new(FALSE, FALSE, sizeof(AyCoinsSpot));
  for (guint i = 0; i < runs->len; i++) {
    add_corner(corners, 0, (AyCoinsSpot){nth_run(runs, i).first, nth_run(runs, i).y});
    add_corner(corners, 0, (AyCoinsSpot){nth_run(runs, i).last, nth_run(runs, i).y});
  }
  const guint fixed = corners->len;
  for (guint i = runs->len; i-- > 0;) {
    add_corner(corners, fixed, (AyCoinsSpot){nth_run(runs, i).last, nth_run(runs, i).y});
    add_corner(corners, fixed, (AyCoinsSpot){nth_run(runs, i).first, nth_run(runs, i).y});
  }
  return corners;
}

/* Takes the runs, of which there is at least one. */
static AyCoinsPatch *new_patch(GArray *runs) {
  AyCoinsPatch *self = g_new(AyCoinsPatch, 1);
  const AyCoinsSpot first = {nth_run(runs, 0).first, nth_run(runs, 0).y};
  *self = (AyCoinsPatch){runs, find_hull(runs), first, first, {first, first}};
  for (guint i = 0; i < self->corners->len; i++) {
    const AyCoinsSpot corner = ay_coins_nth(self->corners, i);
    self->low = (AyCoinsSpot){MIN(self->low.x, corner.x), MIN(self->low.y, corner.y)};
    self->high = (AyCoinsSpot){MAX(self->high.x, corner.x), MAX(self->high.y, corner.y)};
    for (guint j = 0; j < i; j++) {
      if (ay_coins_quadrance(corner, ay_coins_nth(self->corners, j)) >
          ay_coins_quadrance(self->ends[0], self->ends[1])) {
        self->ends[0] = corner;
        self->ends[1] = ay_coins_nth(self->corners, j);
      }
    }
  }
  return self;
}

void ay_coins_patch_free(AyCoinsPatch *self) {
  g_array_unref(self->runs);
  g_array_unref(self->corners);
  g_free(self);
}

static guint find_root(guint *parents, guint index) {
  while (parents[index] != index)
    index = parents[index] = parents[parents[index]];
  return index;
}

/* For each run, the first run of its connected part. */
static guint *connect_runs(const GArray *runs) {
  guint *parents = g_new(guint, runs->len);
  for (guint i = 0; i < runs->len; i++) {
    const AyCoinsRun run = nth_run(runs, i);
    parents[i] = i;
    for (guint j = i; j-- > 0 && nth_run(runs, j).y >= run.y - 1;) {
      const guint mine = find_root(parents, i), other = find_root(parents, j);
      if (nth_run(runs, j).first <= run.last + 1 && nth_run(runs, j).last >= run.first - 1)
        parents[MAX(mine, other)] = MIN(mine, other);
    }
  }
  for (guint i = 0; i < runs->len; i++)
    parents[i] = find_root(parents, i);
  return parents;
}

GPtrArray *ay_coins_patches_of(const GArray *runs, int largest) {
  g_autofree guint *roots = connect_runs(runs);
  for (guint i = 0; i < runs->len; i++) {
    const AyCoinsRun run = nth_run(runs, i), root = nth_run(runs, roots[i]);
    if (MAX(run.y - root.y, MAX(run.last - root.first, root.last - run.first)) > largest)
      return NULL;
  }
  GPtrArray *patches = g_ptr_array_new_with_free_func((GDestroyNotify)ay_coins_patch_free);
  for (guint root = 0; root < runs->len; root++) {
    if (roots[root] != root)
      continue;
    GArray *own = new_runs();
    for (guint i = root; i < runs->len && nth_run(runs, i).y - nth_run(runs, root).y <= largest; i++)
      if (roots[i] == root)
        add_run(own, nth_run(runs, i));
    g_ptr_array_add(patches, new_patch(own));
  }
  return patches;
}

AyCoinsPatch *ay_coins_patch_join(const AyCoinsPatch *a, const AyCoinsPatch *b) {
  GArray *runs = g_array_append_vals(g_array_copy(a->runs), b->runs->data, b->runs->len);
  g_array_sort(runs, ay_coins_compare_runs);
  return new_patch(runs);
}

static gboolean is_in_half(const AyCoinsPatch *self, int end, int x, int y) {
  const AyCoinsSpot spot = {x, y};
  return (ay_coins_quadrance(spot, self->ends[0]) > ay_coins_quadrance(spot, self->ends[1])) == end;
}

AyCoinsPatch *ay_coins_patch_half(const AyCoinsPatch *self, int end) {
  GArray *runs = new_runs();
  for (guint i = 0; i < self->runs->len; i++) {
    const AyCoinsRun run = nth_run(self->runs, i);
    const gboolean starts_in = is_in_half(self, end, run.first, run.y);
    int same = run.first, other = run.last + 1;
    while (other - same > 1) {
      const int middle = same + (other - same) / 2;
      *(is_in_half(self, end, middle, run.y) == starts_in ? &same : &other) = middle;
    }
    add_run(runs, starts_in ? (AyCoinsRun){run.y, run.first, same} : (AyCoinsRun){run.y, other, run.last});
  }
  return new_patch(runs);
}

AyCoinsSpot ay_coins_patch_middle(const AyCoinsPatch *self) {
  const AyCoinsRun run = nth_run(self->runs, self->runs->len / 2);
  return (AyCoinsSpot){run.first + (run.last - run.first) / 2, run.y};
}

gboolean ay_coins_patches_exclude(const AyCoinsPatch *a, const AyCoinsPatch *b, int reach) {
  for (guint i = 0; i < a->corners->len; i++)
    for (guint j = 0; j < b->corners->len; j++)
      if (ay_coins_quadrance(ay_coins_nth(a->corners, i), ay_coins_nth(b->corners, j)) >
          ay_coins_square(reach))
        return FALSE;
  return TRUE;
}

static gboolean boxes_meet(AyCoinsSpot low, AyCoinsSpot high, AyCoinsSpot other_low, AyCoinsSpot other_high,
                           int reach) {
  const int across = MAX(other_low.x - high.x, low.x - other_high.x),
            up = MAX(other_low.y - high.y, low.y - other_high.y);
  return ay_coins_square(MAX(across, 0)) + ay_coins_square(MAX(up, 0)) <= ay_coins_square(reach);
}

gboolean ay_coins_patch_is_touched(const AyCoinsPatch *self, AyCoinsRun run, int reach) {
  const AyCoinsSpot low = {run.first, run.y}, high = {run.last, run.y};
  if (!boxes_meet(low, high, self->low, self->high, reach))
    return FALSE;
  for (guint i = 0; i < self->runs->len; i++) {
    const AyCoinsRun own = nth_run(self->runs, i);
    if (boxes_meet(low, high, (AyCoinsSpot){own.first, own.y}, (AyCoinsSpot){own.last, own.y}, reach))
      return TRUE;
  }
  return FALSE;
}

gboolean ay_coins_patches_meet(const AyCoinsPatch *a, const AyCoinsPatch *b, int reach) {
  if (!boxes_meet(a->low, a->high, b->low, b->high, reach))
    return FALSE;
  for (guint i = 0; i < a->runs->len; i++)
    if (ay_coins_patch_is_touched(b, nth_run(a->runs, i), reach))
      return TRUE;
  return FALSE;
}

/* A disc that holds the corners of a hull holds all that is inside. */
gboolean ay_coins_patch_find_blocker(const AyCoinsPatch *self, const AyCoinsPatch *other, int reach,
                                     AyCoinsSpot *spot) {
  int widest = -1;
  for (guint i = 0; i < self->runs->len; i++) {
    AyCoinsRun run = nth_run(self->runs, i);
    for (guint j = 0; j < other->corners->len && run.first <= run.last; j++) {
      const AyCoinsSpot corner = ay_coins_nth(other->corners, j);
      const int half = ay_coins_half_chord(ay_coins_square(reach), run.y - corner.y);
      run = (AyCoinsRun){run.y, MAX(run.first, corner.x - half), MIN(run.last, corner.x + half)};
    }
    if (run.last - run.first > widest) {
      widest = run.last - run.first;
      *spot = (AyCoinsSpot){run.first + widest / 2, run.y};
    }
  }
  return widest >= 0;
}

GArray *ay_coins_runs_without(const GArray *runs, AyCoinsSpot coin, int reach) {
  GArray *rest = new_runs();
  for (guint i = 0; i < runs->len; i++) {
    const AyCoinsRun run = nth_run(runs, i);
    const int half = ay_coins_half_chord(ay_coins_square(reach), run.y - coin.y);
    add_run(rest, half < 0 ? run : (AyCoinsRun){run.y, run.first, MIN(run.last, coin.x - half - 1)});
    if (half >= 0)
      add_run(rest, (AyCoinsRun){run.y, MAX(run.first, coin.x + half + 1), run.last});
  }
  return rest;
}

AyCoinsPatch *ay_coins_patch_without(const AyCoinsPatch *self, AyCoinsSpot coin, int reach) {
  g_autoptr(GArray) runs = ay_coins_runs_without(self->runs, coin, reach);
  return runs->len ? new_patch(g_steal_pointer(&runs)) : NULL;
}
