/* Shares numbered tasks among the cores. */
#pragma once

#include "core/job.h"

/* Runs the tasks from `first` to before `end`, each once, until the job stops. Returns the first task that
 * was not run: all before it are complete. A few tasks are run on the calling thread. */
int ay_parallel_for(int first, int end, void (*task)(int index, gpointer data), gpointer data,
                    const AyJob *job);
