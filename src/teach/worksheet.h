/* A pupil's sheet and its answer key, in black and white: the rules and the position, seeded exercises,
 * and blank boards. */
#pragma once

#include "draw/picture.h"

typedef struct AyWorksheet AyWorksheet;

typedef enum {
  AY_PAPER_A4,
  AY_PAPER_LETTER
} AyPaper;

/* In points. */
AyRect ay_paper_size(AyPaper paper);
gboolean ay_paper_parse(const char *name, AyPaper *paper, GError **error);

/* Blocks while it finds and solves the exercises. A sheet and a key with one seed belong together. */
AyWorksheet *ay_worksheet_new(const AyPosition *position, guint32 seed, gboolean key, const AyJob *job,
                              GError **error);
void ay_worksheet_free(AyWorksheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyWorksheet, ay_worksheet_free)

int ay_worksheet_page_count(const AyWorksheet *self);
void ay_worksheet_draw(const AyWorksheet *self, int page, cairo_t *cr, AyRect paper);
GBytes *ay_worksheet_to_pdf(const AyWorksheet *self, AyPaper paper);
