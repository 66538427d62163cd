#include "app/board/note-bar.h"

#include "app/style.h"
#include "app/widgets/paragraph.h"

enum {
  MOST_HEIGHT = 100 /* with text of the usual size */
};

struct _AyNoteBar {
  GtkWidget parent_instance;
  GtkWidget *scroller, *words;
  AyRoom room;
};

G_DEFINE_FINAL_TYPE(AyNoteBar, ay_note_bar, GTK_TYPE_WIDGET)

void ay_note_bar_set_text(AyNoteBar *self, const char *text) {
  ay_paragraph_set_text(self->words, text);
  gtk_widget_set_visible(GTK_WIDGET(self), text && *text);
}

void ay_note_bar_set_room(AyNoteBar *self, AyRoom room) {
  self->room = room;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static GtkSizeRequestMode ay_note_bar_get_request_mode(GtkWidget *widget) {
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* By itself a scrolled window asks for the height of the text as one long line. */
static void ay_note_bar_measure(GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                                int *natural, int *least_baseline, int *natural_baseline) {
  const AyNoteBar *self = AY_NOTE_BAR(widget);
  gtk_widget_measure(self->scroller, orientation, -1, least, natural, NULL, NULL);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;
  int height = 0;
  gtk_widget_measure(self->words, orientation, for_size, NULL, &height, NULL, NULL);
  if (self->room != AY_ROOM_LOW)
    height = MIN(height, (int)(MOST_HEIGHT * ay_style_text_scale(widget)));
  *natural = MAX(*least, height);
}

static void ay_note_bar_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  gtk_widget_allocate(AY_NOTE_BAR(widget)->scroller, width, height, -1, NULL);
}

static void ay_note_bar_dispose(GObject *object) {
  g_clear_pointer(&AY_NOTE_BAR(object)->scroller, gtk_widget_unparent);
  G_OBJECT_CLASS(ay_note_bar_parent_class)->dispose(object);
}

static void ay_note_bar_class_init(AyNoteBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_note_bar_dispose;
  widget_class->get_request_mode = ay_note_bar_get_request_mode;
  widget_class->measure = ay_note_bar_measure;
  widget_class->size_allocate = ay_note_bar_size_allocate;
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void ay_note_bar_init(AyNoteBar *self) {
  self->words = ay_paragraph_new(NULL, "words");
  self->scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "overlay-scrolling", FALSE, "child", self->words, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->scroller), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                 _("Note on this position"), -1);
  gtk_widget_set_parent(self->scroller, GTK_WIDGET(self));
  gtk_widget_add_css_class(GTK_WIDGET(self), "note");
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
