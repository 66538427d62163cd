/* The page on which a lesson is made: its steps, a live preview, and the form. Its property "view" is the
 * preview's. */
#pragma once

#include "app/board/stage.h"
#include "app/navigation/document-button.h"
#include "session/workspace.h"

#include <adwaita.h>

#define AY_TYPE_EDITOR_PAGE (ay_editor_page_get_type())
G_DECLARE_FINAL_TYPE(AyEditorPage, ay_editor_page, AY, EDITOR_PAGE, GtkBox)

AyEditorPage *ay_editor_page_new(AyWorkspace *workspace, GMenuModel *main_menu);
void ay_editor_page_set_document(AyEditorPage *self, AyLessonDocument *lesson);
AyView *ay_editor_page_get_view(AyEditorPage *self);
AyDocumentButton *ay_editor_page_get_documents(AyEditorPage *self);
AyStage *ay_editor_page_get_stage(AyEditorPage *self);
/* Whether the step's words have no room beside its board. */
gboolean ay_editor_page_is_folded(AyEditorPage *self);
void ay_editor_page_set_room(AyEditorPage *self, AyRoom room);
