/* The desktop as the player's host: its timers are GLib's, and each of its jobs is an activity. */
#pragma once

#include "play/match.h"
#include "session/activity.h"

extern const AyHost ay_desktop_host;

/* The slow work of a match that runs on this host, or NULL. */
AyActivity *ay_host_find_activity(const AyMatch *match);
