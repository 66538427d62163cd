/* The page's pictures, and what they share. */
#pragma once

#include "draw/label.h"
#include "draw/shapes.h"
#include "draw/target.h"
#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/model.h"
#include "puzzles/diffuser/solver/reason.h"

/* One value of the `view` parameter. The functions are those of AyScene; all but `draw` may be NULL. */
typedef struct {
  void (*draw)(const AyFrame *frame);
  void (*targets)(const AyFrame *frame, AyTargets *targets);
  void (*drag)(const AyFrame *frame, const char *id, AyPoint from, AyAction *action);
  void (*nudge)(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action);
  const char *prompt; /* marked with N_() */
  double story_seconds;
  void (*parts)(const AyFrame *frame, AyTargets *parts);
} AyDiffuserView;

extern const AyDiffuserView ay_diffuser_echo_view, ay_diffuser_sweep_view, ay_diffuser_arrows_view,
    ay_diffuser_compare_view, ay_diffuser_drawing_view, ay_diffuser_cable_view, ay_diffuser_parts_view;
/* These two are only shown by steps of the reason. */
extern const AyDiffuserView ay_diffuser_dials_view, ay_diffuser_square_view;

static inline const AyDiffuserState *ay_diffuser_of(const AyFrame *frame) {
  return frame->position->state;
}

/* The panel to draw: after a change, its floors slide to their new depths. */
AyPanel ay_diffuser_shown_panel(const AyFrame *frame);
/* The frame's area without its margin and the note about the model. */
AyRect ay_diffuser_stage(const AyFrame *frame);
void ay_diffuser_draw_model_note(const AyFrame *frame, double upper);
/* Its `upper`: the highest frequency of the model if the tone is above that, or else 0. */
double ay_diffuser_passed_limit(const AyFrame *frame);
/* A card that fills the stage, and the note. It is the first layer. */
void ay_diffuser_draw_one_card(const AyFrame *frame);
/* The size of small print. */
double ay_diffuser_small(const AyFrame *frame);
/* Whether a rectangle's parts should stand side by side. */
gboolean ay_diffuser_is_wide(AyRect rect);
/* Cuts a share off one edge, and a gap after it. */
AyRect ay_diffuser_split(const AyFrame *frame, AyRect *rect, AyEdge edge, double share);
/* Cell `index` of the grid of `count` whose cells hold the largest shape of this aspect. */
AyRect ay_diffuser_cell(AyRect bounds, int count, int index, double aspect, double gap);
/* A straight arrow as a single outline, since there may be hundreds. */
void ay_diffuser_draw_arrow(const AyFrame *frame, AyPoint from, AyPoint to, AyColour colour, double width);
/* "key=number", with a decimal point. */
char *ay_diffuser_setting(const char *key, double number);
/* Moves the listener. */
void ay_diffuser_turn_to(double direction, AyAction *action);
/* The button that tunes the tone to the design frequency. */
void ay_diffuser_add_design_command(const AyFrame *frame, AyTargets *targets);
