#include "app/lesson/inks.h"

#include "draw/marks.h"

struct _AyInks {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE(AyInks, ay_inks, GTK_TYPE_BOX)

static void ay_inks_class_init(AyInksClass *klass) {
}

static void ay_inks_init(AyInks *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "inks");
  for (AyInk ink = AY_INK_PLAIN; ink < AY_INK_COUNT; ink++) {
    GtkWidget *blot = g_object_new(GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                   "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *button =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", blot, "tooltip-text", ay_ink_name(ink), NULL);
    gtk_widget_add_css_class(blot, ay_ink_id(ink));
    gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL, ay_ink_name(ink),
                                   -1);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", ay_ink_id(ink));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "view.ink");
    gtk_box_append(GTK_BOX(self), button);
  }
}
