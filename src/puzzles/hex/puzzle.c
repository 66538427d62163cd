#include "core/link.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/logic/rules/board-games.h"

/* Leaves time to choose the guess and show it within two seconds. */
#define PATIENCE_SECONDS 1.5

typedef struct {
  AyHexBoard board;
  char *formula_link; /* made when first asked for; empty if there is none */
} State;

static const AyChoice players[] = {AY_PLAYER_CHOICES, {NULL}};

static const AyParamSpec params[] = {
    {"size", N_("Board size"), AY_PARAM_INT, "5", .min = AY_HEX_MIN_SIZE, .max = AY_HEX_MAX_SIZE},
    AY_PLAYER_PARAMS(players, "person", "perfect"),
    {NULL},
};

static const AyExample examples[] = {
    {N_("Five by five"), ""},
    {N_("A tiny board"), "size=3"},
    {N_("Red starts in a corner"), "moves=a1&player1=perfect&player2=person"},
    {N_("Four stones down"), "moves=b5 c1 e2 d1"},
    {N_("A crowded middle"), "size=6&moves=b4 d3 d6 b3 d4 e1 e2 c4 c1 b6"},
    {N_("Seven by seven"), "size=7"},
    {NULL},
};

const AyHexBoard *ay_hex_board(const AyPosition *position) {
  return &((const State *)position->state)->board;
}

char *ay_hex_moves(const AyPosition *position) {
  g_autoptr(GPtrArray) history = ay_position_history(position);
  GString *moves = g_string_new(NULL);
  for (guint i = 1; i < history->len; i++)
    g_string_append_printf(moves, "%s%s", i > 1 ? " " : "", ((const AyPosition *)history->pdata[i])->move);
  return g_string_free(moves, FALSE);
}

const char *ay_hex_formula_link(const AyPosition *position) {
  State *state = position->state;
  if (g_once_init_enter(&state->formula_link)) {
    g_autofree char *moves = ay_hex_moves(position);
    g_autofree char *query = ay_logic_hex_query(state->board.size, moves);
    char *link = query ? g_strconcat(AY_LINK_SCHEME "logic?", query, NULL) : g_strdup("");
    g_once_init_leave(&state->formula_link, link);
  }
  return *state->formula_link ? state->formula_link : NULL;
}

static gpointer new_state(AyHexBoard board) {
  return g_memdup2(&(State){board}, sizeof(State));
}

static void free_state(gpointer state) {
  g_free(((State *)state)->formula_link);
  g_free(state);
}

static gpointer start(const AyParams *settings, GError **error) {
  return new_state((AyHexBoard){ay_params_int(settings, "size")});
}

static char *ending(const AyPosition *position) {
  const AyHexBoard *board = ay_hex_board(position);
  return board->to_move == AY_SIDE_SECOND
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
  if (ay_hex_is_over(board)) {
    g_autofree char *chain = ending(position);
    g_string_append_printf(words, " %s", chain);
  }
  return g_string_free(words, FALSE);
}

static AySideInfo side(const AyParams *settings, AySide which) {
  return which == AY_SIDE_FIRST ? (AySideInfo){N_("Red"), AY_LOOK_RED}
                                : (AySideInfo){N_("Blue"), AY_LOOK_BLUE};
}

static AySide to_move(const AyPosition *position) {
  return ay_hex_board(position)->to_move;
}

static gboolean outcome(const AyPosition *position, AyValue *value) {
  if (!ay_hex_is_over(ay_hex_board(position)))
    return FALSE;
  *value = (AyValue){AY_RESULT_LOSS};
  return TRUE;
}

static gpointer apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  const AyHexBoard *board = ay_hex_board(position);
  const int cell = ay_hex_parse(board->size, move);
  if (cell == AY_HEX_NOWHERE) {
    ay_refuse(error, _("a move is a cell from a1 to %s"),
              ay_hex_name(ay_hex_cell(board->size - 1, board->size - 1)).text);
    return NULL;
  }
  if (!ay_hex_has(ay_hex_empty(board), cell)) {
    ay_refuse(error, _("that cell already has a stone"));
    return NULL;
  }
  *canonical = g_strdup(ay_hex_name(cell).text);
  return new_state(ay_hex_play(board, cell));
}

static void list_moves(const AyPosition *position, GPtrArray *moves) {
  AY_HEX_EACH (cell, ay_hex_empty(ay_hex_board(position)))
    g_ptr_array_add(moves, g_strdup(ay_hex_name(cell).text));
}

static const AyGame game = {
    .side = side,
    .to_move = to_move,
    .outcome = outcome,
    .apply = apply,
    .list_moves = list_moves,
    .analyse = ay_hex_analyse,
    .ending = ending,
    .practice = ay_hex_practice,
    .patience = PATIENCE_SECONDS,
    .on_paper = TRUE,
};

const AyPuzzle ay_hex_puzzle = {
    .id = "hex",
    .title = N_("Hex"),
    .question = N_("Who gets across the board?"),
    .rules =
        N_("Red and Blue take turns to put a stone on any empty cell, and Red starts. Stones never move. "
           "Red wins by joining the two red edges, at the first and last row, with a chain of touching "
           "stones. Blue wins by joining the two blue edges, at the first and last column. A corner "
           "cell touches both of its edges."),
    .controls =
        N_("Click an empty cell, or go to it with the arrow keys and press Enter. While “Why it works” "
           "shows a row of patches, point at one of their cells to see the answer to a move there. "
           "“Show as a Formula” opens the same position in True or False."),
    .origin = N_("Piet Hein published the game in Denmark in 1942, and John Nash found it again a few years "
                 "later. Nash proved that the first player can always win, without saying how. The rules "
                 "that find forced connections are Vadim Anshelevich’s."),
    .group = AY_GROUP_LOGIC,
    .switches = AY_SHOW_ANSWERS | AY_SHOW_WHY,
    .params = params,
    .examples = examples,
    .start = start,
    .free_state = free_state,
    .describe = describe,
    .game = &game,
    .experiments = ay_hex_experiments,
};
