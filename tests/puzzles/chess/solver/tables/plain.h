/* The rules of chess written the plainest way, sharing nothing with the solver, and what its tests share. */
#pragma once

#include "puzzles/chess/solver/tables/tables.h"

enum {
  PLAIN_MAX_MOVES = 128
};

gboolean plain_legal(const AyTablesPosition *position);
gboolean plain_in_check(const AyTablesPosition *position, AySide side);
/* The positions after each legal move, a pass included. Returns how many. */
int plain_successors(const AyTablesPosition *position, AyChessPasses passes, AyTablesPosition *after);

/* From men such as "Kf6 Bf5 Ph5 kf4 ng5", White's in capitals. */
AyTablesPosition plain_position(const char *men, AySide to_move);
/* Some legal position of an ending such as "KRvKN". */
AyTablesPosition plain_random(const char *ending);

/* Gives the tests a cache of their own, runs them, and deletes it. They start with it empty. */
typedef struct {
  const char *path;
  GTestFunc test;
} PlainTest;
int plain_run_with_own_cache(int argc, char **argv, const PlainTest *tests, gsize count);

/* These fail the test on an error or a difference. */
AyValue plain_probe(const AyTablesPosition *position, AyChessPasses passes);
/* The value if it is known without building anything, else unknown. */
AyValue plain_peek(const AyTablesPosition *position, AyChessPasses passes);
void plain_assert_value(const AyTablesPosition *position, AyValue found, AyValue expected);
/* That the tables give the position the value of its best move. */
void plain_assert_consistent(const AyTablesPosition *position, AyChessPasses passes);
