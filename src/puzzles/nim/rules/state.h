/* A position of Nim, and the moves that its rule allows. */
#pragma once

#include "core/value.h"

#define AY_NIM_DIGIT_PERIOD 100 /* under AY_NIM_DIGIT the limit repeats so often */

/* In the order of the choices of the parameter `rule`. */
typedef enum {
  AY_NIM_TENTH,
  AY_NIM_DIGIT,
  AY_NIM_FIXED,
  AY_NIM_ANY,
  AY_NIM_SET
} AyNimRule;

enum {
  AY_NIM_MAX_HEAPS = 8,
  AY_NIM_MAX_HEAP = 1000,
  AY_NIM_MAX_TAKES = 20
};

typedef struct {
  AyNimRule rule;
  int fixed_limit;
  gboolean last_wins;
  int take_count;
  int takes[AY_NIM_MAX_TAKES]; /* under AY_NIM_SET, rising */
} AyNimRules;

/* How many numbers, up to `start`, the second player chooses among. */
#define AY_NIM_CHOICES 10

typedef struct {
  AyNimRules rules;
  int number;
  gboolean choosing; /* the second player is about to choose the start, which is `number` at most */
  AySide to_move;
  int heap_count; /* above 0 where heaps.h has the rules, and `number` is unused */
  int heaps[AY_NIM_MAX_HEAPS];
  gboolean names_heaps; /* a move says which heap; not so for the one that `start` gives */
} AyNimState;

/* The most that the rule lets a player take from a number. */
int ay_nim_limit(const AyNimRules *rules, int number);

/* A move goes to any number from the lowest to the highest. */
typedef struct {
  int lowest, highest;
} AyNimReach;

AyNimReach ay_nim_reach(const AyNimState *state);
/* The text of the move that goes to a number: the amount taken, or the start chosen. */
char *ay_nim_move_to(const AyNimState *state, int number);
