#include "puzzles/pizza/solver/experiments.h"

#include "core/error.h"
#include "core/text.h"
#include "core/threads.h"
#include "puzzles/pizza/solver/values.h"

#include <math.h>
#include <stdatomic.h>

#define MAX_CUTTINGS 3e9
#define BRANCHES 20000.0 /* the search is shared out at the depth that has about this many */

enum {
  STEPS_PER_CHECK = 1 << 15
};

typedef struct {
  int slices, largest, split_depth;
  double size;
  const AyJob *job;
  atomic_int next_branch;
  atomic_ullong tried;
  AyPizzaHunt *parts; /* by worker */
} Search;

typedef struct {
  Search *search;
  gint64 sizes[2 * AY_PIZZA_HUNT_MAX_SLICES]; /* listed twice over */
  int branches_seen, own_branch;
  guint64 steps, reported;
  gboolean stopped;
  AyPizzaHunt found;
} Walker;

static int compare_catches(gconstpointer one, gconstpointer other) {
  const AyPizzaFind *a = one, *b = other;
  const int by_share = b->cutter * a->picker - a->cutter * b->picker;
  return by_share ? by_share : memcmp(a->sizes, b->sizes, sizeof a->sizes);
}

static void keep_best(GArray *finds) {
  g_array_sort(finds, compare_catches);
  g_array_set_size(finds, MIN(finds->len, AY_PIZZA_HUNT_KEPT));
}

/* Whether the cutting, read backwards from some slice, comes earlier in dictionary order. */
static gboolean has_earlier_flip(const gint64 *sizes, int count) {
  for (int start = count; start < 2 * count; start++) {
    int same = 0;
    while (same < count && sizes[start - same] == sizes[same])
      same++;
    if (same < count && sizes[start - same] < sizes[same])
      return TRUE;
  }
  return FALSE;
}

/* One first slice that gives A half rules a cutting out. It is nearly always among the largest. */
static void try_cutting(Walker *walker) {
  const int count = walker->search->slices;
  const gint64 *sizes = walker->sizes;
  gint64 scratch[AY_PIZZA_HUNT_MAX_SLICES], best = G_MININT64, total = 0;
  walker->found.tried++;
  for (gint64 size = walker->search->largest; size >= 0; size--) {
    for (int slice = count - 1; slice >= 0; slice--) {
      if (sizes[slice] != size)
        continue;
      const gint64 margin = size - ay_pizza_row_margin(sizes + slice + 1, count - 1, scratch);
      if (margin >= 0)
        return;
      best = MAX(best, margin);
      total += size;
    }
  }
  const AyValue shares = ay_pizza_shares(total, best);
  AyPizzaFind find = {.picker = (int)shares.mine, .cutter = (int)shares.theirs};
  for (int i = 0; i < count; i++)
    find.sizes[i] = (guint8)sizes[i];
  walker->found.won++;
  g_array_append_val(walker->found.best, find);
  if (walker->found.best->len >= 2 * AY_PIZZA_HUNT_KEPT)
    keep_best(walker->found.best);
}

static void check_in(Walker *walker) {
  Search *search = walker->search;
  const guint64 fresh = walker->found.tried - walker->reported;
  const guint64 tried = atomic_fetch_add(&search->tried, fresh) + fresh;
  walker->reported = walker->found.tried;
  walker->stopped = ay_job_stopped(search->job);
  ay_job_progress(search->job, (double)tried / search->size, NULL);
}

/* Every worker meets the branches in the same order, and enters those whose number it has drawn. */
static gboolean claim_branch(Walker *walker) {
  if (walker->own_branch < walker->branches_seen)
    walker->own_branch = atomic_fetch_add(&walker->search->next_branch, 1);
  return walker->branches_seen++ == walker->own_branch;
}

/* Lists each cutting once up to turning, by the algorithm of Fredricksen, Kessler and Maiorana: the first
 * `depth` sizes repeat with this period, and no turn of them comes earlier in dictionary order. */
static void extend(Walker *walker, int depth, int period) {
  const Search *search = walker->search;
  if (++walker->steps % STEPS_PER_CHECK == 0)
    check_in(walker);
  if (walker->stopped || (depth == search->split_depth && !claim_branch(walker)))
    return;
  if (depth == search->slices) {
    if (depth % period == 0 && !has_earlier_flip(walker->sizes, depth))
      try_cutting(walker);
    return;
  }
  const gint64 least = depth > 0 ? walker->sizes[depth - period] : 0;
  for (gint64 size = least; size <= search->largest; size++) {
    walker->sizes[depth] = walker->sizes[search->slices + depth] = size;
    extend(walker, depth + 1, size == least ? period : depth + 1);
  }
}

static AyPizzaHunt new_hunt(void) {
  return (AyPizzaHunt){.best = g_array_new(FALSE, FALSE, sizeof(AyPizzaFind))};
}

static void work(int worker, gpointer data) {
  Walker walker = {.search = data, .own_branch = -1, .found = new_hunt()};
  extend(&walker, 0, 1);
  keep_best(walker.found.best);
  walker.search->parts[worker] = walker.found;
}

AyPizzaHunt ay_pizza_hunt(int slices, int largest, const AyJob *job) {
  const int workers = ay_worker_count(), split_depth = (int)ceil(log(BRANCHES) / log(largest + 1));
  g_autofree AyPizzaHunt *parts = g_new0(AyPizzaHunt, workers);
  Search search = {slices, largest,       MIN(slices, split_depth), ay_pizza_hunt_size(slices, largest),
                   job,    .parts = parts};
  ay_run_workers(workers, work, &search);
  AyPizzaHunt all = new_hunt();
  for (int i = 0; i < workers; i++) {
    all.tried += parts[i].tried;
    all.won += parts[i].won;
    g_array_append_vals(all.best, parts[i].best->data, parts[i].best->len);
    ay_pizza_hunt_clear(&parts[i]);
  }
  keep_best(all.best);
  return all;
}

void ay_pizza_hunt_clear(AyPizzaHunt *self) {
  g_clear_pointer(&self->best, g_array_unref);
}

static int common_divisor(int a, int b) {
  return b ? common_divisor(b, a % b) : a;
}

double ay_pizza_hunt_size(int slices, int largest) {
  double unchanged = 0;
  for (int turn = 0; turn < slices; turn++) {
    const int flip_cycles = (slices + 1 + turn % 2) / 2;
    unchanged += pow(largest + 1, common_divisor(slices, turn)) + pow(largest + 1, flip_cycles);
  }
  return unchanged / (2 * slices);
}

static void add_catch(AyReport *report, const AyPizzaFind *find, int slices) {
  gint64 sizes[AY_PIZZA_HUNT_MAX_SLICES];
  for (int i = 0; i < slices; i++)
    sizes[i] = find->sizes[i];
  g_autofree char *text = ay_pizza_sizes_format(sizes, slices);
  g_autofree char *query = g_strconcat("slices=", text, "&look=toppings", NULL);
  g_autofree char *caption = g_strdup_printf(_("B gets %d of %d"), find->cutter, find->cutter + find->picker);
  ay_report_add_find(report, FALSE, query, caption);
}

static char *summarise(const AyPizzaHunt *hunt) {
  g_autofree char *won = ay_pizza_amount((gint64)hunt->won);
  g_autofree char *tried = ay_pizza_amount((gint64)hunt->tried);
  g_autofree char *kept = ay_pizza_amount(hunt->best->len);
  if (hunt->won == 0)
    return g_strdup_printf(_("B wins on none of the %s round pizzas."), tried);
  if (hunt->won == hunt->best->len)
    return g_strdup_printf(_("B wins on %s of the %s round pizzas."), won, tried);
  return g_strdup_printf(_("B wins on %s of the %s round pizzas. Here are the best %s."), won, tried, kept);
}

static gboolean run(const AyParams *page, const AyParams *settings, const AyJob *job, AyReport *report,
                    GError **error) {
  const int slices = ay_params_int(settings, "slices"), largest = ay_params_int(settings, "largest");
  if (ay_pizza_hunt_size(slices, largest) > MAX_CUTTINGS) {
    g_autofree char *limit = ay_pizza_amount((gint64)MAX_CUTTINGS);
    return ay_refuse(error,
                     _("This hunt is too large to finish: slices=%d and largest=%d give more than %s "
                       "cuttings. Choose fewer slices or smaller sizes."),
                     slices, largest, limit);
  }
  g_auto(AyPizzaHunt) hunt = ay_pizza_hunt(slices, largest, job);
  for (guint i = 0; i < hunt.best->len && !ay_job_stopped(job); i++)
    add_catch(report, &g_array_index(hunt.best, AyPizzaFind, i), slices);
  report->count = hunt.won;
  report->summary = summarise(&hunt);
  return TRUE;
}

static const AyParamSpec params[] = {
    {"slices", N_("Number of slices"), AY_PARAM_INT, "15", .min = 1, .max = AY_PIZZA_HUNT_MAX_SLICES},
    {"largest", N_("Largest size"), AY_PARAM_INT, "2", .min = 1, .max = 99},
    {NULL},
};

const AyExperiment ay_pizza_experiments[] = {
    {"hunt", N_("Hunt for Winning Cuts…"),
     N_("Tries every way to cut a round pizza, and collects those on which B gets more than half. Cuttings "
        "that differ only by turning or flipping count once."),
     params, run},
    {NULL},
};
