#include "puzzles/coins/scene/counting.h"

#include "draw/label.h"
#include "draw/shapes.h"
#include "puzzles/coins/solver/reason.h"

#define LEAST_BAND 4.0 /* pixels, since a single place may be the only one that wins */

static AyRect band_of(const AyCoinsView *view, AyCoinsRun run, double y, double height) {
  const double left = ay_coins_to_canvas(view, (AyCoinsSpot){run.first, 0}).x,
               right = ay_coins_to_canvas(view, (AyCoinsSpot){run.last, 0}).x;
  return ay_rect_around((AyPoint){(left + right) / 2, y}, MAX(right - left, LEAST_BAND), height);
}

static void path_bands(cairo_t *cr, const AyCoinsView *view, const AyCoinsStrip *strip, gboolean only_winning,
                       double height) {
  for (const AyCoinsBand *band = strip->bands; band < strip->bands + strip->band_count; band++) {
    const AyRect rect = band_of(view, band->run, view->centre.y, height);
    if (!only_winning || ay_coins_band_wins(strip, band))
      cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
  }
}

/* Winning places are solid and tall, and losing ones hatched and low. */
static void draw_verdicts(const AyFrame *frame, const AyCoinsView *view, const AyCoinsStrip *strip) {
  const double em = ay_frame_em(frame), height = CLAMP(1.5 * view->coin, 0.8 * em, 2.4 * em);
  path_bands(frame->cr, view, strip, FALSE, height / 2);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_SURFACE));
  path_bands(frame->cr, view, strip, FALSE, height / 2);
  ay_hatch(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 0.3 * em, -G_PI_4);
  path_bands(frame->cr, view, strip, TRUE, height);
  ay_fill(frame->cr, ay_colour(frame, AY_ROLE_WIN));
  ay_label(frame,
           (AyRect){frame->area.x + em, MAX(frame->area.y, view->box.y - 5.5 * em),
                    frame->area.width - 2 * em, 2.6 * em},
           _("A coin wins with its centre on a solid part, and loses on a hatched one."),
           (AyLabelStyle){.wrap = TRUE, .optional = TRUE, .role = AY_ROLE_MUTED});
}

static void draw_sizes(const AyFrame *frame, const AyCoinsView *view, const AyCoinsStrip *strip,
                       gboolean split) {
  const double em = ay_frame_em(frame), y = MAX(frame->area.y + 2 * em, view->box.y - 0.7 * em);
  for (int i = 0; i < strip->count; i++) {
    const AyRect band = band_of(view, strip->stretches[i], y, 0);
    const int size = strip->numbers[i];
    g_autoptr(GString) text = g_string_new(NULL);
    for (int power = 1 << 6; split && power > 0; power /= 2)
      if (size & power)
        g_string_append_printf(text, "%s%d", text->len ? "+" : "", power);
    if (text->len == 0)
      g_string_printf(text, "%d", size);
    ay_draw_dimension(frame->cr, (AyPoint){band.x, y}, (AyPoint){band.x + band.width, y},
                      ay_colour(frame, AY_ROLE_WHY), em / 9);
    ay_label(
        frame,
        ay_rect_around((AyPoint){band.x + band.width / 2, y - em}, band.width + 3.6 * view->coin, 1.6 * em),
        text->str, (AyLabelStyle){.size = 1.25 * em, .bold = TRUE, .role = AY_ROLE_WHY, .optional = TRUE});
  }
}

/* Under the strip, a graph of the size that a coin leaves at each place of one stretch, with the row that it
 * misses. It grows from left to right as a coin slides along. */
static void draw_what_is_left(const AyFrame *frame, const AyCoinsView *view, const AyCoinsStrip *strip) {
  const int stretch = frame->step->subject, size = strip->numbers[stretch];
  const AyCoinsRun run = strip->stretches[stretch];
  const double em = ay_frame_em(frame), top = view->box.y + view->box.height + 1.6 * em;
  const int reached = run.first + (int)lround(ay_phase(frame->story, 0, 0.85) * (run.last - run.first));
  const AyRect span = band_of(view, run, 0, 0);
  int highest = size;
  for (const AyCoinsBand *band = strip->bands; band < strip->bands + strip->band_count; band++)
    highest = MAX(highest, band->stretch == stretch ? band->left : 0);
  const double pitch = MIN((frame->area.y + frame->area.height - top) / (highest + 1), 2.2 * em);
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  for (int row = 0; row <= highest; row++) {
    const double y = top + (highest - row + 0.5) * pitch;
    g_autofree char *text = row == size ? g_strdup_printf(_("never %d"), row) : g_strdup_printf("%d", row);
    const double width = row == size ? 6 * em : 2 * em;
    if (row != size)
      ay_path_line(frame->cr, (AyPoint){span.x, y}, (AyPoint){span.x + span.width, y});
    ay_stroke_dashed(frame->cr, ay_colour(frame, AY_ROLE_MUTED), 0.7, 4, 4);
    if (row == size || pitch >= frame->min_text)
      ay_label(frame,
               ay_rect_around((AyPoint){row == size ? span.x + span.width / 2 : span.x - em, y}, width,
                              MAX(pitch, 1.3 * em)),
               text,
               (AyLabelStyle){.size = MAX(MIN(em, 0.8 * pitch), frame->min_text),
                              .bold = row == size,

                              .optional = TRUE});
  }
  for (const AyCoinsBand *band = strip->bands; band < strip->bands + strip->band_count; band++) {
    if (band->stretch != stretch || band->run.first > reached)
      continue;
    const AyRect rect = band_of(view, (AyCoinsRun){0, band->run.first, MIN(band->run.last, reached)},
                                top + (highest - band->left + 0.5) * pitch, 0.6 * pitch);
    cairo_rectangle(frame->cr, rect.x, rect.y, rect.width, rect.height);
  }
  ay_fill(frame->cr, colour);
  if (reached < run.last)
    ay_coins_draw_ghost(frame, ay_coins_to_canvas(view, (AyCoinsSpot){reached, 0}), view->coin, colour,
                        FALSE);
}

/* The pockets are counted off one by one, as the story plays. */
static void draw_pockets(const AyFrame *frame, const AyCoinsView *view, const AyCoinsPockets *pockets,
                         gboolean counted) {
  const double em = ay_frame_em(frame), radius = CLAMP(0.6 * view->coin, 0.6 * em, 1.4 * em);
  const AyColour colour = ay_colour(frame, AY_ROLE_WHY);
  const AyCoinsPocket *all = pockets->pockets;
  if (pockets->after_move)
    ay_coins_draw_ghost(frame, ay_coins_to_canvas(view, pockets->move), view->coin,
                        ay_side_colour(frame, ay_position_to_move(frame->position)), FALSE);
  for (int i = 0; i < pockets->count && counted; i++)
    if (all[i].partner > i)
      ay_path_line(frame->cr, ay_coins_to_canvas(view, all[i].middle),
                   ay_coins_to_canvas(view, all[all[i].partner].middle));
  ay_stroke(frame->cr, colour, radius / 3);
  for (int i = 0, number = 0; i < pockets->count; i++) {
    const AyPoint at = ay_coins_to_canvas(view, all[i].middle);
    const gboolean has_number = counted && all[i].partner < 0 && number < frame->story * pockets->sure;
    g_autofree char *text = has_number ? g_strdup_printf("%d", ++number) : NULL;
    ay_path_circle(frame->cr, at, radius);
    ay_fill_and_stroke(frame->cr, ay_colour(frame, has_number ? AY_ROLE_SURFACE : AY_ROLE_WHY_TINT), colour,
                       radius / 6);
    if (text)
      ay_label(frame, ay_rect_around(at, 2 * radius, 2 * radius), text,
               (AyLabelStyle){.size = 1.2 * radius, .bold = TRUE, .role = AY_ROLE_WHY, .optional = TRUE});
  }
}

void ay_coins_draw_counting(const AyFrame *frame, const AyCoinsView *view) {
  const int picture = ay_frame_picture(frame);
  const gboolean all_at_once = !frame->step && frame->show & AY_SHOW_WHY;
  if (!frame->analysis || !frame->analysis->detail)
    return;
  if (view->table.shape != AY_COINS_STRIP) {
    if (picture || all_at_once)
      draw_pockets(frame, view, frame->analysis->detail, picture != AY_COINS_PICTURE_POCKETS);
    return;
  }
  if (picture == AY_COINS_PICTURE_WINNING_PLACES || (!picture && frame->show & AY_SHOW_ANSWERS))
    draw_verdicts(frame, view, frame->analysis->detail);
  if (picture == AY_COINS_PICTURE_WHAT_IS_LEFT)
    draw_what_is_left(frame, view, frame->analysis->detail);
  if (picture)
    draw_sizes(frame, view, frame->analysis->detail, picture == AY_COINS_PICTURE_WINNING_PLACES);
}
