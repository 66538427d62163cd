/* The progress of an "activity". It hides unless that is slow. */
#pragma once

#include "session/activity.h"

#include <adwaita.h>

#define AY_TYPE_PROGRESS_VIEW (ay_progress_view_get_type())
G_DECLARE_FINAL_TYPE(AyProgressView, ay_progress_view, AY, PROGRESS_VIEW, GtkBox)
