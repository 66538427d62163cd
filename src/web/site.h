/* Where the visitor is. A lesson's page has a cover and that lesson; the explorer has a home page, and three
 * modes for each puzzle. */
#pragma once

#include "play/board.h"
#include "play/commands.h"
#include "web/storage.h"

typedef enum {
  AY_WEB_EXPLORE,
  AY_WEB_LESSON,
  AY_WEB_PRACTICE,
  AY_WEB_MODE_COUNT
} AyWebMode;

typedef struct {
  AyLesson *lesson; /* NULL in the explorer */
  AyWebStorage storage;
  const AyPuzzle *puzzle; /* the explorer's, or NULL on its home page */
  AyWebMode mode;
  AyPlayer player; /* empty on the home page and the cover */
  AyBoard *board;  /* the same */
  AyFrame stage;   /* the board's size, palette and text size */
  gboolean is_animated;
} AySite;

/* A page has one. */
extern AySite ay_site;

void ay_site_start(void);
/* Follows a link in the explorer. An empty one leads home. */
void ay_site_open(const char *link);
void ay_site_show(const AyPuzzle *puzzle, AyWebMode mode);
/* Opens the page's lesson where this pupil had got, or with NULL its cover. Each pupil is a class of the
 * progress. */
void ay_site_admit(const char *pupil);
/* Goes to where the pupil has got in another tab. */
void ay_site_catch_up(void);
/* What a puzzle's Explore mode shows. */
AyPosition *ay_site_peek(const AyPuzzle *puzzle);
