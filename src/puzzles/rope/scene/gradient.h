/* Large gradients. Cairo works them out pixel by pixel, so on screen they are painted in cheaper ways that
 * look the same. Exports get the real thing. */
#pragma once

#include "draw/frame.h"

/* Fills a rounded rectangle with a colour that changes from top to bottom. */
void ay_rope_gradient_rect(const AyFrame *frame, AyRect rect, double radius, AyColour top, AyColour bottom);
/* Fills a disc with the current source, which must have no sharp edges. */
void ay_rope_gradient_disc(const AyFrame *frame, AyPoint centre, double radius);

/* What is drawn between these two shows only within the disc. */
void ay_rope_begin_disc(const AyFrame *frame, AyPoint centre, double radius);
void ay_rope_end_disc(const AyFrame *frame, AyPoint centre, double radius);
