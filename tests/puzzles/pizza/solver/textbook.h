/* The textbook solution of a round pizza, to test and to time the real one against. */
#pragma once

#include "puzzles/pizza/rules/cutting.h"

/* Fills a table with the margin of every stretch, and gives the margin of each first slice.
 * The total must fit an int. */
gint64 *ay_textbook_opening_margins(const AyPizzaCutting *cutting);
