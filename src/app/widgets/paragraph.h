/* Plain "text" that wraps, starts at the left unless it is "centred", and hides while it is empty. */
#pragma once

#include <adwaita.h>

#define AY_TYPE_PARAGRAPH (ay_paragraph_get_type())
G_DECLARE_FINAL_TYPE(AyParagraph, ay_paragraph, AY, PARAGRAPH, AdwBin)

/* `style` is a class, or NULL. */
GtkWidget *ay_paragraph_new(const char *text, const char *style);
const char *ay_paragraph_get_text(gpointer paragraph);
void ay_paragraph_set_text(gpointer paragraph, const char *text);
