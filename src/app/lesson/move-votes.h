/* A class's vote on a move: proposals are made on the board, and the favourite is played. */
#pragma once

#include "play/lesson-run.h"

#include <adwaita.h>

#define AY_TYPE_MOVE_VOTES (ay_move_votes_get_type())
G_DECLARE_FINAL_TYPE(AyMoveVotes, ay_move_votes, AY, MOVE_VOTES, GtkBox)

GtkWidget *ay_move_votes_new(AyLessonRun *run);
