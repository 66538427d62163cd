#include "app/widgets/lesson-card.h"

#include "app/compat/announce.h"
#include "app/compat/compat.h"
#include "app/compat/wrap-box.h"
#include "app/menus.h"
#include "app/style.h"
#include "app/toast.h"
#include "app/widgets/move-votes.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/spoken.h"
#include "app/widgets/text-button.h"
#include "app/widgets/votes.h"
#include "session/properties.h"
#include "teach/prepare.h"

struct _AyLessonCard {
  GtkBox parent_instance;
  AyLessonPlayer *player;
  gboolean for_class;
  GSignalGroup *player_signals;
  GtkWidget *heading, *trail, *grades, *text, *answers, *number_row, *number, *unit, *feedback, *reveal,
      *buttons, *next, *again, *steps;
  const AyLessonStep *built_for;
  AyStepPhase built_in;
};

G_DEFINE_FINAL_TYPE(AyLessonCard, ay_lesson_card, GTK_TYPE_BOX)

static void choice_cb(GtkWidget *button, AyLessonCard *self) {
  ay_lesson_player_guess(self->player, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "number")));
}

static void guess_cb(AyLessonCard *self) {
  const char *unit = ay_lesson_player_get_step(self->player)->unit;
  g_autofree char *text = ay_text_clean(gtk_editable_get_text(GTK_EDITABLE(self->number)));
  g_autoptr(GError) error = NULL;
  double guess = 0, below = 1;
  if (unit && g_str_has_suffix(text, unit))
    text[strlen(text) - strlen(unit)] = '\0';
  g_auto(GStrv) parts = g_strsplit(*text ? text : " ", "/", 2);
  if (ay_number_parse(parts[0], AY_NOTATION_LOCALE, &guess, &error) &&
      (!parts[1] || ay_number_parse(parts[1], AY_NOTATION_LOCALE, &below, &error)) &&
      (below != 0 || ay_refuse(&error, _("A fraction cannot have 0 below the line"))))
    ay_lesson_player_guess(self->player, guess / below);
  else
    ay_toast(self, error->message);
}

static void grade_cb(AyLessonCard *self) {
  if (self->player)
    g_object_set(self->player, "grade", gtk_drop_down_get_selected(GTK_DROP_DOWN(self->grades)), NULL);
}

static void list_steps(GtkMenuButton *button, gpointer data) {
  AyLessonPlayer *player = AY_LESSON_CARD(data)->player;
  g_autoptr(GMenu) menu = ay_menu_of_steps(player), editing = g_menu_new();
  g_menu_append(editing, ay_lesson_player_get_lesson(player)->is_built_in ? _("Edit a Copy") : _("Edit"),
                "win.edit-lesson");
  if (ay_lesson_needs_tables(ay_lesson_player_get_lesson(player)))
    g_menu_append(editing, _("Prepare the Lesson…"), "win.prepare-lesson");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(editing));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void build_answers(AyLessonCard *self, const AyLessonStep *step, gboolean asking) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (focus && !self->for_class &&
      (gtk_widget_is_ancestor(focus, self->answers) || gtk_widget_is_ancestor(focus, self->number_row)))
    gtk_widget_grab_focus(self->next);
  ay_remove_children(self->answers);
  g_autoptr(GPtrArray) moves = ay_lesson_player_list_moves(self->player);
  const gboolean is_lesson = ay_lesson_player_get_lesson(self->player) &&
                             ay_lesson_player_get_phase(self->player) != AY_PHASE_FINISHED;
  const gboolean votes = self->for_class && is_lesson;
  if (votes && moves->len > 0)
    gtk_box_append(GTK_BOX(self->answers), ay_move_votes_new(self->player));
  else if (votes && ay_lesson_step_is_guess(step))
    gtk_box_append(GTK_BOX(self->answers), ay_votes_new(self->player));
  for (int i = 0; asking && !votes && step->choices[i]; i++) {
    GtkWidget *button = ay_text_button_new(step->choices[i]);
    g_object_set_data(G_OBJECT(button), "number", GINT_TO_POINTER(i + 1));
    g_signal_connect(button, "clicked", G_CALLBACK(choice_cb), self);
    gtk_box_append(GTK_BOX(self->answers), button);
  }
  gtk_widget_set_visible(self->answers, gtk_widget_get_first_child(self->answers) != NULL);
  ay_refresh_layout(self->answers);
  gtk_widget_set_visible(self->number_row, asking && !votes && step->ask == AY_ASK_NUMBER);
  gtk_editable_set_text(GTK_EDITABLE(self->number), "");
  gtk_label_set_text(GTK_LABEL(self->unit), step->unit ? step->unit : "");
}

static void read_question(AyLessonCard *self) {
  const AyLessonStep *step = ay_lesson_player_get_step(self->player);
  const gboolean asking = ay_lesson_player_get_phase(self->player) == AY_PHASE_ASKING;
  g_autofree char *counter = NULL;
  g_autoptr(GString) choices = g_string_new(NULL);
  g_object_get(self->player, "counter", &counter, NULL);
  for (int i = 0; asking && step->choices[i]; i++)
    g_string_append_printf(choices, "%s%s", i ? "; " : "", step->choices[i]);
  ay_announce(self->text, counter);
  ay_announce(self->text, ay_paragraph_get_text(self->text));
  ay_announce(self->text, choices->str);
}

static void read_outcome(AyLessonCard *self) {
  g_autofree char *votes = ay_spoken_text(self->answers);
  ay_announce(self->text, ay_paragraph_get_text(self->feedback));
  ay_announce(self->text, ay_paragraph_get_text(self->reveal));
  if (ay_lesson_player_get_phase(self->player) == AY_PHASE_TOLD)
    ay_announce(self->text, votes);
}

void ay_lesson_card_read(AyLessonCard *self) {
  if (!self->player)
    return;
  read_question(self);
  read_outcome(self);
}

/* The keyboard goes to where a new step is answered. The button that finishes a lesson cannot keep it. */
static void lead_focus(AyLessonCard *self) {
  if (ay_lesson_player_get_phase(self->player) == AY_PHASE_FINISHED)
    gtk_widget_grab_focus(self->again);
  else if (gtk_widget_get_visible(self->number_row))
    gtk_widget_grab_focus(self->number);
  else if (gtk_widget_get_visible(self->answers))
    gtk_widget_grab_focus(gtk_widget_get_first_child(self->answers));
}

static void update(AyLessonCard *self) {
  const AyLessonStep *step = ay_lesson_player_get_step(self->player);
  const AyStepPhase phase = ay_lesson_player_get_phase(self->player);
  const gboolean open = phase == AY_PHASE_ASKING || phase == AY_PHASE_WRONG;
  const char *feedback = ay_paragraph_get_text(self->feedback), *reveal = ay_paragraph_get_text(self->reveal);
  ay_style_set_class(self->text, "muted", *reveal);
  ay_style_set_class(self->feedback, "right", ay_lesson_player_was_right(self->player));
  ay_style_set_class(self->next, "suggested-action", !open || step->ask == AY_ASK_NOTHING);
  gtk_widget_set_visible(self->text, !self->for_class);
  if (step == self->built_for && phase == self->built_in) {
    if (phase == AY_PHASE_ASKING && *feedback)
      ay_announce(self->text, feedback);
    return;
  }
  const gboolean is_answer = step == self->built_for && (*feedback || *reveal) && phase != AY_PHASE_FINISHED;
  const gboolean goes_on = self->built_for && !self->for_class;
  self->built_for = step;
  self->built_in = phase;
  build_answers(self, step, open);
  if (goes_on)
    lead_focus(self);
  if (!is_answer)
    read_question(self);
  read_outcome(self);
}

gboolean ay_lesson_card_has_content(AyLessonCard *self) {
  return self->player && (gtk_widget_get_visible(self->answers) || gtk_widget_get_visible(self->number_row) ||
                          gtk_widget_get_visible(self->feedback) || gtk_widget_get_visible(self->reveal) ||
                          ay_lesson_player_get_phase(self->player) == AY_PHASE_FINISHED);
}

void ay_lesson_card_make_compact(AyLessonCard *self) {
  gtk_widget_set_visible(self->heading, FALSE);
  gtk_box_reorder_child_after(GTK_BOX(self), self->buttons, self->trail);
}

void ay_lesson_card_set_player(AyLessonCard *self, AyLessonPlayer *player, gboolean for_class) {
  g_signal_group_set_target(self->player_signals, player);
  g_set_object(&self->player, player);
  g_object_notify(G_OBJECT(self), "player");
  self->for_class = for_class;
  self->built_for = NULL;
  gtk_widget_set_visible(self->buttons, !for_class);
  if (for_class)
    gtk_widget_set_visible(self->heading, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self), player != NULL);
  if (player)
    update(self);
}

static void ay_lesson_card_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, AY_LESSON_CARD(object)->player);
}

static void ay_lesson_card_dispose(GObject *object) {
  AyLessonCard *self = AY_LESSON_CARD(object);
  g_clear_object(&self->player_signals);
  gtk_widget_dispose_template(GTK_WIDGET(self), AY_TYPE_LESSON_CARD);
  g_clear_object(&self->player);
  G_OBJECT_CLASS(ay_lesson_card_parent_class)->dispose(object);
}

static void ay_lesson_card_class_init(AyLessonCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_lesson_card_dispose;
  G_OBJECT_CLASS(klass)->get_property = ay_lesson_card_get_property;
  g_object_class_install_property(G_OBJECT_CLASS(klass), 1,
                                  ay_object_property("player", AY_TYPE_LESSON_PLAYER, AY_READABLE));
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/lesson-card.ui");
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, heading);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, trail);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, grades);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, text);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, answers);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, number_row);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, number);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, unit);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, feedback);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, reveal);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, buttons);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, next);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, again);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, steps);

  gtk_widget_class_bind_template_callback(widget_class, guess_cb);
  gtk_widget_class_bind_template_callback(widget_class, grade_cb);
}

static void ay_lesson_card_init(AyLessonCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->steps), list_steps, self, NULL);
  self->player_signals = ay_watch_new(AY_TYPE_LESSON_PLAYER, "notify::step", G_CALLBACK(update), self);
}
