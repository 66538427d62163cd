/* Sim boards up to relabelling of their points. */
#pragma once

#include "puzzles/sim/rules/state.h"

typedef struct {
  AySimEdges coloured[2]; /* the same for all boards that differ only in their labels */
  int symmetries;         /* how many relabellings leave the board as it is */
} AySimForm;

AySimForm ay_sim_form(int points, AySimEdges one, AySimEdges other);

/* The two sets in one number, of 2 × AY_SIM_MAX_EDGES bits. */
static inline guint64 ay_sim_form_key(AySimForm form) {
  return (guint64)form.coloured[0] << AY_SIM_MAX_EDGES | form.coloured[1];
}
