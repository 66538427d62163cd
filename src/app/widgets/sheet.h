/* The child of a scrolled window that gives each of its children all the height it wants, one under another,
 * and the rest to one that expands. It scrolls to the focus, and to news. */
#pragma once

#include <adwaita.h>

#define AY_TYPE_SHEET (ay_sheet_get_type())
G_DECLARE_FINAL_TYPE(AySheet, ay_sheet, AY, SHEET, GtkWidget)

/* A split sheet has two columns. Its pinned children stand still in the first, and the others scroll. */
void ay_sheet_set_split(AySheet *self, gboolean is_split);
void ay_sheet_pin(AySheet *self, GtkWidget *child);
/* Has the sheet that holds the widget, if any, scroll no further from its top than it takes to show it. Of
 * several widgets in one frame it shows all, or else the first. */
void ay_sheet_bring_into_view(GtkWidget *news);
