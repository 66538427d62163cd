/* Values, moves and endings in words, the same on every page. */
#pragma once

#include "core/position.h"

const char *ay_wording_question(const AyPosition *position);
/* Those in force. They need no screen to be understood. */
char *ay_wording_rules(const AyPosition *position);
/* "Red to move.", or NULL if nobody is. */
char *ay_wording_turn(const AyPosition *position);
/* "Blue wins in 6 moves", for a value seen by the position's player to move. */
char *ay_wording_verdict(const AyPosition *position, AyValue value);
/* What the badges on its moves mean. */
const char *ay_wording_badges(const AyAnalysis *analysis);
/* The last move, for the move list. */
char *ay_wording_move(const AyPosition *after);
/* The same in words, where its label would mislead. In a sentence it stands after a colon. */
char *ay_wording_move_in_words(const AyPosition *after);
/* Who won a finished game, and why. */
char *ay_wording_ending(const AyPosition *position);
/* What a pass would change. */
char *ay_wording_pass(const AyPosition *position, const AyAnalysis *analysis);
/* The side that wins, where the value is a win or a loss. */
AySide ay_winner(const AyPosition *position, AyValue value);
/* The idea that a group of puzzles shares. */
const char *ay_wording_group(AyGroup group);
