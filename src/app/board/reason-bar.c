#include "app/board/reason-bar.h"

#include "app/compat/announce.h"
#include "app/widgets/paragraph.h"

struct _AyReasonBar {
  GtkBox parent_instance;
  GtkWidget *sentence, *stepper;
  GtkButton *play;
  GtkLabel *counter;
};

G_DEFINE_FINAL_TYPE(AyReasonBar, ay_reason_bar, GTK_TYPE_BOX)

/* The stepper lies at the edge of the bar that stays where it is when the sentence grows. */
void ay_reason_bar_set_room(AyReasonBar *self, AyRoom room) {
  const gboolean is_beside = room == AY_ROOM_AMPLE;
  g_object_set(self, "orientation", is_beside ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, NULL);
  g_object_set(self->stepper, "orientation",
               is_beside ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  gtk_box_reorder_child_after(GTK_BOX(self), self->stepper, room == AY_ROOM_LOW ? NULL : self->sentence);
}

gboolean ay_reason_bar_show(AyReasonBar *self, const AyArgument *argument) {
  const AyReasonStep *step = ay_argument_get_step(argument);
  const gboolean is_news = step && !g_str_equal(step->text, ay_paragraph_get_text(self->sentence));
  g_autofree char *counter =
      g_strdup_printf("%u/%u", ay_argument_get_index(argument) + 1, ay_argument_count_steps(argument));
  const char *label = ay_argument_is_playing(argument) ? _("Pause") : C_("the steps of a reason", "Play");
  ay_paragraph_set_text(self->sentence, step ? step->text : NULL);
  gtk_label_set_text(self->counter, counter);
  if (g_strcmp0(label, gtk_button_get_label(self->play)) != 0)
    gtk_button_set_label(self->play, label);
  if (is_news && gtk_widget_get_root(GTK_WIDGET(self)))
    ay_announce(GTK_WIDGET(self), step->text);
  return is_news;
}

static void ay_reason_bar_class_init(AyReasonBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/reason-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, AyReasonBar, sentence);
  gtk_widget_class_bind_template_child(widget_class, AyReasonBar, stepper);
  gtk_widget_class_bind_template_child(widget_class, AyReasonBar, play);
  gtk_widget_class_bind_template_child(widget_class, AyReasonBar, counter);
}

static void ay_reason_bar_init(AyReasonBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
