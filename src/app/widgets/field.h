/* A "title" over a box for text that wraps. It emits "edited" when a person has typed. */
#pragma once

#include "play/history.h"

#include <adwaita.h>

#define AY_TYPE_FIELD (ay_field_get_type())
G_DECLARE_FINAL_TYPE(AyField, ay_field, AY, FIELD, GtkBox)

/* Trimmed, and on one line unless it "has-paragraphs"; NULL if it is empty. */
char *ay_field_dup_text(AyField *self);
/* It leaves alone what is being typed, if that means the same. */
void ay_field_set_text(AyField *self, const char *text);
/* All that is typed until the focus leaves is one gesture. */
AyGesture ay_field_get_gesture(AyField *self);
