/* A scene as a picture for slides or paper: the same drawing code as on screen, under a heading. */
#pragma once

#include "draw/scene.h"

typedef enum {
  AY_PICTURE_PNG,
  AY_PICTURE_SVG,
  AY_PICTURE_PDF
} AyPictureFormat;

typedef struct {
  const AyScene *scene;
  const AyPosition *position;
  const AyAnalysis *analysis; /* NULL without answers */
  AyShow show;
  AyPalette palette;
  const char *title; /* NULL for the puzzle's question */
  const char *tags;  /* as in AyFrame */
  const char *marks;
  gboolean asking, is_handout; /* as in AyFrame */
  double least_text;           /* the size that text keeps when the scene is scaled down, or 0 */
  const AyReasonStep *step;    /* of the analysis; NULL shows the whole reason at once */
  const char *overlay;         /* more marks, which lie under the others */
} AyPicture;

/* Reads "png", "svg" or "pdf", or a file name that ends so. */
gboolean ay_picture_format_parse(const char *name, AyPictureFormat *format, GError **error);

/* A frame at rest. */
AyFrame ay_picture_frame(const AyPicture *self, cairo_t *cr, AyRect area);
/* The scene alone, with no background. A small one is a larger one scaled down, so it keeps its layout. */
void ay_picture_draw_scene(const AyPicture *self, cairo_t *cr, AyRect area);
/* The background, the heading, the verdict if it is shown, and the scene. */
void ay_picture_draw(const AyPicture *self, cairo_t *cr, AyRect area);
GBytes *ay_picture_export(const AyPicture *self, AyPictureFormat format, int width, int height);

typedef void AyDrawing(gconstpointer data, cairo_t *cr, AyRect area);
GBytes *ay_export_drawing(AyDrawing *draw, gconstpointer data, AyPictureFormat format, int width, int height);

/* A Cairo write function that appends to a GByteArray. */
cairo_status_t ay_picture_write_bytes(void *array, const unsigned char *data, unsigned int length);
