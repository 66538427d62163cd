/* A rough map of the Earth, as outlines in degrees east and north. */
#pragma once

#include <glib.h>

typedef struct {
  guint32 colour;
  gboolean coast;      /* it has shallow water round it */
  const char *outline; /* pairs of numbers */
} AyRopeLand;

extern const AyRopeLand ay_rope_lands[]; /* ends with a NULL outline; later ones lie on top */
