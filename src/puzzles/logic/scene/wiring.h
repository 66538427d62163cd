/* A formula laid out as a circuit: "and" in series and "or" in parallel, between a battery and a lamp. */
#pragma once

#include "puzzles/logic/scene/atoms.h"

#define AY_WIRE_MAX_POINTS 6

/* In rows of switches: the size of a name, the room for it beside a lever, and the rounding of a plate. */
#define AY_LEVER_TEXT 0.44
#define AY_LEVER_TEXT_WIDTH 0.62
#define AY_TILE_TEXT 0.66
#define AY_PLATE_CORNER 0.16

typedef enum {
  AY_WIRE_CUT_OFF, /* it can no longer matter */
  AY_WIRE_IDLE,
  AY_WIRE_LIVE /* closed switches join it to the battery */
} AyWireState;

typedef struct {
  AyWireState state;
  int count;
  AyPoint points[AY_WIRE_MAX_POINTS];
} AyWire;

typedef struct {
  AyFormulaNode leaf;
  AyPoint centre; /* on its wire */
  gboolean matters;
  AyWireState sides[2]; /* of the wires that come and go */
  gboolean follows;     /* the switch before it is its neighbour in one group */
} AySwitch;

typedef enum {
  AY_WIRING_LEVERS,
  AY_WIRING_TILES, /* too small for levers */
  AY_WIRING_BOX    /* too small for switches: one box stands for them all */
} AyWiringStyle;

typedef struct {
  AyWiringStyle style;
  double unit; /* the height of a row of switches */
  double switch_width;
  GArray *wires;    /* of AyWire */
  GArray *switches; /* of AySwitch */
  AyRect box;
  AyPoint socket; /* where the wires meet the lamp */
  double bulb;    /* its radius */
  AyRect battery;
  /* What does not fit is shown in parts. */
  int part, part_count;
  AyRect part_caption;
} AyWiring;

/* The draft, once a box has been opened. */
typedef struct {
  int part; /* counted from 1; 0 is the closed box */
} AyOpenBox;

static inline int ay_wiring_open_part(const AyFrame *frame) {
  const AyOpenBox *box = AY_DRAFT_AS(AyOpenBox, frame->draft);
  return box ? box->part : 0;
}

/* The circuit of the whole formula if it fits, else that of what is left of it, else a box. */
AyWiring ay_wiring(const AyFrame *frame, AyRect bounds);
void ay_wiring_clear(AyWiring *self);

/* The plate that a switch is mounted on. */
AyRect ay_wiring_plate(const AyWiring *self, const AySwitch *part);
void ay_wiring_add_spots(const AyWiring *self, GArray *spots);
