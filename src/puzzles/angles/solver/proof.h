/* The proof of the chosen law for one triangle: its pictures, and the part that each corner plays in them. */
#pragma once

#include "core/position.h"
#include "puzzles/angles/rules/state.h"

typedef enum {
  AY_ANGLES_PICTURE_WRAP = 1, /* the string of the view Turning */
  /* Pythagoras and the cross law, by Euclid's way. */
  AY_ANGLES_PICTURE_CUT,
  AY_ANGLES_PICTURE_SLID,
  AY_ANGLES_PICTURE_TURNED,
  AY_ANGLES_PICTURE_DROPPED,
  AY_ANGLES_PICTURE_SECOND_PIECE,
  AY_ANGLES_PICTURE_BOTH_PIECES,
  AY_ANGLES_PICTURE_LEFT_OVER,
  AY_ANGLES_PICTURE_FOOT,
  AY_ANGLES_PICTURE_STRIPED_SIDES,
  /* The spread law. */
  AY_ANGLES_PICTURE_SPREAD,
  AY_ANGLES_PICTURE_OTHER_SPREAD,
  AY_ANGLES_PICTURE_SHARES,
  AY_ANGLES_PICTURE_OTHER_HEIGHT,
  /* The triple quad. */
  AY_ANGLES_PICTURE_OPENED,
  AY_ANGLES_PICTURE_DISSECTED,
  AY_ANGLES_PICTURE_RECTANGLE,
  AY_ANGLES_PICTURE_HINGE,
  /* The triple spread. */
  AY_ANGLES_PICTURE_PROPORTION,
  AY_ANGLES_PICTURE_UNIT,
  AY_ANGLES_PICTURE_SUBSTITUTED,
} AyAnglesPicture;

enum {
  AY_ANGLES_MAX_PICTURES = 6
};

typedef struct {
  const AyTriangle *triangle;
  AyLaw law;
  int apex;          /* the corner that the proof is about */
  int first, second; /* the other two, in the order in which it comes to them */
  AyAnglesPicture pictures[AY_ANGLES_MAX_PICTURES];
  int count; /* 0 if the corners leave nothing to prove */
} AyAnglesProof;

AyAnglesProof ay_angles_proof(const AyPosition *position);
/* The area of each of the two rectangles that the heights mark off beside a corner. It is 0 at a right
 * angle, and below 0 at a blunt one. */
int ay_angles_piece_area(const AyTriangle *triangle, int corner);
/* The area of the square on the height from a corner. */
AyFraction ay_angles_height_area(const AyTriangle *triangle, int corner);
/* Any side's quadrance over the spread opposite. The corners must not be in line. */
AyFraction ay_angles_common_ratio(const AyTriangle *triangle);
/* What a picture adds to the working, in symbols, a line for each equation; or NULL. */
char *ay_angles_write_working(const AyAnglesProof *self, AyAnglesPicture picture);
