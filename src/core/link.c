#include "core/link.h"

static char *unwrap(const char *text) {
  char *clean = ay_text_clean(text);
  const gsize length = strlen(clean);
  if (length > 1 &&
      ((clean[0] == '<' && clean[length - 1] == '>') || (clean[0] == '"' && clean[length - 1] == '"')))
    clean[0] = clean[length - 1] = ' ';
  return g_strstrip(clean);
}

static gboolean has_scheme(const char *text) {
  return g_ascii_strncasecmp(text, AY_LINK_SCHEME, strlen(AY_LINK_SCHEME)) == 0;
}

gboolean ay_link_recognise(const char *text) {
  g_autofree char *link = unwrap(text);
  return has_scheme(link);
}

gboolean ay_is_web_address(const char *text) {
  g_autofree char *address = unwrap(text);
  const char *scheme = g_uri_peek_scheme(address);
  return g_strcmp0(scheme, "https") == 0 || g_strcmp0(scheme, "http") == 0;
}

GStrv ay_query_split(const char *query, GError **error) {
  g_autoptr(GStrvBuilder) settings = g_strv_builder_new();
  for (const char *at = query + strspn(query, "&"); *at; at += strspn(at, "&")) {
    g_autofree char *part = g_strndup(at, strcspn(at, "&"));
    g_autofree char *setting = g_uri_unescape_string(part, NULL);
    if (!setting || !g_utf8_validate(setting, -1, NULL)) {
      g_autofree char *excerpt = ay_text_excerpt(part);
      ay_refuse(error, _("“%s” holds a broken percent code"), excerpt);
      return NULL;
    }
    g_strv_builder_add(settings, setting);
    at += strlen(part);
  }
  return g_strv_builder_end(settings);
}

char *ay_query_setting(const char *key, const char *value) {
  g_autofree char *escaped = g_uri_escape_string(value, ",/", FALSE);
  return g_strconcat(key, "=", escaped, NULL);
}

AyPosition *ay_position_from_settings(const AyPuzzle *puzzle, const AyParams *base,
                                      const char *const *settings, GError **error) {
  g_autoptr(GPtrArray) others = g_ptr_array_new();
  const char *moves = NULL;
  for (; *settings; settings++) {
    if (g_ascii_strncasecmp(*settings, "moves=", strlen("moves=")) != 0) {
      g_ptr_array_add(others, (gpointer)*settings);
    } else if (moves) {
      ay_refuse(error, _("The key “%s” is given twice"), "moves");
      return NULL;
    } else {
      moves = *settings + strlen("moves=");
    }
  }
  g_ptr_array_add(others, NULL);
  g_autoptr(AyParams) defaults = ay_params_new(puzzle->params);
  g_autoptr(AyParams) params =
      ay_params_with(base ? base : defaults, (const char *const *)others->pdata, AY_NOTATION_PLAIN, error);
  g_autoptr(AyPosition) start = params ? ay_position_new(puzzle, params, error) : NULL;
  return start ? ay_position_play_all(start, moves ? moves : "", error) : NULL;
}

AyPosition *ay_position_from_query(const AyPuzzle *puzzle, const char *query, GError **error) {
  g_auto(GStrv) settings = ay_query_split(query, error);
  return settings ? ay_position_from_settings(puzzle, NULL, (const char *const *)settings, error) : NULL;
}

AyPosition *ay_link_parse(const char *text, AyPuzzleLookup lookup, GError **error) {
  if (strlen(text) > AY_MAX_TEXT_BYTES) {
    ay_refuse(error, _("The link is longer than the limit of %d MB"), AY_MAX_TEXT_BYTES >> 20);
    return NULL;
  }
  g_autofree char *link = unwrap(text);
  if (!has_scheme(link)) {
    g_autofree char *excerpt = ay_text_excerpt(link);
    ay_refuse(error, _("“%s” is not a link: those start with %s"), excerpt, AY_LINK_SCHEME);
    return NULL;
  }
  const char *path = link + strlen(AY_LINK_SCHEME);
  const gsize length = strcspn(path, "?");
  g_autofree char *id = g_strstrip(g_strdelimit(g_strndup(path, length), "/", ' '));
  const AyPuzzle *puzzle = lookup(id, error);
  return puzzle ? ay_position_from_query(puzzle, path[length] ? path + length + 1 : "", error) : NULL;
}

static void append_setting(GString *link, const char *key, const char *value) {
  g_autofree char *setting = ay_query_setting(key, value);
  g_string_append_printf(link, "%c%s", strchr(link->str, '?') ? '&' : '?', setting);
}

char *ay_link_format(const AyPosition *position) {
  GString *link = g_string_append(g_string_new(AY_LINK_SCHEME), position->puzzle->id);
  for (const AyParamSpec *spec = position->puzzle->params; spec->key; spec++)
    if (!g_str_equal(ay_params_text(position->params, spec->key), spec->preset))
      append_setting(link, spec->key, ay_params_text(position->params, spec->key));

  g_autofree char *moves = ay_position_move_list(position);
  if (*moves)
    append_setting(link, "moves", moves);
  return g_string_free(link, FALSE);
}

AyPosition *ay_position_opening(const AyPuzzle *puzzle) {
  return ay_position_from_query(puzzle, puzzle->opening ? puzzle->opening : "", NULL);
}
