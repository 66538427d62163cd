#include "app/setup/setup.h"

#include "app/compat/wrap-box.h"
#include "app/dialogs/dialogs.h"
#include "app/setup/param-row.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/rows.h"
#include "app/widgets/text-button.h"

struct _AySetup {
  GtkBox parent_instance;
  AyFollower view;
  GtkWidget *players_group, *rows_group, *more, *experiments;
  GtkListBox *players, *rows, *folded;
  AdwComboRow *examples;
  const char *side_names[2];
  gboolean in_lesson;
  AyRecord *example; /* as the last example opened it */
};

G_DEFINE_FINAL_TYPE(AySetup, ay_setup, GTK_TYPE_BOX)

static void add_rows(AySetup *self, GtkListBox *list, AyParamPlace place) {
  const AyPosition *position = ay_view_get_position(self->view.machine);
  AySide side = AY_SIDE_FIRST;
  for (const AyParamSpec *spec = position->puzzle->params; spec->key; spec++) {
    if (spec->place != place)
      continue;
    const char *title =
        place == AY_PLACE_PLAYERS ? self->side_names[side] = ay_position_side(position, side).name : NULL;
    ay_param_rows_add(list, spec, title, ay_param_apply_to_match, ay_view_get_match(self->view.machine));
    side = AY_SIDE_SECOND;
  }
}

static void offer_experiments(AySetup *self, const AyParams *params) {
  for (GtkWidget *button = gtk_widget_get_first_child(self->experiments); button;
       button = gtk_widget_get_next_sibling(button)) {
    const AyExperiment *experiment = g_object_get_data(G_OBJECT(button), "experiment");
    gtk_widget_set_visible(button, !experiment->applies || experiment->applies(params));
  }
}

static void update(gpointer data) {
  AySetup *self = data;
  const AyRecord *record = ay_match_get_record(ay_view_get_match(self->view.machine));
  const gboolean has_players = record->puzzle->game && !self->in_lesson;
  if (has_players &&
      ay_position_side(ay_record_position(record), AY_SIDE_FIRST).name != self->side_names[AY_SIDE_FIRST]) {
    ay_remove_children(self->players);
    add_rows(self, self->players, AY_PLACE_PLAYERS);
  }
  gtk_widget_set_visible(self->players_group, ay_param_rows_update(self->players, record->params));
  gtk_widget_set_visible(self->rows_group, ay_param_rows_update(self->rows, record->params));
  gtk_widget_set_visible(self->more, ay_param_rows_update(self->folded, record->params));
  offer_experiments(self, record->params);
  if (self->example && (self->example->tree != record->tree ||
                        ay_params_differ(self->example->params, record->params, AY_CHANGE_RESTARTS))) {
    g_clear_pointer(&self->example, ay_record_free);
    adw_combo_row_set_selected(self->examples, 0);
  }
}

static void example_cb(AySetup *self) {
  const AyPuzzle *puzzle = ay_view_get_position(self->view.machine)->puzzle;
  const guint index = adw_combo_row_get_selected(self->examples);
  if (index == 0 || index == GTK_INVALID_LIST_POSITION)
    return;
  AyMatch *match = ay_view_get_match(self->view.machine);
  g_clear_pointer(&self->example, ay_record_free);
  ay_match_open_example(match, puzzle->examples[index - 1].query, _(puzzle->examples[index - 1].name));
  self->example = ay_record_copy(ay_match_get_record(match));
}

static void add_examples(AySetup *self, const AyPuzzle *puzzle) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  g_ptr_array_add(names, _("Choose one…"));
  for (const AyExample *example = puzzle->examples; example->name; example++)
    g_ptr_array_add(names, _(example->name));
  g_ptr_array_add(names, NULL);
  self->examples = ay_choice_row_new(_("Example"), (const char *const *)names->pdata);
  g_signal_connect_object(self->examples, "notify::selected", G_CALLBACK(example_cb), self,
                          G_CONNECT_SWAPPED);
  gtk_list_box_append(self->rows, GTK_WIDGET(self->examples));
}

static void experiment_cb(GtkWidget *button, AySetup *self) {
  ay_show_experiment(GTK_WINDOW(gtk_widget_get_root(button)), ay_view_get_position(self->view.machine),
                     g_object_get_data(G_OBJECT(button), "experiment"));
}

static void build(AySetup *self) {
  const AyPuzzle *puzzle = ay_view_get_position(self->view.machine)->puzzle;
  if (!self->in_lesson)
    add_examples(self, puzzle);
  add_rows(self, self->rows, AY_PLACE_PANEL);
  const char *edit_label = ay_view_get_scene(self->view.machine)->edit_label;
  if (edit_label) {
    GtkWidget *row =
        g_object_new(AY_TYPE_SWITCH_ROW, "title", _(edit_label), "switch-action", "view.edit", NULL);
    gtk_list_box_append(self->rows, row);
  }
  add_rows(self, self->folded, AY_PLACE_FOLDED);
  for (const AyExperiment *experiment = puzzle->experiments; experiment && experiment->id; experiment++) {
    if (experiment->status)
      continue; /* maintenance is in Preferences */
    GtkWidget *button = ay_text_button_new(_(experiment->label));
    g_object_set_data(G_OBJECT(button), "experiment", (gpointer)experiment);
    g_signal_connect(button, "clicked", G_CALLBACK(experiment_cb), self);
    gtk_box_append(GTK_BOX(self->experiments), button);
  }
  update(self);
}

void ay_setup_set_view(AySetup *self, AyView *view, gboolean in_lesson) {
  if (view == self->view.machine)
    return;
  g_clear_pointer(&self->example, ay_record_free);
  gpointer const lists[] = {self->players, self->rows, self->folded, self->experiments};
  for (gsize i = 0; i < G_N_ELEMENTS(lists); i++)
    ay_remove_children(lists[i]);
  ay_follow(&self->view, view, AY_VIEW_SETTLED, update, self);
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
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/setup.ui");
  gtk_widget_class_bind_template_child(widget_class, AySetup, players_group);
  gtk_widget_class_bind_template_child(widget_class, AySetup, rows_group);
  gtk_widget_class_bind_template_child(widget_class, AySetup, more);
  gtk_widget_class_bind_template_child(widget_class, AySetup, experiments);
  gtk_widget_class_bind_template_child(widget_class, AySetup, players);
  gtk_widget_class_bind_template_child(widget_class, AySetup, rows);
  gtk_widget_class_bind_template_child(widget_class, AySetup, folded);
}

static void ay_setup_init(AySetup *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
