/* What the scene's knobs and buttons set. Each gives a query. */
#pragma once

#include "puzzles/rope/rules/state.h"

#define AY_ROPE_LEAST_EXTRA 1e-3 /* the least that dragging gives, short of none */

/* Whoever changes the set-up has left the guess behind, so it is no longer judged. */
char *ay_rope_set(const AyRopeState *state, const char *key, const char *value);
/* Rounds to two digits, and keeps within what the page can show. */
char *ay_rope_set_extra(const AyRopeState *state, double extra);
/* The extra length after `way` presses of an arrow key. */
double ay_rope_nudged_extra(const AyRopeState *state, int way);
