/* What the parts of the Hex page share: a position's state, and the entries of its tables. */
#pragma once

#include "core/position.h"
#include "puzzles/hex/rules/state.h"

extern const AyPuzzle ay_hex_puzzle;
extern const AyExperiment ay_hex_experiments[];

const AyHexBoard *ay_hex_board(const AyPosition *position);
/* The moves so far, with spaces between them. */
char *ay_hex_moves(const AyPosition *position);
/* The link to the same position in True or False, or NULL if its formula is too large. */
const char *ay_hex_formula_link(const AyPosition *position);

/* With AY_SHOW_WHY, the analysis's detail is an AyHexReason. */
gboolean ay_hex_analyse(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                        GError **error);
/* NULL if this try gave no good exercise, one in which at most two moves win. */
char *ay_hex_practice(AyGrade grade, GRand *random);
