/* Random positions to practise on. */
#pragma once

#include "core/position.h"

char *ay_sim_practice(AyGrade grade, GRand *random);
