#include "draw/label.h"

#include "draw/shapes.h"
#include "draw/text-layout.h"

#define SHRINK_STEP 0.92

static double least_size(const AyFrame *frame) {
  return MAX(ceil(frame->min_text * AY_SIZES_PER_PIXEL) / AY_SIZES_PER_PIXEL, 1);
}

static double allowed_size(const AyFrame *frame, double size) {
  return MAX(least_size(frame),
             floor((size > 0 ? size : ay_frame_em(frame)) * AY_SIZES_PER_PIXEL) / AY_SIZES_PER_PIXEL);
}

static int wrap_width(double width, const AyLabelStyle *style) {
  return style->wrap ? (int)MAX(width, 1) : AY_UNLIMITED;
}

static double aligned(double start, double spare, AyAlign align) {
  static const double shares[] = {[AY_ALIGN_CENTRE] = 0.5, [AY_ALIGN_START] = 0, [AY_ALIGN_END] = 1};
  return start + spare * shares[align];
}

static void list_label(const AyFrame *frame, AyTextLayout *layout, AyPoint origin, double size) {
  AyDrawnLabel label = ay_text_layout_describe(layout);
  label.size = size;
  label.ink.x += origin.x;
  label.ink.y += origin.y;
  cairo_user_to_device(frame->cr, &label.ink.x, &label.ink.y);
  cairo_user_to_device_distance(frame->cr, &label.ink.width, &label.ink.height);

  g_array_append_val(frame->labels, label);
}

static AyRect show_layout(const AyFrame *frame, AyRect box, AyTextLayout *layout, const AyLabelStyle *style) {
  const AyRect extents = ay_text_layout_extents(layout);
  const AyRect place = {aligned(box.x, box.width - extents.width, style->align),
                        aligned(box.y, box.height - extents.height, style->vertical), extents.width,
                        extents.height};
  const AyPoint origin = {place.x - extents.x, place.y - extents.y};
  const AyColour own = style->colour;
  const AyColour colour =
      own.red + own.green + own.blue + own.alpha > 0 ? own : ay_colour(frame, style->role);
  if (style->fade >= 1)
    return place;
  ay_source(frame->cr, ay_colour_alpha(colour, 1 - style->fade));
  cairo_move_to(frame->cr, origin.x, origin.y);
  ay_text_layout_show(layout, frame->cr);
  cairo_new_path(frame->cr);
  if (frame->labels)
    list_label(frame, layout, origin, style->size);
  return place;
}

/* Letters are lower than their line, so a line may stand out of its box a little. */
static gboolean fits(AyRect extents, AyRect box, double size) {
  return extents.width <= box.width + 0.5 && extents.height <= box.height + 0.4 * size;
}

AyRect ay_label(const AyFrame *frame, AyRect box, const char *text, AyLabelStyle style) {
  style.size = allowed_size(frame, style.size);
  for (;;) {
    AyTextLayout *layout = ay_text_layout_get(text, &style, wrap_width(box.width, &style), AY_UNLIMITED);
    const AyRect extents = ay_text_layout_extents(layout);
    if (fits(extents, box, style.size))
      return show_layout(frame, box, layout, &style);
    if (style.size <= least_size(frame))
      break;
    const double factor = style.wrap ? SHRINK_STEP : MIN(0.99, box.width / MAX(extents.width, 1));
    style.size = allowed_size(frame, MAX(style.size * factor, 1));
  }
  if (style.optional)
    return ay_rect_around(ay_rect_centre(box), 0, 0);
  return show_layout(
      frame, box,
      ay_text_layout_get(text, &style, (int)MAX(box.width + 1, 1), style.wrap ? (int)MAX(box.height, 0) : 0),
      &style);
}

AyRect ay_label_at(const AyFrame *frame, AyPoint point, const char *text, AyLabelStyle style) {
  style.size = allowed_size(frame, style.size);
  return show_layout(frame, (AyRect){point.x, point.y, 0, 0},
                     ay_text_layout_get(text, &style, AY_UNLIMITED, AY_UNLIMITED), &style);
}

AyRect ay_label_measure(const AyFrame *frame, double width, const char *text, AyLabelStyle style) {
  style.size = allowed_size(frame, style.size);
  const AyRect extents =
      ay_text_layout_extents(ay_text_layout_get(text, &style, wrap_width(width, &style), AY_UNLIMITED));
  return (AyRect){0, 0, extents.width, extents.height};
}
