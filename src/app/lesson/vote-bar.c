#include "app/lesson/vote-bar.h"

#include "app/compat/announce.h"
#include "app/style.h"
#include "app/widgets/paragraph.h"

enum {
  HANDFUL = 5
};

struct _AyVoteBar {
  GtkBox parent_instance;
  AyFollower run;
  double low, high;
  GtkWidget *name, *bar, *count;
};

G_DEFINE_FINAL_TYPE(AyVoteBar, ay_vote_bar, GTK_TYPE_BOX)

static void update(gpointer data) {
  AyVoteBar *self = data;
  g_autoptr(GArray) votes = ay_lesson_run_get_votes(self->run.machine);
  guint count = 0;
  for (guint i = 0; i < votes->len; i++)
    count += g_array_index(votes, double, i) >= self->low && g_array_index(votes, double, i) <= self->high;
  g_autofree char *text = g_strdup_printf("%u", count);
  gtk_label_set_text(GTK_LABEL(self->count), text);
  gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->bar), votes->len ? (double)count / votes->len : 0);
}

static void read_aloud(AyVoteBar *self) {
  g_autofree char *news = g_strdup_printf(_("%s: %s"), ay_paragraph_get_text(self->name),
                                          gtk_label_get_text(GTK_LABEL(self->count)));
  ay_announce(GTK_WIDGET(self), news);
}

static void hands_cb(AyVoteBar *self, GObject *button) {
  const int hands = GPOINTER_TO_INT(g_object_get_data(button, "hands"));
  for (int i = 0; i < ABS(hands); i++)
    ay_lesson_run_vote(self->run.machine, self->low, hands > 0);
  read_aloud(self);
}

void ay_vote_bar_add_hands(AyVoteBar *self) {
  static const int hands[] = {-1, 1, HANDFUL};
  for (gsize i = 0; i < G_N_ELEMENTS(hands); i++) {
    g_autofree char *label = hands[i] < 0 ? g_strdup("−1") : g_strdup_printf("+%d", hands[i]);
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "valign", GTK_ALIGN_CENTER, NULL);
    ay_describe(button, ay_paragraph_get_text(self->name));
    g_object_set_data(G_OBJECT(button), "hands", GINT_TO_POINTER(hands[i]));
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(hands_cb), self);
    gtk_box_append(GTK_BOX(self), button);
  }
}

GtkWidget *ay_vote_bar_new(AyLessonRun *run, const char *name, double low, double high, gboolean right) {
  AyVoteBar *self = g_object_new(AY_TYPE_VOTE_BAR, NULL);
  g_autofree char *text = g_strconcat(right ? "✓ " : "", name, NULL);
  self->low = low;
  self->high = high;
  ay_paragraph_set_text(self->name, text);
  ay_style_set_class(self, "right", right);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self->bar), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  ay_follow(&self->run, run, AY_RUN_VOTED, update, self);
  update(self);
  return GTK_WIDGET(self);
}

static void ay_vote_bar_dispose(GObject *object) {
  ay_unfollow(&AY_VOTE_BAR(object)->run);
  G_OBJECT_CLASS(ay_vote_bar_parent_class)->dispose(object);
}

static void ay_vote_bar_class_init(AyVoteBarClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_vote_bar_dispose;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/vote-bar.ui");
  gtk_widget_class_bind_template_child(widget_class, AyVoteBar, name);
  gtk_widget_class_bind_template_child(widget_class, AyVoteBar, bar);
  gtk_widget_class_bind_template_child(widget_class, AyVoteBar, count);
}

static void ay_vote_bar_init(AyVoteBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
