#include "app/widgets/move-votes.h"

#include "app/widgets/text-button.h"
#include "app/widgets/vote-bar.h"

struct _AyMoveVotes {
  GtkBox parent_instance;
  AyLessonPlayer *player; /* its card's */
  GPtrArray *moves;       /* each is taken out when it gets its bar */
  GtkWidget *polling, *bars, *favourite;
};

G_DEFINE_FINAL_TYPE(AyMoveVotes, ay_move_votes, GTK_TYPE_BOX)

static void update(AyMoveVotes *self) {
  g_autoptr(GArray) votes = ay_lesson_player_get_votes(self->player);
  const gboolean open = ay_lesson_player_get_phase(self->player) == AY_PHASE_ASKING;
  for (guint i = 0; i < votes->len; i++) {
    const double vote = g_array_index(votes, double, i);
    g_autofree char *move =
        vote >= 1 && vote <= self->moves->len ? g_steal_pointer(&self->moves->pdata[(int)vote - 1]) : NULL;
    GtkWidget *bar = move ? ay_vote_bar_new(self->player, move, vote, vote, FALSE) : NULL;
    if (bar && open)
      ay_vote_bar_add_hands(AY_VOTE_BAR(bar));
    if (bar)
      gtk_box_append(GTK_BOX(self->bars), bar);
  }
  gtk_widget_set_visible(self->polling, open);
  gtk_widget_set_visible(self->favourite, open && votes->len > 0);
}

static void polling_cb(AyMoveVotes *self) {
  ay_view_set_polling(ay_lesson_player_get_view(self->player),
                      gtk_toggle_button_get_active(GTK_TOGGLE_BUTTON(self->polling)));
}

/* Of a tie, the move that got there first. */
static void favourite_cb(AyMoveVotes *self) {
  g_autoptr(GArray) votes = ay_lesson_player_get_votes(self->player);
  g_autoptr(GPtrArray) moves = ay_lesson_player_list_moves(self->player);
  g_autofree guint *counts = g_new0(guint, moves->len + 1);
  guint best = 0;
  for (guint i = 0; i < votes->len; i++) {
    const guint vote = (guint)CLAMP(g_array_index(votes, double, i), 1, moves->len);
    best = ++counts[vote] > counts[best] ? vote : best;
  }
  gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(self->polling), FALSE);
  ay_view_act(ay_lesson_player_get_view(self->player), &(AyAction){.move = moves->pdata[best - 1]},
              AY_NO_GESTURE, NULL);
}

GtkWidget *ay_move_votes_new(AyLessonPlayer *player) {
  AyMoveVotes *self = g_object_new(AY_TYPE_MOVE_VOTES, NULL);
  self->player = player;
  self->moves = ay_lesson_player_list_moves(player);
  g_signal_connect_object(player, "notify::votes", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  update(self);
  return GTK_WIDGET(self);
}

static void ay_move_votes_finalize(GObject *object) {
  g_ptr_array_unref(AY_MOVE_VOTES(object)->moves);
  G_OBJECT_CLASS(ay_move_votes_parent_class)->finalize(object);
}

static void ay_move_votes_class_init(AyMoveVotesClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->finalize = ay_move_votes_finalize;
  g_type_ensure(AY_TYPE_TEXT_BUTTON);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/move-votes.ui");
  gtk_widget_class_bind_template_child(widget_class, AyMoveVotes, polling);
  gtk_widget_class_bind_template_child(widget_class, AyMoveVotes, bars);
  gtk_widget_class_bind_template_child(widget_class, AyMoveVotes, favourite);
  gtk_widget_class_bind_template_callback(widget_class, polling_cb);
  gtk_widget_class_bind_template_callback(widget_class, favourite_cb);
}

static void ay_move_votes_init(AyMoveVotes *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
