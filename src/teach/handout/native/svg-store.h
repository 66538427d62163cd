/* Many similar SVG pictures in little room. Each is cut into pieces, and a piece is kept once. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct AySvgStore AySvgStore;

AySvgStore *ay_svg_store_new(void);
void ay_svg_store_free(AySvgStore *self);
/* Takes Cairo's SVG apart. The result names its pieces in base 36: "a 1f+3" is piece a, and three from 1f on.
 */
char *ay_svg_store_add(AySvgStore *self, const char *svg);
JsonArray *ay_svg_store_pieces(const AySvgStore *self);
