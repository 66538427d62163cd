/* A number as people write an answer: 3.5, 3,5, 7/2, 3 1/2, 3½, 50%, 18π, or 16 cm where metres are asked
 * for. */
#pragma once

#include "core/number.h"

/* `unit` is the one that is asked for, or NULL. What could mean two numbers is refused, with both. */
gboolean ay_answer_parse(const char *text, const char *unit, AyNotation notation, double *number,
                         GError **error);
