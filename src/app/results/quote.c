#include "app/results/quote.h"

#include "app/compat/announce.h"
#include "app/projector.h"
#include "app/style.h"
#include "app/widgets/paragraph.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE(AyQuote, ay_quote, AY, QUOTE, AdwApplicationWindow)

struct _AyQuote {
  AdwApplicationWindow parent_instance;
  AyProjector *projector;
  GtkWidget *question, *sentence, *close;
};

G_DEFINE_FINAL_TYPE(AyQuote, ay_quote, ADW_TYPE_APPLICATION_WINDOW)

void ay_show_quote(GtkWindow *parent, GSettings *settings, const char *question, const char *sentence) {
  AyQuote *self = g_object_new(ay_quote_get_type(), "accessible-role", GTK_ACCESSIBLE_ROLE_WINDOW,
                               "application", g_application_get_default(), "transient-for", parent, NULL);
  g_autoptr(GMenu) screens = g_menu_new();
  g_autofree char *quoted = g_strdup_printf(_("“%s”"), sentence);
  ay_paragraph_set_text(self->question, question);
  ay_paragraph_set_text(self->sentence, quoted);
  self->projector = ay_projector_new(GTK_APPLICATION_WINDOW(self), parent, settings, screens);
  int width = 0, height = 0;
  gtk_window_get_default_size(GTK_WINDOW(self), &width, &height);
  ay_style_fit_presenter(width, height);
  gtk_widget_grab_focus(self->close);
  gtk_window_present(GTK_WINDOW(self));
  ay_announce(self->sentence, quoted);
}

static void ay_quote_unmap(GtkWidget *widget) {
  g_clear_object(&AY_QUOTE(widget)->projector);
  GTK_WIDGET_CLASS(ay_quote_parent_class)->unmap(widget);
}

static void ay_quote_class_init(AyQuoteClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  widget_class->unmap = ay_quote_unmap;
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/results/quote.ui");
  gtk_widget_class_bind_template_child(widget_class, AyQuote, question);
  gtk_widget_class_bind_template_child(widget_class, AyQuote, sentence);
  gtk_widget_class_bind_template_child(widget_class, AyQuote, close);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void ay_quote_init(AyQuote *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  ay_announce_window(GTK_WINDOW(self));
}
