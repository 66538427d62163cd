#include "play/commands.h"

#include "core/opponent.h"
#include "play/beats.h"
#include "play/lesson-run.h"

static AyMatch *match_of(const AyPlayer *player) {
  return ay_view_get_match(player->view);
}

static AyHistory *history_of(const AyPlayer *player) {
  return ay_match_get_history(match_of(player));
}

static AyNode *place_of(const AyPlayer *player) {
  return ay_match_get_record(match_of(player))->place;
}

static AyArgument *argument_of(const AyPlayer *player) {
  return ay_view_get_argument(player->view);
}

static gboolean always(const AyPlayer *player) {
  return TRUE;
}

static gboolean was_wrong(const AyPlayer *player) {
  return player->run && ay_run_get_phase(player->run) == AY_PHASE_WRONG;
}

static gboolean has_tried_case(const AyPlayer *player) {
  const AyDispute *dispute = ay_view_get_dispute(player->view);
  return dispute && ay_dispute_can_go_back(dispute);
}

/* The moves that a step gives are part of its question. */
static gboolean can_undo(const AyPlayer *player) {
  if (has_tried_case(player) || ay_view_has_illegal_setup(player->view))
    return TRUE;
  if (!player->run)
    return ay_history_can_undo(history_of(player));
  return was_wrong(player) || ay_history_has_edits(history_of(player));
}

static gboolean can_delete(const AyPlayer *player) {
  const AyPosition *given = player->run ? ay_run_get_start(player->run) : NULL;
  return ay_view_get_position(player->view)->ply > (given ? given->ply : 0);
}

/* A wrong move goes back together with its refutation. */
static void undo(const AyPlayer *player) {
  if (has_tried_case(player))
    ay_dispute_go_back(ay_view_get_dispute(player->view));
  else if (ay_view_has_illegal_setup(player->view))
    ay_view_drop_setup(player->view);
  else if (was_wrong(player))
    ay_run_retry(player->run);
  else
    ay_history_undo(history_of(player));
}

static gboolean can_redo(const AyPlayer *player) {
  return ay_history_can_redo(history_of(player));
}

static void redo(const AyPlayer *player) {
  ay_history_redo(history_of(player));
}

/* In a case of a proof, it is the argument that starts again. */
static void restart(const AyPlayer *player) {
  if (has_tried_case(player))
    ay_dispute_restart(ay_view_get_dispute(player->view));
  else if (player->run)
    ay_run_retry(player->run);
  else
    ay_match_restart(match_of(player));
}

static gboolean run_has_hint(const AyPlayer *player) {
  return player->run && ay_run_has_hint(player->run);
}

static gboolean has_written_hint(const AyPlayer *player) {
  return run_has_hint(player) && ay_run_get_step(player->run)->hint;
}

static gboolean can_hint(const AyPlayer *player) {
  const gboolean is_waiting = ay_match_get_computer(match_of(player)) == AY_COMPUTER_PLAYING;
  return run_has_hint(player) || (ay_view_offers_hint(player->view) && !is_waiting);
}

static void hint(const AyPlayer *player) {
  if (run_has_hint(player))
    ay_run_give_hint(player->run);
  else
    ay_view_ask_hint(player->view);
}

static gboolean is_computers_turn(const AyPlayer *player) {
  return ay_match_get_computer(match_of(player)) != AY_COMPUTER_IDLE;
}

static gboolean is_computer_paused(const AyPlayer *player) {
  return ay_match_get_computer(match_of(player)) == AY_COMPUTER_PAUSED;
}

static void toggle_computer(const AyPlayer *player) {
  ay_match_set_playing(match_of(player), is_computer_paused(player));
}

static void play_once(const AyPlayer *player) {
  ay_match_play_once(match_of(player));
}

static void cancel(const AyPlayer *player) {
  ay_match_cancel(match_of(player));
}

static gboolean can_resume(const AyPlayer *player) {
  const gboolean is_wanted =
      ay_view_get_show(player->view) & AY_SHOW_SOLVED || ay_match_has_other_work(match_of(player));
  return ay_match_is_stopped(match_of(player)) && is_wanted;
}

static void resume(const AyPlayer *player) {
  ay_match_resume(match_of(player));
}

static gboolean is_lost(const AyPlayer *player) {
  const AyPosition *position = ay_view_get_position(player->view);
  AyValue end = {0};
  return ay_view_is_playing(player->view) && position->parent && ay_position_is_over(position, &end) &&
         end.result != AY_RESULT_DRAW;
}

static void find_losing_move(const AyPlayer *player) {
  ay_view_find_losing_move(player->view);
}

static gboolean has_earlier(const AyPlayer *player) {
  return place_of(player)->parent != NULL;
}

static void go_earlier(const AyPlayer *player) {
  ay_match_go_to(match_of(player), place_of(player)->parent);
}

static gboolean has_later(const AyPlayer *player) {
  return ay_record_next(place_of(player)) != NULL;
}

static void go_later(const AyPlayer *player) {
  ay_match_go_to(match_of(player), ay_record_next(place_of(player)));
}

static void go_to_start(const AyPlayer *player) {
  ay_match_go_to(match_of(player), ay_match_get_record(match_of(player))->tree->root);
}

static void delete_from_here(const AyPlayer *player) {
  ay_history_delete_from_here(history_of(player));
}

static gboolean is_variation(const AyPlayer *player) {
  return !ay_record_is_main(ay_match_get_record(match_of(player)), place_of(player));
}

static void make_main_line(const AyPlayer *player) {
  ay_history_make_main_line(history_of(player));
}

/* A picture that is a proof by itself, and no game, has its beats in place of a reason's steps. */
static AyTargets *list_beats(const AyPlayer *player) {
  AyTargets *beats = ay_targets_new();
  const AyFrame frame = ay_view_get_frame(player->view);
  const AyScene *scene = ay_view_get_scene(player->view);
  const gboolean is_proof = scene->is_paused && scene->is_paused(frame.position) && !frame.step;
  if (is_proof)
    ay_beats_add_commands(scene, &frame, beats);
  return beats;
}

static gboolean can_move_in_reason(const AyPlayer *player, int way) {
  g_autoptr(AyTargets) beats = list_beats(player);
  return beats->len > 0 || ay_argument_can_move(argument_of(player), way);
}

static void move_in_reason(const AyPlayer *player, int way) {
  g_autoptr(AyTargets) beats = list_beats(player);
  const AyTarget *beat = ay_targets_find(beats, way > 0 ? AY_NEXT_BEAT : AY_PREVIOUS_BEAT);
  if (beat)
    ay_view_act(player->view, &beat->action, AY_NO_GESTURE, NULL);
  else
    ay_argument_move(argument_of(player), way);
}

static gboolean has_next_reason(const AyPlayer *player) {
  return can_move_in_reason(player, 1);
}

static gboolean has_previous_reason(const AyPlayer *player) {
  return can_move_in_reason(player, -1);
}

static void next_reason(const AyPlayer *player) {
  move_in_reason(player, 1);
}

static void previous_reason(const AyPlayer *player) {
  move_in_reason(player, -1);
}

static gboolean has_reason_to_play(const AyPlayer *player) {
  const AyFrame frame = ay_view_get_frame(player->view);
  const AyScene *scene = ay_view_get_scene(player->view);
  const gboolean is_animated = frame.step && scene->story_seconds && scene->story_seconds(&frame) > 0;
  return is_animated || ay_argument_count_steps(argument_of(player)) > 1;
}

static void play_reason(const AyPlayer *player) {
  ay_argument_toggle_playing(argument_of(player));
}

static void toggle_drawing(const AyPlayer *player) {
  ay_view_set_tool(player->view, ay_view_get_tool(player->view) ? AY_TOOL_NONE : AY_TOOL_PEN);
}

static gboolean has_marks(const AyPlayer *player) {
  return ay_match_get_marks(match_of(player)) != NULL;
}

static void clear_marks(const AyPlayer *player) {
  ay_match_set_marks(match_of(player), "");
}

/* Without a run, Next leads through the moves, then switches on Answers and Why, and then leads through the
 * reason. These two give the switch that is due. */
static AyShow switch_to_turn_on(const AyPlayer *player) {
  const AyShow hidden = ay_view_offers(player->view) & ~ay_view_get_show(player->view);
  return hidden & AY_SHOW_ANSWERS ? AY_SHOW_ANSWERS : hidden & AY_SHOW_WHY;
}

static AyShow switch_to_turn_off(const AyPlayer *player) {
  const AyShow shown = has_later(player) ? AY_SHOW_NOTHING : ay_view_get_show(player->view);
  return shown & AY_SHOW_WHY ? AY_SHOW_WHY : shown & AY_SHOW_ANSWERS;
}

static gboolean can_go_on(const AyPlayer *player) {
  if (player->run)
    return ay_run_can_go_on(player->run);
  return has_later(player) || switch_to_turn_on(player) || has_next_reason(player);
}

static void go_on(const AyPlayer *player) {
  if (player->run)
    ay_run_next(player->run);
  else if (has_later(player))
    go_later(player);
  else if (switch_to_turn_on(player))
    ay_view_set_show(player->view, ay_view_get_show(player->view) | switch_to_turn_on(player));
  else
    next_reason(player);
}

static gboolean can_go_back(const AyPlayer *player) {
  const AyLessonRun *lesson = ay_run_as_lesson(player->run);
  if (has_tried_case(player))
    return TRUE;
  if (player->run)
    return lesson && ay_lesson_run_can_go_back(lesson);
  return has_earlier(player) || switch_to_turn_off(player);
}

static void go_back(const AyPlayer *player) {
  if (has_tried_case(player) && !ay_argument_can_move(argument_of(player), -1))
    ay_dispute_go_back(ay_view_get_dispute(player->view));
  else if (player->run && !has_tried_case(player))
    ay_lesson_run_back(ay_run_as_lesson(player->run));
  else if (ay_argument_can_move(argument_of(player), -1))
    ay_argument_move(argument_of(player), -1);
  else if (switch_to_turn_off(player))
    ay_view_set_show(player->view, ay_view_get_show(player->view) & ~switch_to_turn_off(player));
  else
    go_earlier(player);
}

static gboolean can_skip(const AyPlayer *player) {
  return player->run && ay_run_can_skip(player->run);
}

static void skip(const AyPlayer *player) {
  ay_run_skip(player->run);
}

static const struct {
  const char *name;
  gboolean (*is_enabled)(const AyPlayer *player);
  void (*run)(const AyPlayer *player);
  gboolean needs_no_board;
} commands[AY_COMMAND_COUNT] = {
    [AY_COMMAND_UNDO] = {"undo", can_undo, undo},
    [AY_COMMAND_REDO] = {"redo", can_redo, redo},
    [AY_COMMAND_RESTART] = {"restart", always, restart},
    [AY_COMMAND_HINT] = {"hint", can_hint, hint, TRUE},
    [AY_COMMAND_WRITTEN_HINT] = {"written-hint", has_written_hint, hint, TRUE},
    [AY_COMMAND_PLAY] = {"play", is_computers_turn, toggle_computer},
    [AY_COMMAND_ONE_MOVE] = {"step", is_computer_paused, play_once},
    [AY_COMMAND_CANCEL] = {"cancel", always, cancel},
    [AY_COMMAND_RESUME] = {"resume", can_resume, resume},
    [AY_COMMAND_LOSING_MOVE] = {"losing-move", is_lost, find_losing_move},
    [AY_COMMAND_EARLIER] = {"earlier", has_earlier, go_earlier},
    [AY_COMMAND_LATER] = {"later", has_later, go_later},
    [AY_COMMAND_START] = {"start", has_earlier, go_to_start},
    [AY_COMMAND_DELETE_FROM_HERE] = {"delete-from-here", can_delete, delete_from_here},
    [AY_COMMAND_MAKE_MAIN_LINE] = {"make-main-line", is_variation, make_main_line},
    [AY_COMMAND_NEXT] = {"next", can_go_on, go_on, TRUE},
    [AY_COMMAND_BACK] = {"back", can_go_back, go_back, TRUE},
    [AY_COMMAND_SKIP] = {"skip", can_skip, skip, TRUE},
    [AY_COMMAND_NEXT_REASON] = {"next-reason", has_next_reason, next_reason},
    [AY_COMMAND_PREVIOUS_REASON] = {"previous-reason", has_previous_reason, previous_reason},
    [AY_COMMAND_PLAY_REASON] = {"play-reason", has_reason_to_play, play_reason},
    [AY_COMMAND_DRAW] = {"draw", always, toggle_drawing},
    [AY_COMMAND_CLEAR_MARKS] = {"clear-marks", has_marks, clear_marks},
};

const char *ay_command_name(AyCommandId command) {
  g_return_val_if_fail(command < AY_COMMAND_COUNT, NULL);
  return commands[command].name;
}

AyCommandId ay_command_named(const char *name) {
  AyCommandId command = 0;
  while (command < AY_COMMAND_COUNT && !g_str_equal(commands[command].name, name))
    command++;
  return command;
}

gboolean ay_command_is_enabled(AyCommandId command, const AyPlayer *player) {
  g_return_val_if_fail(command < AY_COMMAND_COUNT, FALSE);
  if (!player->view || (ay_view_is_blank(player->view) && !commands[command].needs_no_board))
    return FALSE;
  return commands[command].is_enabled(player);
}

void ay_command_run(AyCommandId command, const AyPlayer *player) {
  AY_EVENT;
  if (ay_command_is_enabled(command, player))
    commands[command].run(player);
}

static gboolean has_two_computers(const AyPlayer *player) {
  const AyParams *params = ay_view_get_position(player->view)->params;
  return is_computers_turn(player) && !ay_player_is_person(params, AY_SIDE_FIRST) &&
         !ay_player_is_person(params, AY_SIDE_SECOND);
}

gboolean ay_command_has_button(AyCommandId command, AyView *view) {
  const AyPlayer player = {view};
  switch (command) {
  case AY_COMMAND_HINT:
    return ay_view_offers_hint(view);
  case AY_COMMAND_PLAY:
    return !ay_view_get_dispute(view) && (has_two_computers(&player) || is_computer_paused(&player));
  case AY_COMMAND_ONE_MOVE:
    return !ay_view_get_dispute(view) && has_two_computers(&player);
  case AY_COMMAND_RESTART:
    return ay_view_is_playing(view) && ay_position_is_over(ay_view_get_position(view), NULL);
  case AY_COMMAND_LOSING_MOVE:
  case AY_COMMAND_RESUME:
    return ay_command_is_enabled(command, &player);
  default:
    return FALSE;
  }
}
