#include "puzzles/hex/rules/address.h"

#include "core/link.h"
#include "puzzles/hex/rules/sgf.h"

enum {
  MAX_ADDRESS_BYTES = 4096
};

/* The groups are the board's sides, and the moves up to the one that is shown. */
static GStrv split_address(const char *text) {
  if (strlen(text) > MAX_ADDRESS_BYTES || !ay_is_web_address(text))
    return NULL;
  g_autofree char *clean = ay_text_clean(text);
  return ay_text_match("(?:hexworld\\.org|trmph\\.com)/[^#]*#([0-9]+(?:x[0-9]+)?)[^,]*,?([^,]*)", clean);
}

gboolean ay_hex_address_recognise(const char *text) {
  g_auto(GStrv) parts = split_address(text);
  return parts != NULL;
}

/* Appends the next move as a node of SGF, and returns its length in the address; 0 if it is none. */
static gsize append_move(GString *game, const char *moves, AySide *side) {
  static const struct {
    const char *typed, *move;
    gboolean keeps_turn;
  } events[] = {{":s", "swap-pieces"}, {":S", "swap-sides", TRUE}};
  const char letter = *side == AY_SIDE_FIRST ? 'B' : 'W';
  if (g_regex_match_simple("^:[rf][bw]", moves, 0, 0)) {
    g_string_append_printf(game, ";%c[resign]", g_ascii_toupper(moves[2]));
    return strlen(":rb");
  }
  for (gsize i = 0; i < G_N_ELEMENTS(events); i++) {
    if (!g_str_has_prefix(moves, events[i].typed))
      continue;
    g_string_append_printf(game, ";%c[%s]", letter, events[i].move);
    *side = events[i].keeps_turn ? *side : ay_side_other(*side);
    return strlen(events[i].typed);
  }
  const gsize digits = g_ascii_islower(*moves) ? strspn(moves + 1, G_CSET_DIGITS) : 0;
  if (digits == 0)
    return 0;
  g_string_append_printf(game, ";%c[%.*s]", letter, (int)digits + 1, moves);
  *side = ay_side_other(*side);
  return digits + 1;
}

gboolean ay_hex_address_read(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error) {
  g_auto(GStrv) parts = split_address(text);
  g_return_val_if_fail(parts, FALSE);
  g_autoptr(GString) game = g_string_new(NULL);
  g_string_printf(game, "(;GM[11]SZ[%s]", g_strdelimit(parts[1], "x", ':'));
  AySide side = AY_SIDE_FIRST;
  for (const char *moves = parts[2]; *moves;) {
    const gsize length = append_move(game, moves, &side);
    g_autofree char *excerpt = ay_text_excerpt(moves);
    if (length == 0)
      return ay_refuse(error, _("The address has no move of Hex at “%s”"), excerpt);
    moves += length;
  }
  return ay_hex_sgf_read(puzzle, g_string_append_c(game, ')')->str, reading, error);
}
