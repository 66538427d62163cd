/* The SVG files in data/art, by their name without the ending, such as "chess/king".
 *
 * A colour written as #rrggbb is a material, which the palette dims or turns grey; any other stays as it
 * is. What has the class "guide" is only there for the designer. */
#pragma once

#include "draw/frame.h"

/* The width of its view box over the height. */
double ay_art_aspect(const char *name);
/* Fits its view box into the rectangle; what lies outside the view box is drawn too. `css` restyles it. Each
 * distinct style is kept for good, so let it take few values. */
void ay_draw_art(const AyFrame *frame, const char *name, const char *css, AyRect box);
