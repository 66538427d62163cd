#include "puzzles/hex/solver/transpositions.h"

#include "core/threads.h"

#include <stdatomic.h>

enum {
  BUCKET_BITS = AY_HEX_BITS == 64 ? 16 : 15,
  BUCKET_SIZE = 8,
  LOCK_COUNT = 256,
};

typedef struct {
  AyHexCells red;
  AyHexCells blue; /* with the size and the turn in its top bits, so that no key is all zeros */
} Key;

typedef struct {
  Key keys[BUCKET_SIZE];
  AyHexNode nodes[BUCKET_SIZE];
} Bucket;

static atomic_int visitors[1 << BUCKET_BITS];
static AyLock locks[LOCK_COUNT];

/* Under 60 MB, of which only the pages in use take memory. A web page would have to start with all of them.
 */
static Bucket *bucket_at(guint index) {
  static Bucket *_Atomic buckets;
  Bucket *found = atomic_load_explicit(&buckets, memory_order_acquire);
  if (G_LIKELY(found))
    return found + index;
  Bucket *fresh = g_new0(Bucket, 1 << BUCKET_BITS);
  if (!atomic_compare_exchange_strong(&buckets, &found, fresh))
    g_free(fresh);
  return buckets + index;
}

static Key key_of(const AyHexBoard *board) {
  const AyHexCells header = (AyHexCells)(board->size * 2 + board->to_move) << AY_HEX_NEAR_EDGE;
  return (Key){board->stones[AY_SIDE_FIRST], board->stones[AY_SIDE_SECOND] | header};
}

static guint64 fold(AyHexCells cells) {
  return (guint64)cells + (guint64)((AyHexWideCells)cells >> 64) * G_GUINT64_CONSTANT(0xc2b2ae3d27d4eb4f);
}

/* A small board keeps to a few pages of the table, so that its games do not take more memory one by one. */
static guint bucket_of(Key key) {
  const int size = (int)(key.blue >> AY_HEX_NEAR_EDGE) / 2, bits = MIN(BUCKET_BITS, 2 + size * size / 2);
  const guint64 golden = G_GUINT64_CONSTANT(0x9e3779b97f4a7c15), mixed = fold(key.red) * golden;
  return (guint)((mixed ^ mixed >> 32 ^ fold(key.blue)) * golden >> (64 - bits));
}

static int slot_of(const Bucket *bucket, Key key) {
  for (int slot = 0; slot < BUCKET_SIZE; slot++)
    if (bucket->keys[slot].red == key.red && bucket->keys[slot].blue == key.blue)
      return slot;
  return -1;
}

static int cheapest_slot(const Bucket *bucket) {
  int cheapest = 0;
  for (int slot = 0; slot < BUCKET_SIZE; slot++) {
    if (!bucket->keys[slot].blue)
      return slot;
    if (bucket->nodes[slot].work < bucket->nodes[cheapest].work)
      cheapest = slot;
  }
  return cheapest;
}

gboolean ay_hex_table_find(const AyHexBoard *board, AyHexNode *node) {
  const Key key = key_of(board);
  const guint index = bucket_of(key);
  const Bucket *bucket = bucket_at(index);
  ay_lock(&locks[index % LOCK_COUNT]);
  const int slot = slot_of(bucket, key);
  if (slot >= 0)
    *node = bucket->nodes[slot];
  ay_unlock(&locks[index % LOCK_COUNT]);
  return slot >= 0;
}

void ay_hex_table_store(const AyHexBoard *board, const AyHexNode *node) {
  const Key key = key_of(board);
  const guint index = bucket_of(key);
  Bucket *bucket = bucket_at(index);
  ay_lock(&locks[index % LOCK_COUNT]);
  int slot = slot_of(bucket, key);
  if (slot < 0 || !ay_hex_node_is_solved(&bucket->nodes[slot])) {
    slot = slot < 0 ? cheapest_slot(bucket) : slot;
    bucket->keys[slot] = key;
    bucket->nodes[slot] = *node;
  }
  ay_unlock(&locks[index % LOCK_COUNT]);
}

void ay_hex_table_visit(const AyHexBoard *board, int change) {
  atomic_fetch_add_explicit(&visitors[bucket_of(key_of(board))], change, memory_order_relaxed);
}

int ay_hex_table_visitors(const AyHexBoard *board) {
  return atomic_load_explicit(&visitors[bucket_of(key_of(board))], memory_order_relaxed);
}
