#include "core/link.h"
#include "puzzles/chess/examples.h"
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/rules/pgn.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/analyse.h"
#include "puzzles/chess/solver/exercises.h"
#include "puzzles/chess/solver/experiments.h"
#include "puzzles/chess/solver/words.h"

enum {
  DRAWING_REPETITIONS = 2, /* the position then stands for the third time */
  LEAST_FEN_SLASHES = 5
};

static char *canonical_fen(const char *text, char **notice, GError **error) {
  AyChessBoard board;
  return ay_chess_fen_parse(text, &board, notice, error) ? ay_chess_fen_format(&board) : NULL;
}

static char *canonical_view(const char *text, char **notice, GError **error) {
  if (g_regex_match_simple("^(" AY_CHESS_BOARD_VIEW "|[0-9]{1,10}\\.(\\.\\.)?[-=+#a-hxKQRBNO1-8]{2,7})$",
                           text, 0, 0))
    return g_strdup(text);
  ay_refuse(error, _("the view is “board”, or a move with its number, such as 85...Nf3"));
  return NULL;
}

static gboolean nobody_passes(const AyParams *settings) {
  return ay_params_choice(settings, "passes") == AY_CHESS_PASSES_NONE;
}

static const AyChoice players[] = {AY_PLAYER_CHOICES, {NULL}};
static const AyChoice passers[] = {
    {"none", N_("Nobody")}, {"white", N_("White")}, {"black", N_("Black")}, {NULL}};

static const AyParamSpec params[] = {
    {"fen", N_("Starting position (FEN)"), AY_PARAM_TEXT, AY_CHESS_PUZZLE_FEN, .canonical = canonical_fen,
     .place = AY_PLACE_FOLDED},
    {"passes", N_("Who may pass"), AY_PARAM_CHOICE, "none", .choices = passers},
    {"always_pass", N_("Also solve for passing at will"), AY_PARAM_FLAG, "no", .applies = nobody_passes,
     .place = AY_PLACE_FOLDED, .change = AY_CHANGE_RESOLVES},
    {"play_on", N_("Play on in dead draws"), AY_PARAM_FLAG, "no", .place = AY_PLACE_FOLDED},
    {"flip", N_("Black at the bottom"), AY_PARAM_FLAG, "no", .place = AY_PLACE_NONE,
     .change = AY_CHANGE_LOOK},
    {"view", N_("Line shown by Why"), AY_PARAM_TEXT, AY_CHESS_BOARD_VIEW, .canonical = canonical_view,
     .place = AY_PLACE_NONE, .change = AY_CHANGE_LOOK},
    AY_PLAYER_PARAMS(players, "perfect", "person"),
    {NULL},
};

char *ay_chess_query(const AyChessBoard *board) {
  g_autofree char *fen = ay_chess_fen_format(board);
  g_autofree char *setting = ay_query_setting("fen", fen);
  return g_strconcat(setting, board->to_move == AY_CHESS_WHITE ? "&player1=person&player2=perfect" : "",
                     NULL);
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

static gpointer start(const AyParams *settings, GError **error) {
  AyChessState state = {0};
  if (!ay_chess_fen_parse(ay_params_text(settings, "fen"), &state.board, NULL, error))
    return NULL;
  state.board.passes = ay_params_choice(settings, "passes");
  return finish_state(state, settings);
}

static int count_repetitions(const AyChessBoard *board, const AyPosition *earlier) {
  for (int back = 0; earlier && back < board->quiet_plies; back++, earlier = earlier->parent)
    if (ay_chess_same_position(board, ay_chess_board(earlier)))
      return ay_chess_state(earlier)->repetitions + 1;
  return 0;
}

static gpointer apply(const AyPosition *position, const char *text, char **canonical, GError **error) {
  const AyChessBoard *board = ay_chess_board(position);
  AyChessState next = {0};
  if (!ay_chess_move_parse(board, text, &next.last, error))
    return NULL;
  next.board = ay_chess_play(board, next.last);
  next.repetitions = count_repetitions(&next.board, position);
  *canonical = g_strdup(ay_chess_san(board, next.last).text);
  return finish_state(next, position->params);
}

static void list_moves(const AyPosition *position, GPtrArray *names) {
  AyChessMoves moves;
  ay_chess_list_moves(ay_chess_board(position), &moves);
  for (int i = 0; i < moves.count; i++)
    g_ptr_array_add(names, g_strdup(ay_chess_san(ay_chess_board(position), moves.list[i]).text));
}

static AySideInfo side(const AyParams *settings, AySide which) {
  return (AySideInfo){ay_chess_side_name(which), which == AY_CHESS_WHITE ? AY_LOOK_WHITE : AY_LOOK_BLACK};
}

static AySide to_move(const AyPosition *position) {
  return ay_chess_board(position)->to_move;
}

static gboolean outcome(const AyPosition *position, AyValue *value) {
  const AyChessEnding how = ay_chess_state(position)->ending;
  if (how != AY_CHESS_GOES_ON)
    *value = ay_value_distance(how == AY_CHESS_CHECKMATE ? AY_RESULT_LOSS : AY_RESULT_DRAW, 0);
  return how != AY_CHESS_GOES_ON;
}

static char *ending(const AyPosition *position) {
  static const char *const sentences[] = {
      [AY_CHESS_CHECKMATE] = N_("It is checkmate."),
      [AY_CHESS_STALEMATE] = N_("It is stalemate: the king is not in check, but there is no legal move."),
      [AY_CHESS_TOO_FEW_MEN] = N_("Too few men are left to give mate."),
      [AY_CHESS_REPETITION] = N_("The same position has come up three times."),
  };
  const char *sentence = sentences[ay_chess_state(position)->ending];
  return sentence ? g_strdup(_(sentence)) : NULL;
}

static char *move_label(const AyPosition *after) {
  return ay_chess_numbered_move(ay_chess_board(after->parent), after->move);
}

static char *verdict(const AyPosition *position, AyValue value) {
  return ay_chess_tell_mate(to_move(position), value);
}

static char *describe(const AyPosition *position) {
  return ay_chess_tell_board(ay_chess_board(position));
}

static const char *question_for(const AyParams *settings) {
  if (!nobody_passes(settings))
    return N_("Does the right to pass change who wins?");
  return g_str_equal(ay_params_text(settings, "fen"), AY_CHESS_PUZZLE_FEN)
             ? NULL
             : N_("Who wins from here, and why?");
}

static const char *rules_for(const AyParams *settings) {
  static const char *const rules[] = {
      [AY_CHESS_PASSES_WHITE] =
          N_("The rules are those of chess, with one change: White may pass instead of moving, unless in "
             "check, and so is never stalemated. The fifty-move rule is ignored."),
      [AY_CHESS_PASSES_BLACK] =
          N_("The rules are those of chess, with one change: Black may pass instead of moving, unless in "
             "check, and so is never stalemated. The fifty-move rule is ignored.")};
  return rules[ay_params_choice(settings, "passes")];
}

static char *write_fen(const AyRecord *record) {
  return ay_chess_fen_format(ay_chess_board(ay_record_position(record)));
}

/* A FEN with a rank or two missing is still taken for one, so that the refusal can say what is wrong. */
static gboolean recognise_fen(const char *text) {
  g_autofree char *clean = ay_text_clean(text);
  int slashes = 0;
  for (const char *at = clean + (*clean == '"'); g_ascii_isalnum(*at) || *at == '/'; at++)
    slashes += *at == '/';
  return slashes >= LEAST_FEN_SLASHES && *clean != '/';
}

static gboolean read_fen(const char *text, GPtrArray *records, GError **error) {
  g_autofree char *setting = g_strconcat("fen=", text, NULL);
  g_autoptr(AyPosition) position =
      ay_position_from_settings(&ay_chess_puzzle, NULL, (const char *const[]){setting, NULL}, error);
  if (position)
    g_ptr_array_add(records, ay_record_new(position));
  return position != NULL;
}

static const AyFormat formats[] = {
    {"pgn", N_("Save as PGN…"), FALSE, ay_chess_pgn_write, ay_chess_pgn_recognise, ay_chess_pgn_read},
    {"fen", N_("Copy FEN"), TRUE, write_fen, recognise_fen, read_fen},
    {NULL},
};

static const AyGame game = {.side = side,
                            .to_move = to_move,
                            .outcome = outcome,
                            .apply = apply,
                            .list_moves = list_moves,
                            .analyse = ay_chess_analyse,
                            .split_moves = ay_chess_split_moves,
                            .move_label = move_label,
                            .verdict = verdict,
                            .ending = ending,
                            .practice = ay_chess_practice,
                            .survives_undo = TRUE,
                            .counts_pairs = TRUE};

const AyPuzzle ay_chess_puzzle = {
    .id = "chess",
    .title = N_("Chess"),
    .question = N_("Black must move. Can he save the game?"),
    .rules =
        N_("The rules are those of chess, and one of them matters most: on your turn you must move. If you "
           "would do better by passing, you are in zugzwang. Checkmate wins. Stalemate, the same position "
           "three times, or too few men to mate is a draw. The fifty-move rule is ignored."),
    .controls =
        N_("Drag a piece, or click it and then its new square. With the keyboard, the arrow keys choose a "
           "square and Enter picks up or puts down. Under “Why it works”, choose a move from the list to "
           "watch where it leads. Paste a FEN or open a PGN file to bring your own position."),
    .origin =
        N_("Bobby Fischer had White against Mark Taimanov in the second game of their match in Vancouver, "
           "1971. The Insights column “The Secrets of Zugzwang in Chess, Math and Pizzas” set the ending as "
           "a puzzle in 2022. Every value here is worked out on your computer, from the rules alone."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = ay_chess_examples,
    .start = start,
    .free_state = g_free,
    .describe = describe,
    .game = &game,
    .question_for = question_for,
    .rules_for = rules_for,
    .experiments = ay_chess_experiments,
    .formats = formats,
};
