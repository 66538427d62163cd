#include "web/parts.h"

#include "core/wording.h"
#include "play/words.h"
#include "teach/lesson-keys.h"
#include "web/browser.h"
#include "web/host.h"

/* Most answers come within this time, and the card would flicker if it emptied for them. */
enum {
  PATIENCE_MS = 90
};

void ay_write_switches(GString *html, AyShow which) {
  const AyView *view = ay_site.player.view;
  const char *edit_label = ay_view_get_scene(view)->edit_label;
  const struct {
    AyShow show;
    const char *label;
  } switches[] = {{AY_SHOW_ANSWERS, _("Answers")},
                  {AY_SHOW_WHY, _("Why it works")},
                  {AY_SHOW_PASS, _("What if you could pass?")},
                  {AY_SHOW_EDIT, edit_label ? _(edit_label) : NULL}};
  for (gsize i = 0; i < G_N_ELEMENTS(switches); i++)
    if (switches[i].show & which & ay_view_offers(view))
      ay_html_button(html, (AyButton){switches[i].label, "switch", ay_switch_keys[i], "switch",
                                      .state = ay_view_get_show(view) & switches[i].show ? AY_BUTTON_ON
                                                                                         : AY_BUTTON_OFF});
}

static void write_fact(GString *html, const char *label, const char *text) {
  ay_html(html, "<p class='fact'><span class='muted'>%s</span> <b>%s</b></p>", label, text);
}

static void write_value(GString *html, const char *label, const AyPosition *position, AyValue value) {
  g_autofree char *text = ay_wording_verdict(position, value);
  write_fact(html, label, text);
}

static void write_game(GString *html, const AyPosition *position, const AyAnalysis *analysis, AyShow show) {
  const AyMatch *match = ay_view_get_match(ay_site.player.view);
  const char *heading = ay_words_verdict_heading(ay_site.player.view);
  const gboolean is_unknown = !analysis || analysis->value.result == AY_RESULT_UNKNOWN;
  if (!analysis || (is_unknown && ay_match_get_slow_task(match)))
    write_fact(html, heading, ay_match_is_stopped(match) ? _("Unknown") : _("Solving…"));
  else if (show & AY_SHOW_ANSWERS)
    write_value(html, heading, position, analysis->value);
  if (!analysis)
    return;
  if (show != AY_SHOW_WHY || is_unknown)
    ay_html_paragraph(html, "remark", "muted small", analysis->remark);
  if (show & AY_SHOW_ANSWERS && analysis->moves->len > 0)
    ay_html_paragraph(html, "legend", "muted small", ay_wording_badges(analysis));
  if (!(show & AY_SHOW_PASS) || ay_position_is_over(position, NULL))
    return;
  if (analysis->can_pass) {
    write_value(html, _("Having to move"), position, analysis->value);
    write_value(html, _("After one pass"), position, analysis->if_pass);
  }
  g_autofree char *pass = ay_wording_pass(position, analysis);
  ay_html_paragraph(html, "pass", "", pass);
}

static char *make_verdict(const AyView *view) {
  GString *html = g_string_new(NULL);
  const AyPosition *position = ay_view_get_position(view);
  const AyAnalysis *analysis = ay_view_get_analysis(view);
  const AyShow show = ay_view_get_show(view);
  g_autoptr(AyFacts) figures = ay_facts_new();
  if (!analysis && position->puzzle->figures)
    position->puzzle->figures(position, figures);
  if (ay_view_get_verdicts(view))
    write_game(html, position, analysis, ay_view_get_verdicts(view));
  const AyFacts *facts = analysis ? analysis->facts : figures;
  for (guint i = 0; i < facts->len; i++) {
    const AyFact *fact = &g_array_index(facts, AyFact, i);
    if (fact->label && fact->text && ay_fact_is_shown(fact, show))
      write_fact(html, fact->label, fact->text);
  }
  return g_string_free(html, FALSE);
}

static struct {
  char *markup;
  AyAlarm patience;
  gboolean has_waited;
} card;

static void stop_waiting(gpointer unused) {
  card.has_waited = TRUE;
  ay_browser_update();
}

void ay_write_verdict(GString *html) {
  const AyView *view = ay_site.player.view;
  const gboolean waits = ay_view_get_verdicts(view) && !ay_view_get_analysis(view);
  if (!waits) {
    ay_alarm_clear(&card.patience);
    card.has_waited = FALSE;
  }
  if (!waits || card.has_waited || !card.markup) {
    g_free(card.markup);
    card.markup = make_verdict(view);
  } else if (!card.patience.id) {
    ay_alarm_set(&card.patience, &ay_web_host, PATIENCE_MS, stop_waiting, NULL);
  }
  /* It is brought into view when the visitor has asked for it, but a step's own words come first. */
  const AyLessonStep *step = ay_site.player.run ? ay_run_get_step(ay_site.player.run) : NULL;
  const gboolean is_told = step && !ay_run_is_open(ay_site.player.run);
  const AyShow given = (step ? step->show : 0) | (is_told ? step->reveal_show | AY_SHOW_ANSWERS : 0);
  const AyShow news =
      ay_view_get_analysis(view) ? ay_view_get_show(view) & (AY_SHOW_ANSWERS | AY_SHOW_PASS) & ~given : 0;
  g_string_append_printf(html, "<div id='verdict' aria-live='polite' data-news='%u'>%s</div>", news,
                         card.markup);
}
