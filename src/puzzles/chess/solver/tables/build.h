/* Runs solvers: one for five men at a time, and beside it one for fewer, each within the memory at hand. */
#pragma once

#include "puzzles/chess/solver/tables/retrograde.h"

/* Called on the building thread after every step. */
typedef void (*AyBuildWatch)(const AyRetrograde *solver, gpointer data);

/* Sees to it that the table is solved, unless the job stops. It may be that another thread does it, and then
 * `watch`, which may be NULL, is never called. FALSE if there is too little memory. */
gboolean ay_build(AyTableId table, const AyJob *job, AyBuildWatch watch, gpointer data, GError **error);
/* Frees the build that a stopped job left unfinished. It would be kept for a minute otherwise. */
void ay_build_forget(void);
