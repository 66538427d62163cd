#include "app/editor/step-form.h"

#include "app/compat/announce.h"
#include "app/compat/wrap-box.h"
#include "app/editor/goal-form.h"
#include "app/style.h"
#include "app/widgets/field.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/rows.h"
#include "app/widgets/text-button.h"
#include "core/answer.h"
#include "core/opponent.h"
#include "session/properties.h"
#include "teach/authoring.h"

enum {
  DIGITS = 10,
  OFFERED_DIGITS = 4,
  /* In place of a figure's index. */
  WINNER = -1,
  NOT_THE_WINNER = -2,
  WINNING_SIDE = -3
};

struct _AyStepForm {
  GtkBox parent_instance;
  AyLessonEditor *editor;
  GSignalGroup *editor_signals;
  gboolean updating, choosing;
  AyField *text, *unit, *goal, *reveal, *notes, *expect, *aim, *needs, *hint, *answer, *tolerance, *minutes;
  AyField *choice[AY_MAX_CHOICES], *feedback[AY_MAX_CHOICES];
  GtkCheckButton *optional;
  GtkExpander *help;
  GtkCheckButton *right[AY_MAX_CHOICES];
  AdwComboRow *kind;
  AyGoalForm *goal_form;
  GtkWidget *choices, *number, *warning, *solver, *finding, *offers;
};

G_DEFINE_FINAL_TYPE(AyStepForm, ay_step_form, GTK_TYPE_BOX)

typedef struct {
  AyField *field;
  char **text;
} Binding;

enum {
  BINDINGS = 9
};

static Binding binding_of(AyStepForm *self, int index) {
  AyLessonStep *step = ay_lesson_editor_get_step(self->editor);
  AyLesson *lesson = ay_lesson_editor_get_lesson(self->editor);
  const Binding all[BINDINGS] = {
      {self->text, &step->text},     {self->unit, &step->unit},     {self->goal, &step->goal},
      {self->reveal, &step->reveal}, {self->notes, &step->notes},   {self->expect, &step->expect},
      {self->aim, &lesson->aim},     {self->needs, &lesson->needs}, {self->hint, &step->hint}};
  return all[index];
}

static void text_cb(AyStepForm *self, AyField *field) {
  g_autofree char *text = ay_field_dup_text(field);
  for (int i = 0; i < BINDINGS; i++)
    if (binding_of(self, i).field == field)
      ay_text_set(binding_of(self, i).text, text);
  ay_lesson_editor_commit(self->editor, ay_field_get_gesture(field));
}

/* What is no number yet, such as a lone minus, is marked and changes nothing. */
static void number_cb(AyStepForm *self, AyField *field) {
  AyLessonStep *step = ay_lesson_editor_get_step(self->editor);
  g_autofree char *text = ay_field_dup_text(field);
  g_autoptr(GError) error = NULL;
  double number = 0;
  ay_style_set_class(field, "error",
                     text && !ay_answer_parse(text, field == self->minutes ? NULL : step->unit,
                                              AY_NOTATION_LOCALE, &number, &error));
  if (error) {
    ay_announce(GTK_WIDGET(field), error->message);
    return;
  }
  if (field == self->answer)
    ay_text_set(&step->spelt_answer, text);
  if (field == self->minutes)
    ay_lesson_editor_get_lesson(self->editor)->minutes = (int)CLAMP(number, 0, G_MAXINT);
  else if (field == self->answer)
    step->answer = number;
  else
    step->tolerance = fabs(number);
  ay_lesson_editor_commit(self->editor, ay_field_get_gesture(field));
}

/* The step has no gaps between its choices, though the form may while they are typed. */
static void choices_cb(AyStepForm *self, GtkWidget *source) {
  if (self->updating ||
      (GTK_IS_CHECK_BUTTON(source) && !gtk_check_button_get_active(GTK_CHECK_BUTTON(source))))
    return;
  AyLessonStep *step = ay_lesson_editor_get_step(self->editor);
  for (int i = 0, count = 0; i < AY_MAX_CHOICES; i++) {
    char *text = ay_field_dup_text(self->choice[i]);
    g_clear_pointer(&step->choices[i], g_free);
    g_clear_pointer(&step->feedback[i], g_free);
    if (!text)
      continue;
    step->feedback[count] = ay_field_dup_text(self->feedback[i]);
    step->choices[count++] = text;
    if (gtk_check_button_get_active(self->right[i]))
      step->answer = count;
  }
  self->choosing = TRUE;
  ay_lesson_editor_commit(self->editor,
                          AY_IS_FIELD(source) ? ay_field_get_gesture(AY_FIELD(source)) : AY_NO_GESTURE);
  self->choosing = FALSE;
}

static void kind_cb(AyStepForm *self) {
  if (self->updating || !self->editor)
    return;
  AyLessonStep *step = ay_lesson_editor_get_step(self->editor);
  const AyAsk ask = adw_combo_row_get_selected(self->kind);
  if (ay_ask_is_task(ask) && !step->link)
    ay_lesson_step_set_puzzle(step, ay_lesson_puzzle(ay_lesson_editor_get_lesson(self->editor)));
  ay_lesson_step_set_ask(step, ask);
  ay_lesson_editor_commit(self->editor, AY_NO_GESTURE);
}

static void optional_cb(AyStepForm *self) {
  if (self->updating || !self->editor)
    return;
  ay_lesson_editor_get_step(self->editor)->is_optional = gtk_check_button_get_active(self->optional);
  ay_lesson_editor_commit(self->editor, AY_NO_GESTURE);
}

/* One empty choice waits under those that are typed, and only those have feedback. */
static void show_choice_fields(AyStepForm *self, const AyLessonStep *step) {
  gboolean is_needed = FALSE;
  for (int i = AY_MAX_CHOICES - 1; i >= 0; i--) {
    g_autofree char *text = ay_field_dup_text(self->choice[i]);
    g_autofree char *above = i > 0 ? ay_field_dup_text(self->choice[i - 1]) : NULL;
    is_needed |= text || above || i == 0 || gtk_widget_get_focus_child(GTK_WIDGET(self->choice[i]));
    gtk_widget_set_visible(gtk_widget_get_parent(GTK_WIDGET(self->choice[i])), is_needed);
    g_autofree char *excerpt = ay_text_excerpt(text ? text : "");
    g_autofree char *title = g_strdup_printf(_("Feedback for “%s”"), excerpt);
    g_object_set(self->feedback[i], "title", title, "visible", text && step->ask == AY_ASK_CHOICE, NULL);
  }
}

/* Takes the text. */
static void show_number(AyField *field, char *text) {
  ay_field_set_text(field, text);
  ay_style_set_class(field, "error", FALSE);
  g_free(text);
}

static void update(AyStepForm *self) {
  const AyLessonStep *step = ay_lesson_editor_get_step(self->editor);
  self->updating = TRUE;
  for (int i = 0; i < BINDINGS; i++)
    ay_field_set_text(binding_of(self, i).field, *binding_of(self, i).text);
  for (int i = 0; i < AY_MAX_CHOICES && !self->choosing; i++) {
    ay_field_set_text(self->choice[i], step->choices[i]);
    ay_field_set_text(self->feedback[i], step->feedback[i]);
    gtk_check_button_set_active(self->right[i], step->answer == i + 1);
  }
  show_number(self->answer, ay_lesson_step_format_answer(step, DIGITS));
  show_number(self->tolerance, ay_number_format(step->tolerance, DIGITS));
  show_number(self->minutes, ay_number_format(ay_lesson_editor_get_lesson(self->editor)->minutes, DIGITS));
  show_choice_fields(self, step);
  adw_combo_row_set_selected(self->kind, step->ask);
  gtk_check_button_set_active(self->optional, step->is_optional);
  gtk_widget_set_visible(GTK_WIDGET(self->help),
                         step->ask != AY_ASK_NOTHING || step->hint || step->is_optional);
  g_object_set(self->reveal, "title",
               step->ask == AY_ASK_EXPLAIN ? _("Model answer") : _("Shown with the answer"), NULL);
  gtk_widget_set_visible(self->choices, step->ask == AY_ASK_CHOICE);
  gtk_widget_set_visible(self->number, step->ask == AY_ASK_NUMBER);
  gtk_widget_set_visible(GTK_WIDGET(self->goal), step->ask == AY_ASK_SETUP);
  self->updating = FALSE;
}

static void offer_cb(AyStepForm *self, GObject *button) {
  const AyAdvice *advice = ay_lesson_editor_get_advice(self->editor);
  const int index = GPOINTER_TO_INT(g_object_get_data(button, "index"));
  if (index == WINNER)
    ay_lesson_step_ask_winner(ay_lesson_editor_get_step(self->editor), advice->winner);
  else if (index == WINNING_SIDE)
    ay_lesson_step_set_learner(ay_lesson_editor_get_step(self->editor), advice->winner);
  else if (index == NOT_THE_WINNER)
    ay_text_set(&ay_lesson_editor_get_step(self->editor)->answer_is, AY_ANSWER_IS_OTHER);
  else
    ay_lesson_step_ask_figure(ay_lesson_editor_get_step(self->editor),
                              &g_array_index(advice->figures, AyFigure, index));
  ay_step_form_focus(self);
  ay_lesson_editor_commit(self->editor, AY_NO_GESTURE);
}

static void add_offer(AyStepForm *self, const char *text, int index) {
  GtkWidget *button = ay_text_button_new(text);
  g_object_set_data(G_OBJECT(button), "index", GINT_TO_POINTER(index));
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(offer_cb), self);
  gtk_box_append(GTK_BOX(self->offers), button);
}

static void offer_winning_side(AyStepForm *self, const AyLessonStep *step, int winner) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(step);
  if (winner < 0 || winner == AY_NOBODY_WINS || ay_player_is_person(start->params, winner))
    return;
  g_autofree char *text = g_strdup_printf(_("Let the Learner Play %s"), ay_winner_name(start, winner));
  add_offer(self, text, WINNING_SIDE);
}

static void show_advice(AyStepForm *self) {
  const AyAdvice *advice = ay_lesson_editor_get_advice(self->editor);
  const AyAsk ask = ay_lesson_editor_get_step(self->editor)->ask;
  ay_remove_children(self->offers);
  if (advice && advice->warning && !g_str_equal(advice->warning, ay_paragraph_get_text(self->warning)))
    ay_announce(self->warning, advice->warning);
  ay_paragraph_set_text(self->warning, advice ? advice->warning : NULL);
  const gboolean is_stopped = ay_match_is_stopped(ay_view_get_match(ay_lesson_editor_get_view(self->editor)));
  /* The finding is about the question's position. */
  const AyLessonStep *step = ay_lesson_editor_get_step(self->editor);
  const gboolean shows_question =
      step->link && !(ay_lesson_editor_is_answered(self->editor) && (step->solution || step->reveal_link));
  const char *waiting = is_stopped ? _("Unknown") : _("Solving…");
  ay_paragraph_set_text(self->finding, !shows_question ? NULL : advice ? advice->finding : waiting);
  if (advice && advice->winner >= 0 && ask <= AY_ASK_CHOICE)
    add_offer(self, _("Ask Who Wins"), WINNER);
  if (advice && ask == AY_ASK_WIN)
    offer_winning_side(self, step, advice->winner);
  const int marked = ay_lesson_step_marked_winner(ay_lesson_editor_get_step(self->editor));
  if (advice && marked >= 0 && marked != advice->winner)
    add_offer(self, _("I Am Not Asking Who Wins"), NOT_THE_WINNER);
  for (guint i = 0; advice && ask == AY_ASK_NUMBER && i < advice->figures->len; i++) {
    const AyFigure *figure = &g_array_index(advice->figures, AyFigure, i);
    g_autofree char *digits = ay_number_format(figure->value, OFFERED_DIGITS),
                    *amount = g_strjoin(" ", digits, figure->unit, NULL);
    g_autofree char *text = g_strdup_printf(_("%s: %s"), figure->label, amount);
    add_offer(self, text, (int)i);
  }
  gtk_widget_set_visible(self->solver,
                         gtk_widget_get_visible(self->finding) || gtk_widget_get_first_child(self->offers));
}

void ay_step_form_focus(AyStepForm *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->text));
}

void ay_step_form_set_editor(AyStepForm *self, AyLessonEditor *editor) {
  g_signal_group_set_target(self->editor_signals, editor);
  g_set_object(&self->editor, editor);
  ay_goal_form_set_editor(self->goal_form, editor);
  if (!editor)
    return;
  update(self);
  show_advice(self);
}

static void ay_step_form_dispose(GObject *object) {
  g_clear_object(&AY_STEP_FORM(object)->editor_signals);
  g_clear_object(&AY_STEP_FORM(object)->editor);
  AY_STEP_FORM(object)->updating = TRUE;
  G_OBJECT_CLASS(ay_step_form_parent_class)->dispose(object);
}

static void ay_step_form_class_init(AyStepFormClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_step_form_dispose;
  g_type_ensure(AY_TYPE_CHOICE_ROW);
  g_type_ensure(AY_TYPE_FIELD);
  g_type_ensure(AY_TYPE_GOAL_FORM);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/editor/step-form.ui");
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, text);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, unit);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, goal);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, goal_form);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, reveal);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, notes);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, expect);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, aim);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, needs);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, hint);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, help);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, optional);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, answer);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, tolerance);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, minutes);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, kind);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, choices);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, number);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, warning);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, solver);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, finding);
  gtk_widget_class_bind_template_child(widget_class, AyStepForm, offers);
  for (int i = 0; i < AY_MAX_CHOICES; i++) {
    g_autofree char *choice = g_strdup_printf("choice%d", i + 1), *right = g_strdup_printf("right%d", i + 1);
    gtk_widget_class_bind_template_child_full(widget_class, choice, FALSE,
                                              G_STRUCT_OFFSET(AyStepForm, choice) + i * sizeof(gpointer));
    g_autofree char *feedback = g_strdup_printf("feedback%d", i + 1);
    gtk_widget_class_bind_template_child_full(widget_class, feedback, FALSE,
                                              G_STRUCT_OFFSET(AyStepForm, feedback) + i * sizeof(gpointer));
    gtk_widget_class_bind_template_child_full(widget_class, right, FALSE,
                                              G_STRUCT_OFFSET(AyStepForm, right) + i * sizeof(gpointer));
  }
  gtk_widget_class_bind_template_callback(widget_class, text_cb);
  gtk_widget_class_bind_template_callback(widget_class, number_cb);
  gtk_widget_class_bind_template_callback(widget_class, choices_cb);
  gtk_widget_class_bind_template_callback(widget_class, kind_cb);
  gtk_widget_class_bind_template_callback(widget_class, optional_cb);
}

static void ay_step_form_init(AyStepForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  gtk_label_set_wrap(GTK_LABEL(gtk_widget_get_last_child(GTK_WIDGET(self->optional))), TRUE);
  self->editor_signals = ay_watch_new(AY_TYPE_LESSON_EDITOR, "changed", G_CALLBACK(update), self);
  g_signal_group_connect_swapped(self->editor_signals, "advised", G_CALLBACK(show_advice), self);
}
