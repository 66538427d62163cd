/* The things in a scene that can be used. They drive the pointer, touch, the keyboard's focus and the
 * screen reader alike. */
#pragma once

#include "draw/draft.h"
#include "draw/geometry.h"

#include <cairo.h>

/* A finger needs this much. A press that near a smaller target counts as on it. */
#define AY_FINGER 44.0
#define AY_SHAPE_MAX_CORNERS 12

/* All points within `radius` of a polygon, which may be one point or one line. */
typedef struct {
  AyPoint corners[AY_SHAPE_MAX_CORNERS];
  int count;
  double radius;
} AyShape;

AyShape ay_shape_circle(AyPoint centre, double radius);
AyShape ay_shape_line(AyPoint from, AyPoint to, double radius);
AyShape ay_shape_rect(AyRect rect);
AyShape ay_shape_wedge(AyPoint centre, double inner, double outer, double from_angle, double to_angle);
AyRect ay_shape_bounds(const AyShape *shape);
/* The distance to the polygon, without the shape's radius; 0 inside. */
double ay_shape_distance(const AyShape *shape, AyPoint point);
void ay_shape_path(cairo_t *cr, const AyShape *shape);

/* What the board itself does about a proof. */
typedef enum {
  AY_PROOF_ACT_NONE,
  AY_PROOF_ACT_BACK,
  AY_PROOF_ACT_MORE_CASES,
  AY_PROOF_ACT_MAP,
  AY_PROOF_ACT_GO_TO_NODE,
  AY_PROOF_ACT_ZOOM_IN,
  AY_PROOF_ACT_ZOOM_OUT,
  AY_PROOF_ACT_POSTER
} AyProofAct;

/* What using a target does. Any of the fields may be set. */
typedef struct {
  const char *move;    /* plays it, which clears the selection */
  const char *set;     /* a query of parameters to change, perhaps with moves */
  const char *select;  /* becomes frame->selected; "" clears it, as do Esc and a press on nothing */
  AyDraft draft;       /* becomes frame->draft until the position changes or editing ends */
  const char *open;    /* a link, also to another page */
  const char *message; /* tells the user why nothing happens */
  int beat;            /* becomes frame->beat, if it is above 0 */
  AyProofAct proof;    /* not for scenes */
  int node;            /* that it goes to */
} AyAction;

/* Copies `from`, in place of what `self` owned. */
void ay_action_set(AyAction *self, AyAction from);
void ay_action_clear(AyAction *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyAction, ay_action_clear)

typedef enum {
  /* Acts when tapped. One that selects acts on the press already, and letting go over another target
   * uses that one too: so a two-step choice is a drag as well. */
  AY_TARGET_BUTTON,
  /* The scene's drag() and nudge() change parameters live. A tap without a drag does `action`. */
  AY_TARGET_HANDLE,
  /* The scene previews at frame->pointer; letting go, or Enter, does what drag() gives there. */
  AY_TARGET_SURFACE,
  /* Has no shape: the window shows a button with its name under the scene. */
  AY_TARGET_COMMAND,
} AyTargetKind;

typedef struct {
  const char *id;   /* unique, and the same from one position to the next, so that the focus stays */
  const char *name; /* translated, with its state: "edge A to B, free" */
  AyTargetKind kind;
  AyShape shape;
  AyAction action;
  double step;        /* for a surface: how far an arrow key moves the pointer */
  int column, row;    /* from 1, on a board whose own lines the arrow keys follow; else 0 */
  gboolean is_in_bar; /* of a proof, under the scene: Tab stops there, and the arrow keys stay there */
} AyTarget;

typedef GArray AyTargets; /* of AyTarget; later ones lie on top */

AyTargets *ay_targets_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyTargets, g_array_unref)
/* Copies the target and its strings. */
void ay_targets_add(AyTargets *self, const AyTarget *target);
/* Adds a button under the scene. */
void ay_targets_add_command(AyTargets *self, const char *id, const char *name, AyAction action);
/* Adds a bare rectangle with an id. */
void ay_targets_add_part(AyTargets *self, const char *id, AyRect bounds);
static inline const AyTarget *ay_targets_get(const AyTargets *self, guint index) {
  return &g_array_index(self, AyTarget, index);
}
const AyTarget *ay_targets_find(const AyTargets *self, const char *id);
const AyTarget *ay_targets_at(const AyTargets *self, AyPoint point);
/* The button that an arrow key leads to, or NULL. */
const AyTarget *ay_targets_step(const AyTargets *self, const AyTarget *from, int dx, int dy);
