#include "app/widgets/stage.h"

#include "app/compat.h"
#include "app/kit.h"
#include "app/model/prompt.h"
#include "app/widgets/canvas.h"
#include "app/widgets/param-row.h"
#include "app/widgets/wrap.h"
#include "core/opponent.h"
#include "core/wording.h"

struct _AyStage {
  GtkBox parent_instance;
  AyView *view;
  AyCanvas *canvas;
  GtkWidget *question, *rules, *prompt, *top, *note, *progress, *progress_bar, *progress_text, *buttons;
  GtkWidget *hint, *play, *step, *losing_move, *again, *replay, *resume;
  GPtrArray *commands; /* the scene's own buttons; spare ones are hidden */
  guint64 announced;
  gboolean has_field, hides_field, crowded;
};

G_DEFINE_FINAL_TYPE(AyStage, ay_stage, GTK_TYPE_BOX)

void ay_stage_focus(AyStage *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

static void command_cb(GtkWidget *button, AyStage *self) {
  g_autofree char *id = g_strdup(g_object_get_data(G_OBJECT(button), "id"));
  ay_canvas_use(self->canvas, id);
}

static void replay_cb(AyStage *self) {
  ay_canvas_replay(self->canvas);
}

/* A button that goes hands the keyboard back to the scene. */
static void show_button(AyStage *self, GtkWidget *button, gboolean shown) {
  if (!shown && gtk_widget_is_focus(button))
    ay_stage_focus(self);
  gtk_widget_set_visible(button, shown);
}

static void update_commands(AyStage *self) {
  const AyTargets *commands = ay_canvas_commands(self->canvas);
  while (self->commands->len < commands->len) {
    GtkWidget *button = ay_button_new("");
    g_signal_connect(button, "clicked", G_CALLBACK(command_cb), self);
    gtk_widget_insert_before(button, self->buttons, self->replay);
    g_ptr_array_add(self->commands, button);
  }
  for (guint i = 0; i < self->commands->len; i++) {
    GtkWidget *button = self->commands->pdata[i];
    show_button(self, button, i < commands->len);
    if (i >= commands->len)
      continue;
    g_object_set_data_full(G_OBJECT(button), "id", g_strdup(ay_targets_get(commands, i)->id), g_free);
    ay_button_relabel(button, ay_targets_get(commands, i)->name);
  }
}

static void update_buttons(AyStage *self, const AyFrame *frame) {
  AySession *session = ay_view_session(self->view);
  const AyParams *params = frame->position->params;
  const AyComputerState computer = ay_session_computer(session);
  const gboolean game = ay_view_is_playing(self->view);
  AyValue end = {0};
  const gboolean over = game && ay_position_is_over(frame->position, &end);
  const gboolean duel = computer != AY_COMPUTER_IDLE && !ay_player_is_person(params, AY_SIDE_FIRST) &&
                        !ay_player_is_person(params, AY_SIDE_SECOND);
  show_button(self, self->hint, ay_view_offers_hint(self->view));
  show_button(self, self->play, duel || computer == AY_COMPUTER_PAUSED);
  show_button(self, self->step, duel);
  show_button(self, self->again, over);
  show_button(self, self->losing_move, over && frame->position->parent && end.result != AY_RESULT_DRAW);
  show_button(self, self->replay, ay_canvas_has_story(self->canvas));
  show_button(self, self->resume, ay_session_is_cancelled(session) && frame->show & AY_SHOW_SOLVED);
  ay_button_relabel(self->play, computer == AY_COMPUTER_PLAYING ? _("Pause") : _("Play"));
  ay_set_class(self->prompt, "ending", over);
  update_commands(self);
}

static void update_prompt(AyStage *self, const AyFrame *frame) {
  const char *remark = ay_session_remark(ay_view_session(self->view));
  g_autofree char *prompt = ay_prompt_for(self->view, frame);
  g_autofree char *line = remark ? g_strjoin(" ", remark, prompt, NULL) : g_strdup(prompt);
  const gboolean moved = frame->position->parent && frame->position->key != self->announced;
  if (self->announced && (moved || (frame->position->puzzle->game &&
                                    !g_str_equal(line, gtk_label_get_text(GTK_LABEL(self->prompt)))))) {
    g_autofree char *move = moved ? ay_prompt_last_move(frame->position) : NULL;
    g_autofree char *news = move ? g_strjoin(" ", move, line, NULL) : g_strdup(line);
    ay_announce(self->prompt, news);
  }
  self->announced = frame->position->key;
  ay_label_show(self->prompt, line);
}

static void update(AyStage *self) {
  AySession *session = ay_view_session(self->view);
  const AyRecord *document = ay_session_document(session);
  const AyFrame frame = ay_canvas_frame(self->canvas);
  AyRunProgress progress;
  const gboolean busy = ay_session_progress(session, &progress);
  ay_label_show(self->question,
                document->tree->title ? document->tree->title : ay_wording_question(frame.position));
  ay_label_show(self->rules, ay_wording_rules(frame.position));
  ay_label_show(self->note, document->place->note);
  gtk_widget_set_visible(self->top, ay_param_rows_update(self->top, document->params) &&
                                        !(self->has_field ? self->hides_field : self->crowded));
  gtk_widget_set_visible(self->progress, busy);
  ay_show_progress(self->progress_bar, self->progress_text, busy ? &progress : NULL);
  update_buttons(self, &frame);
  update_prompt(self, &frame);
}

void ay_stage_set_crowded(AyStage *self, gboolean crowded) {
  self->crowded = crowded;
  gtk_widget_set_visible(gtk_widget_get_parent(self->question), !crowded);
  if (self->view)
    update(self);
}

void ay_stage_offer_typing(AyStage *self, gboolean offered) {
  if (self->hides_field != offered)
    return;
  self->hides_field = !offered;
  update(self);
}

void ay_stage_set_view(AyStage *self, AyView *view) {
  if (view == self->view)
    return;
  ay_empty(self->top);
  g_set_object(&self->view, view);
  self->announced = 0;
  const AyPuzzle *puzzle = ay_view_position(view)->puzzle;
  self->has_field = FALSE;
  for (const AyParamSpec *spec = puzzle->params; spec->key; spec++) {
    if (spec->place != AY_PLACE_TOP)
      continue;
    gtk_box_append(GTK_BOX(self->top),
                   ay_param_bar_new(spec, ay_param_apply_to_session, ay_view_session(view)));
    self->has_field |= spec->type != AY_PARAM_CHOICE;
  }
  ay_canvas_set_view(self->canvas, view);
}

static void ay_stage_dispose(GObject *object) {
  AyStage *self = AY_STAGE(object);
  if (self->canvas)
    ay_canvas_set_view(self->canvas, NULL);
  gtk_widget_dispose_template(GTK_WIDGET(self), AY_TYPE_STAGE);
  g_clear_pointer(&self->commands, g_ptr_array_unref);
  g_clear_object(&self->view);
  G_OBJECT_CLASS(ay_stage_parent_class)->dispose(object);
}

static void ay_stage_class_init(AyStageClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_stage_dispose;
  g_type_ensure(AY_TYPE_CANVAS);
  g_type_ensure(AY_TYPE_WRAP);
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/ui/stage.ui");
  AY_BIND(klass, AyStage, canvas);
  AY_BIND(klass, AyStage, question);
  AY_BIND(klass, AyStage, rules);
  AY_BIND(klass, AyStage, prompt);
  AY_BIND(klass, AyStage, top);
  AY_BIND(klass, AyStage, note);
  AY_BIND(klass, AyStage, progress);
  AY_BIND(klass, AyStage, progress_bar);
  AY_BIND(klass, AyStage, progress_text);
  AY_BIND(klass, AyStage, buttons);
  AY_BIND(klass, AyStage, hint);
  AY_BIND(klass, AyStage, play);
  AY_BIND(klass, AyStage, step);
  AY_BIND(klass, AyStage, losing_move);
  AY_BIND(klass, AyStage, again);
  AY_BIND(klass, AyStage, replay);
  AY_BIND(klass, AyStage, resume);
  AY_CALLBACK(klass, replay_cb);
}

static void ay_stage_init(AyStage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->commands = g_ptr_array_new();
  ay_listen(self->canvas, "changed", update, self);
}
