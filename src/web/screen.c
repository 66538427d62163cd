/* Puts the parts together. The script changes the page to match this markup, and keeps the elements that
 * stay. */
#include "core/link.h"
#include "core/wording.h"
#include "play/lesson-run.h"
#include "play/words.h"
#include "web/browser.h"
#include "web/exports.h"
#include "web/parts.h"
#include "web/setup.h"

/* At a lesson's end the words need all the room. */
static gboolean has_board(void) {
  const AyRun *run = ay_site.player.run;
  return !ay_view_is_blank(ay_site.player.view) && !(run && ay_run_get_phase(run) == AY_PHASE_FINISHED);
}

static void write_modes(GString *html) {
  const char *const labels[AY_WEB_MODE_COUNT] = {_("Explore"), _("Lesson"), _("Practice")};
  ay_html(html, "<nav id='modes' aria-label='%s'>", _("Mode"));
  for (AyWebMode mode = 0; mode < AY_WEB_MODE_COUNT; mode++) {
    const char number[] = {(char)('0' + mode), '\0'};
    ay_html_button(html, (AyButton){labels[mode], "mode", number,
                                    .state = mode == ay_site.mode ? AY_BUTTON_ON : AY_BUTTON_OFF});
  }
  ay_html(html, "</nav>");
}

static void write_header(GString *html) {
  AyRun *run = ay_site.player.run;
  const AyLessonRun *lesson = ay_run_as_lesson(run);
  g_auto(AyRunWords) words = run ? ay_run_get_words(run) : (AyRunWords){0};
  ay_html(html, "<header id='header'>");
  ay_html_button(html, (AyButton){_("Home"), "home", .style = "icon home"});
  ay_html(html, "<div id='heading'><h1 id='title' tabindex='-1'>%s</h1>",
          lesson ? words.title : _(ay_site.puzzle->title));
  ay_html_paragraph(html, "counter", "muted small", words.counter);
  ay_html(html, "</div>");
  if (!ay_site.lesson)
    write_modes(html);
  ay_write_command(html, AY_COMMAND_UNDO, _("Undo"), "icon undo");
  if (!run)
    ay_write_command(html, AY_COMMAND_REDO, _("Redo"), "icon redo");
  ay_write_command(html, AY_COMMAND_RESTART, _("Restart"), "icon restart");
  if (lesson)
    ay_html(html, "<progress id='trail' aria-hidden='true' max='%d' value='%d'></progress>",
            ay_lesson_run_get_lesson(lesson)->count, ay_lesson_run_get_index(lesson) + 1);
  ay_html(html, "</header>");
}

static void write_task(GString *html) {
  AyRun *run = ay_site.player.run;
  g_autofree char *question = ay_words_question(ay_site.player.view);
  ay_html(html, "<div id='task'>");
  if (run)
    ay_write_card(html);
  else
    ay_html(html, "<p id='text' class='question' tabindex='-1' data-news='%u'>%s</p>", g_str_hash(question),
            question);
  if (has_board()) {
    ay_write_reason(html);
    ay_write_prompt(html);
    ay_write_tools(html);
    ay_write_verdict(html);
  }
  ay_html(html, "</div>");
}

static void write_setup(GString *html) {
  const AyRun *run = ay_site.player.run;
  const AyPosition *position = ay_view_get_position(ay_site.player.view);
  if (run)
    ay_write_run_choices(html);
  else
    ay_write_params(html, AY_PLACE_TOP);
  if (!has_board())
    return;
  g_autofree char *rules = ay_wording_rules(position);
  ay_html(html, "<details id='rules'><summary>%s</summary><p>%s</p><p class='muted'>%s</p></details>",
          _("Rules"), rules, _(position->puzzle->controls));
  if (ay_view_is_for_exercises(ay_site.player.view)) {
    ay_html(html, "<details id='switches-%s'><summary>%s</summary>", position->puzzle->id, _("What to show"));
    ay_write_switches(html, AY_SHOW_SOLVED);
    ay_html(html, "</details>");
    return;
  }
  /* A step that asks for a set-up may need these. */
  const gboolean is_needed = !run || ay_run_get_step(run)->ask == AY_ASK_SETUP;
  ay_html(html, "<details id='setup-%s-%d' %s><summary>%s</summary>", position->puzzle->id, is_needed,
          is_needed ? "open" : "", run ? _("Answers and Set-up") : _("Set-up"));
  ay_write_switches(html, run ? AY_SHOW_SOLVED : AY_SHOW_PASS);
  if (run) {
    ay_write_params(html, AY_PLACE_TOP);
  } else {
    ay_write_examples(html);
    ay_write_params(html, AY_PLACE_PLAYERS);
  }
  ay_write_params(html, AY_PLACE_PANEL);
  ay_write_switches(html, AY_SHOW_EDIT);
  g_autoptr(GString) folded = g_string_new(NULL);
  ay_write_params(folded, AY_PLACE_FOLDED);
  if (folded->len > 0) {
    ay_html(html, "<details id='folded'><summary>%s</summary>", _("More options"));
    g_string_append(g_string_append(html, folded->str), "</details>");
  }
  ay_html(html, "</details>");
}

static void write_player(GString *html) {
  AyRun *run = ay_site.player.run;
  g_autofree char *link = ay_link_format(ay_view_get_position(ay_site.player.view));
  const gboolean waits = ay_match_get_computer(ay_view_get_match(ay_site.player.view)) == AY_COMPUTER_PLAYING;
  ay_html(html, "<main id='player' class='%s' data-link='%s' data-turn='%s' data-step='%s %d %u'>",
          has_board() ? "" : "words", link, waits ? "computer" : "person",
          ay_view_get_position(ay_site.player.view)->puzzle->id, ay_site.mode,
          run ? ay_run_get_serial(run) : 0);
  write_header(html);
  ay_html(html, "<section id='panel'>");
  write_task(html);
  write_setup(html);
  ay_html(html, "</section>");
  if (has_board())
    ay_write_board(html);
  ay_html(html, "<footer id='bar'>");
  if (run)
    ay_write_run_buttons(html);
  else
    ay_write_switches(html, AY_SHOW_ANSWERS | AY_SHOW_WHY);
  ay_html(html, "</footer></main>");
  if (!run)
    ay_browser_set_address(link, FALSE);
}

char *ay_web_write_screen(void) {
  GString *html = g_string_new(NULL);
  if (ay_site.board)
    write_player(html);
  else if (ay_site.lesson)
    ay_write_cover(html);
  else
    ay_write_home(html);
  ay_web_storage_save(&ay_site.storage);
  return g_string_free(html, FALSE);
}

char *ay_web_write_colours(AyPalette palette) {
  GString *css = g_string_new(NULL);
  for (const AyRoleName *named = ay_role_names; named->name; named++) {
    const AyColour colour = ay_palette_colour(palette, named->role);
    g_string_append_printf(css, "--%s:rgb(%ld,%ld,%ld);", named->name, lround(255 * colour.red),
                           lround(255 * colour.green), lround(255 * colour.blue));
  }
  return g_string_free(css, FALSE);
}
