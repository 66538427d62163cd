/* `lesson results`: a class's results as a table, as CSV or as JSON. */
#include "cli/output.h"
#include "teach/markbook.h"

#include <stdio.h>

enum {
  CELL_WIDTH = 5,
  SCORE_WIDTH = 7
};

static int width_of(const char *text) {
  int width = 0;
  for (const char *at = text; *at; at = g_utf8_next_char(at))
    width += g_unichar_iszerowidth(g_utf8_get_char(at)) ? 0 : 1 + g_unichar_iswide(g_utf8_get_char(at));
  return width;
}

static void add_cell(GString *line, const char *text, int width) {
  g_string_append_printf(line, "%s%*s", text, MAX(1, width - width_of(text)), "");
}

/* With no row, it is the heading. */
static void print_row(const AyMarkbook *book, int row, int name_width) {
  const AyMarkRow *pupil = row >= 0 ? book->rows->pdata[row] : NULL;
  const AyScore score = pupil ? ay_pupil_result_score(pupil->result, book->lesson) : (AyScore){0};
  g_autofree char *total = g_strdup_printf("%d/%d", score.right, score.out_of);
  g_autoptr(GString) line = g_string_new(NULL);
  add_cell(line, pupil ? pupil->label : "", name_width);
  add_cell(line, pupil ? total : "", SCORE_WIDTH);
  for (int i = 0; i < book->lesson->count; i++) {
    g_autofree char *number = g_strdup_printf("%d", i + 1);
    if (book->lesson->steps[i].ask != AY_ASK_NOTHING)
      add_cell(line, pupil ? ay_standing_sign(ay_standing_of(ay_markbook_get(book, row, i))) : number,
               CELL_WIDTH);
  }
  if (pupil && pupil->result->takes > 1)
    g_string_append_printf(line, _("begun %d times"), pupil->result->takes);
  puts(g_strchomp(line->str));
}

static void print_step(const AyMarkbook *book, int step) {
  g_autofree char *question = ay_markbook_tell_question(book, step),
                  *counts = ay_markbook_tell_step(book, step);
  g_autofree char *wrong = ay_markbook_tell_wrong(book, step);
  g_autoptr(GArray) sentences = ay_markbook_list_sentences(book, step);
  printf("\n%s\n  %s\n", question, counts);
  if (wrong)
    printf("  %s\n", wrong);
  for (guint i = 0; i < sentences->len; i++) {
    g_autofree char *sentence = ay_tally_tell(&g_array_index(sentences, AyTally, i));
    printf("  %s\n", sentence);
  }
}

static void print_table(const AyMarkbook *book) {
  int name_width = 0;
  for (guint i = 0; i < book->rows->len; i++)
    name_width = MAX(name_width, width_of(((const AyMarkRow *)book->rows->pdata[i])->label) + 2);
  for (int row = -1; row < (int)book->rows->len; row++)
    print_row(book, row, name_width);
  g_autofree char *legend = ay_markbook_tell_signs(book);
  printf("\n%s\n", legend);
  for (int i = 0; i < book->lesson->count; i++)
    if (book->lesson->steps[i].ask != AY_ASK_NOTHING)
      print_step(book, i);
}

static JsonObject *describe_attempt(const AyMarkbook *book, guint row, int step) {
  const AyAttempt *attempt = ay_markbook_get(book, row, step);
  JsonObject *object = json_object_new();
  JsonArray *help = json_array_new();
  for (int i = 0; attempt && ay_help_ids[i]; i++)
    if (attempt->help >> i & 1)
      json_array_add_string_element(help, ay_help_ids[i]);
  json_object_set_int_member(object, "step", step + 1);
  json_object_set_string_member(object, "outcome", ay_standing_id(ay_standing_of(attempt)));
  json_object_set_int_member(object, "tries", attempt ? attempt->tries : 0);
  json_object_set_array_member(object, "help", help);
  if (attempt && attempt->answer)
    json_object_set_string_member(object, "answer", attempt->answer);
  return object;
}

static JsonObject *describe_pupil(const AyMarkbook *book, guint row) {
  const AyMarkRow *pupil = book->rows->pdata[row];
  const AyScore score = ay_pupil_result_score(pupil->result, book->lesson);
  JsonObject *object = json_object_new();
  JsonArray *steps = json_array_new();
  for (int i = 0; i < book->lesson->count; i++)
    if (book->lesson->steps[i].ask != AY_ASK_NOTHING)
      json_array_add_object_element(steps, describe_attempt(book, row, i));
  json_object_set_string_member(object, "name", pupil->label);
  json_object_set_int_member(object, "right", score.right);
  json_object_set_int_member(object, "out_of", score.out_of);
  json_object_set_int_member(object, "takes", pupil->result->takes);
  json_object_set_array_member(object, "steps", steps);
  return object;
}

static void print_json(const AyMarkbook *book) {
  JsonObject *object = json_object_new();
  JsonArray *pupils = json_array_new(), *remarks = json_array_new();
  for (guint i = 0; i < book->rows->len; i++)
    json_array_add_object_element(pupils, describe_pupil(book, i));
  for (guint i = 0; i < book->remarks->len; i++)
    json_array_add_string_element(remarks, book->remarks->pdata[i]);
  json_object_set_array_member(object, "pupils", pupils);
  json_object_set_array_member(object, "remarks", remarks);
  ay_output_json(object);
}

gboolean ay_command_results(const AyRequest *request, GError **error) {
  if (!request->words[1] || !request->words[2])
    return ay_refuse(error, _("Use lesson results LESSON FILE…"));
  AyLesson *lesson = ay_request_lesson(request, error);
  if (!lesson)
    return FALSE;
  g_autoptr(AyMarkbook) book = ay_markbook_new(lesson);
  for (const char *const *word = request->words + 2; *word; word++) {
    g_autoptr(GError) cause = NULL;
    g_autofree char *name = g_filename_display_name(*word),
                    *text = ay_request_read_file(request, *word, &cause);
    if (text)
      ay_markbook_add(book, name, text);
    else
      ay_markbook_leave_out(book, name, cause->message);
  }
  for (guint i = 0; i < book->remarks->len; i++)
    fprintf(stderr, "%s\n", (const char *)book->remarks->pdata[i]);
  if (book->rows->len == 0)
    return ay_refuse(error, _("There is no result for this lesson"));
  g_autoptr(GBytes) csv = request->output ? ay_markbook_to_csv(book) : NULL;
  if (csv)
    return ay_output_write(request, csv, error);
  if (request->json)
    print_json(book);
  else
    print_table(book);
  return TRUE;
}
