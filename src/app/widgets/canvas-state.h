/* The state that the canvas's parts share: canvas.c draws, canvas-input.c takes pointer and keys,
 * canvas-marks.c turns them into marks, and canvas-targets.c gives each target a widget. Each uses only those
 * after it. */
#pragma once

#include "session/view.h"

#include <adwaita.h>

#define AY_CANVAS_LEAST_SIDE 120

typedef struct _AyCanvas AyCanvas;

/* A press, from its start until it is let go or something else changes the document. */
typedef struct {
  char *id;
  AyTargetKind kind;
  AyPoint from;
  AyPosition *position; /* as it was at the start */
  AyGesture gesture;
  gboolean acted, dragged;
} AyPress;

struct _AyCanvas {
  GtkWidget parent_instance;
  AyView *view;
  GSignalGroup *view_signals;
  AyTargets *targets, *commands;
  GHashTable *proxies; /* a target's id to its widget */
  AyPoint focus_place;
  guint64 synced_key; /* of the position that the proxies stand for */ /* where the focus was last */
  guint sync_id;
  AyLayers *layers;

  AyPosition *shown, *previous;
  AyShow shown_switches;
  guint64 shown_step;
  AdwAnimation *move, *story;
  gboolean has_story;

  char *description, *hover;
  gboolean has_pointer, by_keyboard, acting;
  AyPoint pointer, mouse; /* they differ once arrow keys have moved the pointer */
  AyPress press;
  GArray *stroke;      /* of AyPoint, while a mark is being drawn; else NULL */
  char *arrow_start;   /* the target at which the keyboard has begun an arrow */
  AyPoint arrow_point; /* and where, if that is a surface */
};
