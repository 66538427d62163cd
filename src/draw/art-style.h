/* What each host does to a file of artwork before it draws it. See draw/art.h. */
#pragma once

#include "draw/palette.h"

/* The SVG text with the style sheet, without its guides, and with its materials in the palette's colours. */
char *ay_art_restyle(const char *svg, AyPalette palette, const char *css);
