#include "puzzles/hex/rules/address.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/hex/rules/sgf.h"
#include "puzzles/hex/solver/analyse.h"
#include "puzzles/hex/solver/exercises.h"
#include "puzzles/hex/solver/experiments.h"
#include "puzzles/hex/solver/prover.h"

/* Leaves time to choose the guess and show it within two seconds. */
#define PATIENCE_SECONDS 1.5

static const AyChoice players[] = {AY_PLAYER_CHOICES, {NULL}};

static const AyChoice sides[] = {{"red", N_("Red")}, {"blue", N_("Blue")}, {NULL}};

static const AyParamSpec params[] = {
    {"size", N_("Board size"), AY_PARAM_INT, "5", .min = AY_HEX_MIN_SIZE, .max = AY_HEX_MAX_SIZE},
    {"swap", N_("Swap rule"), AY_PARAM_FLAG, "no", .place = AY_PLACE_FOLDED},
    {"red", N_("Red stones at the start"), AY_PARAM_TEXT, "", .canonical = ay_hex_canonical_stones,
     .place = AY_PLACE_FOLDED},
    {"blue", N_("Blue stones at the start"), AY_PARAM_TEXT, "", .canonical = ay_hex_canonical_stones,
     .place = AY_PLACE_FOLDED},
    {"turn", N_("Who starts"), AY_PARAM_CHOICE, "red", .choices = sides, .place = AY_PLACE_FOLDED},
    AY_PLAYER_PARAMS(players, "person", "perfect"),
    {NULL},
};

static const AyExample examples[] = {
    {N_("Five by five"), ""},
    {N_("A tiny board"), "size=3"},
    {N_("Red starts in a corner"), "moves=a1&player1=perfect&player2=person"},
    {N_("Four stones down"), "moves=b5 c1 e2 d1"},
    {N_("A crowded middle"), "size=6&moves=b4 d3 d6 b3 d4 e1 e2 c4 c1 b6"},
    {N_("With the swap rule"), "size=4&swap=yes"},
    {N_("Seven by seven"), "size=7"},
    {N_("A full-size board"), "size=11"},
    {NULL},
};

static char *ending(const AyPosition *position) {
  const AyHexBoard *board = ay_hex_board(position);
  return ay_hex_joins(board->size, AY_SIDE_FIRST, board->stones[AY_SIDE_FIRST])
             ? g_strdup_printf(_("Red’s chain joins row 1 to row %d."), board->size)
             : g_strdup_printf(_("Blue’s chain joins column a to column %c."), 'a' + board->size - 1);
}

static char *describe(const AyPosition *position) {
  const AyHexBoard *board = ay_hex_board(position);
  g_autofree char *red = ay_hex_names(board->stones[AY_SIDE_FIRST], ", ");
  g_autofree char *blue = ay_hex_names(board->stones[AY_SIDE_SECOND], ", ");
  GString *words = g_string_new(NULL);
  g_string_printf(words,
                  _("A Hex board of %1$d by %1$d cells. Red owns the edges at rows 1 and %1$d, and Blue "
                    "those at columns a and %2$c."),
                  board->size, 'a' + board->size - 1);
  if (*red)
    g_string_append_printf(g_string_append_c(words, ' '), _("Red stones: %s."), red);
  if (*blue)
    g_string_append_printf(g_string_append_c(words, ' '), _("Blue stones: %s."), blue);
  if (ay_hex_is_decided(board, NULL)) {
    g_autofree char *chain = ending(position);
    g_string_append_printf(words, " %s", chain);
  }
  return g_string_free(words, FALSE);
}

/* Who starts is a part of the position, so the rules leave it out. */
static const char rules[] =
    N_("Red and Blue take turns to put a stone on any empty cell. Stones never move. "
       "Red wins by joining the two red edges, at the first and last row, with a chain of touching "
       "stones. Blue wins by joining the two blue edges, at the first and last column. A corner "
       "cell touches both of its edges.");

static char *rules_for(const AyParams *settings) {
  if (!ay_params_flag(settings, "swap"))
    return NULL;
  return g_strjoin(" ", _(rules),
                   _("Red starts. Instead of a first move, Blue may swap: Red’s stone is mirrored "
                     "in the long diagonal and turns blue, and Red moves again."),
                   NULL);
}

static gboolean recognise(const char *text) {
  return ay_sgf_recognise(text) || ay_hex_address_recognise(text);
}

static gboolean read_games(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error) {
  return (ay_hex_address_recognise(text) ? ay_hex_address_read : ay_hex_sgf_read)(puzzle, text, reading,
                                                                                  error);
}

static const AyFormat formats[] = {
    {"sgf", N_("Save as SGF…"), FALSE, ay_hex_sgf_write, recognise, read_games},
    {NULL},
};

static GStrv split_moves(const AyPosition *from, const char *text) {
  return ay_hex_split_moves(text);
}

static const AyGame game = {
    .to_move = ay_hex_side_to_move,
    .split_moves = split_moves,
    .outcome = ay_hex_outcome,
    .apply = ay_hex_apply,
    .list_moves = ay_hex_list_moves,
    .analyse = ay_hex_analyse,
    .prover = &ay_hex_prover,
    .ending = ending,
    .practice = ay_hex_practice,
    .patience = PATIENCE_SECONDS,
    .on_paper = TRUE,
};

const AyPuzzle ay_hex_puzzle = {
    .id = "hex",
    .title = N_("Hex"),
    .question = N_("Who gets across the board?"),
    .rules = rules,
    .controls =
        N_("Click an empty cell, or go to it with the arrow keys and press Enter. While “Why it works” "
           "shows a row of patches, point at one of their cells to see the answer to a move there. "
           "“Show as a Formula” opens the same position in True or False."),
    .first_hint = N_("Look for a stone that joins up in two ways, so that one reply cannot stop both."),
    .origin = N_("Piet Hein published the game in Denmark in 1942, and John Nash found it again a few years "
                 "later. Nash proved that the first player can always win, without saying how. The rules "
                 "that find forced connections are Vadim Anshelevich’s."),
    .group = AY_GROUP_LOGIC,
    .switches = AY_SHOW_ANSWERS | AY_SHOW_WHY,
    .params = params,
    .examples = examples,
    .start = ay_hex_start,
    .free_state = ay_hex_free_state,
    .describe = describe,
    .game = &game,
    .rules_for = rules_for,
    .experiments = ay_hex_experiments,
    .formats = formats,
};
