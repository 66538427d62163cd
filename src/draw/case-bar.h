/* The bar under a scene while a proof is argued with: a row of buttons, with the cases in the middle. */
#pragma once

#include "draw/frame.h"

typedef enum {
  AY_CHIP_BUTTON,
  AY_CHIP_CASE,
  AY_CHIP_CAPTION
} AyChipKind;

typedef struct {
  AyChipKind kind;
  const char *id, *text;
  gboolean is_dim;    /* a button that does nothing just now */
  gboolean is_ticked; /* a case that has been seen, or a button that is on */
  AyRect bounds;
} AyChip;

/* For a chip that owns its strings. */
void ay_chip_clear(gpointer chip);
double ay_case_bar_height(const AyFrame *frame);
double ay_chip_width(const AyFrame *frame, const AyChip *chip);
void ay_draw_chip(const AyFrame *frame, const AyChip *chip);
