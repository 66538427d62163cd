#include "app/shortcuts.h"

#include <glib/gi18n.h>

const AyShortcut ay_shortcuts[] = {
    {N_("On the board")},
    {N_("Move on the board, or nudge"), "Left|Right|Up|Down"},
    {N_("Play or choose"), "Return|space"},
    {N_("Undo"), "<Control>z", "view.undo"},
    {N_("Redo"), "<Shift><Control>z|<Control>y", "view.redo"},
    {N_("Restart"), "<Control>r", "view.restart"},
    {N_("Hint"), "<Control>h", "view.hint"},
    {N_("Play or pause the computer"), "<Control>space", "view.play"},
    {N_("Earlier move"), "<Alt>Left", "view.earlier"},
    {N_("Later move"), "<Alt>Right", "view.later"},
    {N_("Go to the start"), "<Alt>Home", "view.start"},
    {N_("Make This the Main Line"), "<Control>m", "view.make-main-line"},
    {N_("Delete from Here"), "<Control>Delete", "view.delete-from-here"},
    {N_("Answers"), "<Control>1", "view.answers"},
    {N_("Why it works"), "<Control>2", "view.why"},
    {N_("Next step of the reason"), "F7", "view.next-reason"},
    {N_("Previous step of the reason"), "<Shift>F7", "view.previous-reason"},
    {N_("What if you could pass?"), "<Control>3", "view.pass"},
    {N_("Draw marks"), "<Control>d", "view.draw"},
    {N_("Lessons and presenting")},
    {N_("Explore"), "<Alt>1", "win.mode", "explore"},
    {N_("Lesson"), "<Alt>2", "win.mode", "lesson"},
    {N_("Practice"), "<Alt>3", "win.mode", "practice"},
    {N_("Add to Lesson"), "<Shift><Control>l", "win.add-to-lesson"},
    {N_("Present"), "F5", "win.present"},
    {N_("Reveal, or go on"), "Page_Down"},
    {N_("Go back"), "Page_Up"},
    {N_("Blank the screen while presenting"), "b|period"},
    {N_("Larger or smaller text while presenting"), "<Control>plus|<Control>minus"},
    {N_("Stop presenting"), "Escape"},
    {N_("Files")},
    {N_("New document"), "<Control>n|<Control>t", "win.new"},
    {N_("Documents"), "<Control>k", "win.documents"},
    {N_("Close the document"), "<Shift><Control>w", "win.close"},
    {N_("Open"), "<Control>o", "win.open"},
    {N_("Save"), "<Control>s", "win.save"},
    {N_("Save as"), "<Shift><Control>s", "win.save-as"},
    {N_("Next Chapter"), "<Alt>Page_Down", "win.next-chapter"},
    {N_("Previous Chapter"), "<Alt>Page_Up", "win.previous-chapter"},
    {N_("Title and note"), "F2", "win.notes"},
    {N_("Copy the link"), "<Control>l|<Control>c", "win.copy-link"},
    {N_("Copy the image"), "<Shift><Control>c", "win.copy-image"},
    {N_("Paste a link, a position or a game"), "<Control>v", "win.paste"},
    {N_("Export a picture"), "<Control>e", "win.export"},
    {N_("Print"), "<Control>p", "win.print"},
    {N_("General")},
    {N_("Home"), "<Alt>0", "win.home"},
    {N_("Next puzzle"), "<Control>Page_Down|<Alt>Down", "win.turn", "next"},
    {N_("Previous puzzle"), "<Control>Page_Up|<Alt>Up", "win.turn", "previous"},
    {N_("Read the position aloud"), "F8", "win.read"},
    {N_("Go to the board"), "F6", "win.focus-board"},
    {N_("Show the puzzles in a narrow window"), "F9", "win.sidebar"},
    {N_("Show the panel in a narrow window"), "<Shift>F9", "win.panel"},
    {N_("Main menu"), "F10"},
    {N_("Preferences"), "<Control>comma", "win.preferences"},
    {N_("Help"), "F1", "win.help"},
    {N_("Keyboard shortcuts"), "<Control>question", "win.shortcuts"},
    {N_("Close the window"), "<Control>w", "window.close"},
    {N_("Quit"), "<Control>q", "app.quit"},
    {NULL},
};

void ay_shortcuts_install(GtkWidget *window) {
  GtkEventController *usual = gtk_shortcut_controller_new(), *first = gtk_shortcut_controller_new();
  /* Lists and scrolled panels would take Ctrl with a page key for themselves. */
  gtk_event_controller_set_propagation_phase(first, GTK_PHASE_CAPTURE);
  for (const AyShortcut *entry = ay_shortcuts; entry->label; entry++) {
    g_auto(GStrv) keys = g_strsplit(entry->action ? entry->keys : "", "|", -1);
    /* Menus show the one that is added last. */
    for (guint i = g_strv_length(keys); i-- > 0;) {
      GtkShortcut *shortcut =
          gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys[i]), gtk_named_action_new(entry->action));
      gtk_shortcut_set_arguments(shortcut, entry->target ? g_variant_new_string(entry->target) : NULL);
      gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(strstr(keys[i], "Page_") ? first : usual),
                                           shortcut);
    }
  }
  gtk_widget_add_controller(window, usual);
  gtk_widget_add_controller(window, first);
}

char *ay_shortcut_keys_label(const AyShortcut *shortcut) {
  g_auto(GStrv) keys = g_strsplit(shortcut->keys, "|", -1);
  for (gsize i = 0; keys[i]; i++) {
    guint key = 0;
    GdkModifierType modifiers = 0;
    gtk_accelerator_parse(keys[i], &key, &modifiers);
    g_free(keys[i]);
    keys[i] = gtk_accelerator_get_label(key, modifiers);
  }
  return g_strjoinv("  /  ", keys);
}

gboolean ay_shortcuts_click(gpointer actions, guint key, GdkModifierType modifiers) {
  if (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK) || (key != GDK_KEY_Page_Down && key != GDK_KEY_Page_Up))
    return FALSE;
  g_action_group_activate_action(actions, key == GDK_KEY_Page_Down ? "next" : "back", NULL);
  return TRUE;
}
