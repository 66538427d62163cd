#include "session/analyser.h"

#include "session/properties.h"
#include "session/solving.h"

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
  double seconds; /* 0 waits for the proof */
} Request;

typedef struct {
  Request request;
  AyAnalysis *analysis;
  Stage stage;
} Kept;

struct _AyAnalyser {
  GObject parent_instance;
  GHashTable *kept;
  AyActivity *activity, *background;
  Request request; /* that of the activity */
  AyRecord *record;
  AyShow wanted;
};

G_DEFINE_FINAL_TYPE(AyAnalyser, ay_analyser, G_TYPE_OBJECT)

static guint solved_signal;

static void free_kept(gpointer data) {
  ay_analysis_unref(((Kept *)data)->analysis);
  g_free(data);
}

AyActivity *ay_analyser_get_activity(AyAnalyser *self) {
  return ay_activity_is_slow(self->background) ? self->background
         : ay_activity_is_slow(self->activity) ? self->activity
                                               : NULL;
}

static void activity_changed_cb(AyAnalyser *self) {
  g_object_notify(G_OBJECT(self), "activity");
}

void ay_analyser_stop(AyAnalyser *self) {
  ay_activity_clear(&self->activity);
  ay_activity_clear(&self->background);
  g_clear_pointer(&self->record, ay_record_free);
}

/* Every analysis has the answers; the reason and the pass are extra. */
static gboolean covers(AyShow has, AyShow wanted) {
  return !(wanted & AY_SHOW_SOLVED & ~(has | AY_SHOW_ANSWERS));
}

static const Kept *find_kept(AyAnalyser *self, guint64 key, AyShow wanted) {
  const Kept *kept = g_hash_table_lookup(self->kept, &key);
  return kept && covers(kept->request.wanted, wanted) ? kept : NULL;
}

static gboolean has_reached(AyAnalyser *self, guint64 key, AyShow wanted, Stage stage) {
  const Kept *kept = find_kept(self, key, wanted);
  return kept && kept->stage >= stage;
}

const AyAnalysis *ay_analyser_find(AyAnalyser *self, const AyPosition *position, AyShow wanted) {
  const Kept *kept = find_kept(self, position->key, wanted);
  return kept ? kept->analysis : NULL;
}

gboolean ay_analyser_has_failed(AyAnalyser *self, const AyPosition *position) {
  const Kept *kept = find_kept(self, position->key, AY_SHOW_NOTHING);
  return kept && kept->stage == STAGE_FAILED;
}

static void keep(AyAnalyser *self, const AyAnalysis *analysis, Stage stage) {
  if (has_reached(self, self->request.key, self->request.wanted, STAGE_SOLVED))
    return;
  Kept *kept = g_new(Kept, 1);
  *kept = (Kept){self->request, ay_analysis_ref(analysis), stage};
  g_hash_table_replace(self->kept, &kept->request.key, kept);
}

static void choose_work(AyAnalyser *self);

static void solved_cb(GObject *activity, GAsyncResult *result, gpointer data) {
  AyAnalyser *self = data;
  g_autoptr(GError) error = NULL;
  g_autoptr(AyAnalysis) analysis = ay_analyse_finish(result, &error);
  if (ay_was_cancelled(error) || AY_ACTIVITY(activity) != self->activity)
    return;
  if (error) {
    analysis = ay_analysis_new();
    analysis->remark = g_strdup(error->message);
  }
  keep(self, analysis, error ? STAGE_FAILED : self->request.seconds > 0 ? STAGE_TRIED : STAGE_SOLVED);
  g_clear_object(&self->activity);
  choose_work(self);
  g_signal_emit(self, solved_signal, 0);
}

static void partial_cb(AyAnalyser *self, GParamSpec *property, AyActivity *activity) {
  if (activity != self->activity)
    return;
  keep(self, ay_activity_get_partial(activity), STAGE_PARTIAL);
  g_signal_emit(self, solved_signal, 0);
}

void ay_analyser_retire(AyAnalyser *self, AyActivity **field, const AyPuzzle *puzzle) {
  if (!ay_activity_is_slow(self->background) && ay_activity_is_slow(*field) && puzzle->game->prepare) {
    ay_activity_clear(&self->background);
    self->background = g_steal_pointer(field);
  }
  ay_activity_clear(field);
}

static void request_analysis(AyAnalyser *self, const AyPosition *position, AyShow wanted, double seconds) {
  if (self->activity && self->request.key == position->key && covers(self->request.wanted, wanted) &&
      self->request.seconds <= seconds)
    return;
  ay_analyser_retire(self, &self->activity, position->puzzle);
  self->request = (Request){position->key, wanted, seconds};
  ay_analyse_async(position, wanted, seconds, ay_activity_renew(&self->activity), solved_cb, self);
  g_signal_connect_object(self->activity, "notify::partial", G_CALLBACK(partial_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->activity, "notify::slow", G_CALLBACK(activity_changed_cb), self,
                          G_CONNECT_SWAPPED);
}

/* The position nearest to the place that the chart still lacks. */
static const AyPosition *find_gap(AyAnalyser *self, int place) {
  g_autoptr(GPtrArray) line = ay_record_line(self->record);
  for (int i = 1; i <= 2 * AY_LINE_REACH; i++) {
    const int ply = place + (i % 2 ? -(i + 1) / 2 : i / 2);
    const AyPosition *position =
        ply >= 0 && ply < (int)line->len ? ay_record_position_at(self->record, line->pdata[ply]) : NULL;
    if (position && !has_reached(self, position->key, AY_SHOW_ANSWERS, STAGE_TRIED))
      return position;
  }
  return NULL;
}

static void choose_work(AyAnalyser *self) {
  if (!self->record)
    return;
  const AyPosition *position = ay_record_position(self->record);
  if (self->wanted && !has_reached(self, position->key, self->wanted, STAGE_FAILED)) {
    request_analysis(self, position, self->wanted, 0);
    return;
  }
  const AyPosition *gap = self->wanted & AY_SHOW_ANSWERS ? find_gap(self, position->ply) : NULL;
  if (gap)
    request_analysis(self, gap, AY_SHOW_ANSWERS, position->puzzle->game->patience);
  else
    ay_analyser_retire(self, &self->activity, position->puzzle);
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

static void ay_analyser_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_object(value, ay_analyser_get_activity(AY_ANALYSER(object)));
}

static void ay_analyser_finalize(GObject *object) {
  ay_analyser_stop(AY_ANALYSER(object));
  g_hash_table_unref(AY_ANALYSER(object)->kept);
  G_OBJECT_CLASS(ay_analyser_parent_class)->finalize(object);
}

static void ay_analyser_class_init(AyAnalyserClass *klass) {
  GObjectClass *object_class = G_OBJECT_CLASS(klass);
  object_class->get_property = ay_analyser_get_property;
  object_class->finalize = ay_analyser_finalize;
  g_object_class_install_property(object_class, 1,
                                  ay_object_property("activity", AY_TYPE_ACTIVITY, AY_READABLE));
  solved_signal =
      g_signal_new("solved", AY_TYPE_ANALYSER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void ay_analyser_init(AyAnalyser *self) {
  self->kept = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_kept);
}
