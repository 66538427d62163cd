/* The progress that a page keeps in the browser. Several tabs may have it open. */
#pragma once

#include "teach/progress.h"

typedef struct {
  char *key;
  gboolean is_lasting; /* else it goes with the tab */
  AyProgress *progress;
  char *synced; /* the text of `progress` when it was last read or written */
} AyWebStorage;

/* Takes the key. What is damaged counts as nothing. */
AyWebStorage ay_web_storage_open(char *key, gboolean is_lasting);
/* Writes only what this tab has changed. */
void ay_web_storage_save(AyWebStorage *self);
/* Takes in what other tabs have changed. */
void ay_web_storage_reload(AyWebStorage *self);
