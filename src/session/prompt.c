#include "session/prompt.h"

#include "core/wording.h"

static char *tell_hint(const AyPosition *position, AyHintState state, const char *move) {
  g_autoptr(AyPosition) next = move ? ay_position_play(position, move, NULL) : NULL;
  g_autofree char *name = next ? ay_wording_move(next) : NULL;
  if (state == AY_HINT_PENDING)
    return g_strdup(_("Looking for a hint…"));
  if (!name)
    return g_strdup(_("No best move is known here."));
  if (state == AY_HINT_GUESS)
    return g_strdup_printf(_("No best move is known here. A guess: %s."), name);
  return g_strdup_printf(_("Hint: %s is a best move."), name);
}

char *ay_prompt_for(AyView *view, const AyFrame *frame) {
  const AyPosition *position = frame->position;
  const AyComputerState computer = ay_session_get_computer(ay_view_get_session(view));
  const char *move = NULL;
  const AyHintState hint = ay_view_get_hint(view, &move);
  if (ay_view_get_tool(view) != AY_TOOL_NONE)
    return g_strdup(_("Drag to draw. With the keyboard, Enter places a ring, or each end of an arrow."));
  if (ay_view_is_polling(view))
    return g_strdup(_("Make each move that someone proposes. It gets a vote, and is not played."));
  if (!ay_view_is_playing(view))
    return ay_view_get_scene(view)->prompt(frame);
  if (hint != AY_HINT_UNASKED)
    return tell_hint(position, hint, move);
  if (ay_view_get_notice(view))
    return g_strdup(ay_view_get_notice(view));
  char *legend = ay_view_get_scene(view)->legend ? ay_view_get_scene(view)->legend(frame) : NULL;
  if (legend)
    return legend;
  if (ay_position_is_over(position, NULL))
    return ay_wording_ending(position);
  const char *mover = ay_position_side(position, ay_position_to_move(position)).name;
  if (computer == AY_COMPUTER_PLAYING)
    return g_strdup_printf(_("The computer is choosing a move for %s…"), mover);
  if (computer == AY_COMPUTER_PAUSED)
    return g_strdup_printf(_("%s to move. Press Play to let the computer move, or move for it."), mover);
  return ay_view_get_scene(view)->prompt(frame);
}

char *ay_prompt_last_move(const AyPosition *position) {
  g_autofree char *move = ay_wording_move(position);
  /* Translators: a player's name and a move. */
  return g_strdup_printf(_("%s played %s."),
                         ay_position_side(position, ay_position_to_move(position->parent)).name, move);
}
