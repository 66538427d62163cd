#include "teach/markbook.h"

/* A spreadsheet would take what begins so for a formula, a number or a date, in quotes or not. */
static gboolean looks_like_more_than_text(const char *text) {
  return *text && (strchr("=+-@.(", *text) || g_ascii_isdigit(*text));
}

static void add_text(GString *csv, const char *text) {
  g_autoptr(GString) quoted = g_string_new(text);
  g_string_replace(quoted, "\"", "\"\"", 0);
  g_string_append_printf(csv, "\"%s%s\",", looks_like_more_than_text(quoted->str) ? "'" : "", quoted->str);
}

static void add_number(GString *csv, int number) {
  g_string_append_printf(csv, "%d,", number);
}

static void end_row(GString *csv) {
  g_string_append(g_string_truncate(csv, csv->len - 1), "\r\n");
}

static void add_headings(GString *csv, const AyLesson *lesson) {
  const char *const of_pupil[] = {_("Name"), _("Right at the first try"), _("Out of"), _("Times begun")};
  const char *const of_step[] = {_("outcome"), _("first answer"), _("tries"), _("help")};
  for (gsize i = 0; i < G_N_ELEMENTS(of_pupil); i++)
    add_text(csv, of_pupil[i]);
  for (int step = 0; step < lesson->count; step++) {
    for (gsize i = 0; lesson->steps[step].ask != AY_ASK_NOTHING && i < G_N_ELEMENTS(of_step); i++) {
      g_autofree char *heading = g_strdup_printf(_("Step %d: %s"), step + 1, of_step[i]);
      add_text(csv, heading);
    }
  }
  end_row(csv);
}

static void add_attempt(GString *csv, const AyAttempt *attempt, const AyLessonStep *step) {
  g_autofree char *answer = ay_attempt_tell_answer(attempt, step), *help = ay_attempt_tell_help(attempt);
  double number = 0;
  add_text(csv, ay_standing_words(ay_standing_of(attempt)));
  if (answer && step->ask == AY_ASK_NUMBER &&
      ay_number_parse(attempt->answer, AY_NOTATION_PLAIN, &number, NULL)) {
    g_autofree char *plain = ay_number_to_plain(number);
    g_string_append_printf(csv, "%s,", plain);
  } else {
    add_text(csv, answer);
  }
  add_number(csv, attempt ? attempt->tries : 0);
  add_text(csv, help);
}

GBytes *ay_markbook_to_csv(const AyMarkbook *self) {
  /* Without the mark, Excel garbles a name such as Zoë. */
  GString *csv = g_string_new("\uFEFF");
  add_headings(csv, self->lesson);
  for (guint i = 0; i < self->rows->len; i++) {
    const AyMarkRow *row = self->rows->pdata[i];
    const AyScore score = ay_pupil_result_score(row->result, self->lesson);
    add_text(csv, row->label);
    add_number(csv, score.right);
    add_number(csv, score.out_of);
    add_number(csv, row->result->takes);
    for (int step = 0; step < self->lesson->count; step++)
      if (self->lesson->steps[step].ask != AY_ASK_NOTHING)
        add_attempt(csv, ay_markbook_get(self, i, step), &self->lesson->steps[step]);
    end_row(csv);
  }
  return g_string_free_to_bytes(csv);
}
