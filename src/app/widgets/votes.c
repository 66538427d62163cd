#include "app/widgets/votes.h"

#include "app/style.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/text-button.h"

#include <langinfo.h>

enum {
  MOST_BARS = 6,
  HANDFUL = 5,
  MOST_DIGITS = 12,
  SHOWN_DIGITS = 6
};

G_DECLARE_FINAL_TYPE(AyVoteBar, ay_vote_bar, AY, VOTE_BAR, GtkBox)

/* A bar counts the guesses from `low` to `high`. */
struct _AyVoteBar {
  GtkBox parent_instance;
  double low, high;
  GtkWidget *name, *bar, *count;
};

G_DEFINE_FINAL_TYPE(AyVoteBar, ay_vote_bar, GTK_TYPE_BOX)

static void ay_vote_bar_class_init(AyVoteBarClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/vote-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, AyVoteBar, name);
  gtk_widget_class_bind_template_child(widget_class, AyVoteBar, bar);
  gtk_widget_class_bind_template_child(widget_class, AyVoteBar, count);
}

static void ay_vote_bar_init(AyVoteBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

struct _AyVotes {
  GtkBox parent_instance;
  AyLessonPlayer *player;
  const AyLessonStep *step;
  AyVoteBar *bars[MOST_BARS + 1];
  int bar_count;
  GtkWidget *keypad, *point, *typed, *taken;
  GString *digits;
};

G_DEFINE_FINAL_TYPE(AyVotes, ay_votes, GTK_TYPE_BOX)

static void update(AyVotes *self) {
  g_autoptr(GArray) votes = ay_lesson_player_get_votes(self->player);
  for (int index = 0; index < self->bar_count; index++) {
    const AyVoteBar *bar = self->bars[index];
    guint count = 0;
    for (guint i = 0; i < votes->len; i++)
      count += g_array_index(votes, double, i) >= bar->low && g_array_index(votes, double, i) <= bar->high;
    g_autofree char *text = g_strdup_printf("%u", count);
    gtk_label_set_text(GTK_LABEL(bar->count), text);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar->bar), votes->len ? (double)count / votes->len : 0);
  }
  g_autofree char *typed =
      g_strjoin(" ", self->digits->len ? self->digits->str : "?", self->step->unit, NULL);
  g_autofree char *taken = g_strdup_printf(ngettext("%u guess", "%u guesses", votes->len), votes->len);
  ay_paragraph_set_text(self->typed, typed);
  ay_paragraph_set_text(self->taken, taken);
}

static void hands_cb(GtkWidget *button, AyVotes *self) {
  const int hands = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "hands"));
  for (int i = 0; i < ABS(hands); i++)
    ay_lesson_player_vote(self->player, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "choice")),
                          hands > 0);
}

static void add_hands_button(AyVotes *self, GtkWidget *line, int choice, int hands) {
  g_autofree char *label = hands < 0 ? g_strdup("−1") : g_strdup_printf("+%d", hands);
  GtkWidget *button = gtk_button_new_with_label(label);
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                 self->step->choices[choice - 1], -1);
  g_object_set_data(G_OBJECT(button), "choice", GINT_TO_POINTER(choice));
  g_object_set_data(G_OBJECT(button), "hands", GINT_TO_POINTER(hands));
  g_signal_connect(button, "clicked", G_CALLBACK(hands_cb), self);
  gtk_box_append(GTK_BOX(line), button);
}

static GtkWidget *add_bar(AyVotes *self, const char *name, double low, double high, gboolean right) {
  g_autofree char *text = g_strconcat(right ? "✓ " : "", name, NULL);
  AyVoteBar *bar = self->bars[self->bar_count++] = g_object_new(ay_vote_bar_get_type(), NULL);
  bar->low = low;
  bar->high = high;
  ay_paragraph_set_text(bar->name, text);
  ay_style_set_class(bar, "right", right);
  gtk_accessible_update_property(GTK_ACCESSIBLE(bar->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(bar));
  return GTK_WIDGET(bar);
}

static void build_choices(AyVotes *self, gboolean open) {
  for (int choice = 1; self->step->choices[choice - 1]; choice++) {
    GtkWidget *line =
        add_bar(self, self->step->choices[choice - 1], choice, choice, !open && choice == self->step->answer);
    static const int hands[] = {-1, 1, HANDFUL};
    for (gsize i = 0; open && i < G_N_ELEMENTS(hands); i++)
      add_hands_button(self, line, choice, hands[i]);
  }
}

static void add_number_bar(AyVotes *self, double number, double tolerance, gboolean right) {
  g_autofree char *digits = ay_number_format(number, SHOWN_DIGITS);
  g_autofree char *name = g_strjoin(" ", digits, self->step->unit, NULL);
  add_bar(self, name, number - tolerance, number + tolerance, right);
}

static int compare_doubles(gconstpointer a, gconstpointer b) {
  return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void build_number_chart(AyVotes *self) {
  const AyLessonStep *step = self->step;
  g_autoptr(GArray) marks = ay_lesson_player_get_votes(self->player);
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
  if (marks->len > MOST_BARS) {
    add_bar(self, _("Too low"), -G_MAXDOUBLE, nextafter(step->answer - step->tolerance, -G_MAXDOUBLE), FALSE);
    add_number_bar(self, step->answer, step->tolerance, TRUE);
    add_bar(self, _("Too high"), nextafter(step->answer + step->tolerance, G_MAXDOUBLE), G_MAXDOUBLE, FALSE);
  }
  for (guint i = 0; marks->len <= MOST_BARS && i < marks->len; i++) {
    const double mark = g_array_index(marks, double, i);
    add_number_bar(self, mark, mark == step->answer ? step->tolerance : 0, mark == step->answer);
  }
}

static void digit_cb(AyVotes *self, GtkButton *key) {
  if (self->digits->len < MOST_DIGITS)
    g_string_append(self->digits, gtk_button_get_label(key));
  update(self);
}

/* Clears what is typed, or else takes the last guess back. */
static void erase_cb(AyVotes *self) {
  g_autoptr(GArray) votes = ay_lesson_player_get_votes(self->player);
  if (self->digits->len == 0 && votes->len > 0)
    ay_lesson_player_vote(self->player, g_array_index(votes, double, votes->len - 1), FALSE);
  g_string_truncate(self->digits, 0);
  update(self);
}

static void add_guess_cb(AyVotes *self) {
  double guess = 0;
  const gboolean read = ay_number_parse(self->digits->str, AY_NOTATION_LOCALE, &guess, NULL);
  g_string_truncate(self->digits, 0);
  if (read)
    ay_lesson_player_vote(self->player, guess, TRUE);
  update(self);
}

GtkWidget *ay_votes_new(AyLessonPlayer *player) {
  AyVotes *self = g_object_new(AY_TYPE_VOTES, NULL);
  const gboolean open = ay_lesson_player_get_phase(player) == AY_PHASE_ASKING;
  self->player = g_object_ref(player);
  g_signal_connect_object(player, "notify::votes", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  self->step = ay_lesson_player_get_step(player);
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
  g_object_unref(AY_VOTES(object)->player);
  g_string_free(AY_VOTES(object)->digits, TRUE);
  G_OBJECT_CLASS(ay_votes_parent_class)->finalize(object);
}

static void ay_votes_class_init(AyVotesClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_votes_finalize;
  g_type_ensure(AY_TYPE_TEXT_BUTTON);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/votes.ui");
  gtk_widget_class_bind_template_child(widget_class, AyVotes, keypad);
  gtk_widget_class_bind_template_child(widget_class, AyVotes, point);
  gtk_widget_class_bind_template_child(widget_class, AyVotes, typed);
  gtk_widget_class_bind_template_child(widget_class, AyVotes, taken);
  gtk_widget_class_bind_template_callback(widget_class, digit_cb);
  gtk_widget_class_bind_template_callback(widget_class, erase_cb);
  gtk_widget_class_bind_template_callback(widget_class, add_guess_cb);
}

static void ay_votes_init(AyVotes *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->digits = g_string_new(NULL);
  gtk_button_set_label(GTK_BUTTON(self->point), nl_langinfo(RADIXCHAR));
}
