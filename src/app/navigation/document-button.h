/* The header's button with the name and state of a "document". It leads to the others. */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define AY_TYPE_DOCUMENT_BUTTON (ay_document_button_get_type())
G_DECLARE_FINAL_TYPE(AyDocumentButton, ay_document_button, AY, DOCUMENT_BUTTON, AdwBin)

void ay_document_button_set_model(AyDocumentButton *self, GListModel *documents);
void ay_document_button_pop_up(AyDocumentButton *self);
void ay_document_button_pop_down(AyDocumentButton *self);
/* A brief one gives all its room to the name. Its list still says whether the document is saved. */
void ay_document_button_set_brief(AyDocumentButton *self, gboolean is_brief);
