/* The values of one layout with one side to move: for each ply that found any, the positions that take just
 * so long. Even plies hold losses and odd plies wins. A legal position that is in none is a draw. */
#pragma once

#include "puzzles/chess/solver/tables/geometry.h"

enum {
  AY_PACKED_MAX = 1 + 8 + AY_CHESS_SQUARES + sizeof(AyPlane)
};

/* A plane without its zeros. `packed` is a byte with a bit for each rank of words that is not empty; for each
 * such rank, a byte with a bit for each word that is not; for each such word, a byte with a bit for each byte
 * that is not; and then those bytes. */
typedef struct __attribute__((packed, may_alias)) {
  guint16 tag; /* in a record, the ply; in the log, the layout's place in its chunk */
  guint16 size;
  guint8 packed[];
} AyTableFinding;

/* Findings, end to end, by rising ply. It does not own them. */
typedef struct {
  const AyTableFinding *first, *end;
} AyTableRecord;

static inline const AyTableFinding *ay_finding_next(const AyTableFinding *self) {
  return (const AyTableFinding *)(self->packed + self->size);
}

static inline AyTableRecord ay_table_record_of(const guint8 *bytes, gsize size) {
  return (AyTableRecord){(const AyTableFinding *)bytes, (const AyTableFinding *)(bytes + size)};
}

static inline gsize ay_table_record_size(const AyTableRecord *self) {
  return (const guint8 *)self->end - (const guint8 *)self->first;
}

static inline AyValue ay_value_of_ply(int ply) {
  return ay_value_distance(ply % 2 ? AY_RESULT_WIN : AY_RESULT_LOSS, ply);
}

gboolean ay_finding_has(const AyTableFinding *self, const int kings[2]);
/* Flips the finding's positions in the plane. */
void ay_finding_toggle(const AyTableFinding *self, AyPlane *plane);

/* Whether the findings fill the record exactly. If so, reading them never goes more than AY_PACKED_MAX bytes
 * past its end, whatever they hold. */
gboolean ay_table_record_well_formed(const AyTableRecord *self);
AyValue ay_table_record_value(const AyTableRecord *self, const int kings[2]);
