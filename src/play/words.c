#include "play/words.h"

#include "core/wording.h"

enum {
  SHOWN_NOTE_CHARACTERS = 4000 /* laying out a longer one would stall the window */
};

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

static char *tell_task(AyView *view, const AyFrame *frame) {
  const AyPosition *position = frame->position;
  const AyComputerState computer = ay_match_get_computer(ay_view_get_match(view));
  const char *move = NULL;
  const AyHintState hint = ay_view_get_hint(view, &move);
  if (ay_view_get_tool(view) != AY_TOOL_NONE)
    return g_strdup(_("Drag to draw. With the keyboard, Enter places a ring, or each end of an arrow."));
  /* Without a game, a scene's prompt is a question or a task of its own. */
  if (ay_view_is_for_exercises(view) && !position->puzzle->game)
    return g_strdup("");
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
  const char *mover = ay_position_mover_name(position);
  if (computer == AY_COMPUTER_PLAYING)
    return g_strdup_printf(_("The computer is choosing a move for %s…"), mover);
  if (computer == AY_COMPUTER_PAUSED)
    return g_strdup_printf(_("%s to move. Press Play to let the computer move, or move for it."), mover);
  return ay_view_get_scene(view)->prompt(frame);
}

char *ay_words_prompt(AyView *view, const AyFrame *frame) {
  const char *remark = ay_match_get_remark(ay_view_get_match(view));
  g_autofree char *task = tell_task(view, frame);
  return remark ? g_strjoin(" ", remark, task, NULL) : g_steal_pointer(&task);
}

char *ay_words_question(const AyView *view) {
  const char *title = ay_match_get_record(ay_view_get_match(view))->tree->title;
  if (ay_view_get_heading(view))
    return g_strdup(ay_view_get_heading(view));
  if (ay_view_is_blank(view))
    return g_strdup("");
  /* A step asks a question of its own. */
  if (!title && ay_history_get_origin(ay_match_get_history(ay_view_get_match(view))) == AY_ORIGIN_LESSON)
    return g_strdup(_(ay_view_get_position(view)->puzzle->title));
  return title ? ay_text_title(title) : g_strdup(ay_wording_question(ay_view_get_position(view)));
}

/* A comment that leads up to the move is shown as in a book: before the move, and the note after it. */
static char *tell_note(const AyRecord *record) {
  const AyNode *place = record->place;
  if (!place->lead || !place->parent)
    return g_strdup(place->note);
  g_autofree char *move = ay_wording_move(ay_record_position(record));
  return g_strjoin(" ", place->lead, move, place->note, NULL);
}

char *ay_words_note(const AyView *view) {
  g_autofree char *note = tell_note(ay_match_get_record(ay_view_get_match(view)));
  if (!note || g_utf8_strlen(note, -1) <= SHOWN_NOTE_CHARACTERS)
    return g_steal_pointer(&note);
  g_autofree char *start = g_utf8_substring(note, 0, SHOWN_NOTE_CHARACTERS);
  return g_strconcat(start, "…", NULL);
}

const char *ay_words_verdict_heading(AyView *view) {
  const AyDispute *dispute = ay_view_get_dispute(view);
  return dispute && ay_dispute_can_go_back(dispute) ? _("In your own game") : _("With best play");
}

char *ay_words_last_move(const AyPosition *position) {
  g_autofree char *move = ay_wording_move(position);
  /* Translators: a player's name and a move. */
  return g_strdup_printf(_("%s played %s."), ay_position_mover_name(position->parent), move);
}
