/* A view's scene under a person's hands: the pointer, the keys, the focus, marks being drawn, and animation.
 * A front end forwards its events here, and draws what this gives. */
#pragma once

#include "play/view.h"

/* A smaller board is laid out as if it had not been given its size yet. */
#define AY_BOARD_LEAST_SIDE 120

typedef struct AyBoard AyBoard;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyBoard, ay_machine_unref)

enum {
  AY_BOARD_REDRAW = 1 << 0,  /* the picture or the cursor has changed, or an animation has begun */
  AY_BOARD_TARGETS = 1 << 1, /* or their names, the commands or the description may have */
  AY_BOARD_FOCUS = 1 << 2,
  AY_BOARD_NOTICE = 1 << 3
};

AyBoard *ay_board_new(AyView *view);
AyView *ay_board_get_view(const AyBoard *self);
/* Its match works only while some board is on the screen. */
void ay_board_set_shown(AyBoard *self, gboolean shown);
/* Takes the area, the palette and the least text size from a frame. A host may call this while it lays out,
 * so it lists the targets anew but tells nobody; ay_board_refresh() does both. */
void ay_board_set_stage(AyBoard *self, const AyFrame *stage);
void ay_board_refresh(AyBoard *self);

/* What is on the screen now, without a Cairo context. */
AyFrame ay_board_get_frame(AyBoard *self);
/* The scene, the marks and the focus. `scale` is the screen's pixels to a unit. */
void ay_board_draw(AyBoard *self, cairo_t *cr, double scale);
/* Those with a shape, and those that are buttons under the scene. */
const AyTargets *ay_board_get_targets(const AyBoard *self);
const AyTargets *ay_board_get_commands(const AyBoard *self);
/* With Answers on, a move's name holds what its badge shows. */
char *ay_board_name_target(const AyBoard *self, const AyTarget *target);
/* The position and the marks on it, in words. */
const char *ay_board_get_description(const AyBoard *self);

/* Without animation, as for reduced motion, every change shows at once. It starts so. */
void ay_board_set_animated(AyBoard *self, gboolean animated);
gboolean ay_board_is_moving(const AyBoard *self);
/* While it is moving, the host calls this before each frame, with the time since the last. */
void ay_board_tick(AyBoard *self, double seconds);
/* Whether there is an animation that only Replay can show again. */
gboolean ay_board_has_story(const AyBoard *self);
void ay_board_replay(AyBoard *self);

typedef enum {
  AY_CURSOR_PLAIN,
  AY_CURSOR_POINT,
  AY_CURSOR_GRAB,
  AY_CURSOR_DRAW
} AyCursor;

AyCursor ay_board_get_cursor(const AyBoard *self);
void ay_board_hover(AyBoard *self, AyPoint point);
/* The mouse has left, or a finger has been lifted. */
void ay_board_leave(AyBoard *self);
void ay_board_press(AyBoard *self, AyPoint point);
void ay_board_drag(AyBoard *self, AyPoint point);
void ay_board_release(AyBoard *self, AyPoint point);
void ay_board_cancel_press(AyBoard *self);
/* A wheel or a pinch, at the pointer. FALSE if there is nothing to zoom. */
gboolean ay_board_zoom(AyBoard *self, double factor);
/* Does what the target or command with this id does when it is tapped. */
void ay_board_use(AyBoard *self, const char *id);

/* The keys. `dx` and `dy` are -1, 0 or 1, and `fine` moves a pointer by less. */
void ay_board_arrow(AyBoard *self, int dx, int dy, gboolean fine);
void ay_board_enter(AyBoard *self);
/* FALSE if there was nothing to leave or let go of. */
gboolean ay_board_escape(AyBoard *self);
/* Tab stops at each handle and surface, and once for all the buttons. FALSE if it leads off the board. */
gboolean ay_board_tab(AyBoard *self, gboolean backwards);
/* Gives the board the focus, near where it was last. */
void ay_board_take_focus(AyBoard *self);
/* Says where the host has put the focus: on a target's id, on the board itself with NULL, or elsewhere. */
void ay_board_note_focus(AyBoard *self, gboolean has_focus, const char *id);
gboolean ay_board_has_focus(const AyBoard *self);
/* NULL if no target has it. */
const AyTarget *ay_board_get_focus(const AyBoard *self);

typedef enum {
  AY_NOTICE_SHOW,  /* for everyone, in passing */
  AY_NOTICE_SAY,   /* for those who cannot see the screen */
  AY_NOTICE_OPEN,  /* a link, perhaps to another page */
  AY_NOTICE_POSTER /* the map of the view's dispute is to be saved; it has no text */
} AyNoticeKind;

/* For a host that takes AY_NOTICE_POSTER. */
void ay_board_offer_poster(AyBoard *self);

/* The oldest that has not been taken yet, or NULL. */
char *ay_board_take_notice(AyBoard *self, AyNoticeKind *kind);
