#include "puzzles/chess/rules/game.h"

#include "core/link.h"
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/notation.h"

enum {
  DRAWING_REPETITIONS = 2 /* the position then stands for the third time */
};

char *ay_chess_query(const AyChessBoard *board) {
  g_autofree char *fen = ay_chess_fen_format(board);
  g_autofree char *setting = ay_query_setting("fen", fen);
  return g_strconcat(setting, board->is_race ? "&goal=queen" : "",
                     board->to_move == AY_CHESS_WHITE ? "&player1=person&player2=perfect" : "", NULL);
}

static AyChessState *finish_state(AyChessState state, const AyParams *settings) {
  state.ending = ay_chess_ending(&state.board);
  if (state.ending == AY_CHESS_GOES_ON && state.repetitions >= DRAWING_REPETITIONS)
    state.ending = AY_CHESS_REPETITION;
  if ((state.ending == AY_CHESS_REPETITION || state.ending == AY_CHESS_TOO_FEW_MEN) &&
      ay_params_flag(settings, "play_on"))
    state.ending = AY_CHESS_GOES_ON;
  return g_memdup2(&state, sizeof state);
}

static int count_repetitions(const AyChessBoard *board, const AyPosition *earlier) {
  for (int back = 0; earlier && back < board->quiet_plies; back++, earlier = earlier->parent)
    if (ay_chess_same_position(board, ay_chess_board(earlier)))
      return ay_chess_state(earlier)->repetitions + 1;
  return 0;
}

gboolean ay_chess_is_race(const AyParams *settings) {
  return g_str_equal(ay_params_text(settings, "goal"), "queen");
}

gpointer ay_chess_start(const AyParams *settings, GError **error) {
  AyChessState state = {0};
  if (!ay_chess_fen_parse(ay_params_text(settings, "fen"), &state.board, NULL, error))
    return NULL;
  state.board.passes = ay_params_choice(settings, "passes");
  state.board.is_race = ay_chess_is_race(settings);
  if (state.board.is_race &&
      (!ay_chess_is_pawn_ending(&state.board) || state.board.passes != AY_CHESS_PASSES_NONE)) {
    ay_refuse(error, _("The pawn race is for kings and pawns only, and nobody may pass in it"));
    return NULL;
  }
  return finish_state(state, settings);
}

AySide ay_chess_side_to_move(const AyPosition *position) {
  return ay_chess_board(position)->to_move;
}

gboolean ay_chess_outcome(const AyPosition *position, AyValue *value) {
  const AyChessEnding how = ay_chess_state(position)->ending;
  if (how != AY_CHESS_GOES_ON)
    *value = ay_chess_ending_value(how);
  return how != AY_CHESS_GOES_ON;
}

gpointer ay_chess_apply(const AyPosition *position, const char *text, char **canonical, GError **error) {
  const AyChessBoard *board = ay_chess_board(position);
  AyChessState next = {0};
  /* A null move shows a threat. It is played as a pass, but gives nobody the right to one. */
  AyChessBoard rules = *board;
  if (ay_chess_names_pass(text) && ay_params_flag(position->params, "null_moves"))
    rules.passes = ay_chess_passes_for(board->to_move);
  if (!ay_chess_move_parse(&rules, text, &next.last, error))
    return NULL;
  next.board = ay_chess_play(board, next.last);
  next.repetitions = count_repetitions(&next.board, position);
  *canonical = g_strdup(ay_chess_san(board, next.last).text);
  return finish_state(next, position->params);
}

void ay_chess_list_move_texts(const AyPosition *position, GPtrArray *names) {
  AyChessMoves moves;
  ay_chess_list_moves(ay_chess_board(position), &moves);
  for (int i = 0; i < moves.count; i++)
    g_ptr_array_add(names, g_strdup(ay_chess_san(ay_chess_board(position), moves.list[i]).text));
}
