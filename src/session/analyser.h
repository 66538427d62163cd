/* Solves positions for one session, and keeps the results by position.
 *
 * Its signal "solved" follows each new result, and its property "activity" is the slow work, if any. */
#pragma once

#include "core/record.h"
#include "session/activity.h"

/* The value chart and the move list reach this many moves to either side. */
#define AY_LINE_REACH 40

#define AY_TYPE_ANALYSER (ay_analyser_get_type())
G_DECLARE_FINAL_TYPE(AyAnalyser, ay_analyser, AY, ANALYSER, GObject)

/* Works on the record's position, and then, if answers are wanted, on the rest of its line. What failed
 * before is tried again. Other work stops, but for one activity that builds tables. */
void ay_analyser_work(AyAnalyser *self, const AyRecord *record, AyShow wanted);
void ay_analyser_stop(AyAnalyser *self);
/* Empties a field: its activity is cancelled, or goes on until Cancel if it is building tables. */
void ay_analyser_retire(AyAnalyser *self, AyActivity **field, const AyPuzzle *puzzle);

/* What is known so far, if it answers all that is wanted. After a failure, its remark says why. */
const AyAnalysis *ay_analyser_find(AyAnalyser *self, const AyPosition *position, AyShow wanted);
gboolean ay_analyser_has_failed(AyAnalyser *self, const AyPosition *position);
AyActivity *ay_analyser_get_activity(AyAnalyser *self);
