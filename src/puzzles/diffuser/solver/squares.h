/* Why squares make the lobes even. At a multiple of the design frequency every arrow is turned by a whole
 * number of clicks, of which `prime` make a full turn, and completing the square turns one lobe into another.
 */
#pragma once

#include "puzzles/diffuser/rules/state.h"

/* A lobe beside the mirror's, which is lobe 0. */
typedef struct {
  int prime;
  int multiple; /* the tone over the design frequency */
  int lobe;     /* the one nearest to the listener whose arrows are not simply those of lobe 0 */
  double direction, mirror_direction;
  int ramp;  /* the clicks that the lobe adds from one well to the next, either way round */
  int turn;  /* after so many more clicks each, */
  int shift; /* its arrows are those of lobe 0 from this many wells further on */
} AySquares;

/* Whether well n is n² steps deep, modulo the prime. */
gboolean ay_panel_is_of_squares(const AyPanel *panel);
/* FALSE if the depths, the tone or the lack of a second lobe leave nothing to show. */
gboolean ay_squares_find(const AyDiffuserState *state, AySquares *self);
/* The lowest tone at which there is something to show, or 0. */
double ay_squares_lowest_tone(const AyPanel *panel);
/* The direction of the next such lobe to the right if `way` is 1, or to the left if it is -1. After the last
 * comes the first. */
double ay_squares_next_direction(const AySquares *self, const AyDiffuserState *state, int way);

/* The clicks of a well's arrow, from 0 to below the prime: in lobe 0, and in the other. */
int ay_squares_own_clicks(const AySquares *self, int well);
int ay_squares_lobe_clicks(const AySquares *self, int well);
/* "n²", or "2 × n²" at twice the design frequency. */
char *ay_squares_times(const AySquares *self, const char *term);
