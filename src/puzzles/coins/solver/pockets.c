#include "puzzles/coins/solver/pockets.h"

#include "puzzles/coins/solver/patch.h"

enum {
  MOST_PATCHES = 400,
  MOST_TRIED_PATCHES = 6,
  TRIED_CORNERS = 6,
  LARGEST_PATCH = 3 /* in diameters of a coin */
};

static gboolean takes_one(const AyCoinsPatch *patch, int reach) {
  return ay_coins_quadrance(patch->ends[0], patch->ends[1]) <= ay_coins_square(reach);
}

/* Halves the patches that are too long for one coin, and joins those that share one. Any cut will do for the
 * proof, as long as each piece takes one coin at most; says whether that came about. */
static gboolean shape_pockets(GPtrArray *patches, int reach) {
  gboolean all_small = TRUE;
  for (guint i = patches->len; i-- > 0;) {
    if (takes_one(patches->pdata[i], reach))
      continue;
    for (int end = 0; end < 2; end++) {
      g_ptr_array_add(patches, ay_coins_patch_half(patches->pdata[i], end));
      all_small &= takes_one(patches->pdata[patches->len - 1], reach);
    }
    g_ptr_array_remove_index(patches, i);
  }
  for (guint i = 0; i < patches->len && all_small; i++) {
    for (guint j = patches->len - 1; j > i; j--) {
      if (!ay_coins_patches_exclude(patches->pdata[i], patches->pdata[j], reach))
        continue;
      AyCoinsPatch *joined = ay_coins_patch_join(patches->pdata[i], patches->pdata[j]);
      ay_coins_patch_free(patches->pdata[i]);
      patches->pdata[i] = joined;
      g_ptr_array_remove_index(patches, j);
    }
  }
  return all_small;
}

typedef struct {
  int neighbours, neighbour; /* how many pockets are within reach, and the last of them */
} Contact;

static Contact *find_contacts(const GPtrArray *patches, int reach) {
  Contact *contacts = g_new0(Contact, patches->len + 1);
  for (guint i = 0; i < patches->len; i++) {
    for (guint j = 0; j < i; j++) {
      if (ay_coins_patches_meet(patches->pdata[i], patches->pdata[j], reach)) {
        contacts[i] = (Contact){contacts[i].neighbours + 1, (int)j};
        contacts[j] = (Contact){contacts[j].neighbours + 1, (int)i};
      }
    }
  }
  return contacts;
}

static gboolean has_place_out_of_reach(const GPtrArray *patches, guint index, int reach) {
  const GArray *corners = ((const AyCoinsPatch *)patches->pdata[index])->corners;
  for (guint i = 0; i < corners->len; i++) {
    const AyCoinsSpot corner = ay_coins_nth(corners, i);
    gboolean touched = FALSE;
    for (guint j = 0; j < patches->len && !touched; j++)
      touched = j != index && ay_coins_patch_is_touched(patches->pdata[j],
                                                        (AyCoinsRun){corner.y, corner.x, corner.x}, reach);
    if (!touched)
      return TRUE;
  }
  return FALSE;
}

/* A place in a pair at which a coin leaves room in the other pocket. */
static AyCoinsSpot find_far_end(const AyCoinsPatch *a, const AyCoinsPatch *b) {
  AyCoinsPatch *both = ay_coins_patch_join(a, b);
  const AyCoinsSpot end = both->ends[0];
  ay_coins_patch_free(both);
  return end;
}

/* Counts the sure pockets and the pairs, and adds to `tangled` the indices of those that are neither. */
static AyCoinsPockets *count_pockets(const GPtrArray *patches, int reach, GArray *tangled) {
  g_autofree Contact *contacts = find_contacts(patches, reach);
  AyCoinsPockets *self = g_malloc0(ay_coins_pockets_size((int)patches->len));
  AyCoinsSpot in_sure = {0}, blocker = {0}, far_end = {0};

  for (guint i = 0; i < patches->len; i++) {
    const AyCoinsPatch *patch = patches->pdata[i], *other = patches->pdata[contacts[i].neighbour];
    const gboolean is_couple = contacts[i].neighbours == 1 && contacts[contacts[i].neighbour].neighbours == 1;
    AyCoinsPocket pocket = {ay_coins_patch_middle(patch), -1};
    AyCoinsSpot unused;
    if (is_couple && (ay_coins_patch_find_blocker(patch, other, reach, &blocker) ||
                      ay_coins_patch_find_blocker(other, patch, reach, &blocker))) {
      pocket.partner = contacts[i].neighbour;
      self->pairs += pocket.partner > (int)i;
      far_end = find_far_end(patch, other);
    } else if (contacts[i].neighbours == 1 ? !ay_coins_patch_find_blocker(other, patch, reach, &unused)
                                           : has_place_out_of_reach(patches, i, reach)) {
      self->sure++;
      in_sure = pocket.middle;
    } else {
      g_array_append_val(tangled, i);
    }
    self->pockets[self->count++] = pocket;
  }
  self->wins = self->sure % 2 || self->pairs % 2;
  self->move = self->pairs % 2 == 0 ? in_sure : self->sure % 2 ? far_end : blocker;
  return self;
}

static void add_trials(const AyCoinsPatch *patch, GArray *trials) {
  const AyCoinsSpot middle = ay_coins_patch_middle(patch);
  g_array_append_val(trials, middle);
  g_array_append_vals(trials, patch->ends, 2);
  for (guint i = 0; i < TRIED_CORNERS; i++)
    g_array_append_vals(
        trials, &g_array_index(patch->corners, AyCoinsSpot, i * patch->corners->len / TRIED_CORNERS), 1);
}

/* If it fails and `trials` is not NULL, that gets places where a coin might untangle the pockets. */
static AyCoinsPockets *solve_runs(const GArray *runs, int reach, GArray *trials) {
  g_autoptr(GPtrArray) patches = ay_coins_patches_of(runs, LARGEST_PATCH * reach);
  g_autoptr(GArray) tangled = g_array_new(FALSE, FALSE, sizeof(guint));
  if (!patches || patches->len > MOST_PATCHES)
    return NULL;
  AyCoinsPockets *self = shape_pockets(patches, reach) ? count_pockets(patches, reach, tangled) : NULL;
  if (self && tangled->len == 0)
    return self;
  g_clear_pointer(&self, g_free);
  const guint count = tangled->len ? tangled->len : patches->len;
  for (guint i = 0; trials && count <= MOST_TRIED_PATCHES && i < count; i++)
    add_trials(patches->pdata[tangled->len ? g_array_index(tangled, guint, i) : i], trials);
  return NULL;
}

AyCoinsPockets *ay_coins_pockets_solve(const AyCoinsArrangement *arrangement, const AyJob *job) {
  const int reach = 2 * arrangement->table.radius;
  g_autoptr(GArray) runs = ay_coins_room_runs(arrangement->room);
  g_autoptr(GArray) trials = g_array_new(FALSE, FALSE, sizeof(AyCoinsSpot));
  AyCoinsPockets *self = solve_runs(runs, reach, trials);
  for (guint i = 0; !self && i < trials->len && !ay_job_stopped(job); i++) {
    g_autoptr(GArray) rest = ay_coins_runs_without(runs, ay_coins_nth(trials, i), reach);
    self = solve_runs(rest, reach, NULL);
    if (self && self->wins)
      g_clear_pointer(&self, g_free);
    if (self) {
      self->wins = self->after_move = TRUE;
      self->move = ay_coins_nth(trials, i);
    }
  }
  return self;
}

static GPtrArray *follow_patches(const AyCoinsState *state, int count) {
  const int reach = 2 * state->table.radius;
  if (state->count == count) {
    g_auto(AyCoinsArrangement) arrangement = ay_coins_arrangement_of(state);
    g_autoptr(GArray) runs = ay_coins_room_runs(arrangement.room);
    GPtrArray *patches = ay_coins_patches_of(runs, LARGEST_PATCH * reach);
    shape_pockets(patches, reach);
    return patches;
  }
  g_autoptr(GPtrArray) before = follow_patches(state->previous, count);
  GPtrArray *patches = g_ptr_array_new_with_free_func((GDestroyNotify)ay_coins_patch_free);
  for (guint i = 0; i < before->len; i++) {
    AyCoinsPatch *rest = ay_coins_patch_without(before->pdata[i], state->coin, reach);
    if (rest)
      g_ptr_array_add(patches, rest);
  }
  return patches;
}

AyCoinsPockets *ay_coins_pockets_follow(const AyCoinsState *state, int count) {
  g_autoptr(GPtrArray) patches = follow_patches(state, count);
  g_autoptr(GArray) tangled = g_array_new(FALSE, FALSE, sizeof(guint));
  AyCoinsPockets *self = count_pockets(patches, 2 * state->table.radius, tangled);
  if (tangled->len > 0)
    g_clear_pointer(&self, g_free);
  return self;
}
