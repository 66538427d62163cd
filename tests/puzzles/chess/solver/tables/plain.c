#include "plain.h"

#include "puzzles/chess/solver/tables/cache.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <stdlib.h>
#include <string.h>

static const char letters[] = "KQRBNP";

static const AyTablesMan *man_on(const AyTablesPosition *position, int square) {
  for (int i = 0; i < position->count; i++)
    if (position->men[i].square == square)
      return &position->men[i];
  return NULL;
}

static gboolean attacks(const AyTablesPosition *position, const AyTablesMan *man, int square) {
  const int across = square % 8 - man->square % 8, up = square / 8 - man->square / 8;
  const int distance = MAX(abs(across), abs(up));
  if (man->kind == AY_TABLES_KING)
    return distance == 1;
  if (man->kind == AY_TABLES_KNIGHT)
    return abs(across * up) == 2;
  if (man->kind == AY_TABLES_PAWN)
    return abs(across) == 1 && up == (man->side == AY_SIDE_FIRST ? 1 : -1);

  const gboolean straight = (across == 0 || up == 0) && man->kind != AY_TABLES_BISHOP;
  const gboolean diagonal = abs(across) == abs(up) && man->kind != AY_TABLES_ROOK;
  if (distance == 0 || !(straight || diagonal))
    return FALSE;
  for (int step = 1; step < distance; step++)
    if (man_on(position, man->square + step * (8 * up + across) / distance))
      return FALSE;
  return TRUE;
}

gboolean plain_in_check(const AyTablesPosition *position, AySide side) {
  const AyTablesMan *king = position->men;
  while (king->kind != AY_TABLES_KING || king->side != side)
    king++;
  for (int i = 0; i < position->count; i++)
    if (position->men[i].side != side && attacks(position, &position->men[i], king->square))
      return TRUE;
  return FALSE;
}

gboolean plain_legal(const AyTablesPosition *position) {
  for (const AyTablesMan *man = position->men; man < position->men + position->count; man++)
    if (man_on(position, man->square) != man || (man->kind == AY_TABLES_PAWN && man->square / 8 % 7 == 0))
      return FALSE;
  return !plain_in_check(position, ay_side_other(position->to_move));
}

static gboolean can_go(const AyTablesPosition *position, const AyTablesMan *man, int square) {
  if (man->kind != AY_TABLES_PAWN)
    return attacks(position, man, square);
  if (man_on(position, square) || (square > 0 && square == position->en_passant))
    return attacks(position, man, square);
  const int forward = man->side == AY_SIDE_FIRST ? 8 : -8, home = man->side == AY_SIDE_FIRST ? 1 : 6;
  return square == man->square + forward || (square == man->square + 2 * forward && man->square / 8 == home &&
                                             !man_on(position, square - forward));
}

static AyTablesPosition play(const AyTablesPosition *position, const AyTablesMan *man, int square,
                             AyTablesKind kind) {
  AyTablesPosition after = {.to_move = ay_side_other(position->to_move)};
  int taken = square;
  if (man->kind == AY_TABLES_PAWN && square > 0 && square == position->en_passant)
    taken = man->square / 8 * 8 + square % 8;
  if (man->kind == AY_TABLES_PAWN && abs(square - man->square) == 16)
    after.en_passant = (square + man->square) / 2;
  for (const AyTablesMan *each = position->men; each < position->men + position->count; each++)
    if (each->square != taken)
      after.men[after.count++] = each == man ? (AyTablesMan){kind, man->side, square} : *each;
  return after;
}

int plain_successors(const AyTablesPosition *position, AyChessPasses passes, AyTablesPosition *after) {
  const AySide side = position->to_move;
  int count = 0;
  for (const AyTablesMan *man = position->men; man < position->men + position->count; man++) {
    for (int square = 0; square < 64 && man->side == side; square++) {
      if (!can_go(position, man, square) ||
          (man_on(position, square) && man_on(position, square)->side == side))
        continue;
      const gboolean promotes = man->kind == AY_TABLES_PAWN && square / 8 % 7 == 0;
      const AyTablesKind last = promotes ? AY_TABLES_KNIGHT : man->kind;
      for (AyTablesKind kind = promotes ? AY_TABLES_QUEEN : man->kind; kind <= last; kind++) {
        after[count] = play(position, man, square, kind);
        count += !plain_in_check(&after[count], side);
      }
    }
  }
  if (passes == (side == AY_SIDE_FIRST ? AY_CHESS_PASSES_WHITE : AY_CHESS_PASSES_BLACK) &&
      !plain_in_check(position, side)) {
    after[count] = *position;
    after[count].en_passant = 0;
    after[count++].to_move = ay_side_other(side);
  }
  return count;
}

AyTablesPosition plain_position(const char *men, AySide to_move) {
  AyTablesPosition position = {.to_move = to_move};
  g_auto(GStrv) words = g_strsplit(men, " ", -1);
  for (char **word = words; *word; word++)
    position.men[position.count++] = (AyTablesMan){
        .kind = strchr(letters, g_ascii_toupper(**word)) - letters,
        .side = g_ascii_isupper(**word) ? AY_SIDE_FIRST : AY_SIDE_SECOND,
        .square = (*word)[1] - 'a' + 8 * ((*word)[2] - '1'),
    };
  return position;
}

AyTablesPosition plain_random(const char *ending) {
  AyTablesPosition position;
  g_assert_true(ay_tables_parse_material(ending, &position, NULL));
  do {
    position.to_move = g_test_rand_bit();
    for (int i = 0; i < position.count; i++)
      position.men[i].square = g_test_rand_int_range(0, 64);
  } while (!plain_legal(&position));
  return position;
}

static void run_then_clear(gconstpointer data) {
  ((const PlainTest *)data)->test();
  ay_tables_cache_clear();
}

int plain_run_with_own_cache(int argc, char **argv, const PlainTest *tests, gsize count) {
  g_autofree char *home = g_dir_make_tmp("after-you-XXXXXX", NULL);
  g_setenv("XDG_CACHE_HOME", home, TRUE);
  ay_test_init(&argc, &argv);
  g_autofree char *folder = ay_cache_folder();
  g_autofree char *parent = g_path_get_dirname(folder);
  g_assert_true(g_str_has_prefix(folder, home));
  g_mkdir_with_parents(folder, 0700);

  for (gsize i = 0; i < count; i++)
    g_test_add_data_func(tests[i].path, &tests[i], run_then_clear);
  const int status = g_test_run();
  g_rmdir(folder);
  g_rmdir(parent);
  g_rmdir(home);
  return status;
}

AyValue plain_probe(const AyTablesPosition *position, AyChessPasses passes) {
  g_autoptr(GError) error = NULL;
  AyValue value;
  ay_tables_probe(position, 1, passes, &value, &(AyTablesRequest){0}, &error);
  g_assert_no_error(error);
  return value;
}

AyValue plain_peek(const AyTablesPosition *position, AyChessPasses passes) {
  const atomic_bool cancelled = TRUE;
  AyValue value = {0};
  ay_tables_probe(position, 1, passes, &value, &(AyTablesRequest){&(AyJob){&cancelled}}, NULL);
  return value;
}

void plain_assert_value(const AyTablesPosition *position, AyValue found, AyValue expected) {
  if (found.result == expected.result && found.kind == expected.kind && found.plies == expected.plies)
    return;
  g_autoptr(GString) men = g_string_new(NULL);
  for (const AyTablesMan *man = position->men; man < position->men + position->count; man++)
    g_string_append_printf(
        men, "%c%c%d ", man->side == AY_SIDE_FIRST ? letters[man->kind] : g_ascii_tolower(letters[man->kind]),
        'a' + man->square % 8, 1 + man->square / 8);
  g_error("%s(%s to move): %s in %d, but expected %s in %d", men->str, ay_side_id(position->to_move),
          ay_result_id(found.result), found.plies, ay_result_id(expected.result), expected.plies);
}

void plain_assert_consistent(const AyTablesPosition *position, AyChessPasses passes) {
  const AyValue found = plain_probe(position, passes);
  AyTablesPosition after[PLAIN_MAX_MOVES];
  const int count = plain_successors(position, passes, after);
  AyValue best =
      ay_value_distance(plain_in_check(position, position->to_move) ? AY_RESULT_LOSS : AY_RESULT_DRAW, 0);
  for (int i = 0; i < count; i++) {
    const AyValue move = ay_value_before_move(plain_probe(&after[i], passes));
    g_assert_cmpint(move.result, !=, AY_RESULT_UNKNOWN);
    if (i == 0 || ay_value_compare(move, best) > 0)
      best = move;
  }
  plain_assert_value(position, found, best);
}
