#include "play/argument.h"

#define SECONDS_TO_LOOK 2.0
#define SECONDS_PER_CHARACTER 0.055

struct AyArgument {
  AyMachine machine;
  const AyHost *host;
  AyAnalysis *reason;
  guint count, index, plays;
  int beat;
  AyAlarm playing;
};

guint ay_argument_count_steps(const AyArgument *self) {
  return self->count;
}

const AyReasonStep *ay_argument_get_step(const AyArgument *self) {
  return self->count ? ay_analysis_step(self->reason, ay_argument_get_index(self)) : NULL;
}

guint ay_argument_get_index(const AyArgument *self) {
  const guint count = ay_argument_count_steps(self);
  return count ? MIN(self->index, count - 1) : self->index;
}

gboolean ay_argument_can_move(const AyArgument *self, int way) {
  g_return_val_if_fail(ABS(way) == 1, FALSE);
  const gint64 wanted = (gint64)ay_argument_get_index(self) + way;
  return wanted >= 0 && wanted < ay_argument_count_steps(self);
}

gboolean ay_argument_is_playing(const AyArgument *self) {
  return self->playing.id != 0;
}

void ay_argument_set_reason(AyArgument *self, const AyAnalysis *reason, AyExtent extent) {
  g_autoptr(AyAnalysis) before = self->reason;
  self->reason = reason ? ay_analysis_ref(reason) : NULL;
  self->count = reason ? ay_analysis_count_steps(reason, extent) : 0;
  if (self->count == 0)
    ay_alarm_clear(&self->playing);
}

static void play_next(gpointer data);

static void play_on_after(AyArgument *self, double animation) {
  const double reading = SECONDS_PER_CHARACTER * (double)g_utf8_strlen(ay_argument_get_step(self)->text, -1);
  const double seconds = SECONDS_TO_LOOK + MAX(animation, reading);
  ay_alarm_set(&self->playing, self->host, (guint)(1000 * seconds), play_next, self);
}

static void show_step(AyArgument *self, guint index, gboolean playing) {
  ay_alarm_clear(&self->playing);
  self->index = index;
  self->beat = 0;
  if (playing && ay_argument_can_move(self, 1))
    play_on_after(self, 0);
  ay_machine_announce(self, AY_ARGUMENT_MOVED);
}

static void play_next(gpointer data) {
  AyArgument *self = data;
  show_step(self, self->index + 1, TRUE);
}

void ay_argument_go_to(AyArgument *self, guint index) {
  if (index != self->index || ay_argument_is_playing(self))
    show_step(self, index, FALSE);
}

void ay_argument_move(AyArgument *self, int way) {
  if (ay_argument_can_move(self, way))
    show_step(self, ay_argument_get_index(self) + way, FALSE);
}

guint ay_argument_count_plays(const AyArgument *self) {
  return self->plays;
}

void ay_argument_toggle_playing(AyArgument *self) {
  self->plays += !ay_argument_is_playing(self);
  if (ay_argument_is_playing(self))
    show_step(self, self->index, FALSE);
  else
    show_step(self, ay_argument_can_move(self, 1) ? self->index : 0, TRUE);
}

void ay_argument_wait_for(AyArgument *self, double seconds) {
  if (ay_argument_is_playing(self))
    play_on_after(self, seconds);
}

int ay_argument_get_beat(const AyArgument *self) {
  return self->beat;
}

void ay_argument_hold_beat(AyArgument *self, int beat) {
  g_return_if_fail(beat >= 0);
  if (beat == self->beat)
    return;
  if (beat > 0)
    ay_alarm_clear(&self->playing);
  self->beat = beat;
  ay_machine_announce(self, AY_ARGUMENT_MOVED);
}

static void clear_argument(gpointer data) {
  ay_argument_set_reason(data, NULL, AY_EXTENT_ALL);
}

AyArgument *ay_argument_new(const AyHost *host) {
  AyArgument *self = ay_machine_new(sizeof *self, clear_argument);
  self->host = host;
  return self;
}
