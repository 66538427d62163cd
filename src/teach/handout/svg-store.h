/* Many similar SVG pictures in little room. Each is cut into pieces, and a piece is kept once. */
#pragma once

#include <json-glib/json-glib.h>

typedef struct AySvgStore AySvgStore;

AySvgStore *ay_svg_store_new(void);
void ay_svg_store_free(AySvgStore *self);
/* Takes Cairo's SVG apart. The picture is the runs of pieces in the result: a first index, a count, and so
 * on. */
char *ay_svg_store_add(AySvgStore *self, const char *svg);
JsonArray *ay_svg_store_pieces(const AySvgStore *self);
