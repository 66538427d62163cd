#include "puzzles/chess/solver/tables/build.h"
#include "puzzles/chess/solver/tables/cache.h"

/* A position whose value is still wanted. Either address will do, and the first is the one to build. */
typedef struct {
  int index;
  AyAddress addresses[2];
  gboolean bounded; /* its bounds have been worked out */
} Question;

typedef struct {
  GArray *open; /* of Question */
  AyValue *values;
  int count;
  const AyTablesRequest *request;
} Probe;

static Question make_question(const AyTablesPosition *position, AyChessPasses passes, int index) {
  const gboolean swapped = ay_address_prefers_swap(position);
  return (Question){index,
                    {ay_address_of(position, passes, swapped), ay_address_of(position, passes, !swapped)}};
}

static gboolean has_bounds(AyTableId table) {
  return ay_table_has_five_men(table) && ay_table_pawns(table) >= 2;
}

/* What the two bounds agree on is true, whatever the large tables hold. */
static AyValue answer_by_bounds(const AyAddress *address) {
  const AyAddress for_white = ay_address_assuming(address, AY_ASSUME_WHITE_MATES);
  const AyAddress for_black = ay_address_assuming(address, AY_ASSUME_BLACK_MATES);
  const AyValue one = ay_cache_value(&for_white), other = ay_cache_value(&for_black);
  if (one.result != other.result)
    return (AyValue){0};
  return one.plies == other.plies ? one : (AyValue){one.result};
}

/* Asks the solver, or with NULL the cache. */
static AyValue answer(const Question *question, const AyRetrograde *solver) {
  const AyTableId table = question->addresses[0].table;
  /* One side has more of five men, so their twin is never built. */
  const int count = ay_table_has_five_men(table) ? 1 : 2;
  AyValue value = {0};
  for (int i = 0; i < count && value.result == AY_RESULT_UNKNOWN; i++)
    value = solver ? ay_retrograde_value(solver, &question->addresses[i])
                   : ay_cache_value(&question->addresses[i]);
  return value.result == AY_RESULT_UNKNOWN && !solver && has_bounds(table)
             ? answer_by_bounds(&question->addresses[0])
             : value;
}

static gboolean is_enough(const Probe *probe, AyValue value) {
  return value.result == AY_RESULT_DRAW || value.kind == AY_VALUE_DISTANCE ||
         (value.result != AY_RESULT_UNKNOWN && probe->request->need != AY_TABLES_DISTANCE);
}

/* Returns whether there is news. */
static gboolean answer_open(Probe *probe, const AyRetrograde *solver) {
  gboolean news = FALSE;
  for (guint i = probe->open->len; i-- > 0;) {
    const Question *question = &g_array_index(probe->open, Question, i);
    const AyValue value = answer(question, solver);
    AyValue *known = &probe->values[question->index];
    if (value.result == AY_RESULT_UNKNOWN)
      continue;
    news |= value.result != known->result || value.kind != known->kind;
    *known = value;
    if (is_enough(probe, value))
      g_array_remove_index_fast(probe->open, i);
  }
  return news;
}

static void tell_news(const Probe *probe) {
  if (probe->request->partial)
    probe->request->partial(probe->values, probe->count, probe->request->data);
}

static void watch_solver(const AyRetrograde *solver, gpointer data) {
  if (answer_open(data, solver))
    tell_news(data);
}

static int width_of(const Question *question) {
  const AyTableId table = question->addresses[0].table;
  return ay_table_men(table) * AY_TABLES_MAX_MEN + ay_table_pawns(table);
}

/* The most men, and then the most pawns. Those tables are built first, which builds those that they lead to.
 */
static int greatest_width(const GArray *open) {
  int most = 0;
  for (guint i = 0; i < open->len; i++)
    most = MAX(most, width_of(&g_array_index(open, Question, i)));
  return most;
}

static void add_once(GArray *tables, AyTableId table) {
  for (guint i = 0; i < tables->len; i++)
    if (g_array_index(tables, AyTableId, i) == table)
      return;
  g_array_append_val(tables, table);
}

/* Of AyTableId: the widest tables, or their bounds first if they would take long. May be empty, if it has
 * given up on them instead. */
static GArray *choose_tables(Probe *probe) {
  g_autoptr(GArray) exact = g_array_new(FALSE, FALSE, sizeof(AyTableId));
  g_autoptr(GArray) bounds = g_array_new(FALSE, FALSE, sizeof(AyTableId));
  const int width = greatest_width(probe->open);
  for (guint i = 0; i < probe->open->len; i++) {
    Question *question = &g_array_index(probe->open, Question, i);
    const AyTableId table = question->addresses[0].table;
    if (width_of(question) != width)
      continue;
    add_once(exact, table);
    if (has_bounds(table) && !question->bounded) {
      add_once(bounds, ay_table_assuming(table, AY_ASSUME_WHITE_MATES));
      add_once(bounds, ay_table_assuming(table, AY_ASSUME_BLACK_MATES));
      question->bounded = TRUE;
    }
  }
  const gboolean is_long = has_bounds(g_array_index(exact, AyTableId, 0)) && ay_build_is_long(exact);
  if (!is_long || (bounds->len == 0 && probe->request->need != AY_TABLES_QUICK_RESULT))
    return g_steal_pointer(&exact);
  for (guint i = probe->open->len; bounds->len == 0 && i-- > 0;)
    if (width_of(&g_array_index(probe->open, Question, i)) == width)
      g_array_remove_index_fast(probe->open, i);
  return g_steal_pointer(&bounds);
}

/* Every bit of the position, of which the men's order is a part. */
static guint64 notebook_key(const AyTablesPosition *position, AyChessPasses passes) {
  static const AyChessSquare corners[] = {0, 7, 56, 63};
  guint64 key = 0;
  for (const AyTablesMan *man = position->men; man < position->men + position->count; man++)
    key = ((key << 3 | (man->kind + 1)) << 1 | man->side) << 6 | man->square;
  for (gsize i = 0; i < G_N_ELEMENTS(corners); i++)
    key = key << 1 | (position->castling >> corners[i] & 1);
  return ((key << 6 | MAX(position->en_passant, 0)) << 2 | passes) << 1 | position->to_move;
}

static AyNotebook *notebook_of(const AyTablesRequest *request) {
  return request->job ? request->job->notebook : NULL;
}

/* A note of "unknown" says that the answer is not quick to find. */
static gboolean answer_from_notebook(const Probe *probe, guint64 key, AyValue *value) {
  return ay_notebook_find(notebook_of(probe->request), key, value) &&
         (is_enough(probe, *value) || probe->request->need == AY_TABLES_QUICK_RESULT);
}

gboolean ay_tables_probe(const AyTablesPosition *positions, int count, AyChessPasses passes, AyValue *values,
                         const AyTablesRequest *request, GError **error) {
  ay_geometry_init();
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Question));
  Probe probe = {open, values, count, request};
  for (int i = 0; i < count; i++) {
    values[i] = (AyValue){0};
    if (ay_address_valid(&positions[i]) &&
        !answer_from_notebook(&probe, notebook_key(&positions[i], passes), &values[i])) {
      const Question question = make_question(&positions[i], passes, i);
      g_array_append_val(open, question);
    }
  }

  for (gboolean news = answer_open(&probe, NULL); open->len > 0 && !ay_job_stopped(request->job);
       news = answer_open(&probe, NULL)) {
    if (news)
      tell_news(&probe);
    g_autoptr(GArray) tables = choose_tables(&probe);
    if (!ay_build(tables, request->job, watch_solver, &probe, error))
      return FALSE;
  }
  for (int i = 0; notebook_of(request) && i < count; i++)
    if (ay_address_valid(&positions[i]))
      ay_notebook_note(notebook_of(request), notebook_key(&positions[i], passes), values[i]);
  return TRUE;
}

void ay_tables_cache_clear(void) {
  ay_build_forget();
  ay_cache_trim(0);
  ay_cache_forget();
}
