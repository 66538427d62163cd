#include "web/parts.h"

#include "core/wording.h"
#include "puzzles/registry.h"
#include "teach/classes.h"

static void write_puzzle(GString *html, const AyPuzzle *puzzle) {
  g_autoptr(AyPosition) position = ay_site_peek(puzzle);
  ay_html(
      html,
      "<button id='page-%s' class='puzzle' data-do='page' data-with='%s'><canvas data-preview='%s'></canvas>"
      "<b>%s</b><span>%s</span></button>",
      puzzle->id, puzzle->id, puzzle->id, _(puzzle->title), ay_wording_question(position));
}

void ay_write_home(GString *html) {
  ay_html(html,
          "<main id='contents'><h1 id='title' tabindex='-1'>After You</h1><p class='lead'>%s</p><p "
          "class='muted'>%s</p>",
          _("Ten puzzles to play, and to see through"),
          _("Pick one and make a guess. The exact answer, and the reason for it, wait until you ask."));
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyPuzzle *puzzle = ay_registry_get(i)->puzzle;
    if (i == 0 || puzzle->group != ay_registry_get(i - 1)->puzzle->group)
      ay_html(g_string_append(html, i ? "</div>" : ""), "<h2>%s</h2><div class='puzzles'>",
              ay_wording_group(puzzle->group));
    write_puzzle(html, puzzle);
  }
  ay_html(html, "</div>");
  ay_html_button(html, (AyButton){_("Licences"), "licences", .style = "quiet"});
  ay_html(html, "</main>");
}

static void write_pupils(GString *html) {
  AyProgress *progress = ay_site.storage.progress;
  g_auto(GStrv) pupils = ay_classes_list(progress);
  g_autofree char *current = ay_classes_current(progress);
  /* The first class always exists, and is nobody. */
  if (pupils[1])
    ay_html(html, "<h2>%s</h2>", _("Or go on where you stopped"));
  for (char **pupil = pupils + 1; *pupil; pupil++) {
    ay_classes_choose(progress, *pupil);
    const int step = ay_progress_step(progress, ay_site.lesson);
    g_autofree char *name = ay_classes_name(progress, *pupil);
    g_autofree char *counter = g_strdup_printf(_("Step %d of %d"), step + 1, ay_site.lesson->count);
    g_autofree char *label = g_strjoin(" · ", name, counter, NULL);
    ay_html_button(html, (AyButton){label, "continue", *pupil, "pupil"});
  }
  ay_classes_choose(progress, current);
}

void ay_write_cover(GString *html) {
  const AyLesson *lesson = ay_site.lesson;
  ay_html(html, "<main id='cover'><canvas data-preview='%s'></canvas><h1 id='title' tabindex='-1'>%s</h1>",
          ay_lesson_puzzle(lesson)->id, lesson->title);
  ay_html(html,
          "<label for='name'>%s</label><div class='entry'><input id='name' data-do='begin' data-with='' "
          "maxlength='%d' autocomplete='off'><button id='begin' class='main' "
          "data-submits='name'>%s</button></div>",
          _("Your name"), AY_MAX_TITLE, C_("a lesson", "Start"));
  ay_html_paragraph(html, "privacy", "muted small",
                    _("Your name and your answers stay in this browser, until you hand them in at the end."));
  write_pupils(html);
  ay_html_button(html, (AyButton){_("Licences"), "licences", .style = "quiet"});
  ay_html(html, "</main>");
}
