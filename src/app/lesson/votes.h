/* A class's show of hands: tapped in while a question is open, then charted against the answer. */
#pragma once

#include "play/lesson-run.h"

#include <adwaita.h>

#define AY_TYPE_VOTES (ay_votes_get_type())
G_DECLARE_FINAL_TYPE(AyVotes, ay_votes, AY, VOTES, GtkBox)

GtkWidget *ay_votes_new(AyLessonRun *run);
