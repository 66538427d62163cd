/* A formula as large text: digits as subscripts, a bar for "not", and constants as coloured tags. */
#pragma once

#include "puzzles/logic/scene/atoms.h"

/* How good a place is for breaking the line. */
typedef enum {
  AY_BREAK_POOR,
  AY_BREAK_FAIR,
  AY_BREAK_TERM /* a child of the root begins */
} AyBreak;

typedef struct {
  AyToken token;
  AyPoint at; /* the left end, half way up the line */
  double width;
  double letters, digits; /* the widths of its two parts for a size of 1 */
  AyBreak before;
  int bars;   /* for "not": how many bars are stacked under this one */
  guint last; /* for "not": the last glyph under its bar */
} AyGlyph;

typedef struct {
  GArray *glyphs; /* of AyGlyph */
  double size, height;
  gboolean cut; /* only the start is shown, and then an ellipsis at `end` */
  AyPoint end;
  gboolean scored; /* there is room under each line for the scores of parts */
} AyTypeset;

/* Centres the tree in the box, as large as fits, up to `largest`. */
AyTypeset ay_typeset(const AyFrame *frame, const AyFormulaNode *tree, AyRect box, double largest,
                     gboolean scored);
void ay_typeset_clear(AyTypeset *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyTypeset, ay_typeset_clear)

void ay_typeset_add_spots(const AyTypeset *self, GArray *spots);
/* If `next` is given, what is gone in that tree is struck out. */
void ay_typeset_draw(const AyFrame *frame, const AyTypeset *self, const AyFormulaNode *next);
/* On the way from one to the other: what they share slides, and the rest fades. */
void ay_typeset_draw_between(const AyFrame *frame, const AyTypeset *from, const AyTypeset *to, double t);
/* The width from the first glyph to the last, on one line. */
AyRect ay_typeset_bounds(const AyTypeset *self);
