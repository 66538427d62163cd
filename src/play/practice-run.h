/* Sets endless exercises on one puzzle, and counts how they go. */
#pragma once

#include "play/run.h"
#include "teach/progress.h"

typedef struct AyPracticeRun AyPracticeRun;

AyPracticeRun *ay_practice_run_new(const AyHost *host, const AyPuzzle *puzzle, AyProgress *progress);
/* NULL if the run is NULL, or of another kind. */
AyPracticeRun *ay_run_as_practice(AyRun *run);

static inline AyRun *ay_practice_run_base(AyPracticeRun *self) {
  return (AyRun *)self;
}

AyGrade ay_practice_run_get_grade(const AyPracticeRun *self);
/* Another grade brings another exercise. */
void ay_practice_run_set_grade(AyPracticeRun *self, AyGrade grade);
