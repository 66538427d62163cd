#include "play/task.h"

static void alarm_rang(gpointer data) {
  AyAlarm *self = data;
  AY_EVENT;
  self->id = 0;
  self->ring(self->owner);
}

void ay_alarm_set(AyAlarm *self, const AyHost *host, guint milliseconds, AyListener ring, gpointer owner) {
  ay_alarm_clear(self);
  *self = (AyAlarm){host, host->start_timer(milliseconds, alarm_rang, self), ring, owner};
}

void ay_alarm_clear(AyAlarm *self) {
  if (self->id)
    self->host->stop_timer(self->id);
  self->id = 0;
}

void ay_task_place(AyTask **field, const AyOrder *order, const AyTask *model) {
  AyTask *self = g_memdup2(model, sizeof *model);
  self->order = ay_order_copy(order);
  self->field = field;
  ay_task_clear(field);
  *field = self;
}

static void set_slow(AyTask *self, gboolean is_slow) {
  if (is_slow == self->is_slow)
    return;
  self->is_slow = is_slow;
  ay_machine_announce(self->announcer, self->progress);
}

void ay_task_set_running(AyTask *self, gboolean running) {
  if (!self || running == (self->job != NULL))
    return;
  AY_EVENT;
  if (running) {
    self->job = self->host->start_job(self->order, self);
  } else {
    self->host->stop_job(g_steal_pointer(&self->job));
    set_slow(self, FALSE);
  }
}

void ay_task_move(AyTask **from, AyTask **to) {
  ay_task_clear(to);
  *to = g_steal_pointer(from);
  (*to)->field = to;
}

void ay_task_clear(AyTask **field) {
  g_autofree AyTask *self = g_steal_pointer(field);
  if (!self)
    return;
  ay_task_set_running(self, FALSE);
  ay_order_free(self->order);
}

void ay_task_report(AyTask *self, gboolean is_slow, const AyAnalysis *partial) {
  AY_EVENT;
  set_slow(self, is_slow);
  if (partial && self->client.advanced)
    self->client.advanced(self->client.owner, self->order, partial);
}

void ay_task_finish(AyTask *self, AyOutcome *outcome) {
  AY_EVENT;
  *self->field = NULL;
  set_slow(self, FALSE);
  if (self->client.finished)
    self->client.finished(self->client.owner, self->order, outcome);
  ay_outcome_free(outcome);
  ay_order_free(self->order);
  g_free(self);
}
