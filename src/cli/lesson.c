#include "cli/output.h"
#include "teach/authoring.h"
#include "teach/handout/lesson-pages.h"
#include "teach/handout/slides.h"
#include "teach/handout/web-page.h"
#include "teach/lesson-from-games.h"
#include "teach/prepare.h"

#include <stdio.h>

enum {
  ID_COLUMN = 12
};

static gboolean list(const AyRequest *request, GError **error) {
  g_autoptr(JsonArray) entries = json_array_new();
  for (guint i = 0; i < ay_registry_count(); i++) {
    g_autoptr(GPtrArray) lessons = ay_lessons_load(ay_registry_get(i)->puzzle);
    for (guint j = 0; j < lessons->len; j++) {
      const AyLesson *lesson = lessons->pdata[j];
      JsonObject *entry = json_object_new();
      json_object_set_string_member(entry, "id", lesson->id);
      json_object_set_string_member(entry, "title", lesson->title);
      json_object_set_int_member(entry, "steps", lesson->count);
      json_array_add_object_element(entries, entry);
      if (!request->json)
        ay_output_row(lesson->id, ID_COLUMN, lesson->title);
    }
  }
  if (request->json) {
    JsonObject *object = json_object_new();
    json_object_set_array_member(object, "lessons", g_steal_pointer(&entries));
    ay_output_json(object);
  }
  return TRUE;
}

static void report(const AyRequest *request, const AyLesson *lesson, const char *words) {
  if (!request->json) {
    puts(words);
    return;
  }
  JsonObject *object = json_object_new();
  json_object_set_string_member(object, "title", lesson->title);
  json_object_set_int_member(object, "steps", lesson->count);
  ay_output_json(object);
}

static char *tell_agreement(const AyLesson *lesson) {
  g_autoptr(GString) unchecked = g_string_new(NULL);
  for (int i = 0; i < lesson->count; i++)
    if (ay_lesson_step_has_unchecked_answer(&lesson->steps[i]))
      g_string_append_printf(unchecked, unchecked->len ? ", %d" : "%d", i + 1);
  if (unchecked->len == 0)
    return g_strdup(_("The solver agrees with every step."));
  return g_strdup_printf(
      _("The solver finds nothing wrong, but cannot check the marked answer of these steps: %s."),
      unchecked->str);
}

static gboolean check(const AyRequest *request, GError **error) {
  g_autoptr(AyLesson) lesson = ay_request_lesson(request, error);
  if (!lesson)
    return FALSE;
  const AyJob job = ay_request_job(request);
  for (int i = 0; i < lesson->count; i++) {
    const gboolean sound = ay_lesson_step_check(&lesson->steps[i], &job, error);
    ay_request_end_progress();
    ay_lesson_blame(error, i);
    if (!sound)
      return FALSE;
  }
  g_autofree char *of_head = ay_lesson_caution(lesson);
  if (of_head)
    fprintf(stderr, "[Lesson]: %s.\n", of_head);
  for (int i = 0; i < lesson->count; i++) {
    g_autofree char *caution = ay_lesson_step_caution(&lesson->steps[i]);
    g_autofree char *where = g_strdup_printf(_("Step %d: "), i + 1);
    if (caution)
      fprintf(stderr, "%s%s.\n", where, caution);
  }
  g_autofree char *verdict = tell_agreement(lesson);
  report(request, lesson, verdict);
  return TRUE;
}

static gboolean prepare(const AyRequest *request, GError **error) {
  g_autoptr(AyLesson) lesson = ay_request_lesson(request, error);
  const AyJob job = ay_request_job(request);
  const gboolean ready = lesson && ay_lesson_prepare(lesson, &job, error);
  ay_request_end_progress();
  if (ready)
    report(request, lesson, _("The lesson is ready on this computer."));
  return ready;
}

static gboolean write_lesson(const AyRequest *request, const AyLesson *lesson, GError **error) {
  char *text = ay_lesson_format(lesson);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  return ay_output_write(request, bytes, error);
}

static gboolean copy(const AyRequest *request, GError **error) {
  g_autoptr(AyLesson) lesson = ay_output_name(request, error) ? ay_request_lesson(request, error) : NULL;
  if (!lesson)
    return FALSE;
  ay_lesson_make_own(lesson);
  return write_lesson(request, lesson, error);
}

static gboolean convert(const AyRequest *request, GError **error) {
  g_autofree char *text =
      ay_output_name(request, error) ? ay_request_read(request, request->words[1], error) : NULL;
  g_autoptr(AyReading) games = text ? ay_registry_read(text, error) : NULL;
  g_autofree char *name = g_filename_display_basename(request->words[1]);
  if (strrchr(name, '.') > name)
    *strrchr(name, '.') = '\0';
  g_autoptr(AyLesson) lesson = games ? ay_lesson_from_games(games, name, error) : NULL;
  for (guint i = 0; lesson && i < games->errors->len; i++)
    if (games->errors->pdata[i])
      fprintf(stderr, "%s\n", ((const GError *)games->errors->pdata[i])->message);
  return lesson && write_lesson(request, lesson, error);
}

static AyPlan *plan_lesson(const AyRequest *request, const AyJob *job, GError **error) {
  g_autoptr(AyLesson) lesson = ay_request_lesson(request, error);
  AyPlan *plan = lesson ? ay_plan_new(lesson, job, error) : NULL;
  ay_request_end_progress();
  g_autofree char *unknown = plan ? ay_plan_tell_unknown(plan) : NULL;
  if (unknown)
    fprintf(stderr, "%s\n", unknown);
  return plan;
}

static gboolean export(const AyRequest *request, GError **error) {
  AyPaper paper = AY_PAPER_A4;
  if (!ay_output_name(request, error) || (request->paper && !ay_paper_parse(request->paper, &paper, error)))
    return FALSE;
  const char *name = request->format ? request->format : request->output, *dot = strrchr(name, '.');
  g_autofree char *ending = g_ascii_strdown(dot ? dot + 1 : name, -1);
  const gboolean is_web = g_str_equal(ending, "html") || g_str_equal(ending, "htm");
  if (!is_web && !g_str_equal(ending, "pdf"))
    return ay_refuse(error, _("End the name with .html for a web page, or with .pdf for slides"));
  if (is_web && request->answers)
    return ay_refuse(error, _("The teacher’s notes are a PDF file; a web page leaves them out"));
  const AyJob job = ay_request_job(request);
  g_autoptr(AyPlan) plan = plan_lesson(request, &job, error);
  if (!plan)
    return FALSE;
  g_autoptr(GBytes) bytes = is_web ? ay_web_page_of_lesson(plan->lesson, &job, error)
                            : request->answers
                                ? ay_lesson_pages_to_pdf(plan, AY_PAGES_NOTES, paper, &job, error)
                                : ay_slides_to_pdf(plan, &job, error);
  ay_request_end_progress();
  return bytes && ay_output_write(request, bytes, error);
}

static gboolean worksheet(const AyRequest *request, GError **error) {
  AyPaper paper = AY_PAPER_A4;
  if (!ay_output_names_a_pdf(request, error) ||
      (request->paper && !ay_paper_parse(request->paper, &paper, error)))
    return FALSE;
  const AyJob job = ay_request_job(request);
  g_autoptr(AyPlan) plan = plan_lesson(request, &job, error);
  const AyLessonPages kind = request->answers ? AY_PAGES_KEY : AY_PAGES_SHEET;
  g_autoptr(GBytes) bytes = plan ? ay_lesson_pages_to_pdf(plan, kind, paper, &job, error) : NULL;
  ay_request_end_progress();
  return bytes && ay_output_write(request, bytes, error);
}

gboolean ay_command_lesson(const AyRequest *request, GError **error) {
  static const struct {
    const char *name;
    AyCommand *run;
    guint words;
  } commands[] = {{"list", list, 1},    {"check", check, 2},   {"prepare", prepare, 2},    {"copy", copy, 2},
                  {"from", convert, 2}, {"export", export, 2}, {"worksheet", worksheet, 2}};
  if (g_strcmp0(request->words[0], "results") == 0)
    return ay_command_results(request, error);
  for (gsize i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_strv_length((GStrv)request->words) == commands[i].words &&
        g_str_equal(commands[i].name, request->words[0]))
      return commands[i].run(request, error);
  return ay_refuse(error, _("Use lesson list, lesson check LESSON, lesson prepare LESSON, lesson copy "
                            "LESSON, lesson from FILE, lesson export LESSON, lesson worksheet LESSON or "
                            "lesson results LESSON FILE"));
}
