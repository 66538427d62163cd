#include "play/analyser.h"

enum {
  MAX_KEPT = 600
};

typedef enum {
  STAGE_PARTIAL,
  STAGE_TRIED,  /* for as long as the chart deserves */
  STAGE_FAILED, /* for want of memory, say; final until the user does something */
  STAGE_SOLVED
} Stage;

typedef struct {
  guint64 key;
  AyShow wanted;
  AyAnalysis *analysis;
  Stage stage;
} Kept;

struct AyAnalyser {
  AyTask model;
  GHashTable *kept;
  AyTask *task, *retired;
  AyRecord *record;
  AyShow wanted;
};

static void free_kept(gpointer data) {
  ay_analysis_unref(((Kept *)data)->analysis);
  g_free(data);
}

const AyTask *ay_analyser_get_slow_task(const AyAnalyser *self) {
  if (self->retired)
    return self->retired;
  return ay_task_is_slow(self->task) ? self->task : NULL;
}

void ay_analyser_drop_retired(AyAnalyser *self) {
  ay_task_clear(&self->retired);
}

void ay_analyser_stop(AyAnalyser *self) {
  ay_task_clear(&self->task);
  ay_task_clear(&self->retired);
  g_clear_pointer(&self->record, ay_record_free);
}

/* Every analysis has the answers; the reason and the pass are extra. */
static gboolean covers(AyShow has, AyShow wanted) {
  return !(wanted & AY_SHOW_SOLVED & ~(has | AY_SHOW_ANSWERS));
}

static const Kept *find_kept(const AyAnalyser *self, const AyPosition *position, AyShow wanted) {
  const Kept *kept = g_hash_table_lookup(self->kept, &position->key);
  return kept && covers(kept->wanted, wanted) ? kept : NULL;
}

static gboolean has_reached(const AyAnalyser *self, const AyPosition *position, AyShow wanted, Stage stage) {
  const Kept *kept = find_kept(self, position, wanted);
  return kept && kept->stage >= stage;
}

const AyAnalysis *ay_analyser_find(const AyAnalyser *self, const AyPosition *position, AyShow wanted) {
  const Kept *kept = find_kept(self, position, wanted);
  return kept ? kept->analysis : NULL;
}

gboolean ay_analyser_has_failed(const AyAnalyser *self, const AyPosition *position) {
  const Kept *kept = find_kept(self, position, AY_SHOW_NOTHING);
  return kept && kept->stage == STAGE_FAILED;
}

static void keep(AyAnalyser *self, const AyOrder *order, const AyAnalysis *analysis, Stage stage) {
  if (has_reached(self, order->position, order->wanted, STAGE_SOLVED))
    return;
  Kept *kept = g_new(Kept, 1);
  *kept = (Kept){order->position->key, order->wanted, ay_analysis_ref(analysis), stage};
  g_hash_table_replace(self->kept, &kept->key, kept);
  ay_machine_announce(self->model.announcer, self->model.progress);
}

void ay_analyser_retire(AyAnalyser *self, AyTask **field) {
  if (!self->retired && ay_task_is_slow(*field) && (*field)->order->position->puzzle->game->prepare) {
    ay_task_move(field, &self->retired);
    self->retired->client = (AyTaskClient){0};
  }
  ay_task_clear(field);
}

static void request(AyAnalyser *self, const AyPosition *position, AyShow wanted, double seconds) {
  const AyOrder *running = self->task ? self->task->order : NULL;
  if (running && running->position->key == position->key && covers(running->wanted, wanted) &&
      running->seconds <= seconds)
    return;
  ay_analyser_retire(self, &self->task);
  const AyOrder order = {AY_ORDER_ANALYSE, position, .wanted = wanted, .seconds = seconds};
  ay_task_place(&self->task, &order, &self->model);
  ay_task_set_running(self->task, TRUE);
}

/* The position nearest to the place that the chart still lacks. */
static const AyPosition *find_gap(const AyAnalyser *self, int place) {
  g_autoptr(GPtrArray) line = ay_record_line(self->record);
  for (int distance = 1; distance <= AY_LINE_REACH; distance++) {
    for (int ply = place - distance; ply <= place + distance; ply += 2 * distance) {
      if (ply < 0 || ply >= (int)line->len)
        continue;
      const AyPosition *position = ay_record_position_at(self->record, line->pdata[ply]);
      if (!has_reached(self, position, AY_SHOW_ANSWERS, STAGE_TRIED))
        return position;
    }
  }
  return NULL;
}

static void choose_work(AyAnalyser *self) {
  if (!self->record)
    return;
  const AyPosition *position = ay_record_position(self->record);
  if (self->wanted && !has_reached(self, position, self->wanted, STAGE_FAILED)) {
    request(self, position, self->wanted, 0);
    return;
  }
  const AyPosition *gap = self->wanted & AY_SHOW_ANSWERS ? find_gap(self, position->ply) : NULL;
  if (gap)
    request(self, gap, AY_SHOW_ANSWERS, position->puzzle->game->patience);
  else
    ay_analyser_retire(self, &self->task);
}

static void solved(gpointer owner, const AyOrder *order, AyOutcome *outcome) {
  Stage stage = order->seconds > 0 ? STAGE_TRIED : STAGE_SOLVED;
  if (outcome->error) {
    stage = STAGE_FAILED;
    outcome->analysis = ay_analysis_new();
    outcome->analysis->remark = g_strdup(outcome->error->message);
  }
  keep(owner, order, outcome->analysis, stage);
  choose_work(owner);
}

static void advanced(gpointer owner, const AyOrder *order, const AyAnalysis *partial) {
  keep(owner, order, partial, STAGE_PARTIAL);
}

static gboolean is_failure(gpointer key, gpointer kept, gpointer data) {
  return ((const Kept *)kept)->stage == STAGE_FAILED;
}

void ay_analyser_work(AyAnalyser *self, const AyRecord *record, AyShow wanted) {
  g_clear_pointer(&self->record, ay_record_free);
  if (g_hash_table_size(self->kept) > MAX_KEPT)
    g_hash_table_remove_all(self->kept);
  g_hash_table_foreach_remove(self->kept, is_failure, NULL);
  self->record = record->puzzle->game ? ay_record_copy(record) : NULL;
  self->wanted = wanted & AY_SHOW_SOLVED;
  choose_work(self);
}

AyAnalyser *ay_analyser_new(const AyHost *host, gpointer announcer, AyChanges news) {
  AyAnalyser *self = g_new0(AyAnalyser, 1);
  self->model =
      (AyTask){.host = host, .client = {solved, advanced, self}, .announcer = announcer, .progress = news};
  self->kept = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_kept);
  return self;
}

void ay_analyser_free(AyAnalyser *self) {
  ay_analyser_stop(self);
  g_hash_table_unref(self->kept);
  g_free(self);
}
