/* Reading these takes longer than compiling most of the player's files, so they are read once. */
#pragma once

#include <glib.h>
#include <glib/gi18n.h>
#include <math.h>
