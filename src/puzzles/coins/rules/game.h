/* The rules, as the functions of an AyGame. */
#pragma once

#include "core/position.h"

gpointer ay_coins_start(const AyParams *settings, GError **error);
gboolean ay_coins_outcome(const AyPosition *position, AyValue *value);
gpointer ay_coins_apply(const AyPosition *position, const char *move, char **canonical, GError **error);
GStrv ay_coins_split_moves(const AyPosition *from, const char *text);
char *ay_coins_random_move(const AyPosition *position, GRand *random);
