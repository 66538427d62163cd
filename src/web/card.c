#include "web/parts.h"

#include "play/lesson-run.h"
#include "play/practice-run.h"
#include "play/words.h"
#include "teach/standing.h"
#include "web/browser.h"

static void write_answers(GString *html, const AyRun *run) {
  const AyLessonStep *step = ay_run_get_step(run);
  if (step->ask == AY_ASK_NUMBER) {
    ay_html(
        html,
        "<div id='guess-%u' class='entry'><input id='number' data-do='guess' data-with='' aria-label='%s' "
        "placeholder='%s' aria-describedby='text unit' autocomplete='off'><span id='unit'>%s</span>"
        "<button id='check' class='main' data-submits='number'>%s</button></div>",
        ay_run_get_serial(run), _("Your guess"), _("Your guess"), step->unit ? step->unit : "", _("Check"));
  } else if (step->ask == AY_ASK_EXPLAIN) {
    ay_html(
        html,
        "<div id='explanation-%u' class='explanation'><textarea id='written' data-do='explain' data-with='' "
        "rows='3' maxlength='%d' aria-label='%s' placeholder='%s' aria-describedby='text'>%s</textarea>"
        "<button id='check' class='main' data-submits='written'>%s</button></div>",
        ay_run_get_serial(run), AY_MAX_SENTENCE, _("Your reason, in a sentence or two"),
        _("Your reason, in a sentence or two"), ay_run_get_unsent(run) ? ay_run_get_unsent(run) : "",
        _("Done"));
  } else if (step->ask == AY_ASK_CHOICE) {
    ay_html(html, "<div id='choices' role='group' aria-labelledby='text'>");
    for (int i = 0; step->choices[i]; i++) {
      const char number[] = {(char)('1' + i), '\0'};
      ay_html_button(html, (AyButton){step->choices[i], "choose", number});
    }
    ay_html(html, "</div>");
  }
}

static void write_aids(GString *html, const AyRun *run, const char *hint) {
  ay_html(
      html,
      "<p id='hint' tabindex='-1' aria-live='polite' data-news='%u'>%s</p><div id='aids' class='buttons'>",
      hint ? g_str_hash(hint) : 0, hint ? hint : "");
  if (ay_run_has_hint(run) && ay_run_get_step(run)->hint)
    ay_write_command(html, AY_COMMAND_WRITTEN_HINT, _("Hint"), NULL);
  if (ay_run_can_skip(run))
    ay_write_command(html, AY_COMMAND_SKIP, _("Skip This Extension"), NULL);
  ay_html(html, "</div>");
}

static void write_result(GString *html) {
  g_autoptr(AyPupilResult) result = ay_pupil_result_of(ay_site.storage.progress, ay_site.lesson);
  if (result->steps->len == 0)
    return;
  g_autofree char *told = ay_pupil_result_tell(result, ay_site.lesson),
                  *text = ay_pupil_result_format(result);
  g_autofree char *title = ay_text_excerpt(result->title), *name = ay_text_excerpt(result->name);
  ay_html(html, "<h2 id='hand-in'>%s</h2><div id='result-buttons' class='buttons'>",
          _("Hand your result in to your teacher"));
  ay_html(html,
          "<button id='save' class='main' data-saves='result' data-as='%s - %s." AY_RESULT_ENDING
          "'>%s</button>",
          name, title, _("Save as a File"));
  ay_html(html, "<button id='copy' data-copies='result' data-done='%s'>%s</button></div>", _("Copied"),
          _("Copy as Text"));
  ay_html(html, "<p id='summary'><b>%s</b>\n%s</p>", result->name, told);
  ay_html_paragraph(
      html, "honesty", "muted small",
      _("This is for feedback, and is not tamper-proof. Starting again does not change your first answers."));
  ay_html(html, "<details id='handed-in'><summary>%s</summary><pre id='result'>%s</pre></details>",
          _("The text that you hand in"), text);
}

/* The keyboard goes to a new question, where a second press of Enter does nothing, and else to the way on. */
static void lead_focus(AyRun *run, const AyRunWords *words) {
  static gconstpointer last_run;
  static guint last_serial;
  static AyStepPhase last_phase;
  const AyStepPhase phase = ay_run_get_phase(run);
  const gboolean is_new_step = run != last_run || ay_run_get_serial(run) != last_serial;
  if (!is_new_step && phase == last_phase)
    return;
  if (phase == AY_PHASE_TOLD && is_new_step)
    ay_browser_say(words->text ? words->text : "");
  if (phase == AY_PHASE_TOLD)
    ay_browser_focus("next");
  else if (phase == AY_PHASE_WRONG)
    ay_browser_focus("again");
  else if (is_new_step || phase == AY_PHASE_FINISHED)
    ay_browser_focus("text");
  last_run = run;
  last_serial = ay_run_get_serial(run);
  last_phase = phase;
}

static const char *style_of_feedback(const AyRun *run) {
  if (ay_run_get_step(run)->ask == AY_ASK_EXPLAIN)
    return "feedback written";
  return ay_run_was_right(run) ? "feedback right" : "feedback";
}

void ay_write_card(GString *html) {
  AyRun *run = ay_site.player.run;
  const AyStepPhase phase = ay_run_get_phase(run);
  g_auto(AyRunWords) words = ay_run_get_words(run);
  g_autofree char *question = ay_words_question(ay_site.player.view);
  ay_html(html, "<p id='text' class='%s' tabindex='-1' data-news='%u %d'>%s</p>",
          words.reveal && phase == AY_PHASE_TOLD ? "muted" : "question", ay_run_get_serial(run),
          phase == AY_PHASE_FINISHED, words.text ? words.text : question);
  if (ay_run_is_open(run))
    write_answers(html, run);
  write_aids(html, run, words.hint);
  ay_html(html, "<div id='outcome' aria-live='polite' data-news='%u'>",
          (words.feedback ? g_str_hash(words.feedback) : 0) + (words.reveal ? g_str_hash(words.reveal) : 0));
  ay_html_paragraph(html, "feedback", style_of_feedback(run), words.feedback);
  ay_html_paragraph(html, "reveal", "", words.reveal);
  ay_html(html, "</div>");
  if (phase == AY_PHASE_FINISHED && ay_site.lesson)
    write_result(html);
  lead_focus(run, &words);
}

/* Each button keeps its place, so a second tap on Next never shows the answer to the next question. */
void ay_write_run_buttons(GString *html) {
  AyRun *run = ay_site.player.run;
  const AyStepPhase phase = ay_run_get_phase(run);
  const gboolean is_open = ay_run_is_open(run);
  g_auto(AyRunWords) words = ay_run_get_words(run);
  if (ay_run_as_lesson(run))
    ay_write_command(html, AY_COMMAND_BACK, _("Back"), NULL);
  if (phase == AY_PHASE_FINISHED) {
    ay_html_button(html, (AyButton){_("Start Again"), "start-again"});
    /* A second tap on Finish lands here. */
    ay_html(html, "<span id='gap'></span>");
    return;
  }
  ay_html_button(html, (AyButton){is_open && !ay_run_can_show_answer(run) ? _("Skip") : _("Show Me"),
                                  "show-me", .is_disabled = !is_open});
  if (phase == AY_PHASE_WRONG)
    ay_html_button(html, (AyButton){_("Try Again"), "again", .style = "main"});
  else if (ay_run_as_lesson(run) && ay_lesson_run_is_repeating(ay_run_as_lesson(run)))
    ay_html_button(html, (AyButton){_("Next"), "pass-over"});
  else
    ay_html_button(html, (AyButton){is_open ? _("Next") : words.next_label, "next", .style = "main",
                                    .is_disabled = is_open || !ay_run_can_go_on(run)});
}

void ay_write_run_choices(GString *html) {
  const AyLessonRun *lesson = ay_run_as_lesson(ay_site.player.run);
  const AyPracticeRun *practice = ay_run_as_practice(ay_site.player.run);
  if (practice) {
    ay_html_open_list(html, _("Grade"), "grade", "", ay_practice_run_get_grade(practice));
    ay_html_option(html, _("Easy"));
    ay_html_option(html, _("Medium"));
    ay_html_option(html, _("Hard"));
    ay_html_close_list(html);
  } else if (ay_lesson_run_get_lessons(lesson)->len > 1) {
    GPtrArray *lessons = (GPtrArray *)ay_lesson_run_get_lessons(lesson);
    guint chosen = 0;
    g_ptr_array_find(lessons, ay_lesson_run_get_lesson(lesson), &chosen);
    ay_html_open_list(html, _("Lesson"), "lesson", "", (int)chosen);
    for (guint i = 0; i < lessons->len; i++)
      ay_html_option(html, ((const AyLesson *)lessons->pdata[i])->title);
    ay_html_close_list(html);
  }
}
