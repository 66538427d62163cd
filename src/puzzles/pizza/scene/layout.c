#include "puzzles/pizza/scene/layout.h"

#include "draw/shapes.h"
#include "puzzles/pizza/solver/slider.h"

#define THINNEST 0.011       /* of the whole: a slice is never drawn thinner, so that size 0 can be seen */
#define SLIVERS_SHARE 0.4    /* but all slivers together take no more than this */
#define PULL 0.04            /* of the depth */
#define RIM_WIDTH 1.9        /* in number sizes */
#define RING_WIDTH 1.35      /* in ems */
#define FUSED_ROW_HEIGHT 5.6 /* in ems */
#define TALLY_HEIGHT 2.6     /* in ems */

#define WIDE_ASPECT 1.25   /* from here on the plates stand beside the pizza */
#define PLATE_FILLING 0.76 /* the radius of the slices on a plate, against the plate's */
#define PLATTER_SCALE 0.42 /* the slices of a straight pizza on a plate, against their full size */

enum {
  COUNTABLE = 5 /* so many toppings are counted at a glance */
};

static void place_cuts(AyPizzaLayout *self, const AyPizzaCutting *cutting) {
  const double thinnest = MIN(THINNEST, SLIVERS_SHARE / cutting->count);
  for (int i = 0; i < cutting->count; i++) {
    const double share = (double)cutting->sizes[i] / (double)cutting->total;
    self->cuts[i + 1] = self->cuts[i] + (self->toppings ? 1 : MAX(share, thinnest));
    self->largest = MAX(self->largest, cutting->sizes[i]);
  }
  for (int i = 1; i <= cutting->count; i++)
    self->cuts[i] /= self->cuts[cutting->count];
}

static AyRect mirrored(AyRect rect, AyRect room) {
  rect.x = 2 * room.x + room.width - rect.x - rect.width;
  return rect;
}

/* These three lay out the pizza and A's things. `border` is the room for the rim and the ring. */
static void lay_wide(AyPizzaLayout *self, AyRect room, double border, double em) {
  const double outer = MIN(room.height / 2, 0.34 * room.width), column = room.width / 2 - outer;
  const double radius = MIN(0.45 * column, 0.5 * outer), tally = TALLY_HEIGHT * em;
  const AyPoint centre = ay_rect_centre(room);
  const AyPoint plate = {centre.x - outer - MIN(column / 2, radius + 2 * em), centre.y + 0.1 * outer};
  const double width = 2 * MIN(plate.x - room.x, centre.x - outer - plate.x);
  self->track = (AyPizzaTrack){TRUE, centre, .depth = outer - border};
  self->plates[0] = ay_rect_around(plate, 2 * radius, 2 * radius);
  self->tallies[0] = (AyRect){plate.x - width / 2, plate.y + radius + em / 2, width, tally};
  self->forecasts[0] = (AyRect){plate.x - width / 2, centre.y - outer, width, 1.5 * tally};
}

static void lay_tall(AyPizzaLayout *self, AyRect room, double border, double em) {
  const double strip = MAX(0.14 * room.height, TALLY_HEIGHT * em);
  const double outer = MIN(room.width, room.height - strip) / 2;
  room = ay_rect_around(ay_rect_centre(room), room.width, MIN(room.height, 2 * outer + 0.32 * room.width));
  const AyPoint centre = {room.x + room.width / 2, room.y + outer};
  const double bottom = room.y + room.height;
  double radius = 0.15 * room.width;
  while (radius > em &&
         ay_point_distance(centre, (AyPoint){room.x + radius, bottom - radius}) < outer + 1.2 * radius)
    radius *= 0.97;
  const double height = MIN(2 * radius, room.height - 2 * outer);
  self->track = (AyPizzaTrack){TRUE, centre, .depth = outer - border};
  self->plates[0] = (AyRect){room.x, bottom - 2 * radius, 2 * radius, 2 * radius};
  self->tallies[0] = (AyRect){room.x + 2 * radius, bottom - height, room.width / 2 - 2 * radius, height};
  self->forecasts[0] = (AyRect){room.x, room.y, room.width / 2 - 0.68 * outer, 0.3 * outer};
}

static void lay_straight(AyPizzaLayout *self, AyRect room, double border, double em) {
  const double heading = self->editing ? TALLY_HEIGHT * em : 0, length = room.width - 2 * em;
  const double fixed = heading + border + (3.6 + TALLY_HEIGHT) * em;
  const double depth = MIN(0.42 * length, (room.height - fixed) / (1 + PLATTER_SCALE));
  const double top = room.y + (room.height - fixed - (1 + PLATTER_SCALE) * depth) / 2;
  self->track = (AyPizzaTrack){FALSE, {room.x + em, top + heading + border + depth}, length, depth};
  self->plates[0] =
      (AyRect){room.x, self->track.origin.y + 1.8 * em, 0.48 * room.width, PLATTER_SCALE * depth + 1.6 * em};
  self->tallies[0] = (AyRect){room.x, self->plates[0].y + self->plates[0].height + 0.2 * em,
                              self->plates[0].width, TALLY_HEIGHT * em};
  self->forecasts[0] = (AyRect){room.x, top, self->plates[0].width, heading};
}

/* Without plates, the pizza has all the room. */
static void lay_alone(AyPizzaLayout *self, AyRect room, double border, double em) {
  const AyPoint centre = ay_rect_centre(room);
  const double length = room.width - 2 * em, depth = MIN(0.42 * length, room.height - border - 2 * em);
  if (self->state.round)
    self->track = (AyPizzaTrack){TRUE, centre, .depth = MIN(room.width, room.height) / 2 - border};
  else
    self->track = (AyPizzaTrack){FALSE, {room.x + em, centre.y + (depth + border) / 2}, length, depth};
}

AyPizzaLayout ay_pizza_layout(const AyFrame *frame) {
  const double em = ay_frame_em(frame);
  const AyParams *params = frame->position->params;
  AyPizzaLayout self = {
      .state = *(const AyPizzaState *)frame->position->state,
      .editing =
          frame->show & AY_SHOW_EDIT || ay_params_choice(params, "challenge") == AY_PIZZA_CHALLENGE_CUT,
      .toppings = g_str_equal(ay_params_text(params, "look"), "toppings"),
      .explained = (frame->show & AY_SHOW_WHY) != 0,
      .number_size = MAX(frame->min_text, (frame->palette == AY_PALETTE_PRINT ? 1.25 : 0.95) * em),
  };
  if (self.editing)
    self.state =
        (AyPizzaState){self.state.cutting, self.state.round, .left = self.state.cutting->count, .taken = -1};
  self.picture = self.editing ? 0 : ay_frame_picture(frame);
  const gboolean sliding = self.picture == AY_PIZZA_PICTURE_SLIDER;
  const AyPizzaSlider *slider = AY_DRAFT_AS(AyPizzaSlider, frame->draft);
  if (sliding)
    self.notch = slider ? slider->notch : ay_pizza_own_notch(self.state.cutting);
  self.notch = CLAMP(self.notch, 0, AY_PIZZA_NOTCHES);
  g_autoptr(AyPizzaCutting) recut = sliding ? ay_pizza_recut(self.state.cutting, self.notch) : NULL;
  self.toppings &= !sliding;
  place_cuts(&self, recut ? recut : self.state.cutting);
  self.figures = !self.toppings || self.explained || self.largest > COUNTABLE;

  AyRect room = ay_rect_inset(frame->area, 0.7 * em);
  if (sliding)
    self.slider = ay_rect_cut(&room, AY_EDGE_BOTTOM, MAX(3.4 * em, AY_FINGER));
  if (self.picture >= AY_PIZZA_PICTURE_FUSING && self.picture <= AY_PIZZA_PICTURE_CHOICE)
    self.fused_row = ay_rect_cut(&room, AY_EDGE_BOTTOM,
                                 MIN(FUSED_ROW_HEIGHT * MAX(em, 1.4 * frame->min_text), room.height / 3));
  const gboolean wide = self.state.round && room.width >= WIDE_ASPECT * room.height;
  const double rim = RIM_WIDTH * self.number_size, border = rim + (self.explained ? RING_WIDTH * em : 0);
  self.is_alone =
      frame->is_handout && self.state.left == self.state.cutting->count && !ay_pizza_shows_evidence(&self);
  if (self.is_alone)
    lay_alone(&self, room, border, em);
  else if (!self.state.round)
    lay_straight(&self, room, border, em);
  else
    (wide ? lay_wide : lay_tall)(&self, room, border, em);
  self.track.depth = MAX(self.track.depth, em);
  if (self.state.round)
    self.track.length = AY_TURN * self.track.depth;
  self.rim = 1 + rim / self.track.depth;
  self.ring = 1 + border / self.track.depth;
  self.plates[1] = mirrored(self.plates[0], room);
  self.tallies[1] = mirrored(self.tallies[0], room);
  self.forecasts[1] = mirrored(self.forecasts[0], room);

  return self;
}

gboolean ay_pizza_shows_evidence(const AyPizzaLayout *layout) {
  return layout->picture && layout->picture != AY_PIZZA_PICTURE_FUSING &&
         layout->picture != AY_PIZZA_PICTURE_ENDS;
}

AyPizzaTrack ay_pizza_slice_track(const AyPizzaLayout *layout, int slice) {
  AyPizzaTrack track = layout->track;
  const double pull = MIN(PULL, (layout->rim - 1) / 5);
  if (track.round && !ay_pizza_is_whole(&layout->state) && ay_pizza_may_take(&layout->state, slice))
    track.origin = ay_pizza_place(&track, ay_pizza_middle(ay_pizza_span(layout, slice)), pull);
  return track;
}

AyPizzaTrack ay_pizza_plate_track(const AyPizzaLayout *layout, AySide side) {
  const AyPoint centre = ay_rect_centre(layout->plates[side]);
  const double radius = PLATE_FILLING * layout->plates[side].width / 2;
  const double length = PLATTER_SCALE * layout->track.length, depth = PLATTER_SCALE * layout->track.depth;
  return layout->track.round
             ? (AyPizzaTrack){TRUE, centre, AY_TURN * radius, radius}
             : (AyPizzaTrack){FALSE, {centre.x - length / 2, centre.y + depth / 2}, length, depth};
}

int ay_pizza_slice_named(const AyPizzaLayout *layout, const char *id) {
  gint64 number = 0;
  if (id)
    g_ascii_string_to_signed(id, 10, 1, layout->state.cutting->count, &number, NULL);
  return (int)number - 1;
}

int ay_pizza_current_slice(const AyFrame *frame, const AyPizzaLayout *layout) {
  const int slice = ay_pizza_slice_named(layout, frame->selected);
  return slice >= 0 && (layout->editing || ay_pizza_may_take(&layout->state, slice)) ? slice
                                                                                     : layout->state.first;
}

static double angle_at(const AyPizzaTrack *track, double along) {
  return AY_TURN * (along + track->shift) - G_PI_2;
}

AyPoint ay_pizza_place(const AyPizzaTrack *track, double along, double out) {
  if (track->round)
    return ay_point_polar(track->origin, out * track->depth, angle_at(track, along));
  return (AyPoint){track->origin.x + (along + track->shift) * track->length,
                   track->origin.y - out * track->depth};
}

double ay_pizza_along(const AyPizzaTrack *track, AyPoint point, double near) {
  const double dx = point.x - track->origin.x, dy = point.y - track->origin.y;
  return track->round ? near + remainder(atan2(dx, -dy) / AY_TURN - near, 1) : dx / track->length;
}

double ay_pizza_width(const AyPizzaTrack *track, AyPizzaSpan span, double out) {
  return (span.to - span.from) * track->length * (track->round ? out : 1);
}

void ay_pizza_path_along(cairo_t *cr, const AyPizzaTrack *track, double from, double to, double out) {
  const AyPoint start = ay_pizza_place(track, from, out), end = ay_pizza_place(track, to, out);
  if (track->round) {
    (from <= to ? cairo_arc : cairo_arc_negative)(cr, track->origin.x, track->origin.y, out * track->depth,
                                                  angle_at(track, from), angle_at(track, to));
  } else {
    cairo_line_to(cr, start.x, start.y);
    cairo_line_to(cr, end.x, end.y);
  }
}

void ay_pizza_path_slice(cairo_t *cr, const AyPizzaTrack *track, AyPizzaSpan span, double out) {
  cairo_new_sub_path(cr);
  ay_pizza_path_along(cr, track, span.from, span.to, out);
  if (track->round)
    cairo_line_to(cr, track->origin.x, track->origin.y);
  else
    ay_pizza_path_along(cr, track, span.to, span.from, 1 - out);
  cairo_close_path(cr);
}

AyShape ay_pizza_slice_shape(const AyPizzaLayout *layout, int slice) {
  const AyPizzaTrack *track = &layout->track;
  const AyPizzaSpan span = ay_pizza_span(layout, slice);
  const AyPoint corner = ay_pizza_place(track, span.from, layout->rim);
  const double reach = layout->rim * track->depth;
  return track->round
             ? ay_shape_wedge(track->origin, 0, reach, angle_at(track, span.from), angle_at(track, span.to))
             : ay_shape_rect((AyRect){corner.x, corner.y, ay_pizza_width(track, span, 1), reach});
}
