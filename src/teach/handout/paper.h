/* What worksheets, slides and notes share: pages, and text that flows down them. Lengths are in points. */
#pragma once

#include "draw/picture.h"

#define AY_PAPER_MARGIN 40.0
#define AY_PAPER_HEADING 17.0
#define AY_PAPER_BODY 10.5
#define AY_PAPER_SMALL 8.5
#define AY_PAPER_PICTURE_TEXT 6.5
#define AY_PAPER_GAP 10.0
#define AY_PAPER_LINE 21.0 /* for handwriting */

typedef enum {
  AY_PAPER_A4,
  AY_PAPER_LETTER
} AyPaper;

AyRect ay_paper_size(AyPaper paper);
gboolean ay_paper_parse(const char *name, AyPaper *paper, GError **error);

/* The height that ay_paper_write() takes; 0 without a text. */
double ay_paper_measure(const AyFrame *frame, double width, const char *text, double size, gboolean bold);
/* Writes at the top of the room, smaller if the room is short, and takes that part of it. `text` may be NULL.
 */
void ay_paper_write(const AyFrame *frame, AyRect *room, const char *text, double size, gboolean bold);

/* Fills the room with lines to write on. */
void ay_paper_rule(const AyFrame *frame, AyRect room);
/* A scene in the frame's palette, without what serves only for playing on a screen. */
void ay_paper_draw(const AyFrame *frame, AyRect box, AyPicture picture);
/* Draws a page's head and foot, and gives the room between them. Without a `kind`, such as "Answer key", the
 * head asks for a name. */
AyRect ay_paper_begin_page(const AyFrame *frame, const char *title, const char *kind, const char *foot);

/* A PDF file that is being drawn. */
typedef struct {
  cairo_t *cr;
  GByteArray *bytes;
} AyPdf;

AyPdf ay_pdf_begin(AyRect size, const char *title);
GBytes *ay_pdf_end(AyPdf pdf);
