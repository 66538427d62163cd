#include "play/view.h"

#include "core/link.h"
#include "core/wording.h"
#include "puzzles/registry.h"

enum {
  SETTLE_MS = 120
};

struct AyView {
  AyMachine machine;
  AyFollower match, argument, dispute;
  AyWhyMode why_mode;
  guint dispute_serial;
  AyPosition *shown;
  AyShow show;
  int watchers;
  AyTool tool;
  AyInk ink;
  char *heading, *picked;
  gboolean withholds_hint, defers_hint, polls, is_for_exercises;

  /* These belong to one position, and to one step of its reason. */
  AyPosition *position;
  guint reason_index;
  gboolean wants_hint;
  char *selected, *notice;
  AyDraft draft;
  gboolean is_draft_illegal;
  AyTask *search;

  AyPosition *explained; /* whose reason the argument has, on a page without a game */
  char *first_sentence;  /* of that reason */
  AyAlarm settling;
  gboolean is_unsettled;
};

AyMatch *ay_view_get_match(const AyView *self) {
  return self->match.machine;
}

const AyPosition *ay_view_get_position(const AyView *self) {
  return ay_match_get_position(ay_view_get_match(self));
}

const AyScene *ay_view_get_scene(const AyView *self) {
  return ay_registry_scene(ay_view_get_position(self)->puzzle);
}

gboolean ay_view_is_blank(const AyView *self) {
  return !ay_match_get_puzzle(ay_view_get_match(self));
}

AyShow ay_view_get_show(const AyView *self) {
  return self->show;
}

AyTool ay_view_get_tool(const AyView *self) {
  return self->tool;
}

const char *ay_view_get_heading(const AyView *self) {
  return self->heading;
}

gboolean ay_view_is_for_exercises(const AyView *self) {
  return self->is_for_exercises;
}

void ay_view_set_for_exercises(AyView *self) {
  self->is_for_exercises = TRUE;
}

const char *ay_view_get_picked(const AyView *self) {
  return self->picked;
}

AyShow ay_view_offers(const AyView *self) {
  if (ay_view_is_blank(self))
    return AY_SHOW_NOTHING;
  const gboolean edits = ay_view_get_scene(self)->edit_label && !self->is_for_exercises &&
                         ay_match_shows_game(ay_view_get_match(self));
  return ay_view_get_position(self)->puzzle->switches | (edits ? AY_SHOW_EDIT : 0);
}

gboolean ay_view_is_playing(const AyView *self) {
  return !ay_view_is_blank(self) && ay_match_shows_game(ay_view_get_match(self)) &&
         !(self->show & AY_SHOW_EDIT);
}

gboolean ay_view_has_illegal_setup(const AyView *self) {
  return self->is_draft_illegal;
}

AyShow ay_view_get_verdicts(const AyView *self) {
  return ay_view_get_position(self)->puzzle->game && !self->is_draft_illegal ? self->show & AY_SHOW_SOLVED
                                                                             : AY_SHOW_NOTHING;
}

const AyAnalysis *ay_view_get_analysis(const AyView *self) {
  if (!(self->show & AY_SHOW_SOLVED) || self->is_draft_illegal)
    return NULL;
  return ay_match_find_analysis(ay_view_get_match(self), ay_view_get_position(self), self->show);
}

AyValue ay_view_value_of(const AyView *self, const AyPosition *position) {
  const AyAnalysis *analysis = ay_match_find_analysis(ay_view_get_match(self), position, AY_SHOW_ANSWERS);
  return analysis && self->show & AY_SHOW_ANSWERS ? analysis->value : (AyValue){0};
}

static void state_demand(AyView *self) {
  if (self->watchers > 0)
    ay_match_demand(ay_view_get_match(self), self, self->show | (self->wants_hint ? AY_SHOW_ANSWERS : 0));
  else
    ay_match_withdraw(ay_view_get_match(self), self);
}

static void drop_passing_state(AyView *self) {
  g_clear_pointer(&self->selected, g_free);
  ay_draft_set(&self->draft, (AyDraft){0});
  self->is_draft_illegal = FALSE;
}

void ay_view_drop_hint(AyView *self) {
  if (!self->wants_hint)
    return;
  self->wants_hint = FALSE;
  state_demand(self);
}

static void leave_position(AyView *self) {
  ay_match_drop(ay_view_get_match(self), &self->search);
  drop_passing_state(self);
  g_clear_pointer(&self->notice, g_free);
  ay_view_drop_hint(self);
  /* A picture that is being dragged keeps its step, to be watched. */
  if (self->position->puzzle->game)
    ay_argument_go_to(self->argument.machine, 0);
}

static gboolean can_argue(const AyView *self) {
  const AyAnalysis *reason =
      self->show & AY_SHOW_WHY && ay_view_is_playing(self) ? ay_view_get_analysis(self) : NULL;
  const gboolean has_proof = reason && (reason->stand.idea != AY_IDEA_NONE || reason->sequel);
  return has_proof && self->why_mode == AY_WHY_ARGUES && !self->polls;
}

static void follow_dispute(AyView *self) {
  AyDispute *dispute = self->dispute.machine;
  AyArgument *argument = self->argument.machine;
  ay_argument_set_reason(argument, ay_dispute_get_case(dispute)->reason, AY_EXTENT_ALL);
  if (self->dispute_serial != ay_dispute_get_serial(dispute)) {
    self->dispute_serial = ay_dispute_get_serial(dispute);
    drop_passing_state(self);
    ay_argument_hold_beat(argument, 0);
    ay_argument_go_to(argument, ay_dispute_get_case(dispute)->step);
  }
  ay_dispute_note_step(dispute, ay_argument_get_index(argument));
}

static AyExtent extent_of(const AyView *self) {
  if (self->why_mode == AY_WHY_LEADS)
    return AY_EXTENT_IDEA;
  return self->why_mode == AY_WHY_EDITS ? AY_EXTENT_ALL : AY_EXTENT_HERE;
}

static void update_reason(AyView *self) {
  AyArgument *argument = self->argument.machine;
  const AyPuzzle *puzzle = self->position->puzzle;
  const gboolean is_wanted = self->show & AY_SHOW_WHY && (!puzzle->game || ay_view_is_playing(self));
  ay_dispute_set_root(self->dispute.machine, self->position,
                      can_argue(self) ? ay_view_get_analysis(self) : NULL);
  if (can_argue(self)) {
    follow_dispute(self);
    return;
  }
  if (is_wanted && self->position == self->explained)
    return;
  g_clear_pointer(&self->explained, ay_position_unref);
  if (!is_wanted || !puzzle->explain) {
    ay_argument_set_reason(argument, is_wanted ? ay_view_get_analysis(self) : NULL, extent_of(self));
    return;
  }

  g_autoptr(AyAnalysis) reason = ay_analysis_new();
  puzzle->explain(self->position, reason);
  self->explained = ay_position_ref(self->position);
  ay_argument_set_reason(argument, reason, AY_EXTENT_HERE);
  /* Another picture of the page has another reason. */
  if (ay_text_set(&self->first_sentence, ay_analysis_step(reason, 0)->text))
    ay_argument_go_to(argument, 0);
}

static AyShown find_shown(const AyView *self) {
  const AyDisputeCase *present = ay_dispute_get_case(self->dispute.machine);
  const AyAnalysis *reason = present->reason ? present->reason : ay_view_get_analysis(self);
  return ay_analysis_show(reason, present->position, ay_argument_get_step(self->argument.machine));
}

/* A reason outlasts a change of how the game looks, so its positions are reached anew from the match's. */
static void update_shown(AyView *self) {
  const AyPosition *wanted = find_shown(self).position;
  if (self->shown && self->shown->key == wanted->key && self->shown->params == self->position->params &&
      wanted != self->position)
    return;
  ay_position_unref(self->shown);
  self->shown = ay_position_go_to(self->position, wanted);
}

/* The view hears of its match only when the event is over. Whatever depends on the position calls this first,
 * so that it is right within the event too. */
static void catch_up(AyView *self) {
  AY_EVENT;
  const AyPosition *position = ay_view_get_position(self);
  if (position != self->position) {
    g_autoptr(AyPosition) left = self->position;
    self->position = ay_position_ref(position);
    ay_argument_hold_beat(self->argument.machine, 0);
    if (left->key != position->key)
      leave_position(self);
  }
  update_reason(self);
  update_shown(self);

  /* What was picked or slid in one step's picture means nothing in another's. */
  const guint index = ay_argument_get_index(self->argument.machine);
  if (index != self->reason_index && !(self->show & AY_SHOW_EDIT))
    drop_passing_state(self);
  self->reason_index = index;
}

static void settle(gpointer data) {
  AyView *self = data;
  if (!self->is_unsettled)
    return;
  self->is_unsettled = FALSE;
  ay_alarm_set(&self->settling, ay_match_get_host(ay_view_get_match(self)), SETTLE_MS, settle, self);
  ay_machine_announce(self, AY_VIEW_SETTLED);
}

static void publish(gpointer data) {
  AyView *self = data;
  AY_EVENT;
  catch_up(self);
  ay_machine_announce(self, AY_VIEW_CHANGED);
  self->is_unsettled = TRUE;
  if (!ay_match_is_dragged(ay_view_get_match(self))) {
    self->is_unsettled = FALSE;
    ay_machine_announce(self, AY_VIEW_SETTLED);
  } else if (!self->settling.id) {
    settle(self);
  }
}

AyArgument *ay_view_get_argument(AyView *self) {
  catch_up(self);
  return self->argument.machine;
}

AyDispute *ay_view_get_dispute(AyView *self) {
  catch_up(self);
  return can_argue(self) ? self->dispute.machine : NULL;
}

const AyPosition *ay_view_get_shown_position(AyView *self) {
  catch_up(self);
  return self->shown;
}

void ay_view_drop_setup(AyView *self) {
  drop_passing_state(self);
  publish(self);
}

void ay_view_set_why_mode(AyView *self, AyWhyMode mode) {
  self->why_mode = mode;
  publish(self);
}

const char *ay_view_get_notice(AyView *self) {
  catch_up(self);
  return self->notice;
}

void ay_view_set_tool(AyView *self, AyTool tool) {
  self->tool = tool;
  publish(self);
}

AyInk ay_view_get_ink(const AyView *self) {
  return self->ink;
}

void ay_view_set_ink(AyView *self, AyInk ink) {
  self->ink = ink;
  ay_view_set_tool(self, ay_tool_has_ink(self->tool) ? self->tool : AY_TOOL_PEN);
}

void ay_view_set_heading(AyView *self, const char *heading) {
  if (ay_text_set(&self->heading, heading))
    publish(self);
}

void ay_view_set_polling(AyView *self, gboolean polling) {
  self->polls = polling;
  publish(self);
}

void ay_view_watch(AyView *self, gboolean watching) {
  g_return_if_fail(watching || self->watchers > 0);
  self->watchers += watching ? 1 : -1;
  state_demand(self);
}

void ay_view_set_show(AyView *self, AyShow show) {
  show &= ay_view_offers(self);
  const AyShow switched = show ^ self->show;
  if (!switched)
    return;
  AY_EVENT;
  self->show = show;
  if (switched & AY_SHOW_EDIT) {
    ay_text_set(&self->notice, self->is_draft_illegal
                                   ? _("That set-up was not legal, so the last legal position is back.")
                                   : NULL);
    drop_passing_state(self);
  }
  if (switched & AY_SHOW_WHY)
    ay_argument_hold_beat(self->argument.machine, 0);
  if (switched & show & AY_SHOW_WHY)
    ay_argument_go_to(self->argument.machine, 0);
  state_demand(self);
  publish(self);
}

gboolean ay_view_offers_hint(const AyView *self) {
  return ay_view_is_playing(self) && !self->withholds_hint && !self->defers_hint && !can_argue(self) &&
         !ay_position_is_over(ay_view_get_position(self), NULL);
}

void ay_view_defer_hint(AyView *self, gboolean deferred) {
  self->defers_hint = deferred;
  publish(self);
}

void ay_view_withhold_hint(AyView *self, gboolean withheld) {
  self->withholds_hint = withheld;
  publish(self);
}

void ay_view_ask_hint(AyView *self) {
  AY_EVENT;
  catch_up(self);
  self->wants_hint = TRUE;
  state_demand(self);
}

AyHintState ay_view_get_hint(AyView *self, const char **move) {
  catch_up(self);
  *move = NULL;
  if (!self->wants_hint || can_argue(self))
    return AY_HINT_UNASKED;
  const AyAnalysis *analysis =
      ay_match_find_analysis(ay_view_get_match(self), self->position, AY_SHOW_ANSWERS);
  if (!analysis)
    return ay_match_is_stopped(ay_view_get_match(self)) ? AY_HINT_UNASKED : AY_HINT_PENDING;
  *move = ay_analysis_best(analysis);
  if (*move)
    return AY_HINT_BEST;
  *move = analysis->guess;
  return *move ? AY_HINT_GUESS : AY_HINT_NONE;
}

static void found_losing_move(gpointer owner, const AyOrder *order, AyOutcome *outcome) {
  AyView *self = owner;
  g_autofree char *notice = NULL;
  if (outcome->ply == AY_LOST_FROM_THE_START) {
    notice = g_strdup(_("No move lost it: against best play, it was lost from the start."));
  } else if (outcome->ply == AY_LOST_UNKNOWN_WHERE) {
    notice = g_strdup(_("It is unknown which move lost the game."));
  } else {
    const AyRecord *record = ay_match_get_record(ay_view_get_match(self));
    g_autoptr(GPtrArray) line = ay_record_line(record);
    g_autofree char *move = ay_wording_move(ay_record_position_at(record, line->pdata[outcome->ply]));
    notice = g_strdup_printf(_("Here %s threw the game away. Can you find a better move?"), move);
    ay_match_go_to(ay_view_get_match(self), line->pdata[outcome->ply - 1]);
    catch_up(self);
  }
  ay_text_set(&self->notice, notice);
  publish(self);
}

void ay_view_find_losing_move(AyView *self) {
  g_return_if_fail(ay_position_is_over(ay_view_get_position(self), NULL));
  AY_EVENT;
  catch_up(self);
  ay_text_set(&self->notice, _("Looking for the losing move…"));
  ay_match_run(ay_view_get_match(self), &self->search, &(AyOrder){AY_ORDER_FIND_LOSING_MOVE, self->position},
               (AyTaskClient){found_losing_move, .owner = self});
  ay_match_resume(ay_view_get_match(self));
  publish(self);
}

AyFrame ay_view_get_frame(AyView *self) {
  const char *hint = NULL;
  ay_view_get_hint(self, &hint);
  const gboolean is_own = self->shown == self->position;
  AyFrame frame = {.position = self->shown,
                   .tags = is_own ? ay_match_get_record(ay_view_get_match(self))->place->tags : NULL,
                   .t = 1,
                   .story = 1,
                   .show = self->show,
                   .analysis = find_shown(self).analysis,
                   .step = ay_argument_get_step(self->argument.machine),
                   .beat = ay_argument_get_beat(self->argument.machine),
                   .hint = is_own ? hint : NULL,
                   .interactive = TRUE,
                   .asking = self->withholds_hint,
                   .selected = self->selected,
                   .draft = self->draft};
  /* Without a step, a scene would picture the whole plan. */
  if (self->why_mode == AY_WHY_LEADS && !frame.step)
    frame.show &= ~AY_SHOW_WHY;
  ay_frame_point_out_move(&frame);
  return frame;
}

/* What is selected stays through a change that the scene itself makes, such as a slice growing. */
static gboolean apply_query(AyView *self, const char *query, AyGesture gesture, GError **error) {
  g_auto(GStrv) settings = ay_query_split(query, error);
  g_autofree char *selected = g_strdup(self->selected);
  if (!settings || !ay_match_set(ay_view_get_match(self), (const char *const *)settings, AY_NOTATION_PLAIN,
                                 gesture, error))
    return FALSE;
  catch_up(self);
  ay_text_set(&self->selected, selected);
  return TRUE;
}

static void pick(AyView *self, const char *move) {
  ay_text_set(&self->picked, move);
  g_clear_pointer(&self->selected, g_free);
  ay_machine_announce(self, AY_VIEW_PICKED);
  publish(self);
}

/* The prover's own move leads on within the reason, if that has a step for it. */
static gboolean argue(AyView *self, const char *move, GError **error) {
  AyArgument *argument = self->argument.machine;
  const AyAnalysis *reason = ay_dispute_get_case(self->dispute.machine)->reason;
  const AyShown shown = {self->shown, find_shown(self).analysis};
  const int depth = ay_argument_get_step(argument)->depth;
  for (guint i = 0; g_strcmp0(move, shown.analysis->stand.move) == 0 && i < reason->steps->len; i++) {
    if (ay_analysis_step(reason, i)->depth == depth + 1) {
      ay_argument_go_to(argument, i);
      return TRUE;
    }
  }
  drop_passing_state(self);
  publish(self);
  return ay_dispute_try(self->dispute.machine, shown, move, error);
}

gboolean ay_view_act(AyView *self, const AyAction *action, AyGesture gesture, GError **error) {
  AY_EVENT;
  catch_up(self);
  if (action->move && self->polls) {
    pick(self, action->move);
    return TRUE;
  }
  if (action->move && can_argue(self))
    return argue(self, action->move, error);
  if (action->move && self->shown != self->position)
    return ay_refuse(error, _("This is only a part of the reason. Go back to its first step to make a move"));
  if (action->move && ay_match_get_computer(ay_view_get_match(self)) == AY_COMPUTER_PLAYING)
    return ay_refuse(error, _("It is the computer’s turn"));
  if (action->set && !apply_query(self, action->set, gesture, error))
    return FALSE;
  if (action->move && !ay_match_play(ay_view_get_match(self), action->move, error))
    return FALSE;

  catch_up(self);
  if (action->select)
    ay_text_set(&self->selected, action->select);
  if (action->select || action->beat)
    ay_argument_hold_beat(self->argument.machine, action->beat);
  if (action->draft.state) {
    ay_draft_set(&self->draft, action->draft);
    self->is_draft_illegal = self->show & AY_SHOW_EDIT && !action->set;
  }
  if (action->select || action->draft.state)
    publish(self);
  return TRUE;
}

static void clear_view(gpointer data) {
  AyView *self = data;
  ay_match_drop(ay_view_get_match(self), &self->search);
  ay_match_withdraw(ay_view_get_match(self), self);
  ay_alarm_clear(&self->settling);
  ay_unfollow(&self->match);
  ay_unfollow(&self->argument);
  ay_unfollow(&self->dispute);
  ay_position_unref(self->shown);
  ay_position_unref(self->position);
  ay_position_unref(self->explained);
  drop_passing_state(self);
  g_free(self->heading);
  g_free(self->picked);
  g_free(self->first_sentence);
  g_free(self->notice);
}

AyView *ay_view_new(AyMatch *match) {
  g_return_val_if_fail(match, NULL);
  AyView *self = ay_machine_new(sizeof *self, clear_view);
  AyArgument *argument = ay_argument_new(ay_match_get_host(match));
  ay_follow(&self->match, match, AY_MATCH_EDITED | AY_MATCH_WORKED, publish, self);
  ay_follow(&self->argument, argument, AY_ARGUMENT_MOVED, publish, self);
  ay_machine_unref(argument);
  AyDispute *dispute = ay_dispute_new(match);
  ay_follow(&self->dispute, dispute, AY_DISPUTE_MOVED, publish, self);
  ay_machine_unref(dispute);
  self->position = ay_position_ref(ay_match_get_position(match));
  return self;
}
