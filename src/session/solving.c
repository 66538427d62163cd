#include "session/solving.h"

#include "teach/handout/slides.h"
#include "teach/handout/web-page.h"
#include "teach/prepare.h"

/* The arguments of a call. Each uses a few of these. */
typedef struct {
  const AyExperiment *experiment;
  AyPosition *position;
  AyParams *settings;
  AyRecord *record;
  AySheetOptions sheet;
  AyPlan *plan;
  AyLessonPages pages;
  AyPaper paper;
} Call;

static Call *new_call(Call call) {
  return g_memdup2(&call, sizeof call);
}

static void free_call(gpointer data) {
  Call *call = data;
  ay_position_unref(call->position);
  g_clear_pointer(&call->settings, ay_params_unref);
  g_clear_pointer(&call->record, ay_record_free);
  g_clear_pointer(&call->plan, ay_plan_unref);
  g_free(call);
}

static gpointer check_claim(gpointer claim, const AyJob *job, GError **error) {
  return ay_claim_check(claim, job);
}

void ay_claim_check_async(const AyClaim *claim, AyActivity *activity, GAsyncReadyCallback callback,
                          gpointer data) {
  static const AyWork work = {check_claim, NULL, (GDestroyNotify)ay_finding_free};
  ay_activity_run_async(activity, &work, (gpointer)claim, callback, data);
}

AyFinding *ay_claim_check_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error);
}

static gpointer run_experiment(gpointer input, const AyJob *job, GError **error) {
  const Call *call = input;
  return ay_experiment_run(call->experiment, call->position, call->settings, job, error);
}

void ay_experiment_run_async(const AyExperiment *experiment, const AyPosition *page, const AyParams *settings,
                             AyActivity *activity, GAsyncReadyCallback callback, gpointer data) {
  static const AyWork work = {run_experiment, free_call, (GDestroyNotify)ay_report_free};
  Call *call = new_call((Call){experiment, ay_position_ref(page), ay_params_ref(settings)});
  ay_activity_run_async(activity, &work, call, callback, data);
}

AyReport *ay_experiment_run_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error);
}

static gpointer make_worksheet(gpointer input, const AyJob *job, GError **error) {
  const Call *call = input;
  return ay_worksheet_new(call->record, call->sheet, job, error);
}

void ay_worksheet_new_async(const AyRecord *record, AySheetOptions options, AyActivity *activity,
                            GAsyncReadyCallback callback, gpointer data) {
  static const AyWork work = {make_worksheet, free_call, (GDestroyNotify)ay_worksheet_free};
  Call *call = new_call((Call){.record = ay_record_copy(record), .sheet = options});
  ay_activity_run_async(activity, &work, call, callback, data);
}

AyWorksheet *ay_worksheet_new_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error);
}

static gpointer make_plan(gpointer lesson, const AyJob *job, GError **error) {
  return ay_plan_new(lesson, job, error);
}

void ay_plan_new_async(AyLesson *lesson, AyActivity *activity, GAsyncReadyCallback callback, gpointer data) {
  static const AyWork work = {make_plan, (GDestroyNotify)ay_lesson_free, (GDestroyNotify)ay_plan_unref};
  ay_activity_run_async(activity, &work, lesson, callback, data);
}

AyPlan *ay_plan_new_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error);
}

static gpointer draw_slides(gpointer plan, const AyJob *job, GError **error) {
  return ay_slides_to_pdf(plan, job, error);
}

void ay_slides_to_pdf_async(const AyPlan *plan, AyActivity *activity, GAsyncReadyCallback callback,
                            gpointer data) {
  static const AyWork work = {draw_slides, (GDestroyNotify)ay_plan_unref, (GDestroyNotify)g_bytes_unref};
  ay_activity_run_async(activity, &work, ay_plan_ref(plan), callback, data);
}

static gpointer draw_lesson_pages(gpointer input, const AyJob *job, GError **error) {
  const Call *call = input;
  return ay_lesson_pages_to_pdf(call->plan, call->pages, call->paper, job, error);
}

void ay_lesson_pages_to_pdf_async(const AyPlan *plan, AyLessonPages kind, AyPaper paper, AyActivity *activity,
                                  GAsyncReadyCallback callback, gpointer data) {
  static const AyWork work = {draw_lesson_pages, free_call, (GDestroyNotify)g_bytes_unref};
  Call *call = new_call((Call){.plan = ay_plan_ref(plan), .pages = kind, .paper = paper});
  ay_activity_run_async(activity, &work, call, callback, data);
}

static gpointer prepare_lesson(gpointer lesson, const AyJob *job, GError **error) {
  return ay_lesson_prepare(lesson, job, error) ? lesson : NULL;
}

void ay_lesson_prepare_async(AyLesson *lesson, AyActivity *activity, GAsyncReadyCallback callback,
                             gpointer data) {
  static const AyWork work = {prepare_lesson, (GDestroyNotify)ay_lesson_free};
  ay_activity_run_async(activity, &work, lesson, callback, data);
}

gboolean ay_lesson_prepare_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error) != NULL;
}

static gpointer make_lesson_page(gpointer lesson, const AyJob *job, GError **error) {
  return ay_web_page_of_lesson(lesson, job, error);
}

void ay_web_page_of_lesson_async(AyLesson *lesson, AyActivity *activity, GAsyncReadyCallback callback,
                                 gpointer data) {
  static const AyWork work = {make_lesson_page, (GDestroyNotify)ay_lesson_free,
                              (GDestroyNotify)g_bytes_unref};
  ay_activity_run_async(activity, &work, lesson, callback, data);
}

static gpointer make_explorer_page(gpointer input, const AyJob *job, GError **error) {
  return ay_web_page_of_explorer(((const Call *)input)->position, job, error);
}

void ay_web_page_of_explorer_async(const AyPosition *position, AyActivity *activity,
                                   GAsyncReadyCallback callback, gpointer data) {
  static const AyWork work = {make_explorer_page, free_call, (GDestroyNotify)g_bytes_unref};
  Call *call = new_call((Call){.position = position ? ay_position_ref(position) : NULL});
  ay_activity_run_async(activity, &work, call, callback, data);
}

GBytes *ay_handout_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error);
}
