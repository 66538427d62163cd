/* What the window shares with its actions on files. */
#pragma once

#include "app/model/controls.h"
#include "app/widgets/coach.h"
#include "app/widgets/fold.h"
#include "app/widgets/history.h"
#include "app/widgets/setup.h"
#include "app/widgets/stage.h"
#include "app/widgets/verdict-card.h"
#include "app/window.h"

struct _AyWindow {
  AdwApplicationWindow parent_instance;
  AyShelf *shelf;
  GSettings *settings;
  AyPage *page;
  AyView *view; /* of the page's mode */
  AyControls *controls;
  GtkWindow *presenter;

  AyFold *outer, *inner;
  AdwHeaderBar *header;
  GtkListBox *puzzles;
  AyStage *stage;
  AyHistory *history;
  AyCoach *coach_beside, *coach_below;
  AyVerdictCard *verdict;
  AySetup *setup;
  GtkWidget *toasts, *mode_menu, *practice, *coach_scroller, *switches;
  GMenu *recent_menu, *formats_menu, *practice_menu, *narrow_menu, *share_menu;
};

void ay_window_show_page(AyWindow *self, const AyPuzzle *puzzle);
/* Adds the actions that open, save and share, and takes dropped files. */
void ay_window_add_file_actions(AyWindow *self);
/* Offers the formats of the page's puzzle, and shows its file's name. */
void ay_window_update_files(AyWindow *self);
