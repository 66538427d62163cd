/* A document at work: the session solves what its views ask for, and plays the computer's sides. A page
 * keeps its session when another document takes the place of this one.
 *
 * The computer starts to play after a person's move, a restart or a change of set-up, and stops on undo
 * and on browsing, so that looking never changes anything.
 *
 * Properties: "document", "position" (notified at every change of the document), "analysis" (notified
 * when anything new is known), "computer" and "activity" (the slow work, if any). The signal "forked"
 * names a document that a change of set-up left behind, with its notes and variations. */
#pragma once

#include "session/analyser.h"
#include "session/document.h"

#define AY_TYPE_SESSION (ay_session_get_type())
G_DECLARE_FINAL_TYPE(AySession, ay_session, AY, SESSION, GObject)

typedef enum {
  AY_COMPUTER_IDLE, /* it is a person's turn, or the game is over */
  AY_COMPUTER_PAUSED,
  AY_COMPUTER_PLAYING,
} AyComputerState;

/* It starts with a document that has the puzzle's opening. */
AySession *ay_session_new(const AyPuzzle *puzzle, AyOrigin origin);
AyDocument *ay_session_get_document(AySession *self);
/* `play` lets the computer start if it is to move; else only an empty game does. */
void ay_session_set_document(AySession *self, AyDocument *document, gboolean play);
/* Puts a new document there, with the position that a query of the puzzle's own gives; with NULL,
 * its opening. */
void ay_session_open_example(AySession *self, const char *query, const char *label);
AyRecord *ay_session_get_record(AySession *self);
const AyPosition *ay_session_get_position(AySession *self);
/* Whether the last change was part of a drag. */
gboolean ay_session_is_dragged(AySession *self);

gboolean ay_session_play(AySession *self, const char *move, GError **error);
/* Applies a list of "key=value". Plain ones may hold moves. */
gboolean ay_session_set(AySession *self, const char *const *settings, AyNotation notation, AyGesture gesture,
                        GError **error);
void ay_session_go_to(AySession *self, AyNode *node);
void ay_session_restart(AySession *self);

/* A view on the screen says what it shows. With none on the screen, all work rests. */
void ay_session_demand(AySession *self, gconstpointer view, AyShow show);
void ay_session_withdraw(AySession *self, gconstpointer view);
const AyAnalysis *ay_session_find_analysis(AySession *self, const AyPosition *position, AyShow wanted);
AyActivity *ay_session_get_activity(AySession *self);
/* Stops all solving until the position or a switch changes, or until it is resumed. */
void ay_session_cancel(AySession *self);
/* Whether solving was cancelled, or has failed. */
gboolean ay_session_is_stopped(AySession *self);
void ay_session_resume(AySession *self);

/* FALSE without a game, and while the scene has paused it. */
gboolean ay_session_shows_game(AySession *self);
AyComputerState ay_session_get_computer(AySession *self);
void ay_session_set_playing(AySession *self, gboolean playing);
/* Lets the computer make one move. */
void ay_session_step(AySession *self);
/* While it is off, a person moves for both sides. */
void ay_session_allow_computer(AySession *self, gboolean allowed);
/* What the computer said about its last move, or NULL. */
const char *ay_session_get_remark(AySession *self);
