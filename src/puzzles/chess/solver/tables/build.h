/* Works through a schedule: one stage of five men at a time, and beside it one of fewer, each within the
 * memory at hand. */
#pragma once

#include "puzzles/chess/solver/tables/retrograde.h"

/* Called on the building thread after every step. */
typedef void (*AyBuildWatch)(const AyRetrograde *solver, gpointer data);

/* Sees to it that the `tables`, an array of AyTableId with equally many men, are solved, unless the job
 * stops. It may be that another thread does it, and then `watch`, which may be NULL, is never called. FALSE
 * if there is too little memory, or no room for what one stage hands to the next. */
gboolean ay_build(const GArray *tables, const AyJob *job, AyBuildWatch watch, gpointer data, GError **error);
/* Whether that would keep a person waiting. */
gboolean ay_build_is_long(const GArray *tables);
/* Returns FALSE, with the error for a table that can be kept nowhere. */
gboolean ay_build_lacks_room(GError **error);
/* Frees the stage that a stopped job left unfinished. It would be kept for a minute otherwise. */
void ay_build_forget(void);
