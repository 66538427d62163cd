/* A label and its figure. Figures line up at the end of their rows, under the label if there is no room
 * beside it. */
#pragma once

#include <adwaita.h>

#define AY_TYPE_FACT_ROW (ay_fact_row_get_type())
G_DECLARE_FINAL_TYPE(AyFactRow, ay_fact_row, AY, FACT_ROW, GtkWidget)

void ay_fact_row_show(AyFactRow *self, const char *label, const char *figure);
