/* The dialogs' long work, on a thread. Each _async function takes a fresh activity. */
#pragma once

#include "session/activity.h"
#include "teach/claims.h"
#include "teach/handout/lesson-pages.h"
#include "teach/handout/worksheet.h"

void ay_claim_check_async(const AyClaim *claim, AyActivity *activity, GAsyncReadyCallback callback,
                          gpointer data);
AyFinding *ay_claim_check_finish(GAsyncResult *result, GError **error);

void ay_experiment_run_async(const AyExperiment *experiment, const AyPosition *page, const AyParams *settings,
                             AyActivity *activity, GAsyncReadyCallback callback, gpointer data);
AyReport *ay_experiment_run_finish(GAsyncResult *result, GError **error);

void ay_worksheet_new_async(const AyRecord *record, AySheetOptions options, AyActivity *activity,
                            GAsyncReadyCallback callback, gpointer data);
AyWorksheet *ay_worksheet_new_finish(GAsyncResult *result, GError **error);

/* Takes the lesson. */
void ay_plan_new_async(AyLesson *lesson, AyActivity *activity, GAsyncReadyCallback callback, gpointer data);
AyPlan *ay_plan_new_finish(GAsyncResult *result, GError **error);

void ay_slides_to_pdf_async(const AyPlan *plan, AyActivity *activity, GAsyncReadyCallback callback,
                            gpointer data);
void ay_lesson_pages_to_pdf_async(const AyPlan *plan, AyLessonPages kind, AyPaper paper, AyActivity *activity,
                                  GAsyncReadyCallback callback, gpointer data);

/* Takes the lesson. */
void ay_lesson_prepare_async(AyLesson *lesson, AyActivity *activity, GAsyncReadyCallback callback,
                             gpointer data);
gboolean ay_lesson_prepare_finish(GAsyncResult *result, GError **error);

/* Takes the lesson. */
void ay_web_page_of_lesson_async(AyLesson *lesson, AyActivity *activity, GAsyncReadyCallback callback,
                                 gpointer data);
/* The position may be NULL. */
void ay_web_page_of_explorer_async(const AyPosition *position, AyActivity *activity,
                                   GAsyncReadyCallback callback, gpointer data);
/* For web pages and PDF files alike. */
GBytes *ay_handout_finish(GAsyncResult *result, GError **error);
