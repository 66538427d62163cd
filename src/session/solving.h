/* The engine's blocking functions, on a thread. Each _async function takes a fresh activity. */
#pragma once

#include "session/activity.h"
#include "teach/advice.h"
#include "teach/claims.h"
#include "teach/handout/plan.h"
#include "teach/handout/worksheet.h"
#include "teach/judge.h"
#include "teach/practice.h"

/* With `seconds` above 0 it gives up after that long, and publishes no partial results. */
void ay_analyse_async(const AyPosition *position, AyShow wanted, double seconds, AyActivity *activity,
                      GAsyncReadyCallback callback, gpointer data);
AyAnalysis *ay_analyse_finish(GAsyncResult *result, GError **error);

/* The move of the computer that plays the side to move. Without one, a remark may say why. */
void ay_choose_move_async(const AyPosition *position, AyActivity *activity, GAsyncReadyCallback callback,
                          gpointer data);
char *ay_choose_move_finish(GAsyncResult *result, char **remark, GError **error);

void ay_find_losing_move_async(const AyPosition *end, AyActivity *activity, GAsyncReadyCallback callback,
                               gpointer data);
int ay_find_losing_move_finish(GAsyncResult *result, GError **error);

void ay_judge_async(const AyLessonStep *step, const AyPosition *start, const AyPosition *now,
                    AyActivity *activity, GAsyncReadyCallback callback, gpointer data);
AyJudgement *ay_judge_finish(GAsyncResult *result, GError **error);

void ay_practice_find_async(const AyPuzzle *puzzle, AyGrade grade, guint32 seed, AyActivity *activity,
                            GAsyncReadyCallback callback, gpointer data);
gboolean ay_practice_find_finish(GAsyncResult *result, AyExercise *exercise, GError **error);

void ay_claim_check_async(const AyClaim *claim, AyActivity *activity, GAsyncReadyCallback callback,
                          gpointer data);
AyFinding *ay_claim_check_finish(GAsyncResult *result, GError **error);

void ay_experiment_run_async(const AyExperiment *experiment, const AyPosition *page, const AyParams *settings,
                             AyActivity *activity, GAsyncReadyCallback callback, gpointer data);
AyReport *ay_experiment_run_finish(GAsyncResult *result, GError **error);

void ay_worksheet_new_async(const AyRecord *record, AySheetOptions options, AyActivity *activity,
                            GAsyncReadyCallback callback, gpointer data);
AyWorksheet *ay_worksheet_new_finish(GAsyncResult *result, GError **error);

void ay_advise_async(const AyLessonStep *step, AyActivity *activity, GAsyncReadyCallback callback,
                     gpointer data);
AyAdvice *ay_advise_finish(GAsyncResult *result, GError **error);

/* Takes the lesson. */
void ay_plan_new_async(AyLesson *lesson, AyActivity *activity, GAsyncReadyCallback callback, gpointer data);
AyPlan *ay_plan_new_finish(GAsyncResult *result, GError **error);

/* Takes the lesson. */
void ay_lesson_prepare_async(AyLesson *lesson, AyActivity *activity, GAsyncReadyCallback callback,
                             gpointer data);
gboolean ay_lesson_prepare_finish(GAsyncResult *result, GError **error);
