/* One document in a list or a grid: its picture, name and state, and a button that closes it. */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define AY_TYPE_DOCUMENT_ROW (ay_document_row_get_type())
G_DECLARE_FINAL_TYPE(AyDocumentRow, ay_document_row, AY, DOCUMENT_ROW, AdwBin)

/* Gives a new GtkListBoxRow or GtkFlowBoxChild with the row in it. That takes the focus, and so has the name.
 */
GtkWidget *ay_document_row_new_in(GType holder, AyDocument *document);
void ay_document_row_open(GtkWidget *holder);
