/* Building and keeping the tables, also when things go wrong. These tests have a cache of their own. */
#include "core/threads.h"
#include "plain.h"
#include "puzzles/chess/solver/tables/cache.h"
#include "puzzles/chess/solver/tables/sweep.h"
#include "support/support.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <utime.h>

#define NO_PASSES AY_CHESS_PASSES_NONE

static const char *program;

/* Saavedra's study: White wins by promoting to a rook, so it needs a dozen tables. */
static AyTablesPosition study(void) {
  return plain_position("Kb6 Pc6 ka1 rd5", AY_SIDE_FIRST);
}

static void assert_study_solved(void) {
  const AyTablesPosition position = study();
  plain_assert_value(&position, plain_probe(&position, NO_PASSES), ay_value_distance(AY_RESULT_WIN, 51));
}

static gboolean is_known(const AyTablesPosition *position) {
  return plain_peek(position, NO_PASSES).result != AY_RESULT_UNKNOWN;
}

static char *cache_path(const char *name) {
  g_autofree char *folder = ay_cache_folder();
  return g_build_filename(folder, name, NULL);
}

static gboolean skip_five_men(void) {
  if (ay_test_sanitized())
    g_test_skip("Sanitizer runs stop at four men");
  return ay_test_sanitized();
}

/* Of every value in the position's table. */
static char *digest(const AyTablesPosition *position, AyChessPasses passes) {
  g_assert_cmpint(plain_probe(position, passes).result, !=, AY_RESULT_UNKNOWN);
  const AyTableId table = ay_address_of(position, passes, FALSE).table;
  g_autoptr(AyTableFile) file = ay_cache_find(table);
  g_autoptr(AyTableReader) reader = ay_table_reader_new(file);
  g_autoptr(GArray) keys = ay_table_keys(table);
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  for (guint i = 0; i < keys->len; i++) {
    AyTableRecord records[2];
    g_assert_true(ay_table_reader_read(reader, g_array_index(keys, AyLayoutKey, i), records));
    for (int side = 0; side < 2; side++) {
      g_checksum_update(sum, (const guchar *)records[side].first,
                        (gssize)ay_table_record_size(&records[side]));
      g_checksum_update(sum, (const guchar *)"|", 1);
    }
  }
  return g_strdup(g_checksum_get_string(sum));
}

static void assert_same_on_every_path(const char *men, AyChessPasses passes) {
  const AyTablesPosition position = plain_position(men, AY_SIDE_FIRST);
  g_autofree char *first = NULL;
  for (const AySweeper *const *each = ay_sweepers(); *each; each++) {
    g_setenv("AFTER_YOU_VECTORS", (*each)->name, TRUE);
    g_assert_true(ay_sweeper_choose() == *each);
    ay_tables_cache_clear();
    g_autofree char *sum = digest(&position, passes);
    g_test_message("%s, %s: %s", men, (*each)->name, sum);
    if (!first)
      first = g_strdup(sum);
    g_assert_cmpstr(sum, ==, first);
  }
  g_unsetenv("AFTER_YOU_VECTORS");
}

static void test_vectors(void) {
  assert_same_on_every_path("Ka1 Rd2 kh8 ne7", AY_CHESS_PASSES_BLACK);
  assert_same_on_every_path("Ka1 Pd2 kh8", AY_CHESS_PASSES_WHITE);
}

/* The queen would mate in three if she could pass through her own king. */
static void test_king_in_the_way(void) {
  const AyTablesPosition position = plain_position("Kc6 Qc7 Bh4 ka1", AY_SIDE_FIRST);
  for (const AySweeper *const *each = ay_sweepers(); *each; each++) {
    g_setenv("AFTER_YOU_VECTORS", (*each)->name, TRUE);
    ay_tables_cache_clear();
    plain_assert_value(&position, plain_probe(&position, NO_PASSES), ay_value_distance(AY_RESULT_WIN, 7));
  }
  g_unsetenv("AFTER_YOU_VECTORS");
}

static void test_vectors_on_large_tables(void) {
  if (skip_five_men())
    return;
  assert_same_on_every_path("Ka1 Pd2 kh8 pe7", NO_PASSES);
  assert_same_on_every_path("Ka1 Qd2 kh8 re7", NO_PASSES);
  assert_same_on_every_path(ay_test_full() ? "Kf6 Bf5 Ph5 kf4 ng5" : "Ka1 Rd2 Rd3 kh8 ne7", NO_PASSES);
}

/* A table comes out the same whether those below it are solved with it or read from the cache. */
static void test_replay(void) {
  const AyTablesPosition position = plain_position("Ka1 Pd2 kh8 pe7", AY_SIDE_FIRST);
  g_autofree char *together = digest(&position, NO_PASSES);
  g_autofree char *path = cache_path("KPdvKPe.table");
  g_assert_cmpint(g_unlink(path), ==, 0);
  ay_cache_forget();
  g_autofree char *alone = digest(&position, NO_PASSES);
  g_assert_cmpstr(alone, ==, together);
}

static void test_kept_and_cleared(void) {
  const AyTablesPosition position = study();
  g_assert_false(is_known(&position));
  assert_study_solved();
  g_assert_cmpuint(ay_tables_cache_size(), >, 0);
  ay_cache_forget();
  g_assert_true(is_known(&position));

  g_autofree char *stranger = cache_path("notes.txt");
  g_assert_true(g_file_set_contents(stranger, "mine", -1, NULL));
  ay_tables_cache_clear();
  g_assert_cmpuint(ay_tables_cache_size(), ==, 0);
  g_assert_false(is_known(&position));
  g_assert_cmpint(g_unlink(stranger), ==, 0);
}

typedef enum {
  EMPTIED,
  CUT_SHORT,
  HEADER_CHANGED,
  INDEX_CHANGED,
  BLOCKS_CHANGED,
  MISTAKEN, /* it holds another table */
  DAMAGES
} Damage;

static void damage(const char *name, Damage how) {
  g_autofree char *path = cache_path(name);
  g_autofree char *source = cache_path(how == MISTAKEN ? "KRvK.table" : name);
  g_autofree char *bytes = NULL;
  gsize size;
  g_assert_true(g_file_get_contents(source, &bytes, &size, NULL));
  if (how == HEADER_CHANGED || how == INDEX_CHANGED)
    bytes[how == HEADER_CHANGED ? 5 : size - 1] ^= 1;
  for (gsize i = 40; how == BLOCKS_CHANGED && i < size - 1000; i += 100)
    bytes[i] ^= 4;
  size = how == EMPTIED ? 0 : how == CUT_SHORT ? size / 2 : size;
  g_assert_true(g_file_set_contents(path, bytes, (gssize)size, NULL));
  ay_cache_forget();
}

static void test_damage(void) {
  const AyTablesPosition position = study();
  assert_study_solved();
  for (Damage how = 0; how < DAMAGES; how++) {
    /* The second is met only while the first is rebuilt. */
    damage("KRvKPc.table", how);
    damage("KRvKQ.table", how);
    g_assert_false(is_known(&position));
    assert_study_solved();
    ay_cache_forget();
    g_assert_true(is_known(&position));
  }
}

/* A file in the folder's place stops even the superuser. */
static void test_unwritable(void) {
  const AyTablesPosition position = study();
  g_autofree char *folder = ay_cache_folder();
  g_autofree char *lock = g_build_filename(folder, "lock", NULL);
  g_unlink(lock);
  g_rmdir(folder);
  g_assert_true(g_file_set_contents(folder, "", 0, NULL));
  assert_study_solved();
  g_assert_true(is_known(&position));
  g_assert_cmpuint(ay_tables_cache_size(), ==, 0);
  plain_assert_consistent(&position, NO_PASSES);
  g_assert_cmpint(g_unlink(folder), ==, 0);
}

/* Under this limit the larger tables can be kept nowhere at all. */
static void test_full_disk(void) {
  struct rlimit usual;
  getrlimit(RLIMIT_FSIZE, &usual);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){100000, usual.rlim_max});
  assert_study_solved();
  AyTablesPosition material;
  ay_tables_parse_material("KQvKR", &material, NULL);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyTablesSurvey) survey = ay_tables_survey(&material, NULL, &error);
  setrlimit(RLIMIT_FSIZE, &usual);
  g_assert_null(survey);
  g_assert_error(error, AY_ERROR, AY_ERROR_FAILED);

  g_autofree char *folder = ay_cache_folder();
  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  for (const char *name; (name = g_dir_read_name(dir));)
    g_assert_true(g_str_has_suffix(name, ".table"));
}

static void test_cap(void) {
  const AyTablesPosition rook = plain_position("Ka1 Rb2 kh8", AY_SIDE_FIRST);
  const AyTablesPosition queen = plain_position("Ka1 Qb3 kh8", AY_SIDE_FIRST);
  g_autofree char *draft = cache_path("KRvK.table.abcdef");
  plain_probe(&rook, NO_PASSES);
  plain_probe(&queen, NO_PASSES);
  const guint64 size = ay_tables_cache_size();
  g_assert_true(g_file_set_contents(draft, "half", -1, NULL));
  static const char *const oldest_first[] = {"KRvK.table.abcdef", "KRvK.table", "KQvK.table"};
  for (int i = 0; i < 3; i++) {
    g_autofree char *path = cache_path(oldest_first[i]);
    g_utime(path, &(struct utimbuf){i, i});
  }
  ay_cache_trim(2 * size);
  g_assert_cmpuint(ay_tables_cache_size(), ==, size);

  ay_cache_forget();
  g_assert_true(is_known(&rook)); /* and so it is no longer the oldest */
  ay_cache_trim(size - 1);
  ay_cache_forget();
  g_assert_true(is_known(&rook));
  g_assert_false(is_known(&queen));
}

static void test_no_memory(void) {
  const AyTablesPosition position = study();
  g_autoptr(GError) error = NULL;
  AyValue value;
  g_setenv("AFTER_YOU_MEMORY_MB", "1", TRUE);
  g_assert_false(ay_tables_probe(&position, 1, NO_PASSES, &value, &(AyTablesRequest){0}, &error));
  g_unsetenv("AFTER_YOU_MEMORY_MB");
  g_assert_error(error, AY_ERROR, AY_ERROR_FAILED);
  g_assert_nonnull(strstr(error->message, "memory"));
  g_assert_cmpint(value.result, ==, AY_RESULT_UNKNOWN);
  assert_study_solved();
}

static void count_starts(double fraction, const char *doing, gpointer data) {
  *(int *)data += fraction == 0;
}

static void stop_at_first_values(const AyValue *values, int count, gpointer data) {
  *(atomic_bool *)data = TRUE;
}

/* Stops a build as soon as the short mate is known. */
static void probe_and_stop(const AyTablesPosition short_and_long[2], AyValue values[2]) {
  atomic_bool cancelled = FALSE;
  const AyJob job = {.cancelled = &cancelled};
  g_assert_true(
      ay_tables_probe(short_and_long, 2, NO_PASSES, values,
                      &(AyTablesRequest){&job, AY_TABLES_DISTANCE, stop_at_first_values, &cancelled}, NULL));
  g_assert_cmpint(values[0].result, !=, AY_RESULT_UNKNOWN);
  g_assert_cmpint(values[1].result, ==, AY_RESULT_UNKNOWN);
  g_assert_cmpuint(ay_tables_cache_size(), ==, 0);
}

static void test_short_mates_first(void) {
  const AyTablesPosition positions[] = {plain_position("Kc2 Pc7 ka1 rd4", AY_SIDE_FIRST), study()};
  AyValue values[2];
  probe_and_stop(positions, values);
  plain_assert_value(&positions[0], values[0], ay_value_distance(AY_RESULT_WIN, 13));
  assert_study_solved();
}

/* However often a build is stopped, also in the middle of a ply, it goes on and comes out the same. */
static void test_resume(void) {
  if (skip_five_men())
    return;
  const AyTablesPosition positions[] = {plain_position("Ka1 Rg7 Rb1 ka8 nh1", AY_SIDE_FIRST),
                                        plain_position("Ka1 Rh1 Rg2 kd5 ne5", AY_SIDE_FIRST)};
  g_autofree char *whole = digest(&positions[1], NO_PASSES);
  ay_tables_cache_clear();
  AyValue values[2];
  probe_and_stop(positions, values);

  int starts = 0;
  const AyJob counting = {.progress = count_starts, .data = &starts};
  for (int milliseconds = 1; !is_known(&positions[1]); milliseconds += 1 + milliseconds / 3) {
    const AyJob brief = ay_job_within(&counting, 0.001 * milliseconds);
    g_assert_true(ay_tables_probe(positions, 2, NO_PASSES, values, &(AyTablesRequest){&brief}, NULL));
  }
  g_assert_cmpint(starts, ==, 0);
  g_autofree char *resumed = digest(&positions[1], NO_PASSES);
  g_assert_cmpstr(resumed, ==, whole);
}

static void probe_or_clear(int worker, gpointer data) {
  const AyTablesPosition position = study();
  for (int i = 0; i < 3; i++) {
    assert_study_solved();
    if (worker == 0)
      ay_tables_cache_clear();
    else
      plain_assert_consistent(&position, worker % 2 ? NO_PASSES : AY_CHESS_PASSES_BLACK);
  }
}

static void test_threads(void) {
  ay_run_workers(4, probe_or_clear, NULL);
}

static void test_processes(void) {
  const char *command[] = {program, "--study", NULL};
  GPid children[2];
  for (int i = 0; i < 2; i++)
    g_assert_true(g_spawn_async(NULL, (char **)command, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL,
                                &children[i], NULL));
  for (int i = 0; i < 2; i++) {
    int status;
    g_assert_cmpint(waitpid(children[i], &status, 0), ==, children[i]);
    g_assert_cmpint(status, ==, 0);
  }
  const AyTablesPosition position = study();
  plain_assert_value(&position, plain_peek(&position, NO_PASSES), ay_value_distance(AY_RESULT_WIN, 51));
}

int main(int argc, char **argv) {
  static const PlainTest tests[] = {
      {"/builds/vectors/same", test_vectors},
      {"/builds/vectors/king-in-the-way", test_king_in_the_way},
      {"/builds/vectors-on-large-tables", test_vectors_on_large_tables},
      {"/builds/replay", test_replay},
      {"/builds/kept-and-cleared", test_kept_and_cleared},
      {"/builds/damage", test_damage},
      {"/builds/unwritable", test_unwritable},
      {"/builds/full-disk", test_full_disk},
      {"/builds/cap", test_cap},
      {"/builds/no-memory", test_no_memory},
      {"/builds/short-mates-first", test_short_mates_first},
      {"/builds/resume", test_resume},
      {"/builds/threads", test_threads},
      {"/builds/processes", test_processes},
  };
  if (g_strcmp0(argv[1], "--study") == 0) {
    assert_study_solved();
    return 0;
  }
  program = argv[0];
  return plain_run_with_own_cache(argc, argv, tests, G_N_ELEMENTS(tests));
}
