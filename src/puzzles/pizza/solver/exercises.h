/* Random positions to practise on. */
#pragma once

#include "core/position.h"

char *ay_pizza_practice(AyGrade grade, GRand *random);
