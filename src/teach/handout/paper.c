#include "teach/handout/paper.h"

#include "draw/label.h"

#include <cairo-pdf.h>

AyRect ay_paper_size(AyPaper paper) {
  return paper == AY_PAPER_A4 ? (AyRect){0, 0, 595.276, 841.89} : (AyRect){0, 0, 612, 792};
}

gboolean ay_paper_parse(const char *name, AyPaper *paper, GError **error) {
  *paper = g_ascii_strcasecmp(name, "letter") == 0 ? AY_PAPER_LETTER : AY_PAPER_A4;
  return *paper == AY_PAPER_LETTER || g_ascii_strcasecmp(name, "a4") == 0 ||
         ay_refuse(error, _("--paper is a4 or letter"));
}

static AyLabelStyle style_of(double size, gboolean bold) {
  return (AyLabelStyle){
      .size = size, .bold = bold, .align = AY_ALIGN_START, .vertical = AY_ALIGN_START, .wrap = TRUE};
}

double ay_paper_measure(const AyFrame *frame, double width, const char *text, double size, gboolean bold) {
  return text && *text ? ay_label_measure(frame, width, text, style_of(size, bold)).height + size / 2 : 0;
}

void ay_paper_write(const AyFrame *frame, AyRect *room, const char *text, double size, gboolean bold) {
  const double height = MIN(room->height, ay_paper_measure(frame, room->width, text, size, bold));
  if (height > 0)
    ay_label(frame, ay_rect_cut(room, AY_EDGE_TOP, height), text, style_of(size, bold));
}

AyPdf ay_pdf_begin(AyRect size, const char *title) {
  GByteArray *bytes = g_byte_array_new();
  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream(ay_picture_write_bytes, bytes, size.width, size.height);
  cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title);
  cairo_t *cr = cairo_create(surface);
  cairo_surface_destroy(surface);
  return (AyPdf){cr, bytes};
}

GBytes *ay_pdf_end(AyPdf pdf) {
  cairo_surface_finish(cairo_get_target(pdf.cr));
  cairo_destroy(pdf.cr);
  return g_byte_array_free_to_bytes(pdf.bytes);
}
