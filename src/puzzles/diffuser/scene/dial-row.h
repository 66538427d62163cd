/* One lobe as a row: its direction, a dial for each well, and the chain of their arrows. */
#pragma once

#include "puzzles/diffuser/scene/layout.h"

typedef struct {
  AyRect fan; /* empty on a narrow stage */
  AyRect title, above, dials, below, chain;
} AyDialRow;

/* Well n's arrow in one row, at one moment. */
typedef struct {
  double clicks;
  double place; /* along the row; the same as n until the row slides */
} AyArrow;

typedef struct {
  int count;
  AyArrow of[AY_DIFFUSER_SCREEN_WELLS];
  int shift; /* of the order in which the chain is laid, once it has slid */
  double slid;
} AyArrows;

AyDialRow ay_row_new(AyRect box, double em, gboolean is_wide, int wells);
double ay_arrows_radius(const AyArrows *arrows);
/* Sliding the row reorders the chain: each arrow glides to its new place, and the sum stays. */
void ay_arrows_draw_chain(const AyFrame *frame, AyRect box, const AyArrows *arrows, double radius);
AyRect ay_row_cell(AyRect line, int count, double place);
/* A line of figures is all there or all left out, by whether the longest would fit. */
gboolean ay_row_has_room(const AyFrame *frame, AyRect line, int count, const char *longest);
void ay_row_write_figure(const AyFrame *frame, AyRect line, int count, double place, const char *text,
                         AyRole role, double shown);
/* A dial that slides off one end comes back at the other. */
void ay_row_draw_dials(const AyFrame *frame, const AyDialRow *row, const AyArrows *arrows);
AyPoint ay_row_fan_centre(const AyDialRow *row);
double ay_row_fan_radius(const AyDialRow *row);
void ay_row_draw_fan(const AyFrame *frame, const AyDialRow *row, double direction);
void ay_row_write_title(const AyFrame *frame, const AyDialRow *row, double direction, const char *clicks,
                        double shown);
