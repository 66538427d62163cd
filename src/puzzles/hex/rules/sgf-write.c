#include "config.h"
#include "puzzles/hex/rules/game.h"
#include "puzzles/hex/rules/sgf.h"

/* Kept properties may come from a document that someone edited, so they are written only if they parse. */
static void write_others(GString *text, const char *others) {
  g_autofree char *game = g_strconcat("(;", others ? others : "", ")", NULL);
  const char *at = game;
  g_autoptr(AySgfTree) tree = others ? ay_sgf_parse(&at, NULL) : NULL;
  if (tree && tree->nodes->len == 1 && !*at)
    g_string_append(text, others);
}

static void write_root(GString *text, const AyRecord *record) {
  const AyNode *root = record->tree->root;
  const AyHexBoard *board = ay_hex_board(ay_record_position_at(record, record->tree->root));
  g_string_append_printf(text, "(;FF[4]GM[11]CA[UTF-8]AP[After You:" AY_VERSION "]SZ[%d]", board->size);
  ay_sgf_write(text, "GN", record->tree->title);
  if (ay_params_flag(record->params, "swap") && !(record->tree->tags && strstr(record->tree->tags, "RU[")))
    ay_sgf_write(text, "RU", AY_HEX_SWAP);
  write_others(text, record->tree->tags);
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    g_autofree char *cells = ay_hex_names(board->stones[side], "][");
    if (*cells)
      g_string_append_printf(text, "%s[%s]", side == AY_SIDE_FIRST ? "AB" : "AW", cells);
  }
  if (ay_hex_empty(board) != ay_hex_all(board->size) || board->to_move != AY_SIDE_FIRST)
    ay_sgf_write(text, "PL", board->to_move == AY_SIDE_FIRST ? "B" : "W");
  ay_sgf_write(text, "C", root->note);
  /* In a node of their own, since the root may have properties of the same names. */
  if (root->tags)
    write_others(g_string_append_c(text, ';'), root->tags);
}

static gboolean has_siblings(const AyNode *node) {
  return node->parent->first_child != node->parent->last_child;
}

static void write_move(GString *text, const AyRecord *record, const AyNode *node) {
  const gboolean red = ay_position_to_move(ay_record_position_at(record, node->parent)) == AY_SIDE_FIRST;
  g_string_append(text, has_siblings(node) ? "\n(;" : "\n;");
  ay_sgf_write(text, red ? "B" : "W", g_str_equal(node->move, AY_HEX_SWAP) ? "swap-pieces" : node->move);
  write_others(text, node->tags);
  ay_sgf_write(text, "C", node->note);
}

char *ay_hex_sgf_write(const AyRecord *record) {
  GString *text = g_string_new(NULL);
  write_root(text, record);
  for (const AyNode *node = record->tree->root->first_child; node;) {
    write_move(text, record, node);
    const AyNode *next = node->first_child;
    for (; !next && node->parent; node = node->parent) {
      g_string_append(text, has_siblings(node) ? ")" : "");
      next = node->next_sibling;
    }
    node = next;
  }
  return g_string_free(g_string_append(text, ")\n"), FALSE);
}
