/* The user's documents, each with its picture, its state and a button that closes it. */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define AY_TYPE_DOCUMENT_LIST (ay_document_list_get_type())
G_DECLARE_FINAL_TYPE(AyDocumentList, ay_document_list, AY, DOCUMENT_LIST, GtkBox)

void ay_document_list_set_model(AyDocumentList *self, GListModel *documents);
/* It has rows only while it is active, so that a long list costs nothing at start-up or in play. */
void ay_document_list_set_active(AyDocumentList *self, gboolean active);
