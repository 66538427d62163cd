/* The player's host in a browser: its timers are the page's, and its jobs run in Workers. */
#pragma once

#include "play/match.h"

extern const AyHost ay_web_host;

typedef struct {
  double fraction; /* below 0 if it is not known */
  char *doing;     /* or NULL */
} AyWebProgress;

/* That of the match's slow work, or NULL. */
const AyWebProgress *ay_web_host_find_progress(const AyMatch *match);
