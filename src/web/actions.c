/* What the page's buttons, lists and fields do. */
#include "core/web/locale.h"
#include "play/lesson-run.h"
#include "play/practice-run.h"
#include "puzzles/registry.h"
#include "teach/classes.h"
#include "teach/lesson-keys.h"
#include "web/browser.h"
#include "web/exports.h"
#include "web/setup.h"
#include "web/site.h"

static int number_in(const char *text) {
  return (int)g_ascii_strtoll(text, NULL, 10);
}

static void go_home(const char *argument, const char *value) {
  if (ay_site.lesson) {
    ay_site_admit(NULL);
  } else {
    ay_browser_set_address("", TRUE);
    ay_site_show(NULL, AY_WEB_EXPLORE);
  }
  ay_browser_focus("title");
}

static void show_page(const char *id, const char *value) {
  ay_browser_set_address("", TRUE);
  ay_site_show(ay_registry_find(id, NULL), AY_WEB_EXPLORE);
  ay_browser_focus("text");
}

static void show_mode(const char *mode, const char *value) {
  ay_site_show(ay_site.puzzle, number_in(mode));
}

static void admit(const char *pupil, const char *value) {
  ay_site_catch_up();
  ay_site_admit(pupil);
}

/* NULL if nobody of that name has begun in this browser. */
static char *find_pupil(AyProgress *progress, const char *name) {
  g_auto(GStrv) pupils = ay_classes_list(progress);
  g_autofree char *wanted = ay_text_fold_name(name);
  /* The first class always exists, and is nobody. */
  for (char **pupil = pupils + 1; *pupil; pupil++) {
    g_autofree char *known = ay_classes_name(progress, *pupil), *folded = ay_text_fold_name(known);
    if (g_str_equal(folded, wanted))
      return g_strdup(*pupil);
  }
  return NULL;
}

/* Typing one's name again must not give new first tries. */
static void begin(const char *argument, const char *typed) {
  g_autofree char *clean = ay_text_clean(typed), *name = ay_text_one_line(clean);
  if (!*name) {
    ay_browser_toast(_("Type your name first."));
    return;
  }
  ay_site_catch_up();
  AyProgress *progress = ay_site.storage.progress;
  g_autofree char *pupil = find_pupil(progress, name);
  if (pupil) {
    g_autofree char *news = g_strdup_printf(_("%s has begun here already, and goes on. If that is someone "
                                              "else, press Home and add to your name."),
                                            name);
    ay_browser_toast(news);
  } else {
    pupil = ay_classes_add(progress);
    ay_classes_rename(progress, pupil, name);
  }
  ay_site_admit(pupil);
}

static void use(const char *id, const char *value) {
  g_autoptr(AyBoard) board = ay_machine_ref(ay_site.board);
  g_autofree char *before = g_strdup(ay_board_get_description(board));
  ay_board_use(board, id);
  /* A game's buttons are heard through its moves. Those of other puzzles may change only the picture. */
  if (!ay_view_get_position(ay_board_get_view(board))->puzzle->game &&
      !g_str_equal(before, ay_board_get_description(board)))
    ay_browser_say(ay_board_get_description(board));
}

static void run_command(const char *name, const char *value) {
  ay_command_run(ay_command_named(name), &ay_site.player);
}

static void play_again(const char *argument, const char *value) {
  ay_command_run(AY_COMMAND_RESTART, &ay_site.player);
  ay_board_take_focus(ay_site.board);
}

static void replay(const char *argument, const char *value) {
  ay_board_replay(ay_site.board);
}

static void flip_switch(const char *key, const char *value) {
  ay_view_set_show(ay_site.player.view, ay_view_get_show(ay_site.player.view) ^ ay_switch_named(key));
}

/* Both Show Me and Next, of which only the one that applies is enabled. */
static void go_on(const char *argument, const char *value) {
  ay_run_next(ay_site.player.run);
}

static void choose(const char *choice, const char *value) {
  ay_run_guess(ay_site.player.run, number_in(choice));
}

static void guess(const char *argument, const char *typed) {
  g_autoptr(GError) error = NULL;
  if (!ay_run_guess_typed(ay_site.player.run, typed, &error))
    ay_browser_toast(error->message);
}

static void explain(const char *argument, const char *typed) {
  g_autoptr(GError) error = NULL;
  if (!ay_run_explain(ay_site.player.run, typed, &error))
    ay_browser_toast(error->message);
}

static void keep_unsent(const char *argument, const char *typed) {
  ay_run_keep_unsent(ay_site.player.run, typed);
}

static void start_again(const char *argument, const char *value) {
  ay_lesson_run_start_again(ay_run_as_lesson(ay_site.player.run));
}

static void pass_over(const char *argument, const char *value) {
  ay_lesson_run_pass_over(ay_run_as_lesson(ay_site.player.run));
}

static void choose_lesson(const char *argument, const char *index) {
  ay_lesson_run_choose(ay_run_as_lesson(ay_site.player.run), number_in(index));
}

static void choose_grade(const char *argument, const char *index) {
  ay_practice_run_set_grade(ay_run_as_practice(ay_site.player.run), number_in(index));
}

static void follow_address(const char *argument, const char *link) {
  ay_site_open(link);
}

static void catch_up(const char *argument, const char *value) {
  ay_site_catch_up();
}

void ay_web_act(const char *action, const char *argument, const char *value) {
  static const struct {
    const char *name;
    void (*run)(const char *argument, const char *value);
  } actions[] = {
      {"home", go_home},
      {"page", show_page},
      {"mode", show_mode},
      {"begin", begin},
      {"continue", admit},
      {"use", use},
      {"command", run_command},
      {"again", play_again},
      {"replay", replay},
      {"switch", flip_switch},
      {"show-me", go_on},
      {"next", go_on},
      {"pass-over", pass_over},
      {"choose", choose},
      {"guess", guess},
      {"explain", explain},
      {"keep-unsent", keep_unsent},
      {"start-again", start_again},
      {"lesson", choose_lesson},
      {"grade", choose_grade},
      {"address", follow_address},
      {"catch-up", catch_up},
      {"type", ay_setup_type},
      {"offer", ay_setup_take_offer},
      {"pick", ay_setup_pick},
      {"toggle", ay_setup_toggle},
      {"increase", ay_setup_increase},
      {"decrease", ay_setup_decrease},
      {"slide", ay_setup_slide},
      {"end-slide", ay_setup_end_slide},
      {"example", ay_setup_open_example},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(actions); i++)
    if (g_str_equal(actions[i].name, action))
      actions[i].run(argument, value);
  ay_browser_update();
}

void ay_web_start(guint32 seed, const char *address) {
  const char *given = ay_page_text(AY_PAGE_LINK);
  g_random_set_seed(seed);
  ay_locale_set_translated(TRUE);
  ay_site_start();
  ay_site_open(*address || !given ? address : given);
  ay_browser_update();
}
