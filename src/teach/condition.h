/* The conditions in a lesson's goals and expectations, such as "winner = second; plies = 13". */
#pragma once

#include "core/position.h"

/* One condition, taken apart. */
typedef struct {
  char *link; /* of the position that it speaks of; NULL for the one at hand */
  char *name, *relation, *value;
} AyCondition;

gboolean ay_condition_parse(const char *text, AyCondition *condition, GError **error);
void ay_condition_clear(AyCondition *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyCondition, ay_condition_clear)

/* Solves what it must. If a condition fails, the error says which, and what was found. */
gboolean ay_conditions_hold(const char *conditions, const AyPosition *position, const AyJob *job,
                            GError **error);
/* The value of one name, as text. */
char *ay_condition_look_up(const AyPosition *position, const char *name, const AyJob *job, GError **error);

/* Whether the fact is a number that has both a name and a label. */
gboolean ay_figure_of_fact(const AyFact *fact, double *value);
/* The unit that a figure's name ends in, or NULL. */
const char *ay_figure_unit(const char *name);
