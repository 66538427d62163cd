#include "draw/picture.h"

#include "core/wording.h"
#include "draw/label.h"
#include "draw/marks.h"
#include "draw/shapes.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#define LEAST_TEXT 9.0
#define LEAST_SIDE 400.0

gboolean ay_picture_format_parse(const char *name, AyPictureFormat *format, GError **error) {
  static const char *const endings[] = {
      [AY_PICTURE_PNG] = "png", [AY_PICTURE_SVG] = "svg", [AY_PICTURE_PDF] = "pdf"};
  const char *dot = strrchr(name, '.');
  for (gsize i = 0; i < G_N_ELEMENTS(endings); i++) {
    if (g_ascii_strcasecmp(dot ? dot + 1 : name, endings[i]) == 0) {
      *format = (AyPictureFormat)i;
      return TRUE;
    }
  }
  g_autofree char *excerpt = ay_text_excerpt(dot ? dot : name);
  return ay_refuse(error, _("“%s” is not a picture format; use png, svg or pdf"), excerpt);
}

AyFrame ay_picture_frame(const AyPicture *self, cairo_t *cr, AyRect area) {
  const gboolean is_solved = self->show & AY_SHOW_SOLVED && self->position->puzzle->game;
  const AyShown shown = ay_analysis_show(is_solved ? self->analysis : NULL, self->position, self->step);
  AyFrame frame = {.cr = cr,
                   .tags = shown.position == self->position ? self->tags : NULL,
                   .area = area,
                   .palette = self->palette,
                   .min_text = LEAST_TEXT,
                   .is_handout = self->is_handout,
                   .position = shown.position,
                   .t = 1,
                   .story = 1,
                   .show = self->show,
                   .step = self->step,
                   .asking = self->asking,
                   .analysis = shown.analysis};
  ay_frame_point_out_move(&frame);
  return frame;
}

void ay_picture_draw_scene(const AyPicture *self, cairo_t *cr, AyRect area) {
  const double scale = MIN(1, MIN(area.width, area.height) / LEAST_SIDE);
  if (scale <= 0)
    return;
  AyFrame frame = ay_picture_frame(self, cr, (AyRect){0, 0, area.width / scale, area.height / scale});
  frame.min_text = MAX(frame.min_text, self->least_text / scale);
  cairo_save(cr);
  cairo_translate(cr, area.x, area.y);
  cairo_scale(cr, scale, scale);
  cairo_save(cr);
  self->scene->draw(&frame);
  cairo_restore(cr);
  ay_marks_draw(&frame, self->scene, self->overlay);
  ay_marks_draw(&frame, self->scene, self->marks);
  cairo_restore(cr);
}

static char *tell_answer(const AyPicture *self, const AyFrame *frame) {
  GString *text = g_string_new(NULL);
  if (frame->analysis && frame->show & AY_SHOW_ANSWERS) {
    g_autofree char *verdict = ay_wording_verdict(self->position, self->analysis->value);
    g_string_append_printf(text, "%s. ", verdict);
  }
  if (frame->step)
    g_string_append(text, frame->step->text);
  else if (frame->analysis && frame->show & AY_SHOW_WHY && frame->analysis->why)
    g_string_append(text, frame->analysis->why);
  return g_string_free(text, FALSE);
}

void ay_picture_draw(const AyPicture *self, cairo_t *cr, AyRect area) {
  const AyFrame frame = ay_picture_frame(self, cr, area);
  const double em = ay_frame_em(&frame);
  g_autofree char *answer = tell_answer(self, &frame);
  cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  ay_fill(cr, ay_colour(&frame, AY_ROLE_BACKGROUND));

  AyRect rest = ay_rect_inset(area, em);
  g_autofree char *title = self->title ? ay_text_title(self->title) : NULL;
  ay_label(&frame, ay_rect_cut(&rest, AY_EDGE_TOP, 2.2 * em),
           title ? title : ay_wording_question(self->position),
           (AyLabelStyle){.size = 1.45 * em, .bold = TRUE, .align = AY_ALIGN_START, .wrap = TRUE});
  if (*answer) {
    const AyLabelStyle style = {
        .size = 0.9 * em, .role = AY_ROLE_MUTED, .align = AY_ALIGN_START, .wrap = TRUE};
    const double height = ay_label_measure(&frame, rest.width, answer, style).height;
    ay_label(&frame, ay_rect_cut(&rest, AY_EDGE_TOP, MIN(height, 4 * em)), answer, style);
  }
  ay_picture_draw_scene(self, cr, (AyRect){area.x, rest.y, area.width, area.y + area.height - rest.y});
}

cairo_status_t ay_picture_write_bytes(void *array, const unsigned char *data, unsigned int length) {
  g_byte_array_append(array, data, length);
  return CAIRO_STATUS_SUCCESS;
}

GBytes *ay_export_drawing(AyDrawing *draw, gconstpointer data, AyPictureFormat format, int width,
                          int height) {
  GByteArray *bytes = g_byte_array_new();
  cairo_surface_t *surface =
      format == AY_PICTURE_PNG ? cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height)
      : format == AY_PICTURE_SVG
          ? cairo_svg_surface_create_for_stream(ay_picture_write_bytes, bytes, width, height)
          : cairo_pdf_surface_create_for_stream(ay_picture_write_bytes, bytes, width, height);
  cairo_t *cr = cairo_create(surface);
  draw(data, cr, (AyRect){0, 0, width, height});
  g_warn_if_fail(cairo_status(cr) == CAIRO_STATUS_SUCCESS);
  cairo_destroy(cr);
  if (format == AY_PICTURE_PNG)
    cairo_surface_write_to_png_stream(surface, ay_picture_write_bytes, bytes);
  cairo_surface_finish(surface);
  cairo_surface_destroy(surface);
  return g_byte_array_free_to_bytes(bytes);
}

static void draw_picture(gconstpointer picture, cairo_t *cr, AyRect area) {
  ay_picture_draw(picture, cr, area);
}

GBytes *ay_picture_export(const AyPicture *self, AyPictureFormat format, int width, int height) {
  return ay_export_drawing(draw_picture, self, format, width, height);
}
