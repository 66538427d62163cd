#include "core/link.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/hex/rules/sgf.h"

#define HEX_GAME "11"
#define USUAL_SIZE "11"

static const char *const side_names[] = {"B", "W"}, *const stone_names[] = {"AB", "AW"};

/* What the nodes before the first move say. */
typedef struct {
  AyHexBoard board;
  gboolean swaps;
  guint count; /* of those nodes */
} Start;

static int parent_of(const AySgfTree *tree, guint node) {
  return g_array_index(tree->nodes, AySgfNode, node).parent;
}

/* Little Golem names no game, but its events start so. Its White moves first. */
static gboolean is_from_little_golem(const AySgfTree *tree) {
  const AySgfProperty *event = ay_sgf_find(tree, 0, "EV");
  return event && !ay_sgf_find(tree, 0, "GM") &&
         g_ascii_strncasecmp(event->values, "[hex", strlen("[hex")) == 0;
}

static char *written_move(const AySgfTree *tree, guint node, AySide *side) {
  for (*side = AY_SIDE_FIRST; *side <= AY_SIDE_SECOND; ++*side) {
    g_autofree char *move = ay_sgf_get(tree, node, side_names[*side]);
    if (move)
      return g_ascii_strdown(move, -1);
  }
  return NULL;
}

static gboolean is_swap(const char *move) {
  return g_strcmp0(move, "swap-pieces") == 0 || g_strcmp0(move, AY_HEX_SWAP) == 0;
}

/* The node's move in small letters, or NULL. */
static char *move_of(const AySgfTree *tree, guint node, AySide *side) {
  g_autofree char *move = written_move(tree, node, side);
  AySide next_side = AY_SIDE_FIRST;
  const gboolean has_next = node + 1 < tree->nodes->len && parent_of(tree, node + 1) == (int)node;
  g_autofree char *next = has_next && is_swap(move) ? written_move(tree, node + 1, &next_side) : NULL;
  /* HexGui's older files call a swap of the sides so. The same colour then moves next. */
  if (next && next_side == *side && !g_str_equal(next, "resign"))
    return g_strdup("swap-sides");
  if (move && tree->is_reversed)
    *side = ay_side_other(*side);
  return g_steal_pointer(&move);
}

/* Some servers write the row as a letter too, as in Go. */
static int read_cell(int size, const char *name) {
  const gboolean lettered = g_ascii_islower(name[0]) && g_ascii_islower(name[1]) && !name[2];
  if (!lettered)
    return ay_hex_parse(size, name);
  return MAX(name[0], name[1]) - 'a' < size ? ay_hex_cell(name[0] - 'a', name[1] - 'a') : AY_HEX_NOWHERE;
}

/* A value is a cell, or a block of them such as a1:c2. */
static gboolean read_cells(const AySgfProperty *property, int size, AyHexCells *cells, GError **error) {
  g_auto(GStrv) values = ay_sgf_values(property);
  *cells = 0;
  for (char **value = values; *value; value++) {
    g_auto(GStrv) ends = g_strsplit(*value, ":", 2);
    if (!ends[0])
      continue;
    const int from = read_cell(size, ends[0]), to = ends[1] ? read_cell(size, ends[1]) : from;
    if (from == AY_HEX_NOWHERE || to == AY_HEX_NOWHERE) {
      g_autofree char *excerpt = ay_text_excerpt(*value);
      return ay_refuse(error, _("“%1$s” is not a cell from a1 to %2$s"), excerpt,
                       ay_hex_name(ay_hex_cell(size - 1, size - 1)).text);
    }
    for (int row = ay_hex_row(from); row <= ay_hex_row(to); row++)
      for (int column = ay_hex_column(from); column <= ay_hex_column(to); column++)
        *cells |= ay_hex_only(ay_hex_cell(column, row));
  }
  return TRUE;
}

static gboolean read_size(const AySgfTree *tree, int *size, GError **error) {
  g_autofree char *game = is_from_little_golem(tree) ? g_strdup(HEX_GAME) : ay_sgf_get(tree, 0, "GM"),
                  *given = ay_sgf_get(tree, 0, "SZ");
  g_auto(GStrv) sides = g_strsplit(given && *given ? given : USUAL_SIZE, ":", 2);
  g_autofree char *game_excerpt = ay_text_excerpt(game ? game : ""),
                  *size_excerpt = ay_text_excerpt(given ? given : USUAL_SIZE);
  guint64 side = 0;
  if (!game)
    return ay_refuse(error, _("The SGF names no game, which means Go; only Hex, GM[11], is read"));
  if (g_str_equal(game, "1"))
    return ay_refuse(error, _("This is a game of Go, GM[1]; only Hex, GM[11], is read"));
  if (!g_str_equal(game, HEX_GAME))
    return ay_refuse(error, _("This is another game, GM[%s]; only Hex, GM[11], is read"), game_excerpt);
  if (sides[1] && !g_str_equal(sides[0], sides[1]))
    return ay_refuse(error, _("The board’s sides differ, SZ[%s]; they must be equal"), size_excerpt);
  if (!g_ascii_string_to_unsigned(sides[0], 10, AY_HEX_MIN_SIZE, AY_HEX_MAX_SIZE, &side, NULL))
    return ay_refuse(error, _("The board has size %1$s, and the limit is from %2$d to %3$d"), size_excerpt,
                     AY_HEX_MIN_SIZE, AY_HEX_MAX_SIZE);
  *size = (int)side;
  return TRUE;
}

static gboolean read_set_up(const AySgfTree *tree, guint node, Start *start, GError **error) {
  AyHexBoard *board = &start->board;
  AyHexCells added[2], emptied;
  if (!read_cells(ay_sgf_find(tree, node, "AE"), board->size, &emptied, error))
    return FALSE;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    if (!read_cells(ay_sgf_find(tree, node, stone_names[side]), board->size, &added[side], error))
      return FALSE;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    board->stones[side] = (board->stones[side] & ~emptied & ~added[ay_side_other(side)]) | added[side];
  g_autofree char *turn = ay_sgf_get(tree, node, "PL");
  if (turn)
    board->to_move = *turn && strchr("Ww2", *turn) ? AY_SIDE_SECOND : AY_SIDE_FIRST;
  return TRUE;
}

static gboolean read_start(const AySgfTree *tree, Start *start, GError **error) {
  g_autofree char *rules = ay_sgf_get(tree, 0, "RU");
  g_autofree guint *children = g_new0(guint, tree->nodes->len);
  gboolean has_moved = FALSE;
  if (!read_size(tree, &start->board.size, error))
    return FALSE;
  start->swaps = g_strcmp0(rules, AY_HEX_SWAP) == 0;
  for (guint node = 1; node < tree->nodes->len; node++)
    children[parent_of(tree, node)]++;
  for (guint node = 0; node < tree->nodes->len; node++) {
    AySide side = AY_SIDE_FIRST;
    g_autofree char *move = move_of(tree, node, &side);
    const gboolean is_start = node == 0 || (start->count == node && !has_moved && children[node - 1] == 1);
    if (is_start && !read_set_up(tree, start->count++, start, error))
      return FALSE;
    /* The first move says whose turn it was, whatever PL claims. */
    if (move && !has_moved && !g_str_equal(move, "resign"))
      start->board.to_move = side;
    has_moved |= move != NULL;
    start->swaps |= is_swap(move);
  }
  return TRUE;
}

static AyRecord *new_record(const AyPuzzle *puzzle, const Start *start, GError **error) {
  g_autofree char *red = ay_hex_names(start->board.stones[AY_SIDE_FIRST], ","),
                  *blue = ay_hex_names(start->board.stones[AY_SIDE_SECOND], ",");
  g_autofree char *query =
      g_strdup_printf("size=%d&red=%s&blue=%s&turn=%s&swap=%s", start->board.size, red, blue,
                      start->board.to_move == AY_SIDE_FIRST ? "red" : "blue", start->swaps ? "yes" : "no");
  g_autoptr(AyPosition) position = ay_position_from_query(puzzle, query, error);
  return position ? ay_record_new(position) : NULL;
}

enum {
  MAX_JOINED_BYTES =
      1 << 16 /* of the texts of nodes without a move, which all land on the move before them */
};

static gboolean append_text(char **field, const char *joint, const char *text, GError **error) {
  if (!text || !*text)
    return TRUE;
  if (*field && strlen(*field) > MAX_JOINED_BYTES)
    return ay_refuse(error, _("One position has more than %d kB of comments"), MAX_JOINED_BYTES >> 10);
  g_autofree char *old = *field;
  *field = old ? g_strconcat(old, joint, text, NULL) : g_strdup(text);
  return TRUE;
}

/* Properties that mean nothing here, such as the players and labels on cells, are kept to be written again.
 */
static char *list_others(const AySgfTree *tree, guint node) {
  static const char *const understood[] = {"B",  "W",  "C",  "AB", "AW", "AE", "PL",
                                           "FF", "GM", "SZ", "CA", "AP", "GN", NULL};
  GString *others = g_string_new(NULL);
  const AySgfProperty *property = NULL;
  for (guint i = 0; (property = ay_sgf_property(tree, node, i)); i++)
    if (!g_strv_contains(understood, property->name) &&
        !(g_str_equal(property->name, "RU") && strncmp(property->values, "[" AY_HEX_SWAP "]", 6) == 0))
      g_string_append_len(g_string_append(others, property->name), property->values,
                          property->end - property->values);
  return g_string_free(others, FALSE);
}

/* The moves that leave the board as it is become notes. */
static const char *tell_event(const char *move, AySide side) {
  if (g_str_equal(move, "swap-sides"))
    return _("The players swap sides.");
  if (g_str_equal(move, "resign") || g_str_equal(move, "forfeit"))
    return side == AY_SIDE_FIRST ? _("Red gives up.") : _("Blue gives up.");
  return NULL;
}

static AyNode *play(AyRecord *record, AyNode *from, const char *move, AySide side, GError **error) {
  const AyPosition *position = ay_record_position_at(record, from);
  const int cell = read_cell(ay_hex_board(position)->size, move);
  if (side == ay_position_to_move(position))
    return ay_record_add_move(record, from, cell == AY_HEX_NOWHERE ? move : ay_hex_name(cell).text, error);
  g_autofree char *excerpt = ay_text_excerpt(move);
  ay_refuse(error, _("one side moves twice in a row"));
  g_prefix_error(error, _("Move %d, “%s”: "), position->ply + 1, excerpt);
  return NULL;
}

static AyNode *read_node(const AySgfTree *tree, guint index, AyRecord *record, AyNode *from, GError **error) {
  AySide side = AY_SIDE_FIRST;
  g_autofree char *move = move_of(tree, index, &side), *comment = ay_sgf_get(tree, index, "C"),
                  *others = list_others(tree, index);
  const char *event = move ? tell_event(move, side) : NULL;
  AyNode *node = move && !event ? play(record, from, move, side, error) : from;
  return node && append_text(&node->note, "\n", event, error) &&
                 append_text(&node->note, "\n", comment, error) &&
                 append_text(index == 0 ? &record->tree->tags : &node->tags, "", others, error)
             ? node
             : NULL;
}

static char *read_title(const AySgfTree *tree) {
  g_autofree char *name = ay_sgf_get(tree, 0, "GN"), *red = ay_sgf_get(tree, 0, "PB"),
                  *blue = ay_sgf_get(tree, 0, "PW");
  return name || !red || !blue ? g_steal_pointer(&name) : g_strjoin(" – ", red, blue, NULL);
}

static AyRecord *read_game(const AyPuzzle *puzzle, const AySgfTree *tree, GError **error) {
  Start start = {0};
  g_autoptr(AyRecord) record = read_start(tree, &start, error) ? new_record(puzzle, &start, error) : NULL;
  g_autoptr(GPtrArray) nodes = g_ptr_array_new();
  for (guint i = 0; record && i < tree->nodes->len; i++) {
    if (i >= start.count &&
        (ay_sgf_find(tree, i, "AB") || ay_sgf_find(tree, i, "AW") || ay_sgf_find(tree, i, "AE"))) {
      ay_refuse(error,
                _("Stones are set up after the first move or in a variation, which a document cannot hold"));
      return NULL;
    }
    AyNode *node = read_node(tree, i, record, i ? nodes->pdata[parent_of(tree, i)] : record->place, error);
    if (!node)
      return NULL;
    g_ptr_array_add(nodes, node);
  }
  if (!record)
    return NULL;
  g_autofree char *title = read_title(tree);
  ay_text_set(&record->tree->title, title);
  ay_record_go_to(record, ay_record_main_end(record));
  return g_steal_pointer(&record);
}

gboolean ay_hex_sgf_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  guint nodes = 0;
  for (const char *at = strchr(valid, '('); at; at = strchr(at, '(')) {
    GError *cause = NULL;
    g_autoptr(AySgfTree) tree = ay_sgf_parse(&at, &cause);
    if (tree && (nodes += tree->nodes->len) > AY_MAX_FILE_MOVES)
      return ay_refuse(error, _("a file holds at most %d moves"), AY_MAX_FILE_MOVES);
    if (tree)
      tree->is_reversed = is_from_little_golem(tree);
    AyRecord *record = tree ? read_game(puzzle, tree, &cause) : NULL;
    /* Past damaged syntax there is no telling where the next game begins. */
    at = tree ? at : "";
    if (reading->records->len > 0 || strchr(at, '('))
      g_prefix_error(&cause, _("Game %u: "), reading->records->len + 1);
    if (!ay_reading_add(reading, record, cause, error))
      return FALSE;
  }
  return TRUE;
}
