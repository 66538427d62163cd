/* Solves positions for one match, and keeps the results by position. */
#pragma once

#include "core/record.h"
#include "play/task.h"

/* The value chart and the move list reach this many moves to either side. */
#define AY_LINE_REACH 40

typedef struct AyAnalyser AyAnalyser;

/* The machine `announcer` announces `news` at each new result, and when the slow work changes. */
AyAnalyser *ay_analyser_new(const AyHost *host, gpointer announcer, AyChanges news);
void ay_analyser_free(AyAnalyser *self);

/* Works on the record's position, and then, if answers are wanted, on the rest of its line. What failed
 * before is tried again. */
void ay_analyser_work(AyAnalyser *self, const AyRecord *record, AyShow wanted);
void ay_analyser_stop(AyAnalyser *self);
/* Empties a task's field. A slow task whose work the next position may need goes on, unheard. */
void ay_analyser_retire(AyAnalyser *self, AyTask **field);
/* Stops that one. */
void ay_analyser_drop_retired(AyAnalyser *self);

/* What is known so far, if it answers all that is wanted. After a failure, its remark says why. */
const AyAnalysis *ay_analyser_find(const AyAnalyser *self, const AyPosition *position, AyShow wanted);
gboolean ay_analyser_has_failed(const AyAnalyser *self, const AyPosition *position);
/* NULL if none is slow. */
const AyTask *ay_analyser_get_slow_task(const AyAnalyser *self);
