#include "puzzles/logic/rules/board-games.h"

#include "core/error.h"
#include "core/text.h"
#include "puzzles/logic/rules/limits.h"

enum {
  STRIDE = AY_LOGIC_BOARD_STRIDE,
  CELLS = STRIDE * STRIDE,
  LARGEST_EMPTY_HEX = 5,
  MAX_PLAIN_OCCURRENCES = 60, /* a longer formula has its common factors taken out */
};

static const struct {
  const char *id;
  int smallest, largest;
} kinds[] = {[AY_LOGIC_HEX] = {"hex", 2, 7},
             [AY_LOGIC_Y] = {"y", 2, 6},
             [AY_LOGIC_BRIDGIT] = {"bridgit", 2, 4},
             [AY_LOGIC_TICTACTOE] = {"tictactoe", 2, 5}};

/* The cells, and which of them touch. */
typedef struct {
  AyAtoms cells, near[CELLS];
  AyAtoms top, bottom, left, slope;
  GArray *wins; /* of AyAtoms: True's smallest winning sets */
} Graph;

/* The atom of a cell: in Hex, the cell's name in capitals. */
static char *cell_name(int cell) {
  return g_strdup_printf("%c%d", 'A' + cell % STRIDE, cell / STRIDE + 1);
}

int ay_logic_cell_named(const char *name) {
  const int column = g_ascii_toupper(name[0]) - 'A', row = strlen(name) == 2 ? name[1] - '1' : -1;
  return MIN(column, row) >= 0 && MAX(column, row) < STRIDE ? row * STRIDE + column : -1;
}

/* Bridg-It's cells are the places for bridges, which lie like the dark squares of a chessboard. */
static int side_of(const AyLogicBoard *board) {
  return board->kind == AY_LOGIC_BRIDGIT ? 2 * board->size - 1 : board->size;
}

guint64 ay_logic_board_cells(const AyLogicBoard *board) {
  AyAtoms cells = 0;
  for (int row = 0; row < side_of(board); row++)
    for (int column = 0; column < side_of(board); column++)
      if ((board->kind != AY_LOGIC_Y || column + row < board->size) &&
          (board->kind != AY_LOGIC_BRIDGIT || (column + row) % 2 == 0))
        cells |= ay_atom(row * STRIDE + column);
  return cells;
}

static gboolean cells_touch(const AyLogicBoard *board, int a, int b) {
  const int across = b % STRIDE - a % STRIDE, down = b / STRIDE - a / STRIDE;
  if (board->kind != AY_LOGIC_BRIDGIT)
    return ABS(across) + ABS(down) + ABS(across + down) == 2;
  const gboolean upright = a / STRIDE % 2 == 0;
  return ABS(across) + ABS(down) == 2 && (upright ? down : across) != 0;
}

static void build_graph(const AyLogicBoard *board, Graph *graph) {
  const int last = side_of(board) - 1;
  graph->cells = ay_logic_board_cells(board) & ~board->false_stones;
  for (AyAtoms rest = graph->cells; rest;) {
    const int cell = ay_atoms_pop(&rest), column = cell % STRIDE, row = cell / STRIDE;
    for (AyAtoms others = graph->cells; others; others &= others - 1)
      graph->near[cell] |= cells_touch(board, cell, ay_atoms_first(others)) ? others & -others : 0;
    graph->top |= row == 0 ? ay_atom(cell) : 0;
    graph->bottom |= row == last ? ay_atom(cell) : 0;
    graph->left |= column == 0 ? ay_atom(cell) : 0;
    graph->slope |= column + row == last ? ay_atom(cell) : 0;
  }
}

static AyAtoms around(const Graph *graph, AyAtoms cells) {
  AyAtoms near = 0;
  while (cells)
    near |= graph->near[ay_atoms_pop(&cells)];
  return near;
}

static AyAtoms flood(const Graph *graph, AyAtoms from, AyAtoms within) {
  AyAtoms reached = 0;
  for (AyAtoms fresh = from & within; fresh; fresh = around(graph, fresh) & within & ~reached)
    reached |= fresh;
  return reached;
}

/* Takes True's stones out of the graph: all cells round one group of them touch. */
static void contract_stones(Graph *graph, AyAtoms stones) {
  graph->cells &= ~stones;
  while (stones) {
    const AyAtoms group = flood(graph, stones & -stones, stones), rim = around(graph, group) & graph->cells;
    for (AyAtoms rest = rim; rest; rest &= rest - 1)
      graph->near[ay_atoms_first(rest)] |= rim & ~(rest & -rest);
    graph->top |= group & graph->top ? rim : 0;
    graph->bottom |= group & graph->bottom ? rim : 0;
    stones &= ~group;
  }
}

/* Chains to the bottom that have no short cut: a step closes the other steps that were on offer. */
static void find_chains(Graph *graph, AyAtoms chain, AyAtoms steps, AyAtoms open) {
  for (AyAtoms rest = steps & open; rest && graph->wins->len <= AY_LOGIC_MAX_OCCURRENCES;) {
    const int cell = ay_atoms_pop(&rest);
    const AyAtoms longer = chain | ay_atom(cell);
    if (graph->bottom & ay_atom(cell))
      g_array_append_val(graph->wins, longer);
    else
      find_chains(graph, longer, graph->near[cell], open & ~steps);
  }
}

/* Whether one group among the cells touches all three sides. */
static gboolean holds_y(const Graph *graph, AyAtoms cells) {
  const AyAtoms groups = flood(graph, graph->left, flood(graph, graph->top, cells));
  return (groups & graph->slope) != 0;
}

/* Grows a group by each neighbour in turn. A smallest Y is a tree, but for at most one triangle. */
static void find_ys(Graph *graph, AyAtoms group, AyAtoms open, int loops) {
  if (group & graph->left && group & graph->slope) {
    for (AyAtoms rest = group; rest; rest &= rest - 1)
      if (holds_y(graph, group & ~(rest & -rest)))
        return;
    g_array_append_val(graph->wins, group);
    return;
  }
  for (AyAtoms rest = (group ? around(graph, group) : graph->top) & open; rest;) {
    const int cell = ay_atoms_pop(&rest), closed = MAX(ay_atoms_count(graph->near[cell] & group) - 1, 0);
    open &= ~ay_atom(cell);
    if (loops + closed <= 1)
      find_ys(graph, group | ay_atom(cell), open, loops + closed);
  }
}

static void find_lines(Graph *graph, int size) {
  AyAtoms diagonal = 0;
  for (int i = 0; i < size; i++) {
    g_array_append_vals(graph->wins, &(AyAtoms){graph->top << i * STRIDE}, 1);
    diagonal |= ay_atom(i * STRIDE + i);
  }
  for (int i = 0; i < size; i++)
    g_array_append_vals(graph->wins, &(AyAtoms){graph->left << i}, 1);
  g_array_append_val(graph->wins, diagonal);
  g_array_append_val(graph->wins, graph->slope);
}

/* Returns how many cells it wrote. */
static int write_cells(GString *text, AyAtoms cells, const char *separator) {
  for (AyAtoms rest = cells; rest;) {
    g_autofree char *name = cell_name(ay_atoms_pop(&rest));
    g_string_append_printf(text, "%s%s", name, rest ? separator : "");
  }
  return ay_atoms_count(cells);
}

static AyAtoms commonest_cell(const AyAtoms *wins, guint count) {
  int uses[CELLS] = {0}, best = 0;
  for (guint i = 0; i < count; i++)
    for (AyAtoms rest = wins[i]; rest;)
      uses[ay_atoms_pop(&rest)]++;
  for (int cell = 0; cell < CELLS; cell++)
    best = uses[cell] > uses[best] ? cell : best;
  return ay_atom(best);
}

/* Writes the sum of the sets, which it uses up, and returns the number of occurrences. */
static int write_sum(GString *text, AyAtoms *wins, guint count, gboolean factored) {
  int occurrences = 0;
  while (count > 0) {
    const AyAtoms cell = factored ? commonest_cell(wins, count) : 0;
    AyAtoms common = factored ? G_MAXUINT64 : wins[0];
    guint taken = factored ? 0 : 1;
    for (guint i = 0; i < count; i++) {
      const AyAtoms win = wins[i];
      if (win & cell) {
        common &= win;
        wins[i] = wins[taken];
        wins[taken++] = win;
      }
    }
    occurrences += write_cells(text, common, "");
    if (taken > 1) {
      for (guint i = 0; i < taken; i++)
        wins[i] &= ~common;
      g_string_append_c(text, '(');
      occurrences += write_sum(text, wins, taken, TRUE);
      g_string_append_c(text, ')');
    }
    wins += taken;
    count -= taken;
    g_string_append(text, count ? "+" : "");
  }
  return occurrences;
}

char *ay_logic_board_formula(const AyLogicBoard *board) {
  g_autoptr(GArray) wins = g_array_new(FALSE, FALSE, sizeof(AyAtoms));
  Graph graph = {.wins = wins};
  build_graph(board, &graph);
  if (flood(&graph, graph.top, board->true_stones) & graph.bottom)
    return g_strdup("true");
  contract_stones(&graph, board->true_stones);
  if (board->kind == AY_LOGIC_Y)
    find_ys(&graph, 0, graph.cells, 0);
  else if (board->kind == AY_LOGIC_TICTACTOE)
    find_lines(&graph, board->size);
  else
    find_chains(&graph, 0, graph.top, graph.cells);
  if (wins->len == 0 || wins->len > AY_LOGIC_MAX_OCCURRENCES)
    return wins->len ? NULL : g_strdup("false");

  int plain = 0;
  for (guint i = 0; i < wins->len; i++)
    plain += ay_atoms_count(g_array_index(wins, AyAtoms, i));
  GString *text = g_string_new(NULL);
  const int occurrences =
      write_sum(text, &g_array_index(wins, AyAtoms, 0), wins->len, plain > MAX_PLAIN_OCCURRENCES);
  return g_string_free(text, occurrences > AY_LOGIC_MAX_OCCURRENCES);
}

char *ay_logic_board_name(const AyLogicBoard *board) {
  GString *name = g_string_new(NULL);
  g_string_printf(name, "%c%s%d", AY_LOGIC_BOARD_MARK, kinds[board->kind].id, board->size);
  if (board->true_stones | board->false_stones) {
    write_cells(g_string_append_c(name, ':'), board->true_stones, ",");
    write_cells(g_string_append_c(name, ':'), board->false_stones, ",");
  }
  return g_string_free(name, FALSE);
}

static gboolean read_stones(const char *text, AyLogicBoard *board, AyAtoms *stones, GError **error) {
  g_auto(GStrv) names = ay_text_words(text, ",");
  for (gsize i = 0; names[i]; i++) {
    const int cell = ay_logic_cell_named(names[i]);
    const AyAtoms empty = ay_logic_board_cells(board) & ~board->true_stones & ~board->false_stones;
    if (cell < 0 || !(empty & ay_atom(cell))) {
      g_autofree char *excerpt = ay_text_excerpt(names[i]);
      return ay_refuse(error, _("“%s” is not an empty cell of this board"), excerpt);
    }
    *stones |= ay_atom(cell);
  }
  return TRUE;
}

gboolean ay_logic_board_parse(const char *name, AyLogicBoard *board, GError **error) {
  g_auto(GStrv) parts = g_strsplit(name, ":", 3);
  g_autoptr(GString) known = g_string_new(NULL);
  for (gsize kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
    for (int size = kinds[kind].smallest; size <= kinds[kind].largest; size++) {
      *board = (AyLogicBoard){(AyLogicBoardKind)kind, size};
      g_autofree char *plain = ay_logic_board_name(board);
      if (parts[0] && g_ascii_strcasecmp(parts[0], plain) == 0 && (!parts[1] || kind == AY_LOGIC_HEX))
        return !parts[1] || (read_stones(parts[1], board, &board->true_stones, error) &&
                             read_stones(parts[2] ? parts[2] : "", board, &board->false_stones, error));
    }
    g_string_append_printf(known, "%s%c%s%d…%d", kind ? ", " : "", AY_LOGIC_BOARD_MARK, kinds[kind].id,
                           kinds[kind].smallest, kinds[kind].largest);
  }
  g_autofree char *excerpt = ay_text_excerpt(name);
  return ay_refuse(error, _("“%s” is not one of the boards %s"), excerpt, known->str);
}

char *ay_logic_hex_query(int size, const char *moves, const char *red, const char *blue, gboolean red_moves) {
  AyLogicBoard board = {AY_LOGIC_HEX, size};
  if (moves && size <= LARGEST_EMPTY_HEX) {
    g_autofree char *name = ay_logic_board_name(&board);
    g_autofree char *list = g_strdelimit(g_ascii_strup(moves, -1), " ", ',');
    return g_strconcat("formula=", name, *list ? "&moves=" : "", list, NULL);
  }
  if (size > kinds[AY_LOGIC_HEX].largest || !read_stones(red, &board, &board.true_stones, NULL) ||
      !read_stones(blue, &board, &board.false_stones, NULL))
    return NULL;
  g_autofree char *formula = ay_logic_board_formula(&board);
  g_autofree char *name = ay_logic_board_name(&board);
  return formula ? g_strconcat("formula=", name, red_moves ? "" : "&first=false", NULL) : NULL;
}
