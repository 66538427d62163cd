/* The conditions in a lesson's goals and expectations, such as "winner = second; plies = 13". */
#pragma once

#include "core/position.h"

/* Solves what it must. If a condition fails, the error says which, and what was found. */
gboolean ay_conditions_hold(const char *conditions, const AyPosition *position, const AyJob *job,
                            GError **error);
/* The value of one name, as text. */
char *ay_condition_look_up(const AyPosition *position, const char *name, const AyJob *job, GError **error);
