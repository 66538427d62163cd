/* Nim's rules and its solution. The numbers that lose for the player to move form a ladder: from a rung
 * no other rung can be reached, and from any other number the rung below it can. */
#pragma once

#include "core/value.h"

/* In the order of the choices of the parameter `rule`. */
typedef enum {
  AY_NIM_TENTH,
  AY_NIM_DIGIT,
  AY_NIM_FIXED
} AyNimRule;

typedef struct {
  AyNimRule rule;
  int fixed_limit;
  gboolean last_wins;
} AyNimRules;

/* How many numbers, up to `start`, the second player chooses among. */
#define AY_NIM_CHOICES 10

typedef struct {
  AyNimRules rules;
  int number;
  gboolean choosing; /* the second player is about to choose the start, which is `number` at most */
  AySide to_move;
} AyNimState;

/* The most that the rule lets a player take from a number. */
int ay_nim_limit(const AyNimRules *rules, int number);

/* A move goes to any number from the lowest to the highest. */
typedef struct {
  int lowest, highest;
} AyNimReach;

AyNimReach ay_nim_reach(const AyNimState *state);
/* The text of the move that goes to a number: the amount taken, or the start chosen. */
char *ay_nim_move_to(const AyNimState *state, int number);

typedef struct {
  int number;
  int index; /* from 0 at the bottom */
} AyNimRung;

/* The highest rung up to a number, or else the bottom one. */
AyNimRung ay_nim_rung_below(const AyNimRules *rules, int number);
int ay_nim_next_rung(const AyNimRules *rules, int rung);

/* The value for the player to move from a number, given the rung just below it or just above. */
AyValue ay_nim_value_near(const AyNimRules *rules, AyNimRung rung, int number);
AyValue ay_nim_value(const AyNimRules *rules, int number);
/* Why a number is a rung, or is not, as whole sentences. */
char *ay_nim_reason(const AyNimRules *rules, int number);
