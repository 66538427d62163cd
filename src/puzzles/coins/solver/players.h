/* The opponents that copy, and say so when their copy fails. */
#pragma once

#include "core/position.h"

char *ay_coins_play_by_rule(const AyPosition *position, const char *id, GRand *random, char **remark);
