/* What the page's script calls. data/web/types.js says the same in its terms. It frees the texts that it is
 * given. */
#pragma once

#include "core/web/page.h"
#include "play/board.h"

typedef enum {
  AY_POINTER_HOVER,
  AY_POINTER_PRESS,
  AY_POINTER_DRAG,
  AY_POINTER_RELEASE,
  AY_POINTER_CANCEL,
  AY_POINTER_LEAVE
} AyPointerEvent;

/* In actions.c. */

/* `value` is a field's text, a slider's place or the index of a list's choice. */
AY_EXPORT void ay_web_act(const char *action, const char *argument, const char *value);
/* A link in the address comes before the one that the page was made with. */
AY_EXPORT void ay_web_start(guint32 seed, const char *address);

/* In screen.c. */

AY_EXPORT char *ay_web_write_screen(void);
/* The palette as the style sheet's variables. */
AY_EXPORT char *ay_web_write_colours(AyPalette palette);

/* In canvas.c. */

/* `text_scale` is 1 at the browser's usual size of text. */
AY_EXPORT void ay_web_set_stage(double width, double height, AyPalette palette, double text_scale,
                                gboolean is_animated);
/* Returns whether it is still moving. */
AY_EXPORT gboolean ay_web_draw(cairo_t *cr, double scale, double seconds);
AY_EXPORT AyCursor ay_web_get_cursor(void);
/* A lesson's cover must not give its first answer away, so it has the puzzle's emblem. */
AY_EXPORT void ay_web_draw_preview(cairo_t *cr, const char *id, double width, double height);
AY_EXPORT void ay_web_point(AyPointerEvent kind, double x, double y);
/* Returns whether there is anything to zoom. */
AY_EXPORT gboolean ay_web_zoom(double factor);
/* By its name in the browser. Returns whether the board took it. */
AY_EXPORT gboolean ay_web_press_key(const char *key, gboolean with_shift);
/* `id` is a target's, or empty. */
AY_EXPORT void ay_web_note_focus(gboolean has_focus, const char *id);

/* In host.c. */

AY_EXPORT void ay_web_ring(guint id);
AY_EXPORT void ay_web_job_progressed(guint id, double fraction, const char *doing);
AY_EXPORT void ay_web_job_advanced(guint id, gconstpointer parcel, gsize size);
AY_EXPORT void ay_web_job_finished(guint id, gconstpointer parcel, gsize size);
/* Its Worker has died, which it does when the browser refuses it memory. Each kind of order gets its
 * "unknown". */
AY_EXPORT void ay_web_job_failed(guint id);

/* In worker.c. */

AY_EXPORT void ay_web_carry_out(gconstpointer parcel, gsize size);
/* The JSON of `solve --json`. */
AY_EXPORT char *ay_web_solve(const char *link, gboolean with_reason);
/* That of `worksheet --json`. */
AY_EXPORT char *ay_web_list_exercises(const char *link, guint32 seed, int count);
