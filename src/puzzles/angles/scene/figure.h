/* A proof's figure in one frame, and the parts that all proofs are drawn from. */
#pragma once

#include "puzzles/angles/scene/tags.h"
#include "puzzles/angles/scene/vectors.h"
#include "puzzles/angles/solver/proof.h"

typedef struct {
  AyAnglesProof proof;
  AyAnglesPicture picture;
  double t; /* the story */
  AyPoint corners[3];
  double cell; /* the grid's, in the same unit as the corners */
  double em;
} AyFigure;

/* One way of proving. Lines and areas are drawn first, and then the tags, each of which may be left out. */
typedef struct {
  /* Grows `bounds` to all that the picture shows, also while it moves. */
  void (*cover)(const AyFigure *figure, AyRect *bounds);
  void (*draw)(const AyFrame *frame, const AyFigure *figure);
  void (*label)(const AyFrame *frame, const AyFigure *figure, AyTags *tags);
} AyProofDrawing;

extern const AyProofDrawing ay_euclid_drawing, ay_height_drawing, ay_hinge_drawing, ay_unit_drawing;

void ay_cover_point(AyRect *bounds, AyPoint point);
void ay_cover_patch(AyRect *bounds, AyPatch patch);

AyPatch ay_figure_square(const AyFigure *self, int side);
/* Where the height from a corner meets the line of the side opposite. */
AyPoint ay_figure_foot(const AyFigure *self, int corner);
/* How much of something is there that appears between two moments of one picture, and stays in later ones. */
double ay_figure_since(const AyFigure *self, AyAnglesPicture picture, double begin, double end);

/* `strength` is 0 for an empty outline and 1 for a full colour; `shown` fades all of it. */
void ay_figure_draw_patch(const AyFrame *frame, AyPatch patch, AyRole role, double strength, double shown);
void ay_figure_draw_striped(const AyFrame *frame, AyPatch patch, double shown);
void ay_figure_draw_guide(const AyFrame *frame, AyPoint from, AyPoint to, double shown);
/* A line that the sentence speaks of. */
void ay_figure_draw_bold(const AyFrame *frame, AyPoint from, AyPoint to, AyRole role, double shown);
void ay_figure_draw_triangle(const AyFrame *frame, const AyFigure *self, double shown);

/* A tag in the middle of a patch, beyond its far side, or beside a line and away from a point. */
void ay_figure_tag_patch(const AyFrame *frame, AyTags *tags, AyPatch patch, const char *text, AyRole role);
void ay_figure_tag_beyond(const AyFrame *frame, AyTags *tags, AyPatch patch, const char *text, AyRole role);
void ay_figure_tag_line(const AyFrame *frame, AyTags *tags, AyPoint from, AyPoint to, AyPoint away_from,
                        const char *text, AyRole role);
/* "Q₁ = 18". */
char *ay_figure_quadrance_text(const AyFigure *self, int side);
