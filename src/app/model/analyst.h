/* Solves positions for one session, and keeps the results by position. */
#pragma once

#include "app/model/runner.h"
#include "core/record.h"

/* The value chart and the move list reach this many moves to either side. */
#define AY_LINE_REACH 40

typedef struct AyAnalyst AyAnalyst;

/* `notify` is called when there is a new result or progress. */
AyAnalyst *ay_analyst_new(void (*notify)(gpointer owner), gpointer owner);
void ay_analyst_free(AyAnalyst *self);

/* Works on the document's position, and then, if answers are wanted, on the rest of its line. Other work
 * stops, but for one run that builds tables. */
void ay_analyst_work(AyAnalyst *self, const AyRecord *document, AyShow wanted);
void ay_analyst_stop(AyAnalyst *self);
/* Empties a slot: its run is stopped, or goes on unheard if the puzzle's work survives undo. */
void ay_analyst_retire(AyAnalyst *self, AyRun **slot, const AyPuzzle *puzzle);

/* What is known so far, if it answers all that is wanted. */
const AyAnalysis *ay_analyst_find(const AyAnalyst *self, const AyPosition *position, AyShow wanted);
gboolean ay_analyst_progress(const AyAnalyst *self, AyRunProgress *progress);
