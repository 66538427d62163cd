#include "puzzles/hex/rules/game.h"

#include "core/link.h"
#include "puzzles/logic/rules/board-games.h"

typedef struct {
  AyHexBoard board;
  char *formula_link; /* made when first asked for; empty if there is none */
} State;

const AyHexBoard *ay_hex_board(const AyPosition *position) {
  return &((const State *)position->state)->board;
}

gboolean ay_hex_swap_is_open(const AyPosition *position) {
  return position->ply <= 1 && ay_params_flag(position->params, "swap");
}

gboolean ay_hex_may_swap(const AyPosition *position) {
  return position->ply == 1 && ay_hex_swap_is_open(position);
}

int ay_hex_last_cell(const AyPosition *position) {
  if (!position->parent)
    return AY_HEX_NOWHERE;
  const AySide mover = ay_hex_board(position->parent)->to_move;
  return ay_hex_first(ay_hex_board(position)->stones[mover] & ~ay_hex_board(position->parent)->stones[mover]);
}

static gboolean is_set_up(const AyParams *settings) {
  return *ay_params_text(settings, "red") || *ay_params_text(settings, "blue") ||
         ay_params_choice(settings, "turn") != AY_SIDE_FIRST;
}

static char *formula_query(const AyPosition *position) {
  const AyHexBoard *board = ay_hex_board(position);
  const gboolean is_plain = !is_set_up(position->params) && !ay_params_flag(position->params, "swap");
  g_autofree char *moves = is_plain ? ay_position_move_list(position) : NULL;
  g_autofree char *red = ay_hex_names(board->stones[AY_SIDE_FIRST], ","),
                  *blue = ay_hex_names(board->stones[AY_SIDE_SECOND], ",");
  return ay_logic_hex_query(board->size, moves, red, blue, board->to_move == AY_SIDE_FIRST);
}

const char *ay_hex_formula_link(const AyPosition *position) {
  State *state = position->state;
  if (g_once_init_enter(&state->formula_link)) {
    g_autofree char *query = ay_hex_swap_is_open(position) || state->board.size > AY_HEX_NARROW_SIZE
                                 ? NULL
                                 : formula_query(position);
    char *link = query ? g_strconcat(AY_LINK_SCHEME "logic?", query, NULL) : g_strdup("");
    g_once_init_leave(&state->formula_link, link);
  }
  return *state->formula_link ? state->formula_link : NULL;
}

static gpointer new_state(AyHexBoard board) {
  return g_memdup2(&(State){board}, sizeof(State));
}

void ay_hex_free_state(gpointer state) {
  g_free(((State *)state)->formula_link);
  g_free(state);
}

GStrv ay_hex_split_moves(const char *text) {
  g_autoptr(GStrvBuilder) moves = g_strv_builder_new();
  g_auto(GStrv) words = ay_text_words(text, ",;");
  for (gsize i = 0; words[i]; i++) {
    const char *at = words[i], *number_end = at + strspn(at, G_CSET_DIGITS);
    if (number_end > at && (*number_end == '.' || *number_end == ')'))
      at = number_end + strspn(number_end, ".)");
    while (*at) {
      const gboolean is_cell = g_ascii_isalpha(at[0]) && g_ascii_isdigit(at[1]);
      const gsize length = is_cell ? 1 + strspn(at + 1, G_CSET_DIGITS) : strlen(at);
      g_autofree char *move = g_strndup(at, length);
      g_strv_builder_add(moves, move);
      at += length;
    }
  }
  return g_strv_builder_end(moves);
}

static gboolean read_cells(const char *text, int size, AyHexCells *cells, GError **error) {
  g_auto(GStrv) names = ay_hex_split_moves(text);
  *cells = 0;
  for (gsize i = 0; names[i]; i++) {
    const int cell = ay_hex_parse(size, names[i]);
    if (cell == AY_HEX_NOWHERE) {
      g_autofree char *excerpt = ay_text_excerpt(names[i]);
      return ay_refuse(error, _("“%1$s” is not a cell from a1 to %2$s"), excerpt,
                       ay_hex_name(ay_hex_cell(size - 1, size - 1)).text);
    }
    *cells |= ay_hex_only(cell);
  }
  return TRUE;
}

char *ay_hex_canonical_stones(const char *text, char **notice, GError **error) {
  AyHexCells cells;
  if (!read_cells(text, AY_HEX_MAX_SIZE, &cells, error))
    return NULL;
  GString *names = g_string_new(NULL);
  for (int column = 0; column < AY_HEX_MAX_SIZE; column++)
    for (int row = 0; row < AY_HEX_MAX_SIZE; row++)
      if (ay_hex_has(cells, ay_hex_cell(column, row)))
        g_string_append_printf(names, "%s%s", names->len ? "," : "",
                               ay_hex_name(ay_hex_cell(column, row)).text);
  return g_string_free(names, FALSE);
}

gpointer ay_hex_start(const AyParams *settings, GError **error) {
  AyHexBoard board = {ay_params_int(settings, "size"), (AySide)ay_params_choice(settings, "turn")};
  if (!read_cells(ay_params_text(settings, "red"), board.size, &board.stones[AY_SIDE_FIRST], error) ||
      !read_cells(ay_params_text(settings, "blue"), board.size, &board.stones[AY_SIDE_SECOND], error))
    return NULL;
  const AyHexCells shared = board.stones[AY_SIDE_FIRST] & board.stones[AY_SIDE_SECOND];
  if (shared)
    ay_refuse(error, _("The cell %s cannot hold both a red and a blue stone"),
              ay_hex_name(ay_hex_first(shared)).text);
  else if (ay_params_flag(settings, "swap") && is_set_up(settings))
    ay_refuse(error, _("The swap rule needs an empty board, with Red to move"));
  else
    return new_state(board);
  return NULL;
}

AySide ay_hex_side_to_move(const AyPosition *position) {
  return ay_hex_board(position)->to_move;
}

gboolean ay_hex_is_decided(const AyHexBoard *board, AySide *winner) {
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    if (winner)
      *winner = side;
    if (ay_hex_joins(board->size, side, board->stones[side]))
      return TRUE;
  }
  return FALSE;
}

gboolean ay_hex_outcome(const AyPosition *position, AyValue *value) {
  AySide winner = AY_SIDE_FIRST;
  if (!ay_hex_is_decided(ay_hex_board(position), &winner))
    return FALSE;
  *value = (AyValue){winner == ay_hex_board(position)->to_move ? AY_RESULT_WIN : AY_RESULT_LOSS};
  return TRUE;
}

static gpointer swap(const AyPosition *position, char **canonical, GError **error) {
  if (!ay_hex_may_swap(position)) {
    ay_refuse(error, _("only Blue’s first move can be a swap, and only under the swap rule (swap=yes)"));
    return NULL;
  }
  const int cell = ay_hex_last_cell(position);
  AyHexBoard board = {ay_hex_board(position)->size, AY_SIDE_FIRST};
  board.stones[AY_SIDE_SECOND] = ay_hex_only(ay_hex_cell(ay_hex_row(cell), ay_hex_column(cell)));
  *canonical = g_strdup(AY_HEX_SWAP);
  return new_state(board);
}

gpointer ay_hex_apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
  const AyHexBoard *board = ay_hex_board(position);
  if (g_ascii_strcasecmp(move, AY_HEX_SWAP) == 0 || g_ascii_strcasecmp(move, "swap-pieces") == 0)
    return swap(position, canonical, error);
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

void ay_hex_list_moves(const AyPosition *position, GPtrArray *moves) {
  AY_HEX_EACH (cell, ay_hex_empty(ay_hex_board(position)))
    g_ptr_array_add(moves, g_strdup(ay_hex_name(cell).text));
  if (ay_hex_may_swap(position))
    g_ptr_array_add(moves, g_strdup(AY_HEX_SWAP));
}
