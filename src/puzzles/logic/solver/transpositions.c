#include "puzzles/logic/solver/transpositions.h"

enum {
  WAYS = 2,
  FIRST_CAPACITY = 256
};

typedef struct {
  AyLogicProofKey key;
  AyAtoms carrier;
  guint32 work;
  gint16 atom;
  guint8 wins, value;
} Entry;

struct AyLogicProofTable {
  Entry *entries;
  gsize capacity, stored, max_bytes;
};

AyLogicProofTable *ay_logic_table_new(gsize max_bytes) {
  return g_memdup2(&(AyLogicProofTable){g_new0(Entry, FIRST_CAPACITY), FIRST_CAPACITY, 0, max_bytes},
                   sizeof(AyLogicProofTable));
}

void ay_logic_table_free(AyLogicProofTable *self) {
  g_free(self->entries);
  g_free(self);
}

static gsize count_bytes(const AyLogicProofTable *self) {
  return self->capacity * sizeof(Entry);
}

static Entry *bucket_of(const AyLogicProofTable *self, AyLogicProofKey key) {
  return self->entries + (key.hash * WAYS & (self->capacity - 1));
}

gboolean ay_logic_table_find(const AyLogicProofTable *self, AyLogicProofKey key, AyLogicProof *proof) {
  const Entry *entry = bucket_of(self, key);
  for (int way = 0; way < WAYS; way++, entry++) {
    if (entry->key.hash == key.hash && entry->key.atoms == key.atoms) {
      *proof = (AyLogicProof){entry->carrier, entry->wins, entry->atom, entry->value};
      return TRUE;
    }
  }
  return FALSE;
}

/* The first way keeps the dearest proof, and the second the latest other one. */
static void place(AyLogicProofTable *self, const Entry *entry) {
  Entry *bucket = bucket_of(self, entry->key);
  if (entry->work >= bucket[0].work) {
    bucket[1] = bucket[0];
    bucket[0] = *entry;
  } else {
    bucket[1] = *entry;
  }
}

/* Both the old and the new entries exist for a moment, and together they keep to the cap. */
static void grow(AyLogicProofTable *self) {
  const gsize capacity = self->capacity;
  Entry *larger = 3 * count_bytes(self) <= self->max_bytes ? g_try_new0(Entry, 2 * capacity) : NULL;
  if (!larger) {
    self->max_bytes = 0;
    return;
  }
  g_autofree Entry *old = self->entries;
  self->entries = larger;
  self->capacity *= 2;
  for (gsize i = 0; i < capacity; i++)
    if (old[i].key.atoms)
      place(self, &old[i]);
}

void ay_logic_table_store(AyLogicProofTable *self, AyLogicProofKey key, AyLogicProof proof, guint64 work) {
  g_assert(key.atoms); /* an entry without atoms is an empty one */
  if (self->max_bytes && ++self->stored > self->capacity / 2)
    grow(self);
  place(self, &(Entry){key, proof.carrier, MIN(work, G_MAXUINT32), proof.atom, proof.wins, proof.value});
}
