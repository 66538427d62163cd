/* The proof that six points cannot end in a draw, for any colouring of five edges at A; and with fewer
 * points, a colouring that escapes it. */
#pragma once

#include "core/params.h"
#include "puzzles/sim/rules/state.h"

enum {
  AY_SIM_RAMSEY_POINTS = 6,
  AY_SIM_FAN_EDGES = AY_SIM_RAMSEY_POINTS - 1,
  AY_SIM_TOLD_FAN = 9 /* in a reason, which is kept when `fan` changes */
};

/* With fewer than six points the proof breaks down after AY_SIM_STEP_CLOSE. */
typedef enum {
  AY_SIM_STEP_FAN,   /* the edges at A */
  AY_SIM_STEP_THREE, /* three of them share a colour */
  AY_SIM_STEP_CLOSE, /* that colour between their ends closes a triangle */
  AY_SIM_STEP_OTHER, /* the other colour makes one of its own */
  AY_SIM_STEP_NO_DRAW,
  AY_SIM_STEP_COUNT
} AySimStep;

typedef struct {
  int steps;
  gboolean holds;
  AySimBoard board; /* the edges at A if the proof holds; else all, with no triangle */
  AySide shared;    /* the colour of three edges at A */
  int ends[3];      /* where they lead */
} AySimProof;

/* Bit i of `fan` makes the edge from A to point i + 1 blue. */
AySimProof ay_sim_proof_for(int points, guint fan);
/* For the parameters `points` and `fan`. */
AySimProof ay_sim_proof(const AyParams *params);
char *ay_sim_proof_sentence(const AySimProof *self, int step);
