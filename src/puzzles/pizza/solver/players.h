/* The opponents with a fixed idea: the greedy one, and the one that keeps to odd or even slices. */
#pragma once

#include "core/position.h"

char *ay_pizza_play_by_rule(const AyPosition *position, const char *id, GRand *random, char **remark);
