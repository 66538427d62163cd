#include "app/widgets/coach.h"

#include "app/compat.h"
#include "app/kit.h"
#include "app/widgets/votes.h"

struct _AyCoach {
  GtkBox parent_instance;
  AyTutor *tutor;
  gboolean for_class;
  GtkWidget *title, *counter, *trail, *grades, *text, *answers, *number_row, *number, *unit, *feedback,
      *reveal, *retry, *buttons, *back, *next;
  const AyLessonStep *built_for;
  AyTutorState built_in;
};

G_DEFINE_FINAL_TYPE(AyCoach, ay_coach, GTK_TYPE_BOX)

static void choice_cb(GtkWidget *button, AyCoach *self) {
  ay_tutor_guess(self->tutor, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "number")));
}

static void guess_cb(AyCoach *self) {
  const char *unit = ay_tutor_step(self->tutor)->unit;
  g_autofree char *text = ay_text_clean(gtk_editable_get_text(GTK_EDITABLE(self->number)));
  g_autoptr(GError) error = NULL;
  double guess = 0;
  if (unit && g_str_has_suffix(text, unit))
    text[strlen(text) - strlen(unit)] = '\0';
  if (ay_number_parse(text, AY_NOTATION_LOCALE, &guess, &error))
    ay_tutor_guess(self->tutor, guess);
  else
    ay_toast(self, error->message, NULL);
}

static void grade_cb(AyCoach *self) {
  const AyGrade grade = (AyGrade)gtk_drop_down_get_selected(GTK_DROP_DOWN(self->grades));
  if (grade != ay_tutor_grade(self->tutor))
    ay_tutor_set_grade(self->tutor, grade);
}

static void build_answers(AyCoach *self, const AyLessonStep *step, gboolean asking) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if (focus && !self->for_class &&
      (gtk_widget_is_ancestor(focus, self->answers) || gtk_widget_is_ancestor(focus, self->number_row)))
    gtk_widget_grab_focus(self->next);
  ay_empty(self->answers);
  if (self->for_class && ay_lesson_step_is_guess(step))
    gtk_box_append(GTK_BOX(self->answers), ay_votes_new(self->tutor));
  for (int i = 0; asking && !self->for_class && step->choices[i]; i++) {
    GtkWidget *button = ay_button_new(step->choices[i]);
    g_object_set_data(G_OBJECT(button), "number", GINT_TO_POINTER(i + 1));
    g_signal_connect(button, "clicked", G_CALLBACK(choice_cb), self);
    gtk_box_append(GTK_BOX(self->answers), button);
  }
  gtk_widget_set_visible(self->answers, gtk_widget_get_first_child(self->answers) != NULL);
  gtk_widget_set_visible(self->number_row, asking && !self->for_class && step->ask == AY_ASK_NUMBER);
  gtk_editable_set_text(GTK_EDITABLE(self->number), "");
  ay_label_show(self->unit, step->unit);
}

static const char *next_label(AyCoach *self, gboolean open) {
  const AyLesson *lesson = ay_tutor_lesson(self->tutor);
  if (open)
    return _("Show Me");
  if (!lesson || ay_tutor_count(self->tutor) + 1 < lesson->count)
    return _("Next");
  return ay_tutor_next_lesson(self->tutor) == lesson ? _("Start Again") : _("Next Lesson");
}

static void update_heading(AyCoach *self) {
  const AyLesson *lesson = ay_tutor_lesson(self->tutor);
  const int count = ay_tutor_count(self->tutor);
  g_autofree char *counter =
      lesson ? g_strdup_printf(_("Step %d of %d"), count + 1, lesson->count)
             : g_strdup_printf(ngettext("%d solved at the first try", "%d solved at the first try", count),
                               count);
  ay_label_show(self->title, lesson ? lesson->title : _("Practice"));
  ay_label_show(self->counter, counter);
  gtk_widget_set_visible(self->trail, lesson != NULL);
  gtk_widget_set_visible(self->back, lesson != NULL);
  gtk_widget_set_visible(self->grades, !lesson);
  gtk_drop_down_set_selected(GTK_DROP_DOWN(self->grades), ay_tutor_grade(self->tutor));
  if (lesson)
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->trail), (count + 1.0) / lesson->count);
}

static void update(AyCoach *self) {
  const AyLessonStep *step = ay_tutor_step(self->tutor);
  const AyTutorState state = ay_tutor_state(self->tutor);
  const gboolean open = state == AY_TUTOR_ASKING || state == AY_TUTOR_WRONG;
  const char *feedback = ay_tutor_feedback(self->tutor),
             *reveal = state == AY_TUTOR_TOLD ? step->reveal : NULL;
  update_heading(self);
  ay_label_show(self->text, state == AY_TUTOR_PREPARING ? _("Looking for a position…") : step->text);
  ay_label_show(self->feedback, feedback);
  ay_label_show(self->reveal, reveal);
  ay_set_class(self->text, "muted", reveal != NULL);
  ay_set_class(self->feedback, "right", ay_tutor_was_right(self->tutor));
  ay_set_class(self->next, "suggested-action", !open || step->ask == AY_ASK_NOTHING);
  ay_button_relabel(self->next, next_label(self, open));
  gtk_widget_set_visible(self->retry, state == AY_TUTOR_WRONG);
  if (step == self->built_for && state == self->built_in)
    return;
  self->built_for = step;
  self->built_in = state;
  build_answers(self, step, open);
  g_autofree char *news =
      g_strjoin(" ", feedback ? feedback : "", reveal || feedback ? reveal : step->text, NULL);
  ay_announce(self->text, news);
}

void ay_coach_make_compact(AyCoach *self) {
  gtk_widget_set_visible(gtk_widget_get_parent(self->title), FALSE);
  gtk_box_reorder_child_after(GTK_BOX(self), self->buttons, self->trail);
}

void ay_coach_set_tutor(AyCoach *self, AyTutor *tutor, gboolean for_class) {
  ay_follow(&self->tutor, tutor, G_CALLBACK(update), self);
  self->for_class = for_class;
  self->built_for = NULL;
  gtk_widget_set_visible(self->buttons, !for_class);
  gtk_widget_set_visible(GTK_WIDGET(self), tutor != NULL);
  if (tutor)
    update(self);
}

static void ay_coach_dispose(GObject *object) {
  ay_follow(&AY_COACH(object)->tutor, NULL, NULL, object);
  gtk_widget_dispose_template(GTK_WIDGET(object), AY_TYPE_COACH);
  G_OBJECT_CLASS(ay_coach_parent_class)->dispose(object);
}

static void ay_coach_class_init(AyCoachClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_coach_dispose;
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/ui/coach.ui");
  AY_BIND(klass, AyCoach, title);
  AY_BIND(klass, AyCoach, counter);
  AY_BIND(klass, AyCoach, trail);
  AY_BIND(klass, AyCoach, grades);
  AY_BIND(klass, AyCoach, text);
  AY_BIND(klass, AyCoach, answers);
  AY_BIND(klass, AyCoach, number_row);
  AY_BIND(klass, AyCoach, number);
  AY_BIND(klass, AyCoach, unit);
  AY_BIND(klass, AyCoach, feedback);
  AY_BIND(klass, AyCoach, reveal);
  AY_BIND(klass, AyCoach, retry);
  AY_BIND(klass, AyCoach, buttons);
  AY_BIND(klass, AyCoach, back);
  AY_BIND(klass, AyCoach, next);
  AY_CALLBACK(klass, guess_cb);
  AY_CALLBACK(klass, grade_cb);
}

static void ay_coach_init(AyCoach *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
