/* Ways out of the window: files, the clipboard and the printer. */
#pragma once

#include "play/view.h"
#include "session/game-document.h"
#include "teach/handout/paper.h"

#include <gtk/gtk.h>

enum {
  AY_EXPORT_WIDTH = 1600,
  AY_EXPORT_HEIGHT = 1000
};

/* The picture of what a view shows. It lasts until the view changes. */
AyPicture ay_picture_of(AyView *view);
/* The document's name, with another ending. */
char *ay_suggest_name(AyDocument *document, const char *ending);
/* Takes the bytes, asks where to put them, and says how it went. */
void ay_save_bytes(GtkWindow *parent, const char *suggested_name, GBytes *bytes);
/* The map that is open in the view. */
void ay_save_poster(GtkWindow *parent, AyView *view);
void ay_copy_picture(GtkWindow *parent, AyView *view);

/* That of the user's country. */
AyPaper ay_usual_paper(void);
typedef void (*AyDrawPage)(gconstpointer data, int page, cairo_t *cr, AyRect paper);
/* Draws the pages at once, so `data` need not last. `paper` is a GTK paper's name, or NULL for the usual. */
void ay_print(GtkWindow *parent, const char *paper, int pages, AyDrawPage draw, gconstpointer data);
void ay_print_picture(GtkWindow *parent, AyView *view);
