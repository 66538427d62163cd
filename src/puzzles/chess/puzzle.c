#include "core/wording.h"
#include "puzzles/chess/examples.h"
#include "puzzles/chess/rules/drawing.h"
#include "puzzles/chess/rules/fen-file.h"
#include "puzzles/chess/rules/fen.h"
#include "puzzles/chess/rules/game.h"
#include "puzzles/chess/rules/letters.h"
#include "puzzles/chess/rules/notation.h"

#include "puzzles/chess/rules/pgn.h"
#include "puzzles/chess/rules/state.h"
#include "puzzles/chess/solver/analyse.h"
#include "puzzles/chess/solver/exercises.h"
#include "puzzles/chess/solver/experiments.h"
#include "puzzles/chess/solver/prover.h"
#include "puzzles/chess/solver/values.h"
#include "puzzles/chess/solver/words.h"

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

static char *canonical_map(const char *text, char **notice, GError **error) {
  if (g_regex_match_simple("^(" AY_CHESS_NO_MAP "|" AY_CHESS_KINGS_MAP "|[a-h][1-8])$", text,
                           G_REGEX_CASELESS, 0))
    return g_ascii_strdown(text, -1);
  ay_refuse(error, _("the map is “none”, “kings”, or the square of a man, such as e4"));
  return NULL;
}

static gboolean nobody_passes(const AyParams *settings) {
  return ay_params_choice(settings, "passes") == AY_CHESS_PASSES_NONE;
}

static const AyChoice players[] = {AY_PLAYER_CHOICES, {NULL}};
static const AyChoice passers[] = {
    {"none", N_("Nobody")}, {"white", N_("White")}, {"black", N_("Black")}, {NULL}};

static const AyChoice goals[] = {{"mate", N_("Checkmate")}, {"queen", N_("Pawn race")}, {NULL}};

static const AyParamSpec params[] = {
    {"fen", N_("Starting position (FEN)"), AY_PARAM_TEXT, AY_CHESS_PUZZLE_FEN, .canonical = canonical_fen,
     .place = AY_PLACE_FOLDED},
    {"goal", N_("Goal"), AY_PARAM_CHOICE, "mate", .choices = goals, .place = AY_PLACE_FOLDED},
    {"map", N_("Map"), AY_PARAM_TEXT, AY_CHESS_NO_MAP, .canonical = canonical_map, .place = AY_PLACE_NONE,
     .change = AY_CHANGE_RESOLVES},
    {"passes", N_("Who may pass"), AY_PARAM_CHOICE, "none", .choices = passers},
    {"always_pass", N_("Also solve for passing at will"), AY_PARAM_FLAG, "no", .applies = nobody_passes,
     .place = AY_PLACE_FOLDED, .change = AY_CHANGE_RESOLVES},
    {"play_on", N_("Play on in dead draws"), AY_PARAM_FLAG, "no", .place = AY_PLACE_FOLDED},
    {"null_moves", N_("Null moves show threats"), AY_PARAM_FLAG, "no", .place = AY_PLACE_NONE},
    {"flip", N_("Black at the bottom"), AY_PARAM_FLAG, "no", .place = AY_PLACE_NONE,
     .change = AY_CHANGE_APPEARANCE},
    {"view", N_("Line shown by Why"), AY_PARAM_TEXT, AY_CHESS_BOARD_VIEW, .canonical = canonical_view,
     .place = AY_PLACE_NONE, .change = AY_CHANGE_APPEARANCE},
    AY_PLAYER_PARAMS(players, "perfect", "person"),
    {NULL},
};

static AySideInfo side(const AyParams *settings, AySide which) {
  return (AySideInfo){ay_chess_side_name(which), which == AY_CHESS_WHITE ? AY_SIDE_WHITE : AY_SIDE_BLACK};
}

static char *ending(const AyPosition *position) {
  static const char *const sentences[] = {
      [AY_CHESS_CHECKMATE] = N_("It is checkmate."),
      [AY_CHESS_STALEMATE] = N_("It is stalemate: the king is not in check, but there is no legal move."),
      [AY_CHESS_TOO_FEW_MEN] = N_("Too few men are left to give mate."),
      [AY_CHESS_REPETITION] = N_("The same position has come up three times."),
      [AY_CHESS_QUEEN_STANDS] = N_("The new queen has outlasted one reply, which wins the race."),
      [AY_CHESS_BOTH_QUEEN] = N_("Both sides have queened, so the race is drawn."),
  };
  if (ay_chess_board(position)->is_race && ay_chess_state(position)->ending == AY_CHESS_TOO_FEW_MEN)
    return g_strdup(_("No pawn is left to queen, so the race is drawn."));
  const char *sentence = sentences[ay_chess_state(position)->ending];
  return sentence ? g_strdup(_(sentence)) : NULL;
}

static char *move_label(const AyPosition *after) {
  return ay_chess_numbered_move(ay_chess_board(after->parent), after->move);
}

static char *verdict(const AyPosition *position, AyValue value) {
  if (ay_chess_board(position)->is_race && value.result != AY_RESULT_UNKNOWN)
    return g_strdup(value.result == AY_RESULT_DRAW                 ? _("The pawn race is drawn")
                    : ay_winner(position, value) == AY_CHESS_WHITE ? _("White wins the pawn race")
                                                                   : _("Black wins the pawn race"));
  return ay_chess_tell_mate(ay_chess_side_to_move(position), value);
}

static char *describe(const AyPosition *position) {
  return ay_chess_tell_board(ay_chess_board(position));
}

static const char *question_for(const AyParams *settings) {
  if (ay_chess_is_race(settings))
    return N_("Who wins the race for a queen?");
  if (!nobody_passes(settings))
    return N_("Does the right to pass change who wins?");
  return g_str_equal(ay_params_text(settings, "fen"), AY_CHESS_PUZZLE_FEN)
             ? NULL
             : N_("Who wins from here, and why?");
}

static char *rules_for(const AyParams *settings) {
  static const char *const rules[] = {
      [AY_CHESS_PASSES_WHITE] =
          N_("The rules are those of chess, with one change: White may pass instead of moving, unless in "
             "check, and so is never stalemated. The fifty-move rule is ignored."),
      [AY_CHESS_PASSES_BLACK] =
          N_("The rules are those of chess, with one change: Black may pass instead of moving, unless in "
             "check, and so is never stalemated. The fifty-move rule is ignored.")};
  if (ay_chess_is_race(settings))
    return g_strdup(
        _("This is a pawn race, which is not quite chess. Kings and pawns move as usual, and a pawn "
          "always becomes a queen. The opponent then has one reply. If it takes the queen, play goes on; "
          "if it queens too, the game is drawn; any other reply loses."));
  return nobody_passes(settings) ? NULL : g_strdup(_(rules[ay_params_choice(settings, "passes")]));
}

static gboolean can_play(const AyPosition *from, GStrv moves) {
  g_autoptr(AyPosition) end = ay_position_play_words(from, (const char *const *)moves, NULL);
  return end != NULL;
}

/* A list that fails as it stands may be written with the letters of the user's language. */
static GStrv split_moves(const AyPosition *from, const char *text) {
  g_auto(GStrv) typed = ay_chess_split_moves(text);
  g_auto(GStrv) translated = g_new0(char *, g_strv_length(typed) + 1);
  for (gsize i = 0; typed[i]; i++) {
    char *english = ay_chess_into_english(typed[i], ay_chess_language());
    translated[i] = english ? english : g_strdup(typed[i]);
  }
  if (g_strv_equal((const char *const *)typed, (const char *const *)translated))
    return g_steal_pointer(&typed);
  if (!can_play(from, typed) && can_play(from, translated))
    return g_steal_pointer(&translated);
  return g_steal_pointer(&typed);
}

static const AyFormat formats[] = {
    {"pgn", N_("Save as PGN…"), FALSE, ay_chess_pgn_write, ay_chess_pgn_recognise, ay_chess_pgn_read},
    {"fen", N_("Copy FEN"), TRUE, ay_chess_fen_write, ay_chess_fen_recognise, ay_chess_fen_read},
    {"epd", .recognise = ay_chess_fen_recognise, .read = ay_chess_fen_read},
    {NULL},
};

static gboolean can_judge(const AyPosition *position) {
  return ay_chess_is_solvable(ay_chess_board(position));
}

/* A gamebook's reader has the side at the bottom of the board, or else the one that starts. */
static AyStudy read_study(const AyRecord *record) {
  g_autoptr(AyChessTags) tags = ay_chess_tags_new();
  ay_chess_tags_read(tags, record->tree->tags ? record->tree->tags : "");
  const char *title = ay_chess_tags_get(tags, "StudyName");
  const char *bottom = ay_chess_tags_get(tags, AY_CHESS_TAG_ORIENTATION);
  const AyPosition *start = ay_record_position_at(record, record->tree->root);
  const gboolean is_below = !bottom || (g_ascii_strcasecmp(bottom, "black") == 0) ==
                                           (ay_chess_board(start)->to_move == AY_CHESS_BLACK);
  /* An empty board has become the opening position by now. */
  const gboolean is_text = ay_chess_tags_mark_study(tags) && !record->tree->root->first_child &&
                           g_str_equal(ay_params_text(record->params, "fen"), AY_CHESS_OPENING_FEN);
  return (AyStudy){.is_text = is_text,
                   .title = title && *title ? g_strdup(title) : NULL,
                   .is_quiz = g_strcmp0(ay_chess_tags_get(tags, "ChapterMode"), "gamebook") == 0,
                   .learner =
                       is_below ? ay_position_to_move(start) : ay_side_other(ay_position_to_move(start)),
                   .can_judge = can_judge};
}

static const AyGame game = {.side = side,
                            .to_move = ay_chess_side_to_move,
                            .outcome = ay_chess_outcome,
                            .apply = ay_chess_apply,
                            .list_moves = ay_chess_list_move_texts,
                            .analyse = ay_chess_analyse,
                            .prover = &ay_chess_prover,
                            .split_moves = split_moves,
                            .move_label = move_label,
                            .verdict = verdict,
                            .ending = ending,
                            .practice = ay_chess_practice,
                            .prepare = ay_chess_prepare};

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
    .first_hint = N_("Ask what each of the defender’s men is guarding, and what it would give up by moving."),
    .origin =
        N_("Bobby Fischer had White against Mark Taimanov in the second game of their match in Vancouver, "
           "1971. The Insights column “The Secrets of Zugzwang in Chess, Math and Pizzas” set the ending as "
           "a puzzle in 2022. Every value here is worked out on your computer, from the rules alone."),
    .group = AY_GROUP_GAMES,
    .switches = AY_SHOW_SOLVED,
    .params = params,
    .examples = ay_chess_examples,
    .start = ay_chess_start,
    .free_state = g_free,
    .describe = describe,
    .game = &game,
    .question_for = question_for,
    .rules_for = rules_for,
    .experiments = ay_chess_experiments,
    .formats = formats,
    .read_marks = ay_chess_read_marks,
    .read_study = read_study,
};
