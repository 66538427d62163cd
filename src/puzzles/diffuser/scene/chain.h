/* Why a direction is loud or quiet: the wells' arrows, added head to tail. */
#pragma once

#include "puzzles/diffuser/scene/layout.h"

/* On a card that is there already: the chain for one direction, of which `grown`, from 0 to 1, is drawn. */
void ay_chain_draw_card(const AyFrame *frame, AyRect card, const AyEcho *echo, double direction,
                        double grown);
/* The same with the chains of the lobes, all at one scale, each in a circle of radius √N. */
void ay_chain_draw_lobes(const AyFrame *frame, AyRect card, const AyEcho *echo);
