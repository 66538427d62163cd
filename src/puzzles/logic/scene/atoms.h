/* What the pictures of a formula share: where atoms are shown, and how an atom is marked. */
#pragma once

#include "draw/frame.h"
#include "draw/target.h"
#include "puzzles/logic/solver/analyse.h"
#include "puzzles/logic/solver/reason.h"

typedef enum {
  AY_SPOT_PIECE, /* a board's cell or a key in the tray: one for each atom */
  AY_SPOT_FALSE, /* the tray's buttons for a free choice */
  AY_SPOT_TRUE,
  AY_SPOT_TEXT,
  AY_SPOT_SWITCH
} AySpotKind;

/* A place where an atom is shown, and can be clicked. */
typedef struct {
  AySpotKind kind;
  int atom;
  int origin; /* tells an atom's occurrences apart */
  AyShape shape;
} AySpot;

static inline const AyLogicState *ay_atoms_view_state(const AyFrame *frame) {
  return frame->position->state;
}

/* True is red and False is blue, whoever starts. */
static inline AySide ay_atoms_view_side(gboolean value) {
  return value ? AY_SIDE_FIRST : AY_SIDE_SECOND;
}

static inline AyPoint ay_spot_centre(const AySpot *spot) {
  return ay_rect_centre(ay_shape_bounds(&spot->shape));
}

AyShape ay_atoms_view_rounded(AyRect rect, double radius);
/* As ay_shape_path(), but a rectangle keeps its round corners. */
void ay_atoms_view_path(const AyFrame *frame, const AyShape *shape);
/* TRUE, FALSE, or -1 for an atom that is not set. */
int ay_atoms_view_value(const AyFrame *frame, int atom);
/* How far the setting of an atom has been animated, from 0 to 1. */
double ay_atoms_view_progress(const AyFrame *frame, int atom);
/* What "Why it works" shows of a plan. It is empty while that is off. */
typedef struct {
  AyAtoms keys; /* the first moves of the ways that are shown */
  int count;
  AyAtoms patches[AY_LOGIC_MAX_ATOMS / 2];
} AyShownPlan;

AyShownPlan ay_atoms_view_plan(const AyFrame *frame);
/* The scored parts that it shows. They are none, never NULL, while it does not. */
const AyLogicParts *ay_atoms_view_parts(const AyFrame *frame);
/* The number of a patch, where its atoms do not lie together. */
void ay_atoms_view_draw_patch_number(const AyFrame *frame, AyPoint centre, double radius, int patch);
/* The value to show on a move, or NULL. */
const AyMoveValue *ay_atoms_view_move_value(const AyFrame *frame, int atom, gboolean value);
/* The width of bold text, for a size of 1. */
double ay_atoms_view_width(const AyFrame *frame, const char *text);
/* The same for the longest name of an atom. */
double ay_atoms_view_name_width(const AyFrame *frame);

/* A stone with an atom's name: True's has a ring, and False's a circle of dots. */
void ay_atoms_view_draw_stone(const AyFrame *frame, AyPoint centre, double radius, gboolean value,
                              const char *name, double progress);
/* The outline of a move that the reason rests on. */
void ay_atoms_view_draw_key(const AyFrame *frame, const AyShape *shape, double width);
/* An unset atom's value as a move, on the rim of its piece. */
void ay_atoms_view_draw_marks(const AyFrame *frame, int atom, AyPoint centre, double radius,
                              gboolean with_value);
