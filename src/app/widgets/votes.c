#include "app/widgets/votes.h"

#include "app/kit.h"

#include <langinfo.h>

enum {
  SPACING = 6,
  MOST_BARS = 6,
  HANDFUL = 5,
  KEYS_IN_A_ROW = 6,
  MOST_DIGITS = 12,
  SHOWN_DIGITS = 6
};

/* A bar counts the guesses from `low` to `high`. */
typedef struct {
  double low, high;
  GtkWidget *count, *bar;
} Bar;

struct _AyVotes {
  GtkBox parent_instance;
  AyTutor *tutor;
  const AyLessonStep *step;
  Bar bars[MOST_BARS + 1];
  int bar_count;
  GtkWidget *typed, *taken;
  GString *digits;
};

G_DEFINE_FINAL_TYPE(AyVotes, ay_votes, GTK_TYPE_BOX)

static void update(AyVotes *self) {
  g_autoptr(GArray) votes = ay_tutor_votes(self->tutor);
  for (const Bar *bar = self->bars; bar < self->bars + self->bar_count; bar++) {
    guint count = 0;
    for (guint i = 0; i < votes->len; i++)
      count += g_array_index(votes, double, i) >= bar->low && g_array_index(votes, double, i) <= bar->high;
    g_autofree char *text = g_strdup_printf("%u", count);
    gtk_label_set_text(GTK_LABEL(bar->count), text);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(bar->bar), votes->len ? (double)count / votes->len : 0);
  }
  if (!self->typed)
    return;
  g_autofree char *typed =
      g_strjoin(" ", self->digits->len ? self->digits->str : "?", self->step->unit, NULL);
  g_autofree char *taken = g_strdup_printf(ngettext("%u guess", "%u guesses", votes->len), votes->len);
  gtk_label_set_text(GTK_LABEL(self->typed), typed);
  gtk_label_set_text(GTK_LABEL(self->taken), taken);
}

static void hands_cb(GtkWidget *button, AyVotes *self) {
  const int hands = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "hands"));
  for (int i = 0; i < ABS(hands); i++)
    ay_tutor_vote(self->tutor, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "choice")), hands > 0);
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
  GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING),
            *stack = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2);
  g_autofree char *text = g_strconcat(right ? "✓ " : "", name, NULL);
  Bar *bar = &self->bars[self->bar_count++];
  *bar = (Bar){low, high, gtk_label_new(""), gtk_progress_bar_new()};
  g_object_set(stack, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_label_set_width_chars(GTK_LABEL(bar->count), 2);
  gtk_widget_add_css_class(bar->count, "figure");
  ay_set_class(line, "right", right);
  ay_set_name(bar->bar, text);
  gtk_box_append(GTK_BOX(stack), ay_paragraph_new(text, NULL));
  gtk_box_append(GTK_BOX(stack), bar->bar);
  gtk_box_append(GTK_BOX(line), stack);
  gtk_box_append(GTK_BOX(line), bar->count);
  gtk_box_append(GTK_BOX(self), line);
  return line;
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
  g_autoptr(GArray) marks = ay_tutor_votes(self->tutor);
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

static void digit_cb(GtkButton *key, AyVotes *self) {
  if (self->digits->len < MOST_DIGITS)
    g_string_append(self->digits, gtk_button_get_label(key));
  update(self);
}

/* Clears what is typed, or else takes the last guess back. */
static void erase_cb(AyVotes *self) {
  g_autoptr(GArray) votes = ay_tutor_votes(self->tutor);
  if (self->digits->len == 0 && votes->len > 0)
    ay_tutor_vote(self->tutor, g_array_index(votes, double, votes->len - 1), FALSE);
  g_string_truncate(self->digits, 0);
  update(self);
}

static void add_guess_cb(AyVotes *self) {
  double guess = 0;
  const gboolean read = ay_number_parse(self->digits->str, AY_NOTATION_LOCALE, &guess, NULL);
  g_string_truncate(self->digits, 0);
  if (read)
    ay_tutor_vote(self->tutor, guess, TRUE);
  update(self);
}

static void build_keypad(AyVotes *self) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", SPACING, "column-spacing", SPACING,
                               "column-homogeneous", TRUE, NULL);
  GtkWidget *erase = gtk_button_new_from_icon_name("edit-clear-symbolic"),
            *add = ay_button_new(_("Add Guess"));
  static const char digits[] = "1234567890";
  for (int i = 0; i < (int)sizeof digits; i++) {
    GtkWidget *key =
        gtk_button_new_with_label(digits[i] ? (const char[]){digits[i], '\0'} : nl_langinfo(RADIXCHAR));
    g_signal_connect(key, "clicked", G_CALLBACK(digit_cb), self);
    gtk_grid_attach(grid, key, i % KEYS_IN_A_ROW, 1 + i / KEYS_IN_A_ROW, 1, 1);
  }
  self->typed = ay_paragraph_new("", "figure");
  self->taken = ay_paragraph_new("", "muted");
  ay_set_name(erase, _("Erase"));
  ay_listen(erase, "clicked", erase_cb, self);
  ay_listen(add, "clicked", add_guess_cb, self);
  gtk_grid_attach(grid, self->typed, 0, 0, KEYS_IN_A_ROW, 1);
  gtk_grid_attach(grid, erase, KEYS_IN_A_ROW - 1, 2, 1, 1);
  gtk_grid_attach(grid, self->taken, 0, 3, KEYS_IN_A_ROW / 2, 1);
  gtk_grid_attach(grid, add, KEYS_IN_A_ROW / 2, 3, KEYS_IN_A_ROW / 2, 1);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(grid));
}

GtkWidget *ay_votes_new(AyTutor *tutor) {
  AyVotes *self =
      g_object_new(AY_TYPE_VOTES, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", SPACING, NULL);
  const gboolean open = ay_tutor_state(tutor) == AY_TUTOR_ASKING;
  ay_follow(&self->tutor, tutor, G_CALLBACK(update), self);
  self->step = ay_tutor_step(tutor);
  if (self->step->ask == AY_ASK_CHOICE)
    build_choices(self, open);
  else if (open)
    build_keypad(self);
  else
    build_number_chart(self);
  update(self);
  return GTK_WIDGET(self);
}

static void ay_votes_dispose(GObject *object) {
  ay_follow(&AY_VOTES(object)->tutor, NULL, NULL, object);
  G_OBJECT_CLASS(ay_votes_parent_class)->dispose(object);
}

static void ay_votes_finalize(GObject *object) {
  g_string_free(AY_VOTES(object)->digits, TRUE);
  G_OBJECT_CLASS(ay_votes_parent_class)->finalize(object);
}

static void ay_votes_class_init(AyVotesClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_votes_dispose;
  G_OBJECT_CLASS(klass)->finalize = ay_votes_finalize;
}

static void ay_votes_init(AyVotes *self) {
  self->digits = g_string_new(NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "votes");
}
