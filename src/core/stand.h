/* Where a proof stands at one position. The prover is sure to win, or not to lose, or of a share, and the
 * doubter tries to spoil that. */
#pragma once

#include "core/value.h"

/* What settles a position. */
typedef enum {
  AY_IDEA_NONE,   /* there is no proof */
  AY_IDEA_CASES,  /* the positions after each move are settled in turn */
  AY_IDEA_SEARCH, /* the value is computed, and no short reason is known */
  AY_IDEA_OVER,   /* the game is, which only a whole proof has to say */
  AY_IDEA_PLAN,
  AY_IDEA_LADDERS,
  AY_IDEA_COUNT,
  AY_IDEA_FORK,
  AY_IDEA_BLOCKED,
  AY_IDEA_RUNGS,
  AY_IDEA_BALANCE,
  AY_IDEA_PARITY,
  AY_IDEA_TWINS,
  AY_IDEA_POCKETS,
  AY_IDEA_STRETCHES,
  AY_IDEA_SWAP,
  AY_IDEA_LINE,
} AyIdea;

/* A move of the doubter's. */
typedef struct {
  char *move;
  int group; /* like cases share one; they are numbered from 0, the most testing first */
} AyCase;

typedef struct {
  AyIdea idea;
  AySide prover;
  char *move;     /* the prover's, on the prover's turn; else NULL */
  GArray *cases;  /* of AyCase, by group, on the doubter's turn. All are there if the idea is AY_IDEA_CASES */
  GBytes *memory; /* what the idea has to remember from move to move, without pointers; or NULL */
} AyStand;

void ay_stand_init(AyStand *self);
void ay_stand_clear(AyStand *self);
/* Copies the bytes. */
void ay_stand_remember(AyStand *self, gconstpointer memory, gsize size);
/* NULL if there is no memory, or `self` is NULL. */
gconstpointer ay_stand_recall(const AyStand *self);

/* Until the cases are sorted, a group is any number, and the lower it is the more testing. */
void ay_stand_add_case(AyStand *self, const char *move, int group);
void ay_stand_sort_cases(AyStand *self);
static inline const AyCase *ay_stand_case(const AyStand *self, guint index) {
  return &g_array_index(self->cases, AyCase, index);
}
int ay_stand_count_groups(const AyStand *self);
/* Whether this case is the first of its group, and so stands for it. */
gboolean ay_stand_leads_group(const AyStand *self, guint index);

const char *ay_idea_id(AyIdea idea);
