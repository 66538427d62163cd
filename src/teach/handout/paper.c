#include "teach/handout/paper.h"

#include "draw/label.h"
#include "draw/shapes.h"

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

static void underline(const AyFrame *frame, AyRect above) {
  const double y = above.y + above.height;
  ay_path_line(frame->cr, (AyPoint){above.x, y}, (AyPoint){above.x + above.width, y});
  ay_stroke(frame->cr, ay_colour(frame, AY_ROLE_LINE), 0.6);
}

void ay_paper_rule(const AyFrame *frame, AyRect room) {
  /* Rounding must not cost the last line. */
  for (room.height += 0.01; room.height >= AY_PAPER_LINE;)
    underline(frame, ay_rect_cut(&room, AY_EDGE_TOP, AY_PAPER_LINE));
}

void ay_paper_draw(const AyFrame *frame, AyRect box, AyPicture picture) {
  picture.palette = frame->palette;
  picture.is_handout = TRUE;
  picture.least_text = AY_PAPER_PICTURE_TEXT;
  ay_picture_draw_scene(&picture, frame->cr, box);
}

AyRect ay_paper_begin_page(const AyFrame *frame, const char *title, const char *kind, const char *foot) {
  AyRect room = ay_rect_inset(frame->area, AY_PAPER_MARGIN);
  AyRect head = ay_rect_cut(&room, AY_EDGE_TOP, AY_PAPER_LINE);
  underline(frame, head);
  ay_label(frame, ay_rect_cut(&head, AY_EDGE_RIGHT, head.width / 2), kind ? kind : _("Name:"),
           (AyLabelStyle){
               .size = AY_PAPER_BODY, .bold = kind != NULL, .align = kind ? AY_ALIGN_END : AY_ALIGN_START});
  ay_rect_cut(&head, AY_EDGE_RIGHT, AY_PAPER_GAP);
  ay_label(frame, head, title, (AyLabelStyle){.size = AY_PAPER_BODY, .bold = TRUE, .align = AY_ALIGN_START});
  ay_label(frame, ay_rect_cut(&room, AY_EDGE_BOTTOM, AY_PAPER_LINE), foot,
           (AyLabelStyle){.size = AY_PAPER_SMALL, .role = AY_ROLE_MUTED, .vertical = AY_ALIGN_END});
  ay_rect_cut(&room, AY_EDGE_TOP, AY_PAPER_GAP);
  return room;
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
