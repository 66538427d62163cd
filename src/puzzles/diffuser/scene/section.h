/* One period of a panel as a block of wood, cut through, with its face upwards. */
#pragma once

#include "puzzles/diffuser/scene/layout.h"

typedef struct {
  AyRect block; /* the cut face */
  double pitch; /* the width of a well, in pixels */
  double step;  /* one step of depth, in pixels */
  int count;
  int first, end; /* the wells that are drawn: from `first` to before `end` */
} AySection;

/* A panel under the half disc into which it scatters. */
typedef struct {
  AyRect title;
  AyPoint centre; /* of the half disc, and of the panel's face */
  double radius;
  AySection section;
  AyRect measures; /* under the section */
} AyEchoLayout;

/* Fills `block` with the wells, leaving room for the deepest that the prime allows. */
AySection ay_section_new(const AyPanel *panel, AyRect block);
/* The middle of a well, `steps` down. */
AyPoint ay_section_point(const AySection *self, int well, double steps);
void ay_section_draw(const AyFrame *frame, const AySection *self, const AyPanel *panel);

/* Draws one well afresh, over a section that is there already. */
void ay_section_redraw_well(const AyFrame *frame, const AySection *self, const AyPanel *panel, int well);

/* The colour of a well's arrow, wherever it is drawn. */
AyColour ay_diffuser_arrow_colour(const AyFrame *frame, int well, int count);

/* The panel is `thickness` radii thick. A measured layout leaves room for dimensions. */
AyEchoLayout ay_echo_layout_new(const AyFrame *frame, const AyPanel *panel, AyRect bounds, double thickness,
                                gboolean measured);
void ay_echo_layout_draw_title(const AyFrame *frame, const AyEchoLayout *self, const char *title);
/* The steps of each well, the greatest depth, and the width. */
void ay_echo_layout_draw_measures(const AyFrame *frame, const AyEchoLayout *self, const AyPanel *panel);
/* In their place, a dial under each well; and on the dials, the arrows for a listener in this direction. */
void ay_echo_layout_draw_dials(const AyFrame *frame, const AyEchoLayout *layout);
void ay_echo_layout_draw_hands(const AyFrame *frame, const AyEchoLayout *layout, const AyEcho *echo,
                               double direction);
/* Adds the half disc and the panel as parts, for marks. */
void ay_echo_layout_add_parts(const AyEchoLayout *self, AyTargets *parts);
