/* A host without threads or a clock: its jobs and timers wait in a queue until the test runs them. */
#pragma once

#include "play/host.h"

extern const AyHost ay_test_host;

/* Carries out every job and rings every timer, in the order of their times, until none is left. */
void ay_test_settle(void);
guint ay_test_count_jobs(void);
