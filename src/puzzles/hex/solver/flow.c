#include "puzzles/hex/solver/flow.h"

#include <math.h>

/* Resistances. */
#define WIRE 0.02F
#define ONE_EMPTY_END 1.0F
#define TWO_EMPTY_ENDS 2.5F
#define CARRIER_CELL 0.15F

#define LEAK 1e-4F /* keeps the equations solvable where a region is cut off */

typedef float Matrix[AY_HEX_PLACES][AY_HEX_PLACES];

static float conductance(const AyHexConnections *connections, int from, int to) {
  static const float ends[] = {0, ONE_EMPTY_END, TWO_EMPTY_ENDS};
  const AyHexPair *pair = connections->pairs[from][to];
  const int empty_ends = ay_hex_has(connections->empty, from) + ay_hex_has(connections->empty, to);
  return 1 / (WIRE + ends[empty_ends] + CARRIER_CELL * (float)ay_hex_count(pair->links[0]));
}

/* Gaussian elimination on the upper half of a symmetric matrix; `values` go in as the right-hand side. */
static void solve_equations(Matrix matrix, float *values, int count) {
  for (int pivot = 0; pivot < count; pivot++) {
    for (int row = pivot + 1; row < count; row++) {
      const float factor = matrix[pivot][row] / matrix[pivot][pivot];
      if (factor == 0)
        continue;
      for (int column = row; column < count; column++)
        matrix[row][column] -= factor * matrix[pivot][column];
      values[row] -= factor * values[pivot];
    }
  }
  for (int row = count - 1; row >= 0; row--) {
    for (int column = row + 1; column < count; column++)
      values[row] -= matrix[row][column] * values[column];
    values[row] /= matrix[row][row];
  }
}

void ay_hex_flow(const AyHexConnections *connections, AyHexFlow *flow) {
  const AyHexCells places = connections->empty | connections->anchors;
  int index[AY_HEX_PLACES], count = 0;
  AY_HEX_EACH (place, places)
    index[place] = count++;

  /* The edges come last. The near one is held at 1 volt, and the far one at 0. */
  const int near = count - 2;
  Matrix wires, equations;
  float volts[AY_HEX_PLACES] = {0};
  AY_HEX_EACH (from, places) {
    const int row = index[from];
    float sum = LEAK;
    memset(equations[row], 0, count * sizeof(float));
    AY_HEX_EACH (to, connections->linked[from]) {
      wires[from][to] = to < from ? wires[to][from] : conductance(connections, from, to);
      equations[row][index[to]] = -wires[from][to];
      sum += wires[from][to];
    }
    equations[row][row] = sum;
    volts[row] = -equations[row][near];
  }
  solve_equations(equations, volts, near);
  volts[near] = 1;
  volts[near + 1] = 0;

  AY_HEX_EACH (from, places) {
    flow->through[from] = 0;
    AY_HEX_EACH (to, connections->linked[from])
      flow->through[from] += wires[from][to] * fabsf(volts[index[from]] - volts[index[to]]);
  }
  flow->total = flow->through[AY_HEX_NEAR_EDGE] + LEAK;
}
