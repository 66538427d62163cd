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

const char *ay_hex_formula_link(const AyPosition *position) {
  State *state = position->state;
  if (g_once_init_enter(&state->formula_link)) {
    g_autofree char *moves = ay_position_move_list(position);
    g_autofree char *query = ay_logic_hex_query(state->board.size, moves);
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

gpointer ay_hex_start(const AyParams *settings, GError **error) {
  return new_state((AyHexBoard){ay_params_int(settings, "size")});
}

gboolean ay_hex_outcome(const AyPosition *position, AyValue *value) {
  if (!ay_hex_is_over(ay_hex_board(position)))
    return FALSE;
  *value = (AyValue){AY_RESULT_LOSS};
  return TRUE;
}

gpointer ay_hex_apply(const AyPosition *position, const char *move, char **canonical, GError **error) {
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

void ay_hex_list_moves(const AyPosition *position, GPtrArray *moves) {
  AY_HEX_EACH (cell, ay_hex_empty(ay_hex_board(position)))
    g_ptr_array_add(moves, g_strdup(ay_hex_name(cell).text));
}
