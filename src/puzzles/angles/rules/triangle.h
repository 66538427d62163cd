/* A triangle on whole-number points, measured by quadrance and spread, and the five laws of rational
 * trigonometry. Side i lies opposite corner i. */
#pragma once

#include "puzzles/angles/rules/fraction.h"

/* The largest size of a coordinate. The product of the quadrances is then at most 2·10¹⁸, and no number
 * in the laws exceeds ten times its square, which fits in 128 bits. */
#define AY_CORNER_BOUND 500

typedef struct {
  int x, y;
} AyGridPoint;

typedef enum {
  AY_TRIANGLE_GENERAL,
  AY_TRIANGLE_RIGHT,
  AY_TRIANGLE_IN_LINE,
  AY_TRIANGLE_COINCIDING, /* two corners or all three are one point */
} AyTriangleKind;

typedef struct {
  AyGridPoint corners[3];
  gint64 quadrances[3];
  AyFraction spreads[3]; /* undefined beside a side of no length */
  int longest;           /* the index of a longest side */
  gint64 cross;          /* twice the area; above 0 if the corners run anticlockwise */
  AyTriangleKind kind;
} AyTriangle;

typedef enum {
  AY_LAW_PYTHAGORAS,
  AY_LAW_TRIPLE_QUAD,
  AY_LAW_SPREAD,
  AY_LAW_CROSS,
  AY_LAW_TRIPLE_SPREAD,
  AY_LAW_COUNT,
} AyLaw;

typedef struct {
  AyFraction sides[3]; /* of the equation; only the spread law has a third */
  int count;
  gboolean defined;
  gboolean balances;
} AyLawCheck;

/* Reads "1,3", "(1, 3)", "1 3" or "1;3". */
gboolean ay_grid_point_parse(const char *text, AyGridPoint *point, GError **error);

AyTriangle ay_triangle(const AyGridPoint corners[3]);
/* The rounded angle at a corner whose spread is defined. */
double ay_triangle_degrees(const AyTriangle *self, int corner);
/* Works out each side of a law. The cross law is about one corner; Pythagoras takes the longest side. */
AyLawCheck ay_triangle_check(const AyTriangle *self, AyLaw law, int corner);
