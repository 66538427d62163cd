/* The keyboard shortcuts: one table makes them work and lists them. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *label;  /* NULL ends the table */
  const char *keys;   /* alternatives, separated by bars; NULL for a heading */
  const char *action; /* NULL if a widget handles the keys itself */
  const char *target; /* the action's parameter, or NULL */
} AyShortcut;

extern const AyShortcut ay_shortcuts[];

/* They come after the focused widget's own keys, so that a text field keeps its undo and paste. */
void ay_shortcuts_install(GtkWidget *window);
char *ay_shortcut_keys_label(const AyShortcut *shortcut);
/* If the key is a clicker's, does Next or Back and returns TRUE. */
gboolean ay_shortcuts_click(gpointer actions, guint key, GdkModifierType modifiers);
