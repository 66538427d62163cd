/* Nim with heaps of counters: several of them, or one under a rule that has no ladder. */
#pragma once

#include "core/params.h"
#include "puzzles/nim/rules/state.h"

typedef struct {
  int heap; /* from 0 */
  int amount;
} AyNimTake;

char *ay_nim_canonical_heaps(const char *text, char **notice, GError **error);
char *ay_nim_canonical_takes(const char *text, char **notice, GError **error);
gboolean ay_nim_uses_heaps(const AyParams *settings);
gboolean ay_nim_set_up_heaps(AyNimState *state, const AyParams *settings, GError **error);

/* The least amount above `amount` that may be taken from a heap of this size, or 0 if there is none. */
int ay_nim_next_amount(const AyNimRules *rules, int size, int amount);
/* Goes on to the next legal move. Start with all zeros. */
gboolean ay_nim_next_take(const AyNimState *state, AyNimTake *take);
gboolean ay_nim_take_parse(const AyNimState *state, const char *text, AyNimTake *take, GError **error);
char *ay_nim_take_text(const AyNimState *state, AyNimTake take);
/* With `joint` between them. */
char *ay_nim_list_numbers(const int *numbers, int count, const char *joint);
