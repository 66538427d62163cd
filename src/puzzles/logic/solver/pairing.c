/* A pairing works exactly when each winning set of the opponent holds a whole pair. */
#include "puzzles/logic/solver/pairing.h"

enum {
  MAX_SETS = 1000,
  EFFORT = 8000000 /* sets looked at, which takes some tens of milliseconds */
};

typedef struct {
  int effort;
  GArray *sets;
  AyPairing *pairing;
} Search;

static GArray *new_sets(void) {
  return g_array_new(FALSE, FALSE, sizeof(AyAtoms));
}

/* Keeps only the sets that hold no other. */
static void add_set(Search *search, GArray *sets, AyAtoms set) {
  search->effort -= (int)sets->len + 1;
  for (guint i = sets->len; i-- > 0;) {
    const AyAtoms other = g_array_index(sets, AyAtoms, i);
    if (!(other & ~set))
      return;
    if (!(set & ~other))
      g_array_remove_index_fast(sets, i);
  }
  g_array_append_val(sets, set);
  if (sets->len > MAX_SETS)
    search->effort = 0;
}

/* The smallest sets of atoms that win the circuit for a side. Incomplete if the effort runs out. */
static GArray *winning_sets(Search *search, const AyFormulaNode *node, gboolean side) {
  GArray *sets = new_sets();
  const gboolean any = ay_tree_is_group(node) && ay_tree_owner(node) == side;
  if (!any)
    add_set(search, sets, ay_tree_is_group(node) ? 0 : ay_atom(node->atom));
  for (const AyFormulaNode *child = node + 1; child < ay_tree_end(node) && search->effort > 0;
       child = ay_tree_end(child)) {
    g_autoptr(GArray) more = winning_sets(search, child, side);
    g_autoptr(GArray) before = any ? NULL : sets;
    sets = any ? sets : new_sets();
    for (guint i = 0; i < more->len; i++)
      for (guint j = 0; j < (any ? 1 : before->len) && search->effort > 0; j++)
        add_set(search, sets,
                g_array_index(more, AyAtoms, i) | (any ? 0 : g_array_index(before, AyAtoms, j)));
  }
  return sets;
}

/* Moves the sets that do not hold the pair to the front, and counts them. */
static guint keep_open(AyAtoms *sets, guint count, AyAtoms pair) {
  guint open = 0;
  for (guint i = 0; i < count; i++) {
    const AyAtoms set = sets[i];
    if (pair & ~set) {
      sets[i] = sets[open];
      sets[open++] = set;
    }
  }
  return open;
}

/* Gives a pair to the set with the fewest unpaired atoms, in every way. */
static gboolean cover(Search *search, guint open, AyAtoms unpaired) {
  AyAtoms *sets = &g_array_index(search->sets, AyAtoms, 0);
  if (open == 0)
    return TRUE;
  AyAtoms tightest = sets[0] & unpaired;
  for (guint i = 1; i < open; i++)
    tightest = ay_atoms_count(sets[i] & unpaired) < ay_atoms_count(tightest) ? sets[i] & unpaired : tightest;
  while (tightest) {
    const AyAtoms first = ay_atom(ay_atoms_pop(&tightest));
    for (AyAtoms rest = tightest; rest && search->effort > 0;) {
      const AyAtoms pair = first | ay_atom(ay_atoms_pop(&rest));
      search->effort -= 2 * (int)open;
      search->pairing->pairs[search->pairing->count++] = pair;
      if (cover(search, keep_open(sets, open, pair), unpaired & ~pair))
        return TRUE;
      search->pairing->count--;
    }
  }
  return FALSE;
}

static int compare_pairs(const void *a, const void *b) {
  return ay_atoms_first(*(const AyAtoms *)a) - ay_atoms_first(*(const AyAtoms *)b);
}

gboolean ay_pairing_find(const AyFormulaNode *tree, gboolean side, const AyJob *job, AyPairing *pairing) {
  pairing->count = 0;
  if (ay_tree_is_constant(tree) || ay_job_stopped(job))
    return tree->kind == side;
  g_autofree AyFormulaNode *circuit = ay_tree_circuit(tree);
  Search search = {EFFORT, .pairing = pairing};
  g_autoptr(GArray) sets = winning_sets(&search, circuit, !side);
  search.sets = sets;
  if (search.effort <= 0 || !cover(&search, sets->len, G_MAXUINT64))
    return FALSE;
  qsort(pairing->pairs, pairing->count, sizeof pairing->pairs[0], compare_pairs);
  return TRUE;
}
