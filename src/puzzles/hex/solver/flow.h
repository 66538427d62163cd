/* Shannon's guess at what matters: a side's connections as a network of resistors, with a battery across
 * its edges. It only orders moves and never decides a value. */
#pragma once

#include "puzzles/hex/solver/connections.h"

typedef struct {
  float total;                  /* the current from edge to edge */
  float through[AY_HEX_PLACES]; /* the current through each empty cell */
  float heat[AY_HEX_PLACES];    /* the power that is lost in its wires */
  float volts[AY_HEX_PLACES];
  guint8 touched[AY_HEX_PLACES]; /* how many groups and edges are next to it */
  guint8 reached[AY_HEX_PLACES]; /* and how many more are linked to it */
} AyHexFlow;

void ay_hex_flow(const AyHexConnections *connections, AyHexFlow *flow);
