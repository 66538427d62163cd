/* Rows for boxed lists. Their titles are plain text. */
#pragma once

#include <adwaita.h>

/* A row with a switch, which may be given a "switch-action". It then shows only while that is enabled. */
#define AY_TYPE_SWITCH_ROW (ay_switch_row_get_type())
G_DECLARE_FINAL_TYPE(AySwitchRow, ay_switch_row, AY, SWITCH_ROW, AdwActionRow)

GtkSwitch *ay_switch_row_get_switch(gpointer row);

/* A row that chooses from a GtkStringList. Its choices are never cut short. */
#define AY_TYPE_CHOICE_ROW (ay_choice_row_get_type())
G_DECLARE_FINAL_TYPE(AyChoiceRow, ay_choice_row, AY, CHOICE_ROW, AdwComboRow)

/* `choices` ends with NULL. */
AdwComboRow *ay_choice_row_new(const char *title, const char *const *choices);
