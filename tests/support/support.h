/* What the C tests share. */
#pragma once

#include "core/link.h"

/* Starts GTest. */
void ay_test_init(int *argc, char ***argv);
/* Whether the slow, exhaustive checks were asked for, with build-aux/test --full. */
gboolean ay_test_full(void);
/* Whether the build has sanitizers, under which heavy solving is left out. */
gboolean ay_test_sanitized(void);

/* These fail the test on an error. */
AyPosition *ay_test_position(const AyPuzzle *puzzle, const char *query);
AyPosition *ay_test_play(const AyPosition *position, const char *move);
AyAnalysis *ay_test_analyse(const AyPosition *position, AyShow wanted);
/* Fails the test unless the query is refused with a message that holds `cause`. */
void ay_test_refused(const AyPuzzle *puzzle, const char *query, const char *cause);

/* The queries in tests/data/positions/ID.txt under one heading, such as "[small]". */
GStrv ay_test_queries(const AyPuzzle *puzzle, const char *heading);
