#include "puzzles/hex/solver/flow.h"

/* Resistances. */
#define WIRE 0.02F
#define ONE_EMPTY_END 1.0F
#define TWO_EMPTY_ENDS 2.5F
#define CARRIER_CELL 0.04F

#define LEAK 1e-4F /* keeps the equations solvable where a region is cut off */

enum {
  LANES = 4,
  ROW_VECTORS = (AY_HEX_PLACES + LANES - 1) / LANES
};

typedef float Vector __attribute__((vector_size(LANES * sizeof(float))));
typedef gint32 VectorBits __attribute__((vector_size(sizeof(Vector))));

typedef union {
  Vector vectors[ROW_VECTORS];
  float at[ROW_VECTORS * LANES];
} Row;

static float conductance(const AyHexConnections *connections, int from, int to) {
  static const float ends[] = {0, ONE_EMPTY_END, TWO_EMPTY_ENDS};
  const int empty_ends = ay_hex_has(connections->empty, from) + ay_hex_has(connections->empty, to);
  return 1 / (WIRE + ends[empty_ends] + CARRIER_CELL * (float)connections->sizes[from][to]);
}

/* Takes the places out of the network one by one, joining each one's neighbours in its stead, and then puts
 * them back to find their voltages. That is Gaussian elimination on the upper half of a symmetric matrix. The
 * last two places are the edges, of which the near one is held at 1 volt, and the far one at 0. */
static void find_volts(Row *wires, float *sums, int count, Row *volts) {
  const int near = count - 2, width = (count + LANES - 1) / LANES;
  for (int pivot = 0; pivot < near; pivot++) {
    sums[pivot] = 1 / sums[pivot];
    for (int row = pivot + 1; row < near; row++) {
      const float wire = wires[pivot].at[row], share = wire * sums[pivot];
      if (wire == 0)
        continue;
      sums[row] -= share * wire;
      for (int i = row / LANES; i < width; i++)
        wires[row].vectors[i] += share * wires[pivot].vectors[i];
    }
  }
  *volts = (Row){0};
  volts->at[near] = 1;
  for (int row = near - 1; row >= 0; row--) {
    Vector sum = {0};
    for (int i = row / LANES; i < width; i++)
      sum += wires[row].vectors[i] * volts->vectors[i];
    volts->at[row] = (sum[0] + sum[1] + sum[2] + sum[3]) * sums[row];
  }
}

void ay_hex_flow(const AyHexConnections *connections, AyHexFlow *flow) {
  const AyHexCells places = connections->empty | connections->anchors;
  int index[AY_HEX_PLACES], count = 0;
  AY_HEX_EACH (place, places)
    index[place] = count++;

  Row wires[AY_HEX_PLACES], spoilt[AY_HEX_PLACES], volts;
  float sums[AY_HEX_PLACES];
  const int width = (count + LANES - 1) / LANES;
  memset(wires, 0, count * sizeof(Row));
  AY_HEX_EACH (from, places)
    AY_HEX_EACH (to, connections->linked[from] & (ay_hex_only(from) - 1))
      wires[index[from]].at[index[to]] = wires[index[to]].at[index[from]] =
          conductance(connections, from, to);
  for (int row = 0; row < count; row++) {
    Vector sum = {LEAK};
    for (int i = 0; i < width; i++)
      sum += spoilt[row].vectors[i] = wires[row].vectors[i];
    sums[row] = sum[0] + sum[1] + sum[2] + sum[3];
  }
  find_volts(spoilt, sums, count, &volts);

  AY_HEX_EACH (place, places) {
    const int row = index[place];
    Vector sum = {0}, heat = {0};
    for (int i = 0; i < width; i++) {
      const Vector drop = (Vector)((VectorBits)(volts.vectors[i] - volts.at[row]) & G_MAXINT32);
      sum += wires[row].vectors[i] * drop;
      heat += wires[row].vectors[i] * drop * drop;
    }
    flow->heat[place] = heat[0] + heat[1] + heat[2] + heat[3];
    flow->volts[place] = volts.at[row];
    flow->touched[place] = flow->reached[place] = 0;
    flow->through[place] = sum[0] + sum[1] + sum[2] + sum[3];
  }
  AY_HEX_EACH (anchor, connections->anchors)
    AY_HEX_EACH (place, connections->linked[anchor])
      (ay_hex_has(connections->touching[anchor], place) ? flow->touched : flow->reached)[place]++;
  flow->total = flow->through[AY_HEX_NEAR_EDGE] + LEAK;
}
