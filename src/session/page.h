/* One puzzle in the window: its match for exploring, its lesson and its practice.
 *
 * Its property "document" is that of the current mode. Signals: "turned" (to another view), "switched" (any
 * mode to another document), "forked" (with the document that was left) and "progressed". */
#pragma once

#include "play/lesson-run.h"
#include "session/game-document.h"

#define AY_TYPE_PAGE (ay_page_get_type())
G_DECLARE_FINAL_TYPE(AyPage, ay_page, AY, PAGE, GObject)

typedef enum {
  AY_MODE_EXPLORE,
  AY_MODE_LESSON,
  AY_MODE_PRACTICE,
  AY_MODE_COUNT
} AyMode;

const char *ay_mode_id(AyMode mode);
/* Exploring, if there is no such mode. */
AyMode ay_mode_named(const char *id);

/* `work` is the list of the user's documents, in which a lesson finds the notes typed during it. `first` is
 * what it explores; with NULL, the puzzle's opening. */
AyPage *ay_page_new(const AyPuzzle *puzzle, AyProgress *progress, GListModel *work, AyDocument *first);
const AyPuzzle *ay_page_get_puzzle(AyPage *self);
AyMode ay_page_get_mode(AyPage *self);
/* A mode that the puzzle lacks changes nothing. */
void ay_page_set_mode(AyPage *self, AyMode mode);

/* Those of the current mode. There is no run when exploring. */
AyView *ay_page_get_view(AyPage *self);
AyMatch *ay_page_get_match(AyPage *self);
AyRun *ay_page_get_run(AyPage *self);
AyDocument *ay_page_get_document(AyPage *self);

/* Those of any mode, or NULL if the page has not been in it yet. */
AyMatch *ay_page_peek_match(AyPage *self, AyMode mode);
AyDocument *ay_page_peek_document(AyPage *self, AyMode mode);
AyLessonRun *ay_page_peek_lesson(AyPage *self);
/* The same, but it is made if need be. */
AyLessonRun *ay_page_get_lesson(AyPage *self);
