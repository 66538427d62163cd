/* One answer with its share of the votes. It counts the guesses from `low` to `high`. */
#pragma once

#include "play/lesson-run.h"

#include <adwaita.h>

#define AY_TYPE_VOTE_BAR (ay_vote_bar_get_type())
G_DECLARE_FINAL_TYPE(AyVoteBar, ay_vote_bar, AY, VOTE_BAR, GtkBox)

GtkWidget *ay_vote_bar_new(AyLessonRun *run, const char *name, double low, double high, gboolean right);
/* Gives it buttons that add and take away votes for `low`. */
void ay_vote_bar_add_hands(AyVoteBar *self);
