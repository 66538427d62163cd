/* What window.c and window-room.c share. */
#pragma once

#include "app/board/move-list.h"
#include "app/board/stage.h"
#include "app/board/verdict-card.h"
#include "app/compat/split-view.h"
#include "app/editor/editor-page.h"
#include "app/file-actions.h"
#include "app/lesson/lesson-card.h"
#include "app/navigation/chapter-bar.h"
#include "app/navigation/document-button.h"
#include "app/navigation/home.h"
#include "app/navigation/sidebar.h"
#include "app/room.h"
#include "app/setup/setup.h"
#include "app/window.h"
#include "session/view-actions.h"

struct _AyWindow {
  AdwApplicationWindow parent_instance;
  AyWorkspace *workspace;
  GSettings *settings;
  gboolean has_page; /* the home page counts too */
  AyPage *page;
  GSignalGroup *page_signals, *document_signals;
  AyViewActions *actions;
  AyFileActions *files;
  GtkWindow *presenter;
  AyLessonDocument *left_editor; /* weak: the lesson from whose editor it was opened */
  gboolean has_cards_on_stage;
  gboolean was_panel_over_stage;
  AyRoom room;
  guint fit_id;

  GtkStack *pages;
  AySplitView *outer, *inner;
  AdwHeaderBar *header, *home_header;
  AyHome *home;
  AyEditorPage *editor; /* made when it is first needed */
  AySidebar *sidebar;
  AyDocumentButton *documents;
  AyChapterBar *chapters;
  AyStage *stage;
  AyMoveList *moves;
  AyLessonCard *card_beside, *card_on_stage;
  AyVerdictCard *verdict, *verdict_on_stage;
  AySetup *setup;
  AdwToastOverlay *home_toasts;
  GtkWidget *home_page, *open, *lesson_foot, *switches, *undo_at_end;
  GMenu *recent_menu, *formats_menu, *narrow_menu, *share_menu, *main_menu;
  GtkMenuButton *home_menu_button, *sidebar_menu_button, *page_menu_button, *share_button;
};

gboolean ay_window_has_board(const AyWindow *self);
/* Puts a page's cards beside the stage or on it, and then does the next two. */
void ay_window_arrange(AyWindow *self);
void ay_window_fit_to_room(AyWindow *self);
void ay_window_fit_header(AyWindow *self);
/* After a change of size. */
void ay_window_fit_soon(AyWindow *self);
void ay_window_panel_moved_cb(AyWindow *self);
