/* What a builder needs: the parts to cut, the tones that the panel serves, and where the model is in doubt.
 */
#pragma once

#include "core/position.h"
#include "puzzles/diffuser/rules/state.h"

/* Lengths are in millimetres. */
typedef struct {
  const char *name; /* marked with N_() */
  int quantity;
  double length, width, thickness;
} AyDiffuserPart;

typedef struct {
  GArray *parts;        /* of AyDiffuserPart */
  AyDiffuserPart whole; /* its height, width and depth */
  double unit;          /* millimetres in the unit of the list */
  const char *symbol;
} AyCutList;

AyCutList ay_cut_list(const AyPosition *position);
void ay_cut_list_clear(AyCutList *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyCutList, ay_cut_list_clear)
/* Such as "600 × 374 × 12 mm". */
char *ay_cut_list_tell_size(const AyCutList *self, const AyDiffuserPart *part);
char *ay_cut_list_to_csv(const AyCutList *self);

/* The tones that the panel serves, in words. */
char *ay_diffuser_tell_range(const AyPanel *panel);
/* A sentence for each assumption that the design leaves. */
GStrv ay_diffuser_warnings(const AyDiffuserState *self);
void ay_diffuser_add_workshop_facts(const AyPosition *position, AyFacts *facts);
