/* All the user's work: each puzzle's page, made when it is first asked for and saved automatically, and
 * the progress in the lessons. It emits "message", with a sentence for the user. */
#pragma once

#include "app/model/tutor.h"

#define AY_TYPE_SHELF (ay_shelf_get_type())
G_DECLARE_FINAL_TYPE(AyShelf, ay_shelf, AY, SHELF, GObject)

typedef enum {
  AY_MODE_EXPLORE,
  AY_MODE_LESSON,
  AY_MODE_PRACTICE,
  AY_MODE_COUNT
} AyMode;

typedef struct {
  const AyPuzzle *puzzle;
  AyMode mode;
  AyView *view; /* for exploring */
  GFile *file;  /* where Save writes, or NULL */
} AyPage;

AyShelf *ay_shelf_new(void);
/* Writes what is still unwritten. After this the shelf can only be released. */
void ay_shelf_close(AyShelf *self);
AyPage *ay_shelf_page(AyShelf *self, const AyPuzzle *puzzle);
/* The tutor of the page's mode; NULL for exploring, or if the puzzle has no such mode. */
AyTutor *ay_shelf_tutor(AyShelf *self, AyPage *page);
/* The view of the page's mode. */
AyView *ay_shelf_view(AyShelf *self, AyPage *page);

/* Takes the document, and opens it for exploring; `file` may be NULL. Unsaved work that it replaces is
 * written to a file of its own, which is returned. */
GFile *ay_shelf_open(AyShelf *self, AyRecord *document, GFile *file);
/* Writes the document of the page's mode. */
gboolean ay_shelf_save(AyShelf *self, AyPage *page, GFile *file, GError **error);

/* Resets all positions, progress and votes. */
void ay_shelf_start_afresh(AyShelf *self);
void ay_shelf_undo_start_afresh(AyShelf *self);
gboolean ay_shelf_can_undo_start_afresh(AyShelf *self);
