#include "app/dialogs/dialog.h"
#include "core/wording.h"

G_DECLARE_FINAL_TYPE(AyNotesDialog, ay_notes_dialog, AY, NOTES_DIALOG, AyDialog)

struct _AyNotesDialog {
  AyDialog parent_instance;
  AyWorkspace *workspace;
  AyDocument *document;
  AyRecord *record; /* a copy, which keeps the place even if the computer moves on */
  AyGesture titling, noting;
  GtkWidget *title, *heading, *note;
};

G_DEFINE_FINAL_TYPE(AyNotesDialog, ay_notes_dialog, AY_TYPE_DIALOG)

/* A link from another program, or a lesson that goes on, may have taken the document off its page. So each
 * change hands it to the workspace again. */
static void title_cb(AyNotesDialog *self, GtkEditable *entry) {
  ay_history_set_title(ay_document_get_history(self->document), gtk_editable_get_text(entry), self->titling);
  ay_workspace_adopt(self->workspace, self->document);
}

static void note_cb(AyNotesDialog *self, GtkTextBuffer *buffer) {
  g_autofree char *text = NULL;
  g_object_get(buffer, "text", &text, NULL);
  ay_history_set_note(ay_document_get_history(self->document), self->record->place, text, self->noting);
  ay_workspace_adopt(self->workspace, self->document);
}

void ay_show_notes(GtkWindow *parent, AyWorkspace *workspace, AyDocument *document) {
  AyNotesDialog *self = ay_dialog_new(ay_notes_dialog_get_type(), parent);
  self->workspace = g_object_ref(workspace);
  self->document = g_object_ref(document);
  self->record = ay_record_copy(ay_document_get_record(document));
  self->titling = ay_gesture_new();
  self->noting = ay_gesture_new();
  const AyPosition *position = ay_record_position(self->record);
  const char *note = self->record->place->note;
  /* A longer title, from a file, stays whole until it is edited. */
  g_autofree char *title = ay_text_title(self->record->tree->title ? self->record->tree->title : "");
  g_autofree char *move = position->parent ? ay_wording_move(position) : NULL;
  g_autofree char *heading =
      move ? g_strdup_printf(_("Note on the move %s"), move) : g_strdup(_("Note on this position"));
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(self->note));
  g_object_set(self->title, "max-length", AY_MAX_TITLE, "text", title, "placeholder-text",
               ay_wording_question(position), NULL);
  gtk_text_buffer_set_text(buffer, note ? note : "", -1);
  ay_paragraph_set_text(self->heading, heading);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->note), GTK_ACCESSIBLE_PROPERTY_LABEL, heading, -1);
  g_signal_connect_swapped(self->title, "changed", G_CALLBACK(title_cb), self);
  g_signal_connect_swapped(buffer, "changed", G_CALLBACK(note_cb), self);
  gtk_widget_grab_focus(self->note);
  gtk_window_present(GTK_WINDOW(self));
}

static void ay_notes_dialog_finalize(GObject *object) {
  AyNotesDialog *self = AY_NOTES_DIALOG(object);
  g_object_unref(self->workspace);
  g_object_unref(self->document);
  ay_record_free(self->record);
  G_OBJECT_CLASS(ay_notes_dialog_parent_class)->finalize(object);
}

static void ay_notes_dialog_class_init(AyNotesDialogClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_notes_dialog_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/dialogs/notes.ui");
  gtk_widget_class_bind_template_child(widget_class, AyNotesDialog, title);
  gtk_widget_class_bind_template_child(widget_class, AyNotesDialog, heading);
  gtk_widget_class_bind_template_child(widget_class, AyNotesDialog, note);
}

static void ay_notes_dialog_init(AyNotesDialog *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
