/* A pupil's sheet and its answer key, in black and white: the rules and the position, seeded exercises,
 * and blank boards. */
#pragma once

#include "core/record.h"
#include "teach/handout/paper.h"

enum {
  AY_USUAL_EXERCISES = 6, /* they fill two sides */
  AY_MAX_EXERCISES = 30,
  AY_MAX_REPLACEMENTS = 20
};

typedef struct {
  guint32 seed; /* a sheet and a key with the same seed and replacements belong together */
  int count;
  gboolean rising; /* from easy to hard, in place of `grade` */
  AyGrade grade;
  gboolean key, boards;
  /* The numbers of exercises, from 1, that give way to others, in turn. The rest of the sheet stays. */
  int replacements[AY_MAX_REPLACEMENTS];
  int replacement_count;
} AySheetOptions;

typedef struct {
  AyExercise words;
  AyPosition *position;
  /* The rest is in a key only. */
  AyAnalysis *analysis;
  AyPosition *explained; /* whose proof the reason tells, or NULL */
  AyAnalysis *proof;
} AySheetTask;

typedef struct {
  AySheetOptions options;
  char *title, *note, *marks; /* the document's own, or NULL */
  AySheetTask opening;
  AySheetTask exercises[AY_MAX_EXERCISES];
} AyWorksheet;

/* Reads "rising" or a grade's id. */
gboolean ay_sheet_options_set_grade(AySheetOptions *self, const char *name, GError **error);

/* Reads a list such as "2,5", which may be empty. */
gboolean ay_sheet_options_set_replacements(AySheetOptions *self, const char *list, GError **error);
char *ay_sheet_options_list_replacements(const AySheetOptions *self);

/* Blocks while it finds and solves the exercises. */
AyWorksheet *ay_worksheet_new(const AyRecord *record, AySheetOptions options, const AyJob *job,
                              GError **error);
void ay_worksheet_free(AyWorksheet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyWorksheet, ay_worksheet_free)

int ay_worksheet_page_count(const AyWorksheet *self);
/* The paper may be upright or on its side. */
void ay_worksheet_draw(const AyWorksheet *self, int page, cairo_t *cr, AyRect paper);
GBytes *ay_worksheet_to_pdf(const AyWorksheet *self, AyPaper paper);
