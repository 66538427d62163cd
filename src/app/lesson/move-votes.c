#include "app/lesson/move-votes.h"

#include "app/compat/announce.h"
#include "app/lesson/vote-bar.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/text-button.h"
#include "core/wording.h"
#include "teach/votes.h"

struct _AyMoveVotes {
  GtkBox parent_instance;
  AyFollower run;
  GPtrArray *moves; /* each is taken out when it gets its bar */
  GtkWidget *polling, *help, *bars, *favourite;
};

G_DEFINE_FINAL_TYPE(AyMoveVotes, ay_move_votes, GTK_TYPE_BOX)

static GtkWidget *new_bar(AyMoveVotes *self, const char *move, double vote) {
  g_autoptr(AyPosition) start = ay_lesson_step_position(ay_run_get_step(self->run.machine));
  g_autoptr(AyPosition) after = ay_position_play(start, move, NULL);
  g_autofree char *words = ay_wording_move_in_words(after);
  return ay_vote_bar_new(self->run.machine, words, vote, vote, FALSE);
}

static void update(gpointer data) {
  AyMoveVotes *self = data;
  g_autoptr(GArray) votes = ay_lesson_run_get_votes(self->run.machine);
  const gboolean open = ay_run_get_phase(self->run.machine) == AY_PHASE_ASKING;
  for (guint i = 0; i < votes->len; i++) {
    const double vote = g_array_index(votes, double, i);
    g_autofree char *move =
        vote >= 1 && vote <= self->moves->len ? g_steal_pointer(&self->moves->pdata[(int)vote - 1]) : NULL;
    GtkWidget *bar = move ? new_bar(self, move, vote) : NULL;
    if (bar && open)
      ay_vote_bar_add_hands(AY_VOTE_BAR(bar));
    if (bar)
      gtk_box_append(GTK_BOX(self->bars), bar);
  }
  gtk_widget_set_visible(self->polling, open);
  gtk_widget_set_visible(self->favourite, open && votes->len > 0);
}

static void polling_cb(AyMoveVotes *self) {
  const gboolean polling = gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->polling));
  ay_view_set_polling(ay_run_get_view(self->run.machine), polling);
  if (polling)
    ay_announce(self->help, ay_paragraph_get_text(self->help));
}

static void favourite_cb(AyMoveVotes *self) {
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->polling), FALSE);
  ay_lesson_run_play_favourite(self->run.machine);
}

GtkWidget *ay_move_votes_new(AyLessonRun *run) {
  AyMoveVotes *self = g_object_new(AY_TYPE_MOVE_VOTES, NULL);
  self->moves = ay_votes_list_moves(ay_run_get_step(ay_lesson_run_base(run)));
  ay_follow(&self->run, run, AY_RUN_VOTED, update, self);
  update(self);
  return GTK_WIDGET(self);
}

static void ay_move_votes_finalize(GObject *object) {
  g_ptr_array_unref(AY_MOVE_VOTES(object)->moves);
  G_OBJECT_CLASS(ay_move_votes_parent_class)->finalize(object);
}

static void ay_move_votes_dispose(GObject *object) {
  ay_unfollow(&AY_MOVE_VOTES(object)->run);
  G_OBJECT_CLASS(ay_move_votes_parent_class)->dispose(object);
}

static void ay_move_votes_class_init(AyMoveVotesClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_move_votes_dispose;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_move_votes_finalize;
  g_type_ensure(AY_TYPE_PARAGRAPH);
  g_type_ensure(AY_TYPE_TEXT_BUTTON);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/move-votes.ui");
  gtk_widget_class_bind_template_child(widget_class, AyMoveVotes, polling);
  gtk_widget_class_bind_template_child(widget_class, AyMoveVotes, help);
  gtk_widget_class_bind_template_child(widget_class, AyMoveVotes, bars);
  gtk_widget_class_bind_template_child(widget_class, AyMoveVotes, favourite);
  gtk_widget_class_bind_template_callback(widget_class, polling_cb);
  gtk_widget_class_bind_template_callback(widget_class, favourite_cb);
}

static void ay_move_votes_init(AyMoveVotes *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
