#include "app/dialogs/dialog.h"
#include "app/shortcuts.h"
#include "puzzles/registry.h"

enum {
  WIDTH = 640,
  HEIGHT = 720
};

typedef struct {
  GtkWidget *question, *rules, *controls, *origin;
} Help;

static const struct {
  const char *title, *text;
} topics[] = {
    {N_("Explore"),
     N_("Every page opens on a question, with the answer hidden. Play first! Then switch on Answers for the "
        "exact value of every move, or Why it works for the reason. Undo takes back anything, a restart too, "
        "and a move that you try instead keeps the old line beside it.")},
    {N_("Zugzwang"), N_("You are in zugzwang when you must move, and would do better if you could pass. The "
                        "switch “What if you could pass?” shows both values side by side.")},
    {N_("Learn"), N_("Lesson leads you to the idea step by step, and remembers where you stopped. Practice "
                     "sets endless positions in which only a few moves are right.")},
    {N_("Teach"), N_("Present fills the screen for a projector, from a lesson or from your own document. Its "
                     "menu opens a second window with the answers and teaching notes, for you alone. Share "
                     "makes worksheets with an answer key.")},
    {N_("Without a pointer"),
     N_("Tab leads to the board. Arrow keys move on it, or nudge what can be dragged, and Enter plays. Where "
        "a move can go anywhere, hold Shift for small steps.")},
};

static GtkWidget *add_topic(AyDialog *dialog, const char *title, const char *text) {
  GtkWidget *box = ay_dialog_add(dialog, gtk_box_new(GTK_ORIENTATION_VERTICAL, 2)),
            *body = ay_paragraph_new(text, NULL);
  gtk_box_append(GTK_BOX(box), ay_paragraph_new(title, "heading"));
  gtk_box_append(GTK_BOX(box), body);
  return body;
}

static void puzzle_cb(Help *self, GParamSpec *property, AdwComboRow *row) {
  const AyPuzzle *puzzle = ay_registry_get(adw_combo_row_get_selected(row))->puzzle;
  ay_label_show(self->question, _(puzzle->question));
  ay_label_show(self->rules, _(puzzle->rules));
  ay_label_show(self->controls, _(puzzle->controls));
  ay_label_show(self->origin, _(puzzle->origin));
}

void ay_show_help(GtkWindow *parent, const AyPuzzle *puzzle) {
  Help *self = g_new(Help, 1);
  AyDialog *dialog = ay_dialog_new(parent, _("Help"), WIDTH, HEIGHT, self, g_free);
  g_autofree const char **titles = g_new0(const char *, ay_registry_count() + 1);
  for (guint i = 0; i < ay_registry_count(); i++)
    titles[i] = _(ay_registry_get(i)->puzzle->title);
  AdwComboRow *row = ay_combo_row_new(_("Puzzle"), titles);
  gtk_list_box_append(ay_dialog_add_list(dialog), GTK_WIDGET(row));
  self->question = ay_dialog_add(dialog, ay_paragraph_new("", "title-3"));
  self->rules = add_topic(dialog, _("Rules"), "");
  self->controls = add_topic(dialog, _("Controls"), "");
  self->origin = add_topic(dialog, _("Where it comes from"), "");
  ay_dialog_add(dialog, ay_paragraph_new(_("On every page"), "title-3"));
  for (gsize i = 0; i < G_N_ELEMENTS(topics); i++)
    add_topic(dialog, _(topics[i].title), _(topics[i].text));
  adw_combo_row_set_selected(row, ay_registry_index(puzzle));
  puzzle_cb(self, NULL, row);
  g_signal_connect_swapped(row, "notify::selected", G_CALLBACK(puzzle_cb), self);
  gtk_window_present(GTK_WINDOW(dialog));
}

void ay_show_shortcuts(GtkWindow *parent) {
  AyDialog *dialog = ay_dialog_new(parent, _("Keyboard Shortcuts"), WIDTH, HEIGHT, NULL, NULL);
  GtkListBox *list = NULL;
  for (const AyShortcut *shortcut = ay_shortcuts; shortcut->label; shortcut++) {
    if (!shortcut->keys) {
      ay_dialog_add(dialog, ay_paragraph_new(_(shortcut->label), "heading"));
      list = ay_dialog_add_list(dialog);
      continue;
    }
    g_autofree char *keys = ay_shortcut_keys_label(shortcut);
    GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL),
              *label = ay_paragraph_new(keys, "figure");
    adw_preferences_row_set_title(ADW_PREFERENCES_ROW(row), _(shortcut->label));
    g_object_set(label, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
    adw_action_row_add_suffix(ADW_ACTION_ROW(row), label);
    gtk_list_box_append(list, row);
  }
  gtk_window_present(GTK_WINDOW(dialog));
}
