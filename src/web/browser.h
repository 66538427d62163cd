/* What the page's script does for the player. data/web/page.js has the other side. */
#pragma once

#include "core/web/page.h"

/* Calls ay_web_ring() once, unless it is stopped. */
void ay_browser_start_timer(guint id, guint milliseconds);
void ay_browser_stop_timer(guint id);
/* Has a Worker carry out a packed order. It answers through the ay_web_job_…() functions, unless it is
 * stopped. */
void ay_browser_start_job(guint id, gconstpointer order, gsize size);
void ay_browser_stop_job(guint id);

/* Soon asks for the markup again, or for the board's picture. */
void ay_browser_update(void);
void ay_browser_redraw(void);
/* After the next update, gives the keyboard to the element with this id. */
void ay_browser_focus(const char *id);
/* For those who cannot see the screen. */
void ay_browser_say(const char *text);
/* For everyone, in passing. */
void ay_browser_toast(const char *text);
/* What follows # in the address. A new entry is one that the browser's Back button leaves. */
void ay_browser_set_address(const char *link, gboolean is_new_entry);

/* What is stored outlasts the tab only if `lasting`. Without storage, nothing is ever found. */
char *ay_browser_load(const char *key, gboolean lasting);
void ay_browser_store(const char *key, gboolean lasting, const char *text);
