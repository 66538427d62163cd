/* Shannon's guess at what matters: a side's connections as a network of resistors, with a battery across
 * its edges. It only orders moves and never decides a value. */
#pragma once

#include "puzzles/hex/solver/connections.h"

typedef struct {
  float total;                  /* the current from edge to edge */
  float through[AY_HEX_PLACES]; /* the current through each empty cell */
} AyHexFlow;

void ay_hex_flow(const AyHexConnections *connections, AyHexFlow *flow);
