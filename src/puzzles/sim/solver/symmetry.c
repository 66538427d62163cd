#include "puzzles/sim/solver/symmetry.h"

/* Trying all 5,040 orders of seven points would be slow. Instead each point gets a signature that does not
 * depend on labels, and only the orders with rising signatures are tried: mostly just one. The form is the
 * least board among them. */
typedef struct {
  int points;
  guint8 colour[AY_SIM_MAX_POINTS][AY_SIM_MAX_POINTS]; /* 0 if free, else 1 + the set's index */
  guint32 signature[AY_SIM_MAX_POINTS];
  int order[AY_SIM_MAX_POINTS];
  AySimForm least;
} Search;

/* A point's number of edges in each colour, and then a hash of the same for its neighbours. */
static void sign_points(Search *self) {
  static const guint32 weights[] = {0, 1, AY_SIM_MAX_POINTS}, scatter[] = {0, 0x9E3779B1, 0x85EBCA6B};
  guint32 degree[AY_SIM_MAX_POINTS] = {0};
  for (int a = 0; a < self->points; a++)
    for (int b = 0; b < self->points; b++)
      degree[a] += weights[self->colour[a][b]];
  for (int a = 0; a < self->points; a++) {
    self->signature[a] = degree[a];
    for (int b = 0; b < self->points; b++)
      self->signature[a] += scatter[self->colour[a][b]] * (degree[b] * degree[b] * degree[b] + 1);
  }
}

static void swap(int *a, int *b) {
  const int kept = *a;
  *a = *b;
  *b = kept;
}

/* Gives the label `next` to each remaining point of the least signature in turn. `form` holds the edges
 * among the points that are labelled already. */
static void try_orders(Search *self, int next, AySimForm form) {
  if (next == self->points) {
    if (self->least.symmetries == 0 || ay_sim_form_key(form) < ay_sim_form_key(self->least))
      self->least = form;
    self->least.symmetries += ay_sim_form_key(form) == ay_sim_form_key(self->least);
    return;
  }
  guint32 lowest = G_MAXUINT32;
  for (int i = next; i < self->points; i++)
    lowest = MIN(lowest, self->signature[self->order[i]]);
  for (int i = next; i < self->points; i++) {
    if (self->signature[self->order[i]] != lowest)
      continue;
    swap(&self->order[next], &self->order[i]);
    AySimForm grown = form;
    for (int earlier = 0; earlier < next; earlier++) {
      const guint32 colour = self->colour[self->order[next]][self->order[earlier]];
      grown.coloured[0] |= (colour & 1) << ay_sim_edge(earlier, next);
      grown.coloured[1] |= (colour >> 1) << ay_sim_edge(earlier, next);
    }
    try_orders(self, next + 1, grown);
    swap(&self->order[next], &self->order[i]);
  }
}

AySimForm ay_sim_form(int points, AySimEdges one, AySimEdges other) {
  Search search = {.points = points};
  for (int high = 0; high < points; high++) {
    search.order[high] = high;
    for (int low = 0; low < high; low++, one >>= 1, other >>= 1)
      search.colour[low][high] = search.colour[high][low] = (one & 1) | (other & 1) << 1;
  }
  sign_points(&search);
  try_orders(&search, 0, (AySimForm){{0}});
  return search.least;
}
