/* One way of looking at a session: its switches, hint and selection. A view with its answers hidden hands
 * out no analysis, so nothing that shows it can give one away.
 *
 * The property "frame" is notified at every change, for the scene. The others follow a drag only a few
 * times a second, since laying out text costs more than drawing:
 * - "settled-frame", for widgets that are built from the position or its analysis;
 * - the switches "answers", "why", "pass" and "edit", which can be set, and "offers-answers" and so on;
 * - "question", "rules" and "note", short enough to show;
 * - "can-hint", "can-play", "can-step", "can-resume", "is-over" and "is-lost", for buttons. */
#pragma once

#include "draw/marks.h"
#include "session/session.h"
#include "session/stepper.h"

#define AY_TYPE_VIEW (ay_view_get_type())
G_DECLARE_FINAL_TYPE(AyView, ay_view, AY, VIEW, GObject)

AyView *ay_view_new(AySession *session);
AySession *ay_view_get_session(AyView *self);
const AyPosition *ay_view_get_position(AyView *self);
const AyScene *ay_view_get_scene(AyView *self);
/* Each canvas counts itself in while it is on the screen. */
void ay_view_watch(AyView *self, gboolean watching);

AyShow ay_view_get_show(AyView *self);
/* The switches that this page has. */
AyShow ay_view_offers(AyView *self);
/* Whether it shows a game being played, and not a set-up or a proof. */
gboolean ay_view_is_playing(AyView *self);
void ay_view_set_show(AyView *self, AyShow show);
/* It holds the reason while Why is on. */
AyStepper *ay_view_get_stepper(AyView *self);
/* With a tool in hand, the pointer draws marks instead of using the scene. */
AyTool ay_view_get_tool(AyView *self);
void ay_view_set_tool(AyView *self, AyTool tool);
/* Replaces the puzzle's question as the heading, unless it is NULL. */
void ay_view_set_heading(AyView *self, const char *heading);
/* NULL while the switches are off or nothing is known. */
const AyAnalysis *ay_view_get_analysis(AyView *self);
/* The value of another position of the game; unknown unless Answers is on. */
AyValue ay_view_value_of(AyView *self, const AyPosition *position);

typedef enum {
  AY_HINT_UNASKED,
  AY_HINT_PENDING,
  AY_HINT_BEST,
  AY_HINT_GUESS,
  AY_HINT_NONE
} AyHintState;
/* There is none while a lesson waits for a guess. */
gboolean ay_view_offers_hint(AyView *self);
void ay_view_withhold_hint(AyView *self, gboolean withheld);
void ay_view_ask_hint(AyView *self);
/* `move` may be NULL. */
AyHintState ay_view_get_hint(AyView *self, const char **move);

/* Goes back to the position before the losing move, or leaves a notice of why it cannot. */
void ay_view_find_losing_move(AyView *self);
/* A sentence about the position that the user asked for, or NULL. */
const char *ay_view_get_notice(AyView *self);

/* A frame at rest, without an area or a palette. Its strings last until the next change. */
AyFrame ay_view_get_frame(AyView *self);
/* While it polls, a move is not played, but named in the signal "picked". */
void ay_view_set_polling(AyView *self, gboolean polling);
gboolean ay_view_is_polling(AyView *self);
/* Does all of an action but `open` and `message`. */
gboolean ay_view_act(AyView *self, const AyAction *action, AyGesture gesture, GError **error);
