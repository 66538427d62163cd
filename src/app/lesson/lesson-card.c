#include "app/lesson/lesson-card.h"

#include "app/compat/announce.h"
#include "app/compat/compat.h"
#include "app/compat/wrap-box.h"
#include "app/lesson/move-votes.h"
#include "app/lesson/votes.h"
#include "app/menus.h"
#include "app/style.h"
#include "app/toast.h"
#include "app/widgets/field.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/sheet.h"
#include "app/widgets/spoken.h"
#include "app/widgets/text-button.h"
#include "play/practice-run.h"
#include "teach/prepare.h"
#include "teach/votes.h"

struct _AyLessonCard {
  GtkBox parent_instance;
  AyFollower run;
  gboolean for_class;
  GtkWidget *title, *counter, *retry, *hint, *to_editor;
  GtkWidget *heading, *trail, *grades, *text, *answers, *number_row, *number, *unit, *feedback, *reveal,
      *buttons, *next, *again, *steps;
  GtkWidget *sentence_row, *written_hint, *aids, *ask_hint, *skip;
  AyField *sentence;
  gboolean is_compact, is_built;
  guint built_for; /* the run's serial number */
  AyStepPhase built_in;
};

G_DEFINE_FINAL_TYPE(AyLessonCard, ay_lesson_card, GTK_TYPE_BOX)

static void choice_cb(GtkWidget *button, AyLessonCard *self) {
  ay_run_guess(self->run.machine, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "number")));
}

static void guess_cb(AyLessonCard *self) {
  g_autoptr(GError) error = NULL;
  if (!ay_run_guess_typed(self->run.machine, gtk_editable_get_text(GTK_EDITABLE(self->number)), &error))
    ay_toast(self, error->message);
}

static void typed_cb(AyLessonCard *self) {
  g_autofree char *typed = ay_field_dup_text(self->sentence);
  ay_run_keep_unsent(self->run.machine, typed);
}

static void explain_cb(AyLessonCard *self) {
  g_autoptr(GError) error = NULL;
  g_autofree char *typed = ay_field_dup_text(self->sentence);
  if (!ay_run_explain(self->run.machine, typed ? typed : "", &error))
    ay_toast(self, error->message);
}

static void grade_cb(AyLessonCard *self) {
  AyPracticeRun *practice = ay_run_as_practice(self->run.machine);
  if (practice)
    ay_practice_run_set_grade(practice, gtk_drop_down_get_selected(GTK_DROP_DOWN(self->grades)));
}

static void list_steps(GtkMenuButton *button, gpointer data) {
  AyLessonRun *run = ay_run_as_lesson(AY_LESSON_CARD(data)->run.machine);
  g_autoptr(GMenu) menu = ay_menu_of_steps(run), editing = g_menu_new();
  g_menu_append(editing, ay_lesson_run_get_lesson(run)->is_built_in ? _("Edit a Copy") : _("Edit"),
                "win.edit-lesson");
  if (ay_lesson_needs_tables(ay_lesson_run_get_lesson(run)))
    g_menu_append(editing, _("Prepare the Lesson…"), "win.prepare-lesson");
  g_menu_append_section(menu, NULL, G_MENU_MODEL(editing));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void build_answers(AyLessonCard *self, const AyLessonStep *step, gboolean asking) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (focus && !self->for_class &&
      (gtk_widget_is_ancestor(focus, self->answers) || gtk_widget_is_ancestor(focus, self->number_row) ||
       gtk_widget_is_ancestor(focus, self->sentence_row)))
    gtk_widget_grab_focus(self->next);
  ay_remove_children(self->answers);
  AyLessonRun *lesson = ay_run_as_lesson(self->run.machine);
  g_autoptr(GPtrArray) moves = ay_votes_list_moves(step);
  const gboolean votes =
      self->for_class && lesson && ay_run_get_phase(self->run.machine) != AY_PHASE_FINISHED;
  if (votes && moves->len > 0)
    gtk_box_append(GTK_BOX(self->answers), ay_move_votes_new(lesson));
  else if (votes && ay_lesson_step_is_guess(step))
    gtk_box_append(GTK_BOX(self->answers), ay_votes_new(lesson));
  for (int i = 0; asking && !votes && step->choices[i]; i++) {
    GtkWidget *button = ay_text_button_new(step->choices[i]);
    g_object_set_data(G_OBJECT(button), "number", GINT_TO_POINTER(i + 1));
    g_signal_connect(button, "clicked", G_CALLBACK(choice_cb), self);
    gtk_box_append(GTK_BOX(self->answers), button);
  }
  gtk_widget_set_visible(self->answers, gtk_widget_get_first_child(self->answers) != NULL);
  ay_refresh_layout(self->answers);
  gtk_widget_set_visible(self->number_row, asking && !votes && step->ask == AY_ASK_NUMBER);
  gtk_widget_set_visible(self->sentence_row, asking && !self->for_class && step->ask == AY_ASK_EXPLAIN);
  ay_field_set_text(self->sentence, ay_run_get_unsent(self->run.machine));
  gtk_editable_set_text(GTK_EDITABLE(self->number), "");
  gtk_label_set_text(GTK_LABEL(self->unit), step->unit ? step->unit : "");
}

static void read_question(AyLessonCard *self) {
  const AyLessonStep *step = ay_run_get_step(self->run.machine);
  const gboolean asking = ay_run_get_phase(self->run.machine) == AY_PHASE_ASKING;

  g_autoptr(GString) choices = g_string_new(NULL);

  for (int i = 0; asking && step->choices[i]; i++)
    g_string_append_printf(choices, "%s%s", i ? "; " : "", step->choices[i]);
  ay_announce(self->text, ay_paragraph_get_text(self->counter));
  ay_announce(self->text, ay_paragraph_get_text(self->text));
  ay_announce(self->text, choices->str);
}

static void read_outcome(AyLessonCard *self) {
  g_autofree char *votes = ay_spoken_text(self->answers);
  ay_announce(self->text, ay_paragraph_get_text(self->feedback));
  ay_announce(self->text, ay_paragraph_get_text(self->reveal));
  if (ay_run_get_phase(self->run.machine) == AY_PHASE_TOLD)
    ay_announce(self->text, votes);
}

void ay_lesson_card_read(AyLessonCard *self) {
  if (!self->run.machine)
    return;
  read_question(self);
  ay_announce(self->text, ay_paragraph_get_text(self->written_hint));
  read_outcome(self);
}

gboolean ay_lesson_card_focus_field(AyLessonCard *self) {
  if (!self->run.machine)
    return FALSE;
  if (gtk_widget_get_visible(self->number_row))
    return gtk_widget_grab_focus(self->number);
  return gtk_widget_get_visible(self->sentence_row) &&
         gtk_widget_child_focus(GTK_WIDGET(self->sentence), GTK_DIR_TAB_FORWARD);
}

/* The keyboard goes to where a new step is answered. The button that finishes a lesson cannot keep it. */
static void lead_focus(AyLessonCard *self) {
  if (ay_run_get_phase(self->run.machine) == AY_PHASE_FINISHED)
    gtk_widget_grab_focus(self->again);
  else if (ay_run_get_phase(self->run.machine) == AY_PHASE_WRONG)
    gtk_widget_grab_focus(self->retry);
  else if (ay_run_was_right(self->run.machine))
    gtk_widget_grab_focus(self->next);
  else if (!ay_lesson_card_focus_field(self) && gtk_widget_get_visible(self->answers))
    gtk_widget_grab_focus(gtk_widget_get_first_child(self->answers));
}

static void show_words(AyLessonCard *self) {
  g_auto(AyRunWords) words = ay_run_get_words(self->run.machine);
  ay_paragraph_set_text(self->title, words.title);
  ay_paragraph_set_text(self->counter, words.counter);
  ay_paragraph_set_text(self->text, words.text);
  if (words.hint && !*ay_paragraph_get_text(self->written_hint)) {
    ay_announce(self->text, words.hint);
    ay_sheet_bring_into_view(self->written_hint);
  }
  ay_paragraph_set_text(self->written_hint, words.hint);
  ay_paragraph_set_text(self->feedback, words.feedback);
  ay_paragraph_set_text(self->reveal, words.reveal);
  ay_text_button_set_text(self->next, words.next_label);
}

/* A hint takes its button's place, so that nothing else slips under a second click. */
static void show_aids(AyLessonCard *self) {
  const AyRun *run = self->run.machine;
  const gboolean has_hint = ay_run_has_hint(run) && ay_run_get_step(run)->hint;
  if (!has_hint && ay_run_is_open(run) && gtk_widget_is_focus(self->ask_hint))
    gtk_widget_child_focus(GTK_WIDGET(gtk_widget_get_root(self->ask_hint)), GTK_DIR_TAB_BACKWARD);
  gtk_widget_set_visible(self->ask_hint, has_hint);
  gtk_widget_set_visible(self->skip, ay_run_can_skip(run));
  gtk_widget_set_visible(self->aids, !self->for_class && (has_hint || ay_run_can_skip(run)));
}

/* Text alone is on the stage, and needs no second place beside it. */
static gboolean shows_text(const AyLessonCard *self) {
  const AyLessonStep *step = ay_run_get_step(self->run.machine);
  const gboolean is_text_alone =
      ay_view_is_blank(ay_run_get_view(self->run.machine)) && step->ask == AY_ASK_NOTHING;
  return !self->for_class &&
         (self->is_compact || !is_text_alone || ay_run_get_phase(self->run.machine) == AY_PHASE_FINISHED);
}

static void show_controls(AyLessonCard *self) {
  const AyLessonRun *lesson = ay_run_as_lesson(self->run.machine);
  const AyPracticeRun *practice = ay_run_as_practice(self->run.machine);
  const AyStepPhase phase = ay_run_get_phase(self->run.machine);
  gtk_widget_set_visible(self->steps, lesson != NULL);
  gtk_widget_set_visible(self->trail, lesson != NULL);
  gtk_widget_set_visible(self->to_editor, lesson && ay_lesson_run_is_trial(lesson) && !self->for_class);
  /* Try Again hands the keyboard back to where the move is made. */
  if (phase == AY_PHASE_ASKING && gtk_widget_is_focus(self->retry))
    gtk_widget_activate_action(self->retry, "win.focus-board", NULL);
  gtk_widget_set_visible(self->retry, phase == AY_PHASE_WRONG);
  gtk_widget_set_visible(self->again, phase == AY_PHASE_FINISHED);
  gtk_widget_set_visible(self->hint, practice && ay_run_has_hint(self->run.machine));
  if (lesson)
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->trail), (ay_lesson_run_get_index(lesson) + 1.0) /
                                                                     ay_lesson_run_get_lesson(lesson)->count);
  if (practice)
    gtk_drop_down_set_selected(GTK_DROP_DOWN(self->grades), ay_practice_run_get_grade(practice));
}

/* What has come of an answer is news, and until then the question with the ways to answer it. */
static void bring_news_into_view(AyLessonCard *self, gboolean is_outcome) {
  GtkWidget *const outcome[] = {self->feedback, self->reveal, self->retry, NULL};
  GtkWidget *const question[] = {self->text,         self->feedback, self->answers, self->number_row,
                                 self->sentence_row, self->again,    NULL};
  for (GtkWidget *const *part = is_outcome ? outcome : question; *part; part++)
    ay_sheet_bring_into_view(*part);
}

static void update(gpointer data) {
  AyLessonCard *self = data;
  g_autofree char *old_feedback = g_strdup(ay_paragraph_get_text(self->feedback));
  show_words(self);
  show_controls(self);
  show_aids(self);

  const AyLessonStep *step = ay_run_get_step(self->run.machine);
  const AyStepPhase phase = ay_run_get_phase(self->run.machine);
  const gboolean open = ay_run_is_open(self->run.machine);
  const gboolean is_same_step = self->is_built && self->built_for == ay_run_get_serial(self->run.machine);
  const char *feedback = ay_paragraph_get_text(self->feedback), *reveal = ay_paragraph_get_text(self->reveal);
  const gboolean has_new_feedback = *feedback && !g_str_equal(feedback, old_feedback);
  ay_style_set_class(self->text, "muted", *reveal);
  ay_style_set_class(self->feedback, "written", step->ask == AY_ASK_EXPLAIN);
  ay_style_set_class(self->feedback, "right", ay_run_was_right(self->run.machine));
  ay_style_set_class(self->next, "suggested-action", !open || step->ask == AY_ASK_NOTHING);
  gtk_widget_set_visible(self->text, shows_text(self));
  if (is_same_step && phase == self->built_in) {
    if (phase == AY_PHASE_ASKING && *feedback)
      ay_announce(self->text, feedback);
    if (has_new_feedback && gtk_widget_get_visible(self->number_row))
      gtk_editable_select_region(GTK_EDITABLE(self->number), 0, -1);
    if (has_new_feedback)
      bring_news_into_view(self, TRUE);
    return;
  }
  const gboolean is_answer = is_same_step && (*feedback || *reveal) && phase != AY_PHASE_FINISHED;
  /* A card that takes over from the other one goes on where that was. */
  const gboolean is_outcome = (is_same_step || !self->is_built) && (*feedback || *reveal) &&
                              (phase == AY_PHASE_WRONG || phase == AY_PHASE_TOLD);
  const gboolean goes_on = self->is_built && !self->for_class;
  self->is_built = TRUE;
  self->built_for = ay_run_get_serial(self->run.machine);
  self->built_in = phase;
  build_answers(self, step, open);
  if (goes_on)
    lead_focus(self);
  bring_news_into_view(self, is_outcome);
  if (!is_answer)
    read_question(self);
  read_outcome(self);
}

gboolean ay_lesson_card_has_content(AyLessonCard *self) {
  return self->run.machine &&
         (gtk_widget_get_visible(self->answers) || gtk_widget_get_visible(self->number_row) ||
          gtk_widget_get_visible(self->feedback) || gtk_widget_get_visible(self->reveal) ||
          gtk_widget_get_visible(self->written_hint) ||
          ay_run_get_phase(self->run.machine) == AY_PHASE_FINISHED);
}

static void move_into(GtkWidget *box, GtkWidget *child) {
  g_autoptr(GtkWidget) held = g_object_ref(child);
  gtk_box_remove(GTK_BOX(gtk_widget_get_parent(held)), held);
  gtk_box_append(GTK_BOX(box), held);
}

AyLessonCard *ay_lesson_card_new_compact(GtkBox *foot) {
  AyLessonCard *self = g_object_new(AY_TYPE_LESSON_CARD, "visible", FALSE, NULL);
  gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"compact", NULL});
  self->is_compact = TRUE;
  gtk_widget_set_visible(self->heading, FALSE);
  move_into(GTK_WIDGET(foot), self->buttons);
  move_into(GTK_WIDGET(foot), self->steps);
  gtk_menu_button_set_direction(GTK_MENU_BUTTON(self->steps), GTK_ARROW_UP);
  return self;
}

void ay_lesson_card_set_run(AyLessonCard *self, AyRun *run, gboolean for_class) {
  ay_follow(&self->run, run, AY_RUN_CHANGED, update, self);
  self->for_class = for_class;
  self->is_built = FALSE;
  gtk_widget_set_visible(self->buttons, !for_class);
  if (for_class)
    gtk_widget_set_visible(self->heading, FALSE);
  gtk_widget_set_visible(GTK_WIDGET(self), run != NULL);
  if (run)
    update(self);
  else
    ay_remove_children(self->answers);
}

static void ay_lesson_card_dispose(GObject *object) {
  AyLessonCard *self = AY_LESSON_CARD(object);
  ay_unfollow(&self->run);
  gtk_widget_dispose_template(GTK_WIDGET(self), AY_TYPE_LESSON_CARD);

  G_OBJECT_CLASS(ay_lesson_card_parent_class)->dispose(object);
}

static void ay_lesson_card_class_init(AyLessonCardClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_lesson_card_dispose;
  g_type_ensure(AY_TYPE_FIELD);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  g_type_ensure(AY_TYPE_WRAP_BOX);
  g_type_ensure(AY_TYPE_TEXT_BUTTON);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/lesson-card.ui");
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, heading);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, title);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, counter);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, retry);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, hint);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, to_editor);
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
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, sentence_row);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, sentence);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, written_hint);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, aids);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, ask_hint);
  gtk_widget_class_bind_template_child(widget_class, AyLessonCard, skip);

  gtk_widget_class_bind_template_callback(widget_class, guess_cb);
  gtk_widget_class_bind_template_callback(widget_class, explain_cb);
  gtk_widget_class_bind_template_callback(widget_class, typed_cb);
  gtk_widget_class_bind_template_callback(widget_class, grade_cb);
}

static void ay_lesson_card_init(AyLessonCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  /* The focus lands on the button inside the drop-down, which has no name of its own. */
  gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(self->grades)),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, _("Grade"), -1);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->steps), list_steps, self, NULL);
}
