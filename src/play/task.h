/* The player's side of a host's timers and jobs. What has been cleared is never heard of again. */
#pragma once

#include "play/host.h"

/* Starts as all zeros. */
typedef struct {
  const AyHost *host;
  guint id; /* 0 unless it is set */
  AyListener ring;
  gpointer owner;
} AyAlarm;

/* In place of an earlier setting. */
void ay_alarm_set(AyAlarm *self, const AyHost *host, guint milliseconds, AyListener ring, gpointer owner);
void ay_alarm_clear(AyAlarm *self);

typedef struct {
  /* It may steal from the outcome. */
  void (*finished)(gpointer owner, const AyOrder *order, AyOutcome *outcome);
  void (*advanced)(gpointer owner, const AyOrder *order, const AyAnalysis *partial); /* or NULL */
  gpointer owner;
} AyTaskClient;

struct AyTask {
  const AyHost *host;
  AyOrder *order;
  AyTaskClient client;
  AyTask **field; /* that holds it, and is emptied when it ends */
  gpointer job;   /* the host's handle; NULL while it rests */
  gboolean is_slow;
  gpointer announcer; /* the machine that announces `progress` when it turns slow, or ends */
  AyChanges progress;
};

/* Puts a resting task in the field, in place of any other. `model` gives its host, client and announcer. */
void ay_task_place(AyTask **field, const AyOrder *order, const AyTask *model);
/* A task that rests keeps its order, and starts again from the beginning. `self` may be NULL. */
void ay_task_set_running(AyTask *self, gboolean running);
void ay_task_move(AyTask **from, AyTask **to);
void ay_task_clear(AyTask **field);

static inline gboolean ay_task_is_slow(const AyTask *self) {
  return self && self->is_slow;
}
