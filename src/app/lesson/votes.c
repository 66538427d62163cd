#include "app/lesson/votes.h"

#include "app/compat/announce.h"
#include "app/compat/wrap-box.h"
#include "app/lesson/vote-bar.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/text-button.h"

#include <langinfo.h>

enum {
  MOST_BARS = 6,

  MOST_DIGITS = 12,
  SHOWN_DIGITS = 6
};

struct _AyVotes {
  GtkBox parent_instance;
  AyFollower run;
  const AyLessonStep *step;

  GtkWidget *keypad, *point, *typed, *taken, *chips, *chips_help;
  GString *digits;
};

G_DEFINE_FINAL_TYPE(AyVotes, ay_votes, GTK_TYPE_BOX)

static void chip_cb(AyVotes *self, GObject *chip) {
  const double guess = *(const double *)g_object_get_data(chip, "guess");
  gtk_widget_grab_focus(self->point);
  ay_lesson_run_vote(self->run.machine, guess, FALSE);
}

/* A guess that was mistyped is taken back with a tap. */
static void add_chip(AyVotes *self, double guess) {
  g_autofree char *digits = ay_number_format(guess, SHOWN_DIGITS),
                  *label = g_strjoin(" ", digits, self->step->unit, NULL);
  GtkWidget *chip = gtk_button_new_with_label(label);
  ay_describe(chip, _("Remove this guess"));
  g_object_set_data_full(G_OBJECT(chip), "guess", g_memdup2(&guess, sizeof guess), g_free);
  g_signal_connect_swapped(chip, "clicked", G_CALLBACK(chip_cb), self);
  gtk_widget_set_parent(chip, self->chips);
}

static void update(gpointer data) {
  AyVotes *self = data;
  g_autoptr(GArray) votes = ay_lesson_run_get_votes(self->run.machine);
  ay_remove_children(self->chips);
  for (guint i = 0; gtk_widget_get_visible(self->keypad) && i < votes->len; i++)
    add_chip(self, g_array_index(votes, double, i));
  gtk_widget_set_visible(self->chips_help, gtk_widget_get_first_child(self->chips) != NULL);
  g_autofree char *typed =
      g_strjoin(" ", self->digits->len ? self->digits->str : "?", self->step->unit, NULL);
  g_autofree char *taken = g_strdup_printf(ngettext("%u guess", "%u guesses", votes->len), votes->len);
  ay_paragraph_set_text(self->typed, typed);
  ay_paragraph_set_text(self->taken, taken);
}

static GtkWidget *add_bar(AyVotes *self, const char *name, double low, double high, gboolean right) {
  GtkWidget *bar = ay_vote_bar_new(self->run.machine, name, low, high, right);
  gtk_box_append(GTK_BOX(self), bar);
  return bar;
}

static void build_choices(AyVotes *self, gboolean open) {
  for (int choice = 1; self->step->choices[choice - 1]; choice++) {
    GtkWidget *line =
        add_bar(self, self->step->choices[choice - 1], choice, choice, !open && choice == self->step->answer);
    if (open)
      ay_vote_bar_add_hands(AY_VOTE_BAR(line));
  }
}

static void add_number_bar(AyVotes *self, double number, double tolerance, gboolean right) {
  g_autofree char *digits =
      right ? ay_lesson_step_format_answer(self->step, SHOWN_DIGITS) : ay_number_format(number, SHOWN_DIGITS);
  g_autofree char *name = g_strjoin(" ", digits, self->step->unit, NULL);
  add_bar(self, name, number - tolerance, number + tolerance, right);
}

static int compare_doubles(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void build_number_chart(AyVotes *self) {
  const AyLessonStep *step = self->step;
  g_autoptr(GArray) marks = ay_lesson_run_get_votes(self->run.machine);
  if (marks->len == 0)
    return;
  for (guint i = marks->len; i-- > 0;)
    if (ay_lesson_step_accepts(step, g_array_index(marks, double, i)))
      g_array_remove_index_fast(marks, i);
  g_array_append_val(marks, step->answer);
  g_array_sort(marks, compare_doubles);
  for (guint i = marks->len - 1; i > 0; i--)
    if (g_array_index(marks, double, i) == g_array_index(marks, double, i - 1))
      g_array_remove_index(marks, i);
  const double reach = ay_number_reach(step->answer, step->tolerance);
  if (marks->len > MOST_BARS) {
    add_bar(self, _("Too low"), -G_MAXDOUBLE, nextafter(step->answer - reach, -G_MAXDOUBLE), FALSE);
    add_number_bar(self, step->answer, reach, TRUE);
    add_bar(self, _("Too high"), nextafter(step->answer + reach, G_MAXDOUBLE), G_MAXDOUBLE, FALSE);
  }
  for (guint i = 0; marks->len <= MOST_BARS && i < marks->len; i++) {
    const double mark = g_array_index(marks, double, i);
    add_number_bar(self, mark, mark == step->answer ? reach : 0, mark == step->answer);
  }
}

static void digit_cb(AyVotes *self, GtkButton *key) {
  if (self->digits->len < MOST_DIGITS)
    g_string_append(self->digits, gtk_button_get_label(key));
  update(self);
  ay_announce(self->typed, ay_paragraph_get_text(self->typed));
}

/* Clears what is typed, or else takes the last guess back. */
static void erase_cb(AyVotes *self) {
  g_autoptr(GArray) votes = ay_lesson_run_get_votes(self->run.machine);
  if (self->digits->len == 0 && votes->len > 0)
    ay_lesson_run_vote(self->run.machine, g_array_index(votes, double, votes->len - 1), FALSE);
  g_string_truncate(self->digits, 0);
  update(self);
  ay_announce(self->taken, ay_paragraph_get_text(self->taken));
}

static void add_guess_cb(AyVotes *self) {
  double guess = 0;
  const gboolean read = ay_number_parse(self->digits->str, AY_NOTATION_LOCALE, &guess, NULL);
  g_string_truncate(self->digits, 0);
  if (read)
    ay_lesson_run_vote(self->run.machine, guess, TRUE);
  update(self);
  ay_announce(self->taken, ay_paragraph_get_text(self->taken));
}

GtkWidget *ay_votes_new(AyLessonRun *run) {
  AyVotes *self = g_object_new(AY_TYPE_VOTES, NULL);
  const gboolean open = ay_run_get_phase(ay_lesson_run_base(run)) == AY_PHASE_ASKING;
  ay_follow(&self->run, run, AY_RUN_VOTED, update, self);
  self->step = ay_run_get_step(ay_lesson_run_base(run));
  if (self->step->ask == AY_ASK_CHOICE)
    build_choices(self, open);
  else if (open)
    gtk_widget_set_visible(self->keypad, TRUE);
  else
    build_number_chart(self);
  update(self);
  return GTK_WIDGET(self);
}

static void ay_votes_finalize(GObject *object) {
  g_string_free(AY_VOTES(object)->digits, TRUE);
  G_OBJECT_CLASS(ay_votes_parent_class)->finalize(object);
}

static void ay_votes_dispose(GObject *object) {
  ay_unfollow(&AY_VOTES(object)->run);
  G_OBJECT_CLASS(ay_votes_parent_class)->dispose(object);
}

static void ay_votes_class_init(AyVotesClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_votes_dispose;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_votes_finalize;
  g_type_ensure(AY_TYPE_TEXT_BUTTON);
  g_type_ensure(AY_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/votes.ui");
  gtk_widget_class_bind_template_child(widget_class, AyVotes, keypad);
  gtk_widget_class_bind_template_child(widget_class, AyVotes, point);
  gtk_widget_class_bind_template_child(widget_class, AyVotes, typed);
  gtk_widget_class_bind_template_child(widget_class, AyVotes, taken);
  gtk_widget_class_bind_template_child(widget_class, AyVotes, chips);
  gtk_widget_class_bind_template_child(widget_class, AyVotes, chips_help);

  gtk_widget_class_bind_template_callback(widget_class, digit_cb);
  gtk_widget_class_bind_template_callback(widget_class, erase_cb);
  gtk_widget_class_bind_template_callback(widget_class, add_guess_cb);
}

static void ay_votes_init(AyVotes *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->digits = g_string_new(NULL);
  gtk_button_set_label(GTK_BUTTON(self->point), nl_langinfo(RADIXCHAR));
}
