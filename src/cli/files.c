#include "cli/output.h"
#include "core/link.h"
#include "core/record-file.h"
#include "draw/picture.h"
#include "teach/handout/web-page.h"

#include <stdio.h>

enum {
  DEFAULT_WIDTH = 1280,
  DEFAULT_HEIGHT = 800,
  MIN_SIDE = 64,
  MAX_SIDE = 8192
};

gboolean ay_command_link(const AyRequest *request, GError **error) {
  g_autoptr(AyRecord) record = ay_request_record(request, error);
  if (!record)
    return FALSE;
  g_autofree char *link = ay_link_format(ay_record_position(record));
  if (request->json) {
    JsonObject *object = json_object_new();
    json_object_set_string_member(object, "link", link);
    ay_output_json(object);
  } else {
    puts(link);
  }
  return TRUE;
}

static gboolean read_size(const char *text, guint64 *width, guint64 *height, GError **error) {
  g_autofree char *clean = ay_text_clean(text);
  g_auto(GStrv) sides = g_regex_split_simple(" *[xX×] *", clean, 0, 0);
  if (g_strv_length(sides) == 2 &&
      g_ascii_string_to_unsigned(sides[0], 10, MIN_SIDE, MAX_SIDE, width, NULL) &&
      g_ascii_string_to_unsigned(sides[1], 10, MIN_SIDE, MAX_SIDE, height, NULL))
    return TRUE;
  return ay_refuse(error, _("--size is a width and a height from %d to %d, such as 1280x800"), MIN_SIDE,
                   MAX_SIDE);
}

gboolean ay_command_render(const AyRequest *request, GError **error) {
  guint64 width = DEFAULT_WIDTH, height = DEFAULT_HEIGHT;
  AyPictureFormat format = AY_PICTURE_PNG;
  if (!ay_output_name(request, error) ||
      !ay_picture_format_parse(request->format ? request->format : request->output, &format, error) ||
      (request->size && !read_size(request->size, &width, &height, error)))
    return FALSE;
  g_autoptr(AyRecord) record = ay_request_record(request, error);
  if (!record || !ay_position_fits_screen(ay_record_position(record), error))
    return FALSE;

  AyPicture picture = {.scene = ay_registry_scene(record->puzzle),
                       .position = ay_record_position(record),
                       .show = (request->answers ? AY_SHOW_ANSWERS : 0) | (request->why ? AY_SHOW_WHY : 0),
                       .palette = request->dark ? AY_PALETTE_DARK : AY_PALETTE_LIGHT,
                       .title = record->tree->title,
                       .tags = record->place->tags,
                       .marks = record->place->marks};
  const AyJob job = ay_request_job(request);
  g_autoptr(AyAnalysis) analysis =
      picture.show ? ay_position_analyse(picture.position, picture.show, &job, error) : NULL;
  ay_request_end_progress();
  if (picture.show && !analysis)
    return FALSE;
  picture.analysis = analysis;
  const int steps = analysis ? (int)analysis->steps->len : 0;
  if (request->step < 0 || request->step > steps)
    return ay_refuse(error, _("--step goes with --why, and this reason has %d steps"), steps);
  picture.step = request->step ? ay_analysis_step(analysis, request->step - 1) : NULL;
  g_autoptr(GBytes) bytes = ay_picture_export(&picture, format, (int)width, (int)height);
  return ay_output_write(request, bytes, error);
}

static GBytes *format_record(const AyRequest *request, const AyRecord *record, GError **error) {
  const char *dot = strrchr(request->output, '.');
  const char *ending = request->format ? request->format : dot ? dot + 1 : "";
  for (const AyFormat *format = record->puzzle->formats; format && format->ending; format++)
    if (format->write && g_ascii_strcasecmp(format->ending, ending) == 0)
      return ay_record_write(record, format, error);
  if (!request->format || g_ascii_strcasecmp(ending, AY_DOCUMENT_ENDING) == 0)
    return ay_record_write(record, NULL, error);
  g_autofree char *excerpt = ay_text_excerpt(ending);
  ay_refuse(error, _("The puzzle %s cannot be saved as “%s”"), record->puzzle->id, excerpt);
  return NULL;
}

gboolean ay_command_save(const AyRequest *request, GError **error) {
  g_autoptr(AyRecord) record = ay_output_name(request, error) ? ay_request_record(request, error) : NULL;
  g_autoptr(GBytes) bytes = record ? format_record(request, record, error) : NULL;
  return bytes && ay_output_write(request, bytes, error);
}

gboolean ay_command_web(const AyRequest *request, GError **error) {
  if (!ay_output_name(request, error))
    return FALSE;
  g_autoptr(AyRecord) record = request->words[0] ? ay_request_record(request, error) : NULL;
  if (request->words[0] && !record)
    return FALSE;
  const AyJob job = ay_request_job(request);
  g_autoptr(GBytes) page = ay_web_page_of_explorer(record ? ay_record_position(record) : NULL, &job, error);
  ay_request_end_progress();
  return page && ay_output_write(request, page, error);
}
