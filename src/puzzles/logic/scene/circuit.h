/* Draws a circuit that wiring.h has laid out. */
#pragma once

#include "puzzles/logic/scene/wiring.h"

/* The wires and the battery, and the switches of constants. */
void ay_circuit_draw_wires(const AyFrame *frame, const AyWiring *wiring);
void ay_circuit_draw_switches(const AyFrame *frame, const AyWiring *wiring, AyAtoms atoms);
