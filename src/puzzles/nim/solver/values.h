/* Nim's solution. The numbers that lose for the player to move form a ladder: from a rung
 * no other rung can be reached, and from any other number the rung below it can. */
#pragma once

#include "puzzles/nim/rules/state.h"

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

/* The board has room for so many rows of ten numbers. */
enum {
  AY_NIM_MOST_ROWS = 12
};

typedef enum {
  AY_NIM_PICTURE_RUNG = 1, /* its subject is the newest rung */
  AY_NIM_PICTURE_GROWTH,   /* the ladder grows on from the rung that is its subject */
  AY_NIM_PICTURE_GRUNDY,   /* its subject is the size whose Grundy number is found */
  AY_NIM_PICTURE_POWERS    /* each power of two beside all the smaller ones */
} AyNimPicture;
