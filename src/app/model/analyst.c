#include "app/model/analyst.h"

enum {
  MAX_KEPT = 600
};

typedef struct {
  AyPosition *position;
  AyShow wanted;
  double seconds; /* 0 waits for the proof */
} Request;

typedef struct {
  guint64 key;
  AyAnalysis *analysis;
  AyShow wanted;
  gboolean tried;  /* enough for the chart */
  gboolean closed; /* solving again would add nothing */
} Kept;

struct AyAnalyst {
  GHashTable *kept;
  AyRun *run, *background;
  AyRecord *document;
  AyShow wanted;
  void (*notify)(gpointer owner);
  gpointer owner;
};

static void free_kept(gpointer data) {
  ay_analysis_unref(((Kept *)data)->analysis);
  g_free(data);
}
static void free_request(gpointer data) {
  ay_position_unref(((Request *)data)->position);
  g_free(data);
}

AyAnalyst *ay_analyst_new(void (*notify)(gpointer owner), gpointer owner) {
  AyAnalyst *self = g_new(AyAnalyst, 1);
  *self = (AyAnalyst){.kept = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_kept),
                      .notify = notify,
                      .owner = owner};
  return self;
}

void ay_analyst_stop(AyAnalyst *self) {
  ay_run_cancel(&self->run);
  ay_run_cancel(&self->background);
  g_clear_pointer(&self->document, ay_record_free);
}

void ay_analyst_free(AyAnalyst *self) {
  ay_analyst_stop(self);
  g_hash_table_unref(self->kept);
  g_free(self);
}

/* Every analysis has the answers; the reason and the pass are extra. */
static gboolean covers(AyShow has, AyShow wanted) {
  return !(wanted & AY_SHOW_SOLVED & ~(has | AY_SHOW_ANSWERS));
}

static const Kept *find_kept(const AyAnalyst *self, const AyPosition *position, AyShow wanted) {
  const Kept *kept = g_hash_table_lookup(self->kept, &position->key);
  return kept && covers(kept->wanted, wanted) ? kept : NULL;
}

const AyAnalysis *ay_analyst_find(const AyAnalyst *self, const AyPosition *position, AyShow wanted) {
  const Kept *kept = find_kept(self, position, wanted);
  return kept ? kept->analysis : NULL;
}

static void keep(AyAnalyst *self, const Request *request, const AyAnalysis *analysis, gboolean ended) {
  const Kept *old = find_kept(self, request->position, request->wanted);
  if (old && old->closed)
    return;
  Kept *kept = g_new(Kept, 1);
  *kept = (Kept){request->position->key, ay_analysis_ref(analysis), request->wanted, ended,
                 ended && request->seconds == 0};
  g_hash_table_replace(self->kept, &kept->key, kept);
}

static gpointer solve(gpointer input, const AyJob *job, GError **error) {
  const Request *request = input;
  const AyJob brief = ay_job_within(job, request->seconds);
  g_autoptr(GError) cause = NULL;
  AyAnalysis *analysis =
      ay_position_analyse(request->position, request->wanted, request->seconds > 0 ? &brief : job, &cause);
  if (!analysis) {
    analysis = ay_analysis_new();
    analysis->remark = g_strdup(cause->message);
  }
  return analysis;
}

static void choose_work(AyAnalyst *self);

static void solved_cb(gpointer owner, gpointer input, gpointer result, const GError *error) {
  AyAnalyst *self = owner;
  keep(self, input, result, TRUE);
  choose_work(self);
  self->notify(self->owner);
}

static void partial_cb(gpointer owner, gpointer input, const AyAnalysis *analysis) {
  AyAnalyst *self = owner;
  keep(self, input, analysis, FALSE);
  self->notify(self->owner);
}

static void progress_cb(gpointer owner) {
  ((AyAnalyst *)owner)->notify(((AyAnalyst *)owner)->owner);
}

void ay_analyst_retire(AyAnalyst *self, AyRun **slot, const AyPuzzle *puzzle) {
  AyRunProgress progress;
  if (!self->background && puzzle->game && puzzle->game->survives_undo && ay_run_progress(*slot, &progress))
    ay_run_set_aside(slot, &self->background);
  ay_run_cancel(slot);
}

static void request_analysis(AyAnalyst *self, const AyPosition *position, AyShow wanted, double seconds) {
  const Request *current = self->run ? ay_run_input(self->run) : NULL;
  if (current && current->position->key == position->key && covers(current->wanted, wanted) &&
      current->seconds <= seconds)
    return;
  ay_analyst_retire(self, &self->run, position->puzzle);
  Request *request = g_new(Request, 1);
  *request = (Request){ay_position_ref(position), wanted, seconds};
  ay_run_start(&self->run, &(AyRunSpec){solve, request, free_request, (GDestroyNotify)ay_analysis_unref, self,
                                        solved_cb, progress_cb, partial_cb});
}

/* The position nearest to the place that the chart still lacks. */
static const AyPosition *find_gap(const AyAnalyst *self, int place) {
  g_autoptr(GPtrArray) line = ay_record_line(self->document);
  for (int i = 1; i <= 2 * AY_LINE_REACH; i++) {
    const int ply = place + (i % 2 ? -(i + 1) / 2 : i / 2);
    const AyPosition *position =
        ply >= 0 && ply < (int)line->len ? ay_record_position_at(self->document, line->pdata[ply]) : NULL;
    const Kept *kept = position ? find_kept(self, position, AY_SHOW_ANSWERS) : NULL;
    if (position && !(kept && kept->tried))
      return position;
  }
  return NULL;
}

static void choose_work(AyAnalyst *self) {
  if (!self->document)
    return;
  const AyPosition *position = ay_record_position(self->document);
  const Kept *kept = find_kept(self, position, self->wanted);
  if (self->wanted && !(kept && kept->closed)) {
    request_analysis(self, position, self->wanted, 0);
    return;
  }
  const AyPosition *gap = self->wanted & AY_SHOW_ANSWERS ? find_gap(self, position->ply) : NULL;
  if (gap)
    request_analysis(self, gap, AY_SHOW_ANSWERS, position->puzzle->game->patience);
  else
    ay_analyst_retire(self, &self->run, position->puzzle);
}

void ay_analyst_work(AyAnalyst *self, const AyRecord *document, AyShow wanted) {
  g_clear_pointer(&self->document, ay_record_free);
  if (g_hash_table_size(self->kept) > MAX_KEPT)
    g_hash_table_remove_all(self->kept);
  self->document = document->puzzle->game ? ay_record_copy(document) : NULL;
  self->wanted = wanted & AY_SHOW_SOLVED;
  choose_work(self);
}

gboolean ay_analyst_progress(const AyAnalyst *self, AyRunProgress *progress) {
  return ay_run_progress(self->background, progress) || ay_run_progress(self->run, progress);
}
