#include "puzzles/chess/solver/map.h"

#include "puzzles/chess/rules/notation.h"
#include "puzzles/chess/solver/race/plane.h"

#define GROUPS_KEY "corresponding"

static const struct {
  const char *key, *label;
} results[] = {[AY_CHESS_MAP_WHITE_WINS] = {"map_white", N_("White wins with it on")},
               [AY_CHESS_MAP_DRAWN] = {"map_draw", N_("A draw with it on")},
               [AY_CHESS_MAP_BLACK_WINS] = {"map_black", N_("Black wins with it on")}};

AyChessSquare ay_chess_mapped_man(const AyPosition *position) {
  const AyChessSquare square = ay_chess_square_named(ay_params_text(position->params, "map"));
  return square != AY_CHESS_NOWHERE && ay_chess_board(position)->men[square].kind ? square : AY_CHESS_NOWHERE;
}

gboolean ay_chess_maps_kings(const AyPosition *position) {
  return g_str_equal(ay_params_text(position->params, "map"), AY_CHESS_KINGS_MAP);
}

static char *name_squares(AyChessSquares squares) {
  GString *names = g_string_new(NULL);
  while (squares)
    g_string_append_printf(names, "%s%s", names->len ? " " : "",
                           ay_chess_square_name(ay_chess_take(&squares)));
  return g_string_free(names, FALSE);
}

/* For people: three or more side by side on a rank are told by their ends, as in "a1–f1". */
static char *tell_squares(AyChessSquares squares) {
  GString *text = g_string_new(NULL);
  while (squares) {
    const AyChessSquare first = ay_chess_take(&squares);
    AyChessSquare last = first;
    while (ay_chess_file(last) < AY_CHESS_FILES - 1 && ay_chess_has(squares, last + 1))
      last = ay_chess_take(&squares);
    g_string_append_printf(text, "%s%s", text->len ? ", " : "", ay_chess_square_name(first));
    if (last > first)
      g_string_append_printf(text, "%s%s", last > first + 1 ? "–" : ", ", ay_chess_square_name(last));
  }
  return g_string_free(text, FALSE);
}

static AyChessSquares read_squares(const char *names) {
  g_auto(GStrv) words = ay_text_words(names, "");
  AyChessSquares squares = 0;
  for (gsize i = 0; words[i]; i++)
    squares |= ay_chess_only(ay_chess_square_named(words[i]));
  return squares;
}

/* Says whether the man can be there. The rights that came from how the position arose are dropped. */
static gboolean put_man(AyChessBoard *board, AyChessSquare square, AyChessMan man) {
  const gboolean is_free = !board->men[square].kind;
  board->castling = 0;
  board->en_passant = AY_CHESS_NOWHERE;
  ay_chess_put(board, square, man);
  return is_free && (man.kind != AY_CHESS_PAWN || ay_chess_rank(square) % (AY_CHESS_FILES - 1) != 0);
}

static gboolean is_legal(const AyChessBoard *board) {
  return !ay_chess_in_check(board, ay_side_other(board->to_move));
}

static gboolean map_man(const AyChessBoard *board, AyChessSquare from, AyChessValuer valuer, gpointer data,
                        AyAnalysis *analysis, GError **error) {
  g_autofree AyChessBoard *boards = g_new(AyChessBoard, AY_CHESS_SQUARES);
  AyValue values[AY_CHESS_SQUARES];
  AyChessSquares tried = 0, found[AY_CHESS_MAP_RESULTS] = {0};
  int count = 0;
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++) {
    boards[count] = *board;
    ay_chess_put(&boards[count], from, (AyChessMan){0});
    if (put_man(&boards[count], square, board->men[from]) && is_legal(&boards[count])) {
      tried |= ay_chess_only(square);
      count++;
    }
  }
  if (!valuer(boards, count, values, data, error))
    return FALSE;
  for (int i = 0; i < count; i++) {
    const AyChessSquares square = ay_chess_only(ay_chess_take(&tried));
    const gboolean is_white = (values[i].result == AY_RESULT_WIN) == (board->to_move == AY_CHESS_WHITE);
    if (values[i].result != AY_RESULT_UNKNOWN)
      found[values[i].result == AY_RESULT_DRAW ? AY_CHESS_MAP_DRAWN
            : is_white                         ? AY_CHESS_MAP_WHITE_WINS
                                               : AY_CHESS_MAP_BLACK_WINS] |= square;
  }
  for (int i = 0; i < AY_CHESS_MAP_RESULTS; i++) {
    ay_facts_add(analysis->facts,
                 (AyFact){results[i].key, g_variant_new_take_string(name_squares(found[i])),
                          found[i] ? _(results[i].label) : NULL, tell_squares(found[i]), AY_SHOW_ANSWERS});
  }
  return TRUE;
}

/* Where a king can walk while the other men stand still, and the other king is out of the way. */
static AyChessSquares find_walk(const AyChessBoard *board, AySide side) {
  AyChessBoard bare = *board;
  AyChessSquares open = 0, reached = ay_chess_only(board->kings[side]);
  ay_chess_put(&bare, board->kings[AY_CHESS_WHITE], (AyChessMan){0});
  ay_chess_put(&bare, board->kings[AY_CHESS_BLACK], (AyChessMan){0});
  for (AyChessSquare square = 0; square < AY_CHESS_SQUARES; square++)
    if (!bare.men[square].kind && !ay_chess_guards(&bare, square, ay_side_other(side)))
      open |= ay_chess_only(square);
  for (AyChessSquares before = 0; before != reached; reached |= ay_race_around(reached) & open)
    before = reached;
  return reached & open;
}

/* The squares of Black's king that give mutual zugzwang with White's on this one. */
static gboolean find_partners(const AyChessBoard *board, AyChessSquare white, AyChessSquares walk,
                              AyChessValuer valuer, gpointer data, AyChessSquares *partners,
                              gboolean *all_known, GError **error) {
  g_autofree AyChessBoard *boards = g_new(AyChessBoard, 2 * AY_CHESS_SQUARES);
  AyValue values[2 * AY_CHESS_SQUARES];
  int count = 0;
  for (AyChessSquares rest = walk & ~ay_chess_only(white) & ~ay_race_around(ay_chess_only(white)); rest;
       count += 2) {
    boards[count] = *board;
    ay_chess_put(&boards[count], board->kings[AY_CHESS_WHITE], (AyChessMan){0});
    ay_chess_put(&boards[count], board->kings[AY_CHESS_BLACK], (AyChessMan){0});
    put_man(&boards[count], white, (AyChessMan){AY_CHESS_KING, AY_CHESS_WHITE});
    put_man(&boards[count], ay_chess_take(&rest), (AyChessMan){AY_CHESS_KING, AY_CHESS_BLACK});
    boards[count + 1] = boards[count];
    boards[count + 1].to_move = ay_side_other(board->to_move);
  }
  if (count > 0 && !valuer(boards, count, values, data, error))
    return FALSE;
  for (int i = 0; i < count; i++)
    *all_known &= values[i].result != AY_RESULT_UNKNOWN;
  for (int i = 0; i < count; i += 2)
    if (ay_value_flip(values[i + 1]).result > values[i].result)
      *partners |= ay_chess_only(boards[i].kings[AY_CHESS_BLACK]);
  return TRUE;
}

/* White's squares that have the same partners make one group. */
gboolean ay_chess_add_kings_map(const AyChessBoard *board, AyChessValuer valuer, gpointer data,
                                AyAnalysis *analysis, GError **error) {
  AyChessSquares partners[AY_CHESS_SQUARES] = {0};
  gboolean all_known = TRUE;
  const AyChessSquares walk = find_walk(board, AY_CHESS_BLACK);
  for (AyChessSquares rest = find_walk(board, AY_CHESS_WHITE); rest;) {
    const AyChessSquare white = ay_chess_take(&rest);
    if (!find_partners(board, white, walk, valuer, data, &partners[white], &all_known, error))
      return FALSE;
  }
  /* Part of the answer would claim that the other squares do not correspond. */
  if (!all_known)
    return TRUE;
  GVariantBuilder groups;
  GString *words = g_string_new(NULL);
  g_variant_builder_init(&groups, G_VARIANT_TYPE("aas"));
  for (int first = AY_CHESS_H8, number = 1; first >= 0; first--) {
    const AyChessSquares shared = partners[first];
    AyChessSquares own = 0;
    for (int square = 0; square <= first && shared; square++) {
      own |= partners[square] == shared ? ay_chess_only(square) : 0;
      partners[square] = partners[square] == shared ? 0 : partners[square];
    }
    if (!own)
      continue;
    g_autofree char *white = name_squares(own), *black = name_squares(shared);
    g_variant_builder_add_value(&groups, g_variant_new_strv((const char *const[]){white, black}, 2));
    g_string_append_printf(words, "%s%d: %s – %s", words->len ? "; " : "", number++, white, black);
  }
  if (words->len == 0)
    g_string_append(words, _("There are none"));
  ay_facts_add(analysis->facts, (AyFact){GROUPS_KEY, g_variant_builder_end(&groups),
                                         _("Corresponding squares, White’s and then Black’s"),
                                         g_string_free(words, FALSE), AY_SHOW_ANSWERS});
  return TRUE;
}

gboolean ay_chess_add_map(const AyPosition *position, AyChessValuer valuer, gpointer data,
                          AyAnalysis *analysis, GError **error) {
  if (ay_chess_maps_kings(position))
    return ay_chess_add_kings_map(ay_chess_board(position), valuer, data, analysis, error);
  return ay_chess_mapped_man(position) == AY_CHESS_NOWHERE ||
         map_man(ay_chess_board(position), ay_chess_mapped_man(position), valuer, data, analysis, error);
}

AyChessSquares ay_chess_map_squares(const AyAnalysis *analysis, AyChessMapResult result) {
  const AyFact *fact = ay_facts_find(analysis->facts, results[result].key);
  return fact ? read_squares(g_variant_get_string(fact->value, NULL)) : 0;
}

gboolean ay_chess_has_kings_map(const AyAnalysis *analysis) {
  return ay_facts_find(analysis->facts, GROUPS_KEY) != NULL;
}

AyChessSquares ay_chess_map_group(const AyAnalysis *analysis, gsize index, AySide side) {
  const AyFact *fact = ay_facts_find(analysis->facts, GROUPS_KEY);
  if (!fact || index >= g_variant_n_children(fact->value))
    return 0;
  g_autofree const char **names = NULL;
  g_variant_get_child(fact->value, index, "^a&s", &names);
  return read_squares(names[side]);
}
