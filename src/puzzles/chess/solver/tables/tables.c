#include "puzzles/chess/solver/tables/build.h"
#include "puzzles/chess/solver/tables/cache.h"

/* A position whose value is still wanted. Either address will do, and the first is the one to build. */
typedef struct {
  int index;
  AyAddress addresses[2];
} Question;

typedef struct {
  GArray *open; /* of Question */
  AyValue *values;
  int count;
  AyTablesPartial partial;
  gpointer data;
} Probe;

static Question make_question(const AyTablesPosition *position, AyChessPasses passes, int index) {
  const gboolean swapped = ay_address_prefers_swap(position);
  return (Question){index,
                    {ay_address_of(position, passes, swapped), ay_address_of(position, passes, !swapped)}};
}

/* Asks the solver, or with NULL the cache. */
static AyValue answer(const Question *question, const AyRetrograde *solver) {
  AyValue value = {0};
  for (int i = 0; i < 2 && value.result == AY_RESULT_UNKNOWN; i++)
    value = solver ? ay_retrograde_value(solver, &question->addresses[i])
                   : ay_cache_value(&question->addresses[i]);
  return value;
}

/* Returns whether any question was settled. */
static gboolean answer_open(Probe *probe, const AyRetrograde *solver) {
  const guint before = probe->open->len;
  for (guint i = before; i-- > 0;) {
    const Question *question = &g_array_index(probe->open, Question, i);
    probe->values[question->index] = answer(question, solver);
    if (probe->values[question->index].result != AY_RESULT_UNKNOWN)
      g_array_remove_index_fast(probe->open, i);
  }
  return probe->open->len < before;
}

static void watch_solver(const AyRetrograde *solver, gpointer data) {
  Probe *probe = data;
  if (answer_open(probe, solver) && probe->partial)
    probe->partial(probe->values, probe->count, probe->data);
}

/* The table with the most men, and then the most pawns, since building it builds those that it leads to. */
static AyTableId widest_table(const GArray *open) {
  AyTableId widest = 0;
  int most = -1;
  for (guint i = 0; i < open->len; i++) {
    const AyTableId table = g_array_index(open, Question, i).addresses[0].table;
    const int width = ay_table_men(table) * AY_TABLES_MAX_MEN + ay_table_pawns(table);
    if (width > most) {
      most = width;
      widest = table;
    }
  }
  return widest;
}

gboolean ay_tables_probe(const AyTablesPosition *positions, int count, AyChessPasses passes, AyValue *values,
                         const AyJob *job, AyTablesPartial partial, gpointer data, GError **error) {
  ay_geometry_init();
  g_autoptr(GArray) open = g_array_new(FALSE, FALSE, sizeof(Question));
  Probe probe = {open, values, count, partial, data};
  gboolean news = FALSE;
  for (int i = 0; i < count; i++) {
    values[i] = (AyValue){0};
    if (!ay_address_valid(&positions[i]))
      continue;
    const Question question = make_question(&positions[i], passes, i);
    values[i] = answer(&question, NULL);
    if (values[i].result == AY_RESULT_UNKNOWN)
      g_array_append_val(open, question);
    else
      news = TRUE;
  }

  while (open->len > 0 && !ay_job_stopped(job)) {
    if (news && partial)
      partial(values, count, data);
    if (!ay_build(widest_table(open), job, watch_solver, &probe, error))
      return FALSE;
    news = answer_open(&probe, NULL);
  }
  return TRUE;
}

AyValue ay_tables_peek(const AyTablesPosition *position, AyChessPasses passes) {
  ay_geometry_init();
  if (!ay_address_valid(position))
    return (AyValue){0};
  const Question question = make_question(position, passes, 0);
  return answer(&question, NULL);
}

void ay_tables_cache_clear(void) {
  ay_build_forget();
  ay_cache_trim(0);
  ay_cache_forget();
}
