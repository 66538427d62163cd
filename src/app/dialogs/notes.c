#include "app/dialogs/dialog.h"
#include "core/wording.h"

enum {
  WIDTH = 480,
  HEIGHT = 400,
  NOTE_HEIGHT = 140
};

typedef struct {
  AySession *session;
  AyRecord *document; /* a copy, which keeps the place even if the computer moves on */
} Notes;

static void free_notes(gpointer data) {
  Notes *self = data;
  ay_record_free(self->document);
  g_object_unref(self->session);
  g_free(self);
}

static void title_cb(GtkEditable *entry, Notes *self) {
  ay_session_write(self->session, &self->document->tree->title, gtk_editable_get_text(entry));
}

static void note_cb(GtkTextBuffer *buffer, Notes *self) {
  g_autofree char *text = NULL;
  g_object_get(buffer, "text", &text, NULL);
  ay_session_write(self->session, &self->document->place->note, text);
}

void ay_show_notes(GtkWindow *parent, AySession *session) {
  Notes *self = g_new(Notes, 1);
  *self = (Notes){g_object_ref(session), ay_record_copy(ay_session_document(session))};
  const AyPosition *position = ay_record_position(self->document);
  const char *title = self->document->tree->title, *note = self->document->place->note;
  g_autofree char *move = position->parent ? ay_wording_move(position) : NULL;
  g_autofree char *heading =
      move ? g_strdup_printf(_("Note on the move %s"), move) : g_strdup(_("Note on this position"));
  AyDialog *dialog = ay_dialog_new(parent, _("Title and Note"), WIDTH, HEIGHT, self, free_notes);
  ay_dialog_add(dialog, ay_paragraph_new(_("Title"), "heading"));
  GtkWidget *entry =
      ay_dialog_add(dialog, g_object_new(GTK_TYPE_ENTRY, "text", title ? title : "", "placeholder-text",
                                         ay_wording_question(position), NULL));
  ay_dialog_add(dialog, ay_paragraph_new(heading, "heading"));
  GtkWidget *text =
      ay_dialog_add(dialog, g_object_new(GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                                         FALSE, "height-request", NOTE_HEIGHT, NULL));
  GtkTextBuffer *buffer = gtk_text_view_get_buffer(GTK_TEXT_VIEW(text));
  gtk_text_buffer_set_text(buffer, note ? note : "", -1);
  gtk_widget_add_css_class(text, "card");
  gtk_widget_add_css_class(text, "padded");
  ay_set_name(entry, _("Title"));
  ay_set_name(text, heading);
  g_signal_connect(entry, "changed", G_CALLBACK(title_cb), self);
  g_signal_connect(buffer, "changed", G_CALLBACK(note_cb), self);
  gtk_widget_grab_focus(text);
  gtk_window_present(GTK_WINDOW(dialog));
}
