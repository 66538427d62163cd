/* Small things that many widgets do. All texts are plain, never markup. */
#pragma once

#include "app/model/runner.h"
#include "app/model/signal.h"

#include <adwaita.h>
#include <glib/gi18n.h>

/* Binds a template's child to the field of the same name. */
#define AY_BIND(klass, Type, field) gtk_widget_class_bind_template_child(GTK_WIDGET_CLASS(klass), Type, field)
#define AY_CALLBACK(klass, callback)                                                                         \
  gtk_widget_class_bind_template_callback(GTK_WIDGET_CLASS(klass), callback)

/* A wrapping label that starts at the left. `style` is a class, or NULL. */
GtkWidget *ay_paragraph_new(const char *text, const char *style);
/* Sets a label's text, and hides it if there is none. */
void ay_label_show(gpointer label, const char *text);
void ay_set_class(gpointer widget, const char *style, gboolean has);
void ay_set_name(gpointer widget, const char *name);
/* A button whose label wraps. */
GtkWidget *ay_button_new(const char *label);
/* Removes all children of a box or a list box. */
void ay_empty(gpointer container);
void ay_unparent_children(GtkWidget *widget);
/* Shows a toast in the overlay that holds the widget, or that a window names as its data "toasts".
 * `action` is that of its Undo button, or NULL. */
void ay_toast(gpointer widget, const char *text, const char *action);
GtkWidget *ay_switch_row_new(const char *title, GtkWidget **toggle);
/* Shows the items of a GtkStringList as wrapping labels. */
GtkListItemFactory *ay_text_factory_new(void);
/* A row that chooses among a list that ends with NULL; its choices are never cut short. */
AdwComboRow *ay_combo_row_new(const char *title, const char *const *choices);
/* Shows a run's progress on a bar and a label, or hides both if it is NULL. */
void ay_show_progress(gpointer bar, gpointer label, const AyRunProgress *progress);
/* Changes a button's label, and keeps the way that it wraps. */
void ay_button_relabel(gpointer button, const char *label);
