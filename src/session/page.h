/* One puzzle in the window: its document for exploring, its lesson and its practice.
 *
 * Properties: "mode" ("explore", "lesson" or "practice"), and those of that mode, "view" and "player". */
#pragma once

#include "session/lesson-player.h"

#define AY_TYPE_PAGE (ay_page_get_type())
G_DECLARE_FINAL_TYPE(AyPage, ay_page, AY, PAGE, GObject)

typedef enum {
  AY_MODE_EXPLORE,
  AY_MODE_LESSON,
  AY_MODE_PRACTICE,
  AY_MODE_COUNT
} AyMode;

/* `work` is the list of the user's documents, in which a lesson finds the notes typed during it. */
AyPage *ay_page_new(const AyPuzzle *puzzle, AyProgress *progress, GListModel *work);
const AyPuzzle *ay_page_get_puzzle(AyPage *self);
AyMode ay_page_get_mode(AyPage *self);
/* A mode that the puzzle lacks changes nothing. */
void ay_page_set_mode(AyPage *self, AyMode mode);
const char *ay_mode_id(AyMode mode);

AyView *ay_page_get_view(AyPage *self);
/* NULL when exploring. */
AyLessonPlayer *ay_page_get_player(AyPage *self);
/* The view of any mode, or NULL if the page has not been in it yet. */
AyView *ay_page_peek_view(AyPage *self, AyMode mode);
/* Takes up the lesson where the progress says, after that has been replaced. */
void ay_page_resume_lesson(AyPage *self);
