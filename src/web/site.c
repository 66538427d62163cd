#include "web/site.h"

#include "core/link.h"
#include "play/lesson-run.h"
#include "play/practice-run.h"
#include "puzzles/registry.h"
#include "teach/classes.h"
#include "web/browser.h"
#include "web/host.h"

AySite ay_site;

/* Each is made when it is first needed, and then stays. */
typedef struct {
  AyView *view;
  AyRun *runs[AY_WEB_MODE_COUNT];
} Page;

static Page *pages; /* in the registry's order */
static AyFollower turns, steps, targets, focus, picture, notices;

static void redraw(gpointer unused) {
  ay_browser_redraw();
}

static void update(gpointer unused) {
  ay_browser_update();
}

static void follow_focus(gpointer unused) {
  const AyTarget *target = ay_board_get_focus(ay_site.board);
  g_autofree char *id = g_strconcat("use-", target ? target->id : NULL, NULL);
  if (ay_board_has_focus(ay_site.board))
    ay_browser_focus(target ? id : "board");
}

/* A link may lead to another board. */
static void pass_on_notices(gpointer unused) {
  g_autoptr(AyBoard) board = ay_machine_ref(ay_site.board);
  AyNoticeKind kind = AY_NOTICE_SHOW;
  for (char *text; (text = ay_board_take_notice(board, &kind)); g_free(text)) {
    if (kind == AY_NOTICE_SHOW)
      ay_browser_toast(text);
    else if (kind == AY_NOTICE_SAY)
      ay_browser_say(text);
    else if (ay_site.lesson)
      ay_browser_toast(_("That leads out of this lesson."));
    else
      ay_site_open(text);
  }
}

static void show_view(AyView *view) {
  AY_EVENT;
  if (ay_site.board)
    ay_board_set_shown(ay_site.board, FALSE);
  g_autoptr(AyBoard) board = view ? ay_board_new(view) : NULL;
  ay_site.player.view = view;
  ay_site.board = ay_follow(&targets, board, AY_BOARD_TARGETS, update, NULL);
  ay_follow(&focus, board, AY_BOARD_FOCUS, follow_focus, NULL);
  ay_follow(&picture, board, AY_BOARD_REDRAW, redraw, NULL);
  ay_follow(&notices, board, AY_BOARD_NOTICE, pass_on_notices, NULL);
  if (board) {
    ay_board_set_stage(board, &ay_site.stage);
    ay_board_set_animated(board, ay_site.is_animated);
    ay_board_set_shown(board, TRUE);
    ay_board_refresh(board);
  }
  ay_browser_update();
  ay_browser_redraw();
}

static void follow_turn(gpointer unused) {
  if (ay_run_get_view(ay_site.player.run) != ay_site.player.view)
    show_view(ay_run_get_view(ay_site.player.run));
}

/* The view is that of the run, if there is one. */
static void show(AyRun *run, AyView *view) {
  g_autoptr(AyRun) left = ay_machine_ref(ay_site.player.run);
  AY_EVENT;
  ay_site.player.run = ay_follow(&turns, run, AY_RUN_TURNED, follow_turn, NULL);
  ay_follow(&steps, run, AY_RUN_CHANGED | AY_RUN_PROGRESSED, update, NULL);
  show_view(run ? ay_run_get_view(run) : view);
}

static AyView *explore(const AyPuzzle *puzzle) {
  Page *page = &pages[ay_registry_index(puzzle)];
  if (!page->view) {
    g_autoptr(AyMatch) match = ay_match_new(&ay_web_host, puzzle, AY_ORIGIN_EXAMPLE);
    page->view = ay_view_new(match);
  }
  return page->view;
}

static AyRun *find_run(const AyPuzzle *puzzle, AyWebMode mode) {
  AyRun **run = &pages[ay_registry_index(puzzle)].runs[mode];
  AyProgress *progress = ay_site.storage.progress;
  if (!*run && mode == AY_WEB_LESSON)
    *run = ay_lesson_run_base(ay_lesson_run_new(&ay_web_host, puzzle, progress, NULL, NULL));
  else if (!*run && mode == AY_WEB_PRACTICE)
    *run = ay_practice_run_base(ay_practice_run_new(&ay_web_host, puzzle, progress));
  return *run;
}

void ay_site_show(const AyPuzzle *puzzle, AyWebMode mode) {
  AyRun *run = puzzle ? find_run(puzzle, mode) : NULL;
  ay_site.puzzle = puzzle;
  ay_site.mode = run ? mode : AY_WEB_EXPLORE;
  show(run, puzzle ? explore(puzzle) : NULL);
}

AyPosition *ay_site_peek(const AyPuzzle *puzzle) {
  const AyView *view = pages[ay_registry_index(puzzle)].view;
  return view ? ay_position_ref(ay_view_get_position(view)) : ay_position_opening(puzzle);
}

void ay_site_open(const char *link) {
  if (ay_site.lesson)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(AyPosition) position = *link ? ay_link_parse(link, ay_registry_find, &error) : NULL;
  if (error || (position && !ay_position_fits_screen(position, &error))) {
    ay_browser_toast(error->message);
    return;
  }
  if (position) {
    g_autoptr(AyHistory) history = ay_history_new(ay_record_new(position), AY_ORIGIN_EXAMPLE, NULL);
    ay_view_set_show(explore(position->puzzle), AY_SHOW_NOTHING);
    ay_match_set_history(ay_view_get_match(explore(position->puzzle)), history, FALSE);
  }
  ay_site_show(position ? position->puzzle : NULL, AY_WEB_EXPLORE);
}

void ay_site_admit(const char *pupil) {
  AyProgress *progress = ay_site.storage.progress;
  if (pupil)
    ay_classes_choose(progress, pupil);
  g_autoptr(AyRun) run = pupil ? ay_lesson_run_base(ay_lesson_run_new_homework(
                                     &ay_web_host, ay_lesson_copy(ay_site.lesson), progress))
                               : NULL;
  show(run, NULL);
}

void ay_site_catch_up(void) {
  if (!ay_site.lesson)
    return;
  ay_web_storage_save(&ay_site.storage);
  const AyLessonPlace before = ay_progress_place(ay_site.storage.progress, ay_site.lesson);
  ay_web_storage_reload(&ay_site.storage);
  const AyLessonPlace after = ay_progress_place(ay_site.storage.progress, ay_site.lesson);
  g_autofree char *left = before.link, *reached = after.link;
  const gboolean has_moved =
      before.step != after.step || before.revealed != after.revealed || g_strcmp0(left, reached) != 0;
  if (has_moved && ay_site.player.run)
    ay_lesson_run_resume(ay_run_as_lesson(ay_site.player.run));
  ay_browser_update();
}

/* The explorer asks for no name, so its progress goes with the tab, and the next visitor starts afresh. */
void ay_site_start(void) {
  const char *lesson = ay_page_text(AY_PAGE_LESSON);
  pages = g_new0(Page, ay_registry_count());
  ay_site.lesson = lesson ? ay_lesson_parse(lesson, NULL, NULL) : NULL;
  /* It is read like a teacher's own, since its words are translated already. */
  if (ay_page_text(AY_PAGE_BUILT_IN)) {
    ay_text_set(&ay_site.lesson->id, ay_page_text(AY_PAGE_BUILT_IN));
    ay_site.lesson->is_built_in = TRUE;
  }
  ay_site.storage = ay_web_storage_open(
      g_strconcat("after-you ", lesson ? ay_site.lesson->id : "explorer", NULL), lesson != NULL);
}
