#include "puzzles/chess/rules/epd.h"

#include "core/link.h"

#define RANK "[1-8pnbrqkPNBRQK]{1,8}"

enum {
  MAX_ADDRESS_BYTES = 4096
};

char *ay_chess_epd_operand(const char *line, const char *name) {
  const gsize length = strlen(name);
  gboolean quoted = FALSE;
  for (const char *at = line; *at; at++) {
    quoted ^= *at == '"';
    if (quoted || !strchr(" \t;", *at) || strncmp(at + 1, name, length) != 0 ||
        !g_ascii_isspace(at[1 + length]))
      continue;
    const char *operand = at + 1 + length + strspn(at + 1 + length, " \t");
    return *operand == '"' ? g_strndup(operand + 1, strcspn(operand + 1, "\""))
                           : g_strchomp(g_strndup(operand, strcspn(operand, ";")));
  }
  return NULL;
}

char *ay_chess_fen_in_address(const char *text) {
  if (strlen(text) > MAX_ADDRESS_BYTES || !ay_is_web_address(text))
    return NULL;
  g_autofree char *plain = g_uri_unescape_string(text, NULL);
  g_autofree char *valid = g_utf8_make_valid(plain ? plain : text, -1);
  g_autoptr(GRegex) regex = g_regex_new("(?<=[/=])(" RANK "/){7}" RANK "([ _+][-\\w]+)*", 0, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  return g_regex_match(regex, valid, 0, &match) ? g_strdelimit(g_match_info_fetch(match, 0), "_+", ' ')
                                                : NULL;
}
