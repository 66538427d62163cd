#include "app/board/stage.h"

#include "app/board/canvas.h"
#include "app/board/note-bar.h"
#include "app/board/reason-bar.h"
#include "app/compat/announce.h"
#include "app/compat/wrap-box.h"
#include "app/lesson/inks.h"
#include "app/setup/param-row.h"
#include "app/style.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/progress-view.h"
#include "app/widgets/sheet.h"
#include "app/widgets/spoken.h"
#include "app/widgets/text-button.h"
#include "core/wording.h"
#include "play/commands.h"
#include "play/words.h"
#include "session/host.h"

struct _AyStage {
  GtkBox parent_instance;
  AyCanvas *canvas;
  AyNoteBar *note;
  AyReasonBar *reason;
  AdwToastOverlay *toasts;
  AySheet *sheet;
  GtkWidget *head, *draw, *rules_button, *prompt, *tools, *top, *scene, *buttons, *replay, *page, *text_alone;
  GtkWidget *question, *rules, *progress, *cancel;
  GtkWidget *hint, *play, *one_move, *losing_move, *restart, *resume;
  GPtrArray *commands; /* the scene's own buttons; spare ones are hidden */
  guint64 announced;
  char *before_command; /* the scene's description, until the scene has followed one of its buttons */
  gboolean showed_why;
  guint64 why_key; /* of the position for which it did or did not */
  AyRoom room;
  gboolean has_field, bare, crowded;
};

G_DEFINE_FINAL_TYPE(AyStage, ay_stage, GTK_TYPE_BOX)

static AyBoard *board_of(const AyStage *self) {
  return ay_canvas_get_board(self->canvas);
}

static AyView *view_of(const AyStage *self) {
  return board_of(self) ? ay_board_get_view(board_of(self)) : NULL;
}

void ay_stage_focus(AyStage *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->canvas));
}

void ay_stage_read(AyStage *self) {
  if (ay_view_is_blank(view_of(self)))
    return;
  const AyReasonStep *step = ay_view_get_frame(view_of(self)).step;
  g_autofree char *prompt = ay_spoken_text(self->prompt);
  ay_announce(GTK_WIDGET(self), ay_board_get_description(board_of(self)));
  ay_announce(GTK_WIDGET(self), prompt);
  ay_announce(GTK_WIDGET(self), step ? step->text : NULL);
}

AdwToastOverlay *ay_stage_get_toasts(AyStage *self) {
  return self->toasts;
}

static void command_cb(GtkWidget *button, AyStage *self) {
  /* A key clicks a button only after a moment, by which time the board may have gone. */
  if (!board_of(self))
    return;
  g_autofree char *id = g_strdup(g_object_get_data(G_OBJECT(button), "id"));
  ay_text_set(&self->before_command, ay_board_get_description(board_of(self)));
  ay_board_use(board_of(self), id);
}

static void replay_cb(AyStage *self) {
  if (board_of(self))
    ay_board_replay(board_of(self));
}

/* A button that goes hands the keyboard back to the scene. It moves as by Tab, so that it has its ring. */
static void hidden_cb(AyStage *self, GtkWidget *button) {
  if (self->canvas && gtk_widget_is_focus(button))
    gtk_widget_child_focus(GTK_WIDGET(self->canvas), GTK_DIR_TAB_FORWARD);
}

static void rules_cb(GtkWidget *popover) {
  g_autofree char *rules = ay_spoken_text(popover);
  ay_announce(popover, rules);
}

static void update_commands(AyStage *self, gboolean needed) {
  const AyTargets *commands = ay_board_get_commands(board_of(self));
  while (self->commands->len < commands->len) {
    GtkWidget *button = ay_text_button_new("");
    g_signal_connect(button, "clicked", G_CALLBACK(command_cb), self);
    g_signal_connect_swapped(button, "hide", G_CALLBACK(hidden_cb), self);
    gtk_widget_insert_before(button, self->buttons, self->replay);
    g_ptr_array_add(self->commands, button);
  }
  for (guint i = 0; i < self->commands->len; i++) {
    GtkWidget *button = self->commands->pdata[i];
    gtk_widget_set_visible(button, needed && i < commands->len);
    if (i >= commands->len)
      continue;
    g_object_set_data_full(G_OBJECT(button), "id", g_strdup(ay_targets_get(commands, i)->id), g_free);
    ay_text_button_set_text(button, ay_targets_get(commands, i)->name);
  }
}

static gboolean has_hint(const AyStage *self) {
  return ay_view_get_hint(view_of(self), &(const char *){NULL}) != AY_HINT_UNASKED;
}

static void update_prompt(AyStage *self, const AyFrame *frame) {
  g_autofree char *line = ay_words_prompt(view_of(self), frame);
  const gboolean moved = frame->position->parent && frame->position->key != self->announced;
  if (self->announced && (moved || (frame->position->puzzle->game &&
                                    !g_str_equal(line, gtk_label_get_text(GTK_LABEL(self->prompt)))))) {
    g_autofree char *move = moved ? ay_words_last_move(frame->position) : NULL;
    g_autofree char *news = move ? g_strjoin(" ", move, line, NULL) : g_strdup(line);
    ay_announce(self->prompt, news);
  }
  self->announced = frame->position->key;
  const gboolean is_ending = ay_view_is_playing(view_of(self)) && ay_position_is_over(frame->position, NULL);
  /* Whose turn it is can be seen on the board, which should stay where it is from move to move. */
  if ((is_ending || has_hint(self)) && !g_str_equal(line, gtk_label_get_text(GTK_LABEL(self->prompt))) &&
      !self->crowded)
    ay_sheet_bring_into_view(self->prompt);
  gtk_label_set_text(GTK_LABEL(self->prompt), line);
  ay_style_set_class(self->prompt, "ending", is_ending);
}

/* A game's buttons are heard through its moves. Those of other puzzles may change only the picture. */
static void announce_command(AyStage *self, const AyFrame *frame) {
  g_autofree char *before = g_steal_pointer(&self->before_command);
  const char *now = ay_board_get_description(board_of(self));
  if (before && !frame->position->puzzle->game && g_strcmp0(before, now) != 0)
    ay_announce(GTK_WIDGET(self), now);
}

static void update_words(AyStage *self) {
  AyView *view = view_of(self);
  g_autofree char *question = ay_words_question(view);
  g_autofree char *note = ay_words_note(view);
  g_autofree char *rules = ay_wording_rules(ay_view_get_position(view));
  ay_paragraph_set_text(self->question, question);
  gtk_label_set_text(GTK_LABEL(self->rules), rules);
  ay_note_bar_set_text(self->note, note);
  /* A reason that comes with a lesson's answer must not push that answer out of sight. */
  const gboolean may_scroll = !self->crowded || gtk_widget_get_visible(GTK_WIDGET(self->reason));
  if (ay_reason_bar_show(self->reason, ay_view_get_argument(view)) && may_scroll)
    ay_sheet_bring_into_view(GTK_WIDGET(self->reason));
  /* Switching it on is heard as the reason itself.  */
  const gboolean shows_why = (ay_view_get_show(view) & AY_SHOW_WHY) != 0;
  if (self->showed_why && !shows_why && self->why_key == ay_view_get_position(view)->key)
    ay_announce(GTK_WIDGET(self), _("The reason is hidden"));
  self->showed_why = shows_why;
  self->why_key = ay_view_get_position(view)->key;
}

static void update_buttons(AyStage *self) {
  const struct {
    GtkWidget *button;
    AyCommandId command;
  } all[] = {{self->hint, AY_COMMAND_HINT},         {self->play, AY_COMMAND_PLAY},
             {self->one_move, AY_COMMAND_ONE_MOVE}, {self->losing_move, AY_COMMAND_LOSING_MOVE},
             {self->restart, AY_COMMAND_RESTART},   {self->resume, AY_COMMAND_RESUME}};
  for (gsize i = 0; i < G_N_ELEMENTS(all); i++)
    gtk_widget_set_visible(all[i].button, ay_command_has_button(all[i].command, view_of(self)));
}

static gboolean is_blank(const AyStage *self) {
  return view_of(self) && ay_view_is_blank(view_of(self));
}

/* Without a scene, the step's text takes its place. */
static void show_parts(AyStage *self) {
  g_autofree char *text = is_blank(self) ? ay_words_question(view_of(self)) : NULL;
  ay_paragraph_set_text(self->text_alone, text);
  /* So that a long text can be scrolled, and heard, by keyboard. */
  GtkWidget *scroller = gtk_widget_get_parent(GTK_WIDGET(self->sheet));
  gtk_widget_set_focusable(scroller, text && *text);
  gtk_accessible_update_property(GTK_ACCESSIBLE(scroller), GTK_ACCESSIBLE_PROPERTY_LABEL, text ? text : "",
                                 -1);
  gtk_widget_set_visible(self->page, is_blank(self) && !self->crowded);
  gtk_widget_set_visible(self->head, !is_blank(self) && !self->crowded);
  gtk_widget_set_visible(self->scene, !is_blank(self));
  const gboolean is_split = self->room == AY_ROOM_LOW && !is_blank(self);
  ay_sheet_set_split(self->sheet, is_split);
  ay_style_set_class(self, "split", is_split);
  gtk_widget_set_visible(self->buttons, !is_blank(self));
  GtkWidget *const of_scene[] = {self->top, self->tools, self->prompt};
  for (gsize i = 0; is_blank(self) && i < G_N_ELEMENTS(of_scene); i++)
    gtk_widget_set_visible(of_scene[i], FALSE);
}

static void update(AyStage *self) {
  show_parts(self);
  if (!view_of(self))
    return;
  if (is_blank(self)) {
    update_words(self);
    return;
  }
  const AyFrame frame = ay_board_get_frame(board_of(self));
  const gboolean playing = ay_match_get_computer(ay_view_get_match(view_of(self))) == AY_COMPUTER_PLAYING;
  gtk_widget_set_visible(self->top, ay_param_rows_update(self->top, frame.position->params) && !self->bare &&
                                        !ay_view_is_for_exercises(view_of(self)) &&
                                        (self->has_field || !self->crowded));
  gtk_widget_set_visible(self->replay, ay_board_has_story(board_of(self)));
  ay_text_button_set_text(self->play, playing ? _("Pause") : _("Play"));
  gtk_widget_set_visible(self->tools, ay_view_get_tool(view_of(self)) != AY_TOOL_NONE);
  /* A class that votes on a game must know whose move it is. */
  const gboolean is_asked_elsewhere =
      frame.asking && (self->bare || self->crowded) && !frame.position->puzzle->game;
  /* The reason needs the room, and is enough to read. */
  gtk_widget_set_visible(self->prompt, !(frame.step || is_asked_elsewhere) || has_hint(self) ||
                                           ay_view_get_tool(view_of(self)));
  update_commands(self, !(self->bare && frame.asking));
  update_prompt(self, &frame);
  announce_command(self, &frame);
  update_words(self);
  update_buttons(self);
  g_object_set(self->progress, "activity", ay_host_find_activity(ay_view_get_match(view_of(self))), NULL);
}

void ay_stage_set_crowded(AyStage *self, gboolean crowded) {
  self->crowded = crowded;
  update(self);
}

void ay_stage_set_room(AyStage *self, AyRoom room) {
  const gboolean is_narrow = room != AY_ROOM_AMPLE;
  self->room = room;
  show_parts(self);
  ay_note_bar_set_room(self->note, room);
  ay_reason_bar_set_room(self->reason, room);
  gtk_widget_set_halign(GTK_WIDGET(self->toasts), room == AY_ROOM_LOW ? GTK_ALIGN_END : GTK_ALIGN_CENTER);
  gtk_widget_set_visible(self->draw, !is_narrow);
  ay_button_abbreviate(self->rules_button, _("Rules"), is_narrow ? "help-about-symbolic" : NULL);
  ay_button_abbreviate(self->cancel, _("Cancel"), is_narrow ? "process-stop-symbolic" : NULL);
}

void ay_stage_add_words(AyStage *self, GtkWidget *words) {
  gtk_widget_insert_before(words, GTK_WIDGET(self->sheet), self->prompt);
}

void ay_stage_set_bare(AyStage *self, gboolean bare) {
  if (self->bare == bare)
    return;
  self->bare = bare;
  update(self);
}

void ay_stage_set_view(AyStage *self, AyView *view) {
  if (view == view_of(self))
    return;
  ay_remove_children(self->top);
  self->announced = 0;
  self->showed_why = FALSE;
  if (!view) {
    ay_canvas_set_view(self->canvas, NULL);
    return;
  }
  const AyPuzzle *puzzle = ay_view_get_position(view)->puzzle;
  self->has_field = FALSE;
  for (const AyParamSpec *spec = puzzle->params; spec->key; spec++) {
    if (spec->place != AY_PLACE_TOP)
      continue;
    gtk_box_append(GTK_BOX(self->top),
                   ay_param_bar_new(spec, ay_param_apply_to_match, ay_view_get_match(view)));
    self->has_field |= spec->type != AY_PARAM_CHOICE;
  }
  ay_canvas_set_view(self->canvas, view);
  ay_sheet_bring_into_view(self->head);
}

static void ay_stage_dispose(GObject *object) {
  AyStage *self = AY_STAGE(object);
  if (self->canvas)
    ay_canvas_set_view(self->canvas, NULL);
  gtk_widget_dispose_template(GTK_WIDGET(self), AY_TYPE_STAGE);
  g_clear_pointer(&self->commands, g_ptr_array_unref);
  g_clear_pointer(&self->before_command, g_free);
  G_OBJECT_CLASS(ay_stage_parent_class)->dispose(object);
}

static void ay_stage_class_init(AyStageClass *klass) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  G_OBJECT_CLASS(klass)->dispose = ay_stage_dispose;
  g_type_ensure(AY_TYPE_CANVAS);
  g_type_ensure(AY_TYPE_INKS);
  g_type_ensure(AY_TYPE_NOTE_BAR);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  g_type_ensure(AY_TYPE_PROGRESS_VIEW);
  g_type_ensure(AY_TYPE_REASON_BAR);
  g_type_ensure(AY_TYPE_SHEET);
  g_type_ensure(AY_TYPE_TEXT_BUTTON);
  g_type_ensure(AY_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/stage.ui");
  gtk_widget_class_bind_template_child(widget_class, AyStage, canvas);
  gtk_widget_class_bind_template_child(widget_class, AyStage, question);
  gtk_widget_class_bind_template_child(widget_class, AyStage, rules);
  gtk_widget_class_bind_template_child(widget_class, AyStage, progress);
  gtk_widget_class_bind_template_child(widget_class, AyStage, cancel);
  gtk_widget_class_bind_template_child(widget_class, AyStage, note);
  gtk_widget_class_bind_template_child(widget_class, AyStage, hint);
  gtk_widget_class_bind_template_child(widget_class, AyStage, one_move);
  gtk_widget_class_bind_template_child(widget_class, AyStage, losing_move);
  gtk_widget_class_bind_template_child(widget_class, AyStage, restart);
  gtk_widget_class_bind_template_child(widget_class, AyStage, resume);
  gtk_widget_class_bind_template_child(widget_class, AyStage, reason);
  gtk_widget_class_bind_template_child(widget_class, AyStage, tools);

  gtk_widget_class_bind_template_child(widget_class, AyStage, toasts);
  gtk_widget_class_bind_template_child(widget_class, AyStage, sheet);
  gtk_widget_class_bind_template_child(widget_class, AyStage, scene);
  gtk_widget_class_bind_template_child(widget_class, AyStage, draw);
  gtk_widget_class_bind_template_child(widget_class, AyStage, rules_button);
  gtk_widget_class_bind_template_child(widget_class, AyStage, page);
  gtk_widget_class_bind_template_child(widget_class, AyStage, text_alone);
  gtk_widget_class_bind_template_child(widget_class, AyStage, head);
  gtk_widget_class_bind_template_child(widget_class, AyStage, prompt);
  gtk_widget_class_bind_template_child(widget_class, AyStage, top);
  gtk_widget_class_bind_template_child(widget_class, AyStage, buttons);
  gtk_widget_class_bind_template_child(widget_class, AyStage, play);
  gtk_widget_class_bind_template_child(widget_class, AyStage, replay);
  gtk_widget_class_bind_template_callback(widget_class, rules_cb);
  gtk_widget_class_bind_template_callback(widget_class, replay_cb);
  gtk_widget_class_bind_template_callback(widget_class, hidden_cb);
  gtk_widget_class_bind_template_callback(widget_class, update);
}

static void ay_stage_init(AyStage *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  GtkWidget *const round_the_scene[] = {self->tools, self->top, self->scene, self->buttons};
  for (gsize i = 0; i < G_N_ELEMENTS(round_the_scene); i++)
    ay_sheet_pin(self->sheet, round_the_scene[i]);
  self->commands = g_ptr_array_new();
}
