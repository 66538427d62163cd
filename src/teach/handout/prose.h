/* Paragraphs that are measured together before they are written. */
#pragma once

#include "teach/handout/paper.h"

typedef struct {
  char *text; /* without line breaks */
  double size;
  gboolean bold;
} AyProseParagraph;

/* Of AyProseParagraph. */
typedef GArray AyProse;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyProse, g_array_unref)

AyProse *ay_prose_new(void);
/* A paragraph for each line of the text, which may be NULL. */
void ay_prose_add(AyProse *self, const char *text, double size, gboolean bold);
/* The same, after a label and a colon. */
void ay_prose_add_labelled(AyProse *self, const char *label, const char *text, double size, gboolean bold);
double ay_prose_measure(const AyProse *self, const AyFrame *frame, double width);
/* Writes at the top of the room, all of it smaller alike if the room is short, and takes that part of it. */
void ay_prose_write(const AyProse *self, const AyFrame *frame, AyRect *room);
