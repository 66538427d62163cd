/* What the canvas's three files share: drawing, input, and the targets as accessible widgets. */
#pragma once

#include "app/widgets/canvas.h"

#include <adwaita.h>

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
  AyTargets *targets, *commands;
  GHashTable *proxies; /* a target's id to its widget */
  AyPoint focus_place; /* where the focus was last */
  guint sync_id;
  AyLayers *layers;

  AyPosition *shown, *previous;
  AyShow shown_switches;
  AdwAnimation *move, *story;
  gboolean has_story;

  char *description, *hover;
  gboolean has_pointer, by_keyboard, acting;
  AyPoint pointer, mouse; /* they differ once arrow keys have moved the pointer */
  AyPress press;
};

void ay_canvas_add_input(AyCanvas *self);
void ay_canvas_drop_press(AyCanvas *self);

/* Gives each target a widget, and keeps the focus near where it was. */
void ay_canvas_sync_proxies(AyCanvas *self);
/* FALSE if some target has no widget yet. */
gboolean ay_canvas_place_proxies(AyCanvas *self);
const AyTarget *ay_canvas_focused_target(AyCanvas *self);
void ay_canvas_focus_target(AyCanvas *self, const AyTarget *target);
/* Tab stops at each handle and surface, and once for all the buttons. */
gboolean ay_canvas_focus(GtkWidget *widget, GtkDirectionType direction);
gboolean ay_canvas_grab_focus(GtkWidget *widget);
