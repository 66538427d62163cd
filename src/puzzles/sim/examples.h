/* The games that serve as examples and as evidence for the claims. */
#pragma once

/* The shortest game after which every free edge is doomed. */
#define AY_SIM_NINE_MOVES "AB BE AC CE AD DE AF EF AE"
/* A game in which both sides play best. Its last edge is still to be played. */
#define AY_SIM_PERFECT_GAME "AB BF BE BD DE AD AF EF CE AE CF BC DF AC"
