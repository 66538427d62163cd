#include "app/editor/goal-form.h"

#include "app/compat/announce.h"
#include "app/compat/wrap-box.h"
#include "app/menus.h"
#include "app/style.h"
#include "app/widgets/field.h"
#include "app/widgets/rows.h"
#include "session/properties.h"
#include "teach/goal.h"

struct _AyGoalForm {
  GtkBox parent_instance;
  AyLessonEditor *editor;
  GSignalGroup *editor_signals;
  AyGoal *goal;
  char *basis; /* all of the step that `goal` depends on, as it was last read or written */
  GtkWidget *parts;
  GtkMenuButton *add;
};

G_DEFINE_FINAL_TYPE(AyGoalForm, ay_goal_form, GTK_TYPE_BOX)

static char *basis_of(const AyLessonStep *step) {
  return step->ask == AY_ASK_SETUP ? g_strjoin("\n", step->goal, step->link, step->solution, NULL) : NULL;
}

/* The rows are kept, since one of them has the keyboard. */
static void commit(AyGoalForm *self, AyGesture gesture) {
  AyLessonStep *step = ay_lesson_editor_get_step(self->editor);
  g_free(step->goal);
  step->goal = ay_goal_format(self->goal);
  g_free(self->basis);
  self->basis = basis_of(step);
  ay_lesson_editor_commit(self->editor, gesture);
}

G_DECLARE_FINAL_TYPE(AyGoalRow, ay_goal_row, AY, GOAL_ROW, GtkBox)

struct _AyGoalRow {
  GtkBox parent_instance;
  AyGoalForm *form; /* NULL while it is being filled in */
  guint part;
  AdwComboRow *subject, *relation;
  GtkWidget *remove, *relation_list, *details;
  AyField *value;
};

G_DEFINE_FINAL_TYPE(AyGoalRow, ay_goal_row, GTK_TYPE_BOX)

static void fill_row(AyGoalRow *row, AyGoalForm *form) {
  const AyGoalPart *part = ay_goal_get_part(form->goal, row->part);
  const AyGoalSubject *subject = ay_goal_get_subject(form->goal, part->subject);
  g_autofree char *value = ay_goal_show_value(form->goal, row->part);
  /* Translators: %s is a unit, such as "m". */
  g_autofree char *title =
      subject->unit ? g_strdup_printf(_("Value, in %s"), subject->unit) : g_strdup(_("Value"));
  row->form = NULL;
  adw_combo_row_set_selected(row->subject, part->subject);
  adw_combo_row_set_selected(row->relation, part->relation);
  g_object_set(row->value, "title", title, NULL);
  ay_field_set_text(row->value, value);
  ay_style_set_class(row->value, "error", FALSE);
  gtk_widget_set_visible(row->details, subject->kind != AY_GOAL_STATEMENT);
  gtk_widget_set_visible(row->relation_list, subject->kind == AY_GOAL_NUMBER);
  row->form = form;
}

static void subject_cb(AyGoalRow *row) {
  if (!row->form)
    return;
  ay_goal_set_subject(row->form->goal, row->part, adw_combo_row_get_selected(row->subject));
  fill_row(row, row->form);
  commit(row->form, AY_NO_GESTURE);
}

static void relation_cb(AyGoalRow *row) {
  if (!row->form)
    return;
  ay_goal_set_relation(row->form->goal, row->part, adw_combo_row_get_selected(row->relation));
  commit(row->form, AY_NO_GESTURE);
}

/* What cannot be read yet, such as a lone minus, is marked and changes nothing. */
static void value_cb(AyGoalRow *row) {
  g_autofree char *typed = ay_field_dup_text(row->value);
  g_autoptr(GError) error = NULL;
  const gboolean is_read = ay_goal_set_value(row->form->goal, row->part, typed ? typed : "", &error);
  ay_style_set_class(row->value, "error", !is_read);
  if (is_read)
    commit(row->form, ay_field_get_gesture(row->value));
  else if (typed)
    ay_announce(GTK_WIDGET(row), error->message);
}

static void ay_goal_row_dispose(GObject *object) {
  AY_GOAL_ROW(object)->form = NULL;
  G_OBJECT_CLASS(ay_goal_row_parent_class)->dispose(object);
}

static void ay_goal_row_class_init(AyGoalRowClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_goal_row_dispose;
  g_type_ensure(AY_TYPE_CHOICE_ROW);
  g_type_ensure(AY_TYPE_FIELD);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/editor/goal-row.ui");
  gtk_widget_class_bind_template_child(widget_class, AyGoalRow, subject);
  gtk_widget_class_bind_template_child(widget_class, AyGoalRow, relation);
  gtk_widget_class_bind_template_child(widget_class, AyGoalRow, remove);
  gtk_widget_class_bind_template_child(widget_class, AyGoalRow, relation_list);
  gtk_widget_class_bind_template_child(widget_class, AyGoalRow, details);
  gtk_widget_class_bind_template_child(widget_class, AyGoalRow, value);
  gtk_widget_class_bind_template_callback(widget_class, subject_cb);
  gtk_widget_class_bind_template_callback(widget_class, relation_cb);
  gtk_widget_class_bind_template_callback(widget_class, value_cb);
}

static void ay_goal_row_init(AyGoalRow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GtkStringList) relations = gtk_string_list_new(NULL);
  for (AyGoalRelation relation = 0; relation < AY_GOAL_RELATION_COUNT; relation++)
    gtk_string_list_append(relations, ay_goal_relation_words(relation));
  adw_combo_row_set_model(self->relation, G_LIST_MODEL(relations));
}

static void list_parts(AyGoalForm *self) {
  const guint count = ay_goal_count_parts(self->goal);
  g_autoptr(GtkStringList) subjects = gtk_string_list_new(NULL);
  for (guint i = 0; i < ay_goal_count_subjects(self->goal); i++)
    gtk_string_list_append(subjects, ay_goal_get_subject(self->goal, i)->words);
  ay_remove_children(self->parts);
  for (guint i = 0; i < count; i++) {
    AyGoalRow *row = g_object_new(ay_goal_row_get_type(), NULL);
    row->part = i;
    g_object_set(row->subject, "title", i == 0 ? _("Goal") : _("And also"), "model", subjects, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(row->remove), "u", i);
    gtk_actionable_set_action_name(GTK_ACTIONABLE(row->remove), "goal.remove");
    gtk_widget_set_visible(row->remove, count > 1);
    fill_row(row, self);
    gtk_box_append(GTK_BOX(self->parts), GTK_WIDGET(row));
  }
}

static void list_additions(GtkMenuButton *button, gpointer data) {
  const AyGoalForm *self = data;
  g_autoptr(GMenu) menu = g_menu_new();
  for (guint i = 0; i < ay_goal_count_subjects(self->goal); i++)
    ay_menu_add_plain(menu, ay_goal_get_subject(self->goal, i)->words, "goal.add", g_variant_new_uint32(i));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void add_cb(GtkWidget *widget, const char *action, GVariant *subject) {
  AyGoalForm *self = AY_GOAL_FORM(widget);
  ay_goal_add_part(self->goal, g_variant_get_uint32(subject));
  list_parts(self);
  commit(self, AY_NO_GESTURE);
  const AyGoalRow *row = AY_GOAL_ROW(gtk_widget_get_last_child(self->parts));
  gtk_widget_grab_focus(gtk_widget_get_visible(row->details) ? GTK_WIDGET(row->value)
                                                             : GTK_WIDGET(row->subject));
}

static void remove_cb(GtkWidget *widget, const char *action, GVariant *part) {
  AyGoalForm *self = AY_GOAL_FORM(widget);
  ay_goal_remove_part(self->goal, g_variant_get_uint32(part));
  gtk_widget_grab_focus(GTK_WIDGET(self->add));
  list_parts(self);
  commit(self, AY_NO_GESTURE);
}

static void update(AyGoalForm *self) {
  const AyLessonStep *step = ay_lesson_editor_get_step(self->editor);
  g_autofree char *basis = basis_of(step);
  gtk_widget_set_visible(GTK_WIDGET(self), basis != NULL);
  if (!ay_text_set(&self->basis, basis) || !basis)
    return;
  /* After Undo the keyboard may be in a row that is about to go. */
  if (gtk_widget_get_focus_child(self->parts))
    gtk_widget_grab_focus(GTK_WIDGET(self->add));
  g_clear_pointer(&self->goal, ay_goal_free);
  self->goal = ay_goal_new(step);
  list_parts(self);
}

void ay_goal_form_set_editor(AyGoalForm *self, AyLessonEditor *editor) {
  g_signal_group_set_target(self->editor_signals, editor);
  g_set_object(&self->editor, editor);
  if (editor)
    update(self);
}

static void ay_goal_form_dispose(GObject *object) {
  g_clear_object(&AY_GOAL_FORM(object)->editor_signals);
  g_clear_object(&AY_GOAL_FORM(object)->editor);
  G_OBJECT_CLASS(ay_goal_form_parent_class)->dispose(object);
}

static void ay_goal_form_finalize(GObject *object) {
  g_clear_pointer(&AY_GOAL_FORM(object)->goal, ay_goal_free);
  g_free(AY_GOAL_FORM(object)->basis);
  G_OBJECT_CLASS(ay_goal_form_parent_class)->finalize(object);
}

static void ay_goal_form_class_init(AyGoalFormClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_goal_form_dispose;
  G_OBJECT_CLASS(klass)->finalize = ay_goal_form_finalize;
  gtk_widget_class_install_action(widget_class, "goal.add", "u", add_cb);
  gtk_widget_class_install_action(widget_class, "goal.remove", "u", remove_cb);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/editor/goal-form.ui");
  gtk_widget_class_bind_template_child(widget_class, AyGoalForm, parts);
  gtk_widget_class_bind_template_child(widget_class, AyGoalForm, add);
}

static void ay_goal_form_init(AyGoalForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(self->add, list_additions, self, NULL);
  self->editor_signals = ay_watch_new(AY_TYPE_LESSON_EDITOR, "changed", G_CALLBACK(update), self);
}
