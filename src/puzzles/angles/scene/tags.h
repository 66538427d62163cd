/* Small plates with a name or a value, which keep clear of each other and of the corners. */
#pragma once

#include "draw/label.h"
#include "puzzles/angles/rules/fraction.h"

enum {
  AY_MAX_TAGS = 24
};

typedef struct {
  AyRect paper;
  double em;
  AyRect taken[AY_MAX_TAGS];
  int count;
} AyTags;

AyTags ay_tags_new(AyRect paper, double em, const AyPoint corners[3]);
/* Takes the room if it is free and on the paper. */
gboolean ay_tags_claim(AyTags *self, AyRect room);
/* An exact value over its rounded twin, which may be NULL, as near as there is room to `distance` from
 * `anchor`. Without any room it is left out. */
void ay_tags_draw(const AyFrame *frame, AyTags *self, AyPoint anchor, double distance, double towards,
                  const char *exact, const char *rounded, AyRole role);
/* A corner's name, outside the triangle, with its spread unless that is NULL or undefined. */
void ay_tags_draw_corner(const AyFrame *frame, AyTags *self, const AyPoint corners[3], int corner,
                         const AyFraction *spread, const char *rounded);
