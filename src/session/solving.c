#include "session/solving.h"

#include "core/opponent.h"
#include "teach/prepare.h"

/* The arguments of a call, and the results that it gives through pointers. Each uses a few of these. */
typedef struct {
  AyPosition *position, *start;
  AyParams *settings;
  const AyPuzzle *puzzle;
  const AyExperiment *experiment;
  AyShow wanted;
  double seconds;
  AyAsk ask;
  AyGrade grade;
  guint32 seed;
  AySheetOptions sheet;
  AyRecord *record;
  char *goal, *remark;
  int ply;
  AyExercise exercise;
  AyLessonStep step;
} Call;

static Call *new_call(Call call) {
  return g_memdup2(&call, sizeof call);
}

static void free_call(gpointer data) {
  Call *call = data;
  ay_position_unref(call->position);
  ay_position_unref(call->start);
  g_clear_pointer(&call->settings, ay_params_unref);
  ay_exercise_clear(&call->exercise);
  ay_lesson_step_clear(&call->step);
  g_clear_pointer(&call->record, ay_record_free);
  g_free(call->goal);
  g_free(call->remark);
  g_free(call);
}

static Call *call_of(GAsyncResult *result) {
  return g_task_get_task_data(G_TASK(result));
}

static gpointer analyse(gpointer input, const AyJob *job, GError **error) {
  const Call *call = input;
  const AyJob brief = ay_job_within(job, call->seconds);
  return ay_position_analyse(call->position, call->wanted, call->seconds > 0 ? &brief : job, error);
}

void ay_analyse_async(const AyPosition *position, AyShow wanted, double seconds, AyActivity *activity,
                      GAsyncReadyCallback callback, gpointer data) {
  static const AyWork work = {analyse, free_call, (GDestroyNotify)ay_analysis_unref};
  Call *call = new_call((Call){ay_position_ref(position), .wanted = wanted, .seconds = seconds});
  ay_activity_run_async(activity, &work, call, callback, data);
}

AyAnalysis *ay_analyse_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error);
}

static gpointer choose_move(gpointer input, const AyJob *job, GError **error) {
  Call *call = input;
  g_autoptr(GRand) random = g_rand_new();
  const AyJob quiet = ay_job_within(job, 0);
  const char *player = ay_player_of(call->position->params, ay_position_to_move(call->position));
  return ay_opponent_choose(call->position, player, random, &quiet, &call->remark, error);
}

void ay_choose_move_async(const AyPosition *position, AyActivity *activity, GAsyncReadyCallback callback,
                          gpointer data) {
  static const AyWork work = {choose_move, free_call, g_free};
  ay_activity_run_async(activity, &work, new_call((Call){ay_position_ref(position)}), callback, data);
}

char *ay_choose_move_finish(GAsyncResult *result, char **remark, GError **error) {
  *remark = g_steal_pointer(&call_of(result)->remark);
  return ay_activity_run_finish(result, error);
}

static gpointer find_losing_move(gpointer input, const AyJob *job, GError **error) {
  Call *call = input;
  /* It solves many positions, so it gets longer than the computer has for one move. */
  const AyJob patient = ay_job_within(job, 4 * call->position->puzzle->game->patience);
  call->ply = ay_find_losing_move(call->position, &patient);
  return call;
}

void ay_find_losing_move_async(const AyPosition *end, AyActivity *activity, GAsyncReadyCallback callback,
                               gpointer data) {
  static const AyWork work = {find_losing_move, free_call};
  ay_activity_run_async(activity, &work, new_call((Call){ay_position_ref(end)}), callback, data);
}

int ay_find_losing_move_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error) ? call_of(result)->ply : AY_LOST_UNKNOWN_WHERE;
}

static gpointer judge(gpointer input, const AyJob *job, GError **error) {
  const Call *call = input;
  return ay_judge(call->ask, call->goal, call->start, call->position, job);
}

void ay_judge_async(const AyLessonStep *step, const AyPosition *start, const AyPosition *now,
                    AyActivity *activity, GAsyncReadyCallback callback, gpointer data) {
  static const AyWork work = {judge, free_call, (GDestroyNotify)ay_judgement_free};
  Call *call = new_call(
      (Call){ay_position_ref(now), ay_position_ref(start), .ask = step->ask, .goal = g_strdup(step->goal)});
  ay_activity_run_async(activity, &work, call, callback, data);
}

AyJudgement *ay_judge_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error);
}

static gpointer find_exercise(gpointer input, const AyJob *job, GError **error) {
  Call *call = input;
  return ay_practice_find(call->puzzle, call->grade, call->seed, job, &call->exercise, error) ? call : NULL;
}

void ay_practice_find_async(const AyPuzzle *puzzle, AyGrade grade, guint32 seed, AyActivity *activity,
                            GAsyncReadyCallback callback, gpointer data) {
  static const AyWork work = {find_exercise, free_call};
  ay_activity_run_async(activity, &work, new_call((Call){.puzzle = puzzle, .grade = grade, .seed = seed}),
                        callback, data);
}

gboolean ay_practice_find_finish(GAsyncResult *result, AyExercise *exercise, GError **error) {
  Call *call = ay_activity_run_finish(result, error);
  if (!call)
    return FALSE;
  *exercise = call->exercise;
  call->exercise = (AyExercise){0};
  return TRUE;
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
  Call *call =
      new_call((Call){ay_position_ref(page), .experiment = experiment, .settings = ay_params_ref(settings)});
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

static gpointer advise(gpointer input, const AyJob *job, GError **error) {
  return ay_advise(&((const Call *)input)->step, job);
}

void ay_advise_async(const AyLessonStep *step, AyActivity *activity, GAsyncReadyCallback callback,
                     gpointer data) {
  static const AyWork work = {advise, free_call, (GDestroyNotify)ay_advice_free};
  ay_activity_run_async(activity, &work, new_call((Call){.step = ay_lesson_step_copy(step)}), callback, data);
}

AyAdvice *ay_advise_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error);
}

static gpointer make_plan(gpointer lesson, const AyJob *job, GError **error) {
  return ay_plan_new(lesson, TRUE, job, error);
}

void ay_plan_new_async(AyLesson *lesson, AyActivity *activity, GAsyncReadyCallback callback, gpointer data) {
  static const AyWork work = {make_plan, (GDestroyNotify)ay_lesson_free, (GDestroyNotify)ay_plan_free};
  ay_activity_run_async(activity, &work, lesson, callback, data);
}

AyPlan *ay_plan_new_finish(GAsyncResult *result, GError **error) {
  return ay_activity_run_finish(result, error);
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
