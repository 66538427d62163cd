#include "app/widgets/setup.h"

#include "app/dialogs/dialogs.h"
#include "app/kit.h"
#include "app/widgets/param-row.h"
#include "core/link.h"

struct _AySetup {
  GtkBox parent_instance;
  AyView *view;
  GtkWidget *players_group, *rows_group, *more, *experiments;
  GtkListBox *players, *rows, *folded;
  AdwComboRow *examples;
  const char *side_names[2];
  gboolean in_lesson;
  AyRecord *example; /* as the last example opened it */
};

G_DEFINE_FINAL_TYPE(AySetup, ay_setup, GTK_TYPE_BOX)

static void add_rows(AySetup *self, GtkListBox *list, AyParamPlace place) {
  const AyPosition *position = ay_view_position(self->view);
  AySide side = AY_SIDE_FIRST;
  for (const AyParamSpec *spec = position->puzzle->params; spec->key; spec++) {
    if (spec->place != place)
      continue;
    const char *title =
        place == AY_PLACE_PLAYERS ? self->side_names[side] = ay_position_side(position, side).name : NULL;
    ay_param_rows_add(list, spec, title, ay_param_apply_to_session, ay_view_session(self->view));
    side = AY_SIDE_SECOND;
  }
}

static void update(AySetup *self) {
  const AyRecord *document = ay_session_document(ay_view_session(self->view));
  const gboolean has_players = document->puzzle->game && !self->in_lesson;
  if (has_players &&
      ay_position_side(ay_record_position(document), AY_SIDE_FIRST).name != self->side_names[AY_SIDE_FIRST]) {
    ay_empty(self->players);
    add_rows(self, self->players, AY_PLACE_PLAYERS);
  }
  gtk_widget_set_visible(self->players_group, ay_param_rows_update(self->players, document->params));
  gtk_widget_set_visible(self->rows_group, ay_param_rows_update(self->rows, document->params));
  gtk_widget_set_visible(self->more, ay_param_rows_update(self->folded, document->params));
  if (self->example && (self->example->tree != document->tree ||
                        ay_params_differ(self->example->params, document->params, AY_CHANGE_RESTARTS))) {
    g_clear_pointer(&self->example, ay_record_free);
    adw_combo_row_set_selected(self->examples, 0);
  }
}

static void example_cb(AySetup *self) {
  const AyPuzzle *puzzle = ay_view_position(self->view)->puzzle;
  const guint index = adw_combo_row_get_selected(self->examples);
  if (index == 0 || index == GTK_INVALID_LIST_POSITION)
    return;
  g_autoptr(AyPosition) position = ay_position_from_query(puzzle, puzzle->examples[index - 1].query, NULL);
  g_clear_pointer(&self->example, ay_record_free);
  self->example = ay_record_new(position);
  ay_session_open(ay_view_session(self->view), ay_record_copy(self->example), FALSE);
}

static void add_examples(AySetup *self, const AyPuzzle *puzzle) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_ptr_array_add(names, _("Choose one…"));
  for (const AyExample *example = puzzle->examples; example->name; example++)
    g_ptr_array_add(names, _(example->name));
  g_ptr_array_add(names, NULL);
  self->examples = ay_combo_row_new(_("Example"), (const char *const *)names->pdata);
  ay_listen(self->examples, "notify::selected", example_cb, self);
  gtk_list_box_append(self->rows, GTK_WIDGET(self->examples));
}

static void experiment_cb(GtkWidget *button, AySetup *self) {
  ay_show_experiment(GTK_WINDOW(gtk_widget_get_root(button)), ay_view_position(self->view),
                     g_object_get_data(G_OBJECT(button), "experiment"));
}

static void build(AySetup *self) {
  const AyPuzzle *puzzle = ay_view_position(self->view)->puzzle;
  if (!self->in_lesson)
    add_examples(self, puzzle);
  add_rows(self, self->rows, AY_PLACE_PANEL);
  if (ay_view_scene(self->view)->edit_label) {
    GtkWidget *toggle = NULL;
    gtk_list_box_append(self->rows, ay_switch_row_new(_(ay_view_scene(self->view)->edit_label), &toggle));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(toggle), "view.edit");
  }
  add_rows(self, self->folded, AY_PLACE_FOLDED);
  for (const AyExperiment *experiment = puzzle->experiments; experiment && experiment->id; experiment++) {
    GtkWidget *button = ay_button_new(_(experiment->label));
    g_object_set_data(G_OBJECT(button), "experiment", (gpointer)experiment);
    g_signal_connect(button, "clicked", G_CALLBACK(experiment_cb), self);
    gtk_box_append(GTK_BOX(self->experiments), button);
  }
  update(self);
}

void ay_setup_set_view(AySetup *self, AyView *view, gboolean in_lesson) {
  if (view == self->view)
    return;
  g_clear_pointer(&self->example, ay_record_free);
  gpointer const lists[] = {self->players, self->rows, self->folded, self->experiments};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    ay_empty(lists[i]);
  ay_follow(&self->view, view, G_CALLBACK(update), self);
  self->in_lesson = in_lesson;
  self->side_names[AY_SIDE_FIRST] = NULL;
  if (view)
    build(self);
}

static void ay_setup_dispose(GObject *object) {
  ay_setup_set_view(AY_SETUP(object), NULL, FALSE);
  gtk_widget_dispose_template(GTK_WIDGET(object), AY_TYPE_SETUP);
  G_OBJECT_CLASS(ay_setup_parent_class)->dispose(object);
}

static void ay_setup_class_init(AySetupClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_setup_dispose;
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/ui/setup.ui");
  AY_BIND(klass, AySetup, players_group);
  AY_BIND(klass, AySetup, rows_group);
  AY_BIND(klass, AySetup, more);
  AY_BIND(klass, AySetup, experiments);
  AY_BIND(klass, AySetup, players);
  AY_BIND(klass, AySetup, rows);
  AY_BIND(klass, AySetup, folded);
}

static void ay_setup_init(AySetup *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
