#include "puzzles/coins/scene/aim.h"

#include "core/text.h"
#include "core/threads.h"

#define KEY_STEP 0.05   /* of the scale */
#define MAGNET 0.04     /* of the scale; more than half a key step's diagonal, so keys reach every magnet */
#define LEAST_MAGNET 14 /* pixels */
#define SLIP 0.6        /* of a coin's radius: how far it slips to a free place */
#define LITTLE_ROOM 1.5 /* in squared radii, or on a strip in radii */

enum {
  MOST_GAPS = 40,
  ANCHORS = 9,
  IMAGES = 3,
  ANCHOR_STEP = 6000
};

/* A free place that can be chosen without pointing. */
typedef struct {
  char id[16];
  const char *name; /* marked with N_(); NULL to give the coordinates */
  AyCoinsSpot spot;
} Place;

/* All that follows from a position's room, which is too slow to work out for every frame. */
typedef struct {
  guint64 key;
  AyCoinsArrangement arrangement;
  GArray *gaps;
  Place places[IMAGES + ANCHORS];
  int images, count; /* the images of the last coin come first */
} Survey;

/* A strip's room is one row of places, so it is a length where that of other tables is an area. */
static gboolean has_little_room(const AyCoinsTable *table, const AyCoinsRoom *room) {
  const gint64 unit = table->shape == AY_COINS_STRIP ? table->radius : ay_coins_square(table->radius);
  return ay_coins_room_size(room) <= LITTLE_ROOM * (double)unit;
}

static GArray *find_gaps(const AyCoinsState *state, const AyCoinsRoom *room) {
  GArray *gaps = g_array_new(FALSE, FALSE, sizeof(AyCoinsSpot));
  if (state->count == 0 || !has_little_room(&state->table, room))
    return gaps;
  g_auto(AyCoinsArrangement) rest = ay_coins_arrangement_of(state);
  while (ay_coins_room_size(rest.room) > 0 && gaps->len < MOST_GAPS) {
    const AyCoinsSpot gap = ay_coins_room_at(rest.room, ay_coins_room_size(rest.room) / 2);
    g_array_append_val(gaps, gap);
    ay_coins_room_take(rest.room, gap);
  }
  return gaps;
}

static void add_place(Survey *self, Place place) {
  for (int i = 0; i < self->count; i++)
    if (ay_coins_same(self->places[i].spot, place.spot))
      return;
  if (ay_coins_room_has(self->arrangement.room, place.spot))
    self->places[self->count++] = place;
}

/* All three images of the last coin are offered alike, so that none gives the strategy away. */
static void find_places(Survey *self, const AyCoinsState *state) {
  self->count = 0;
  if (state->count > 0) {
    const AyCoinsSpot reflected = ay_coins_reflect(state->coin);
    add_place(self, (Place){"turned", N_("free place: the last coin, turned halfway round the table"),
                            ay_coins_twin(state->coin)});
    add_place(self,
              (Place){"across", N_("free place: the last coin, reflected from left to right"), reflected});
    add_place(self, (Place){"upended", N_("free place: the last coin, reflected from top to bottom"),
                            ay_coins_twin(reflected)});
  }
  self->images = self->count;
  for (int i = 0; i < ANCHORS; i++) {
    Place place = {.spot = {(i % 3 - 1) * ANCHOR_STEP, (1 - i / 3) * ANCHOR_STEP}};
    g_snprintf(place.id, sizeof place.id, "place%d", i + 1);
    ay_coins_room_snap(self->arrangement.room, &place.spot, AY_COINS_EVERYWHERE);
    add_place(self, place);
  }
}

static void clear_survey(gpointer data) {
  Survey *self = data;
  ay_coins_arrangement_clear(&self->arrangement);
  g_clear_pointer(&self->gaps, g_array_unref);
}

static const Survey *survey_of(const AyFrame *frame) {
  static const AyCacheKind kind = {sizeof(Survey), clear_survey};
  Survey *kept = ay_thread_cache(&kind);
  if (kept->gaps && kept->key == frame->position->key)
    return kept;
  clear_survey(kept);
  kept->key = frame->position->key;
  kept->arrangement = ay_coins_arrangement_of(frame->position->state);
  kept->gaps = find_gaps(frame->position->state, kept->arrangement.room);
  find_places(kept, frame->position->state);
  return kept;
}

const AyCoinsArrangement *ay_coins_shown_layout(const AyFrame *frame) {
  return &survey_of(frame)->arrangement;
}

const GArray *ay_coins_gaps(const AyFrame *frame) {
  return survey_of(frame)->gaps;
}

/* No hand can hit one place in 400 million, so the centre, a winning place that is shown, and the images of
 * the last coin attract. Failing those, a coin slips to the nearest free place if that is close. */
static AyCoinsSpot aim_at(const AyFrame *frame, AyPoint pointer) {
  const Survey *survey = survey_of(frame);
  const AyCoinsView view = ay_coins_view(frame);
  const double magnet = MAX(MAGNET * view.scale, LEAST_MAGNET);
  const double slip = MAX((survey->gaps->len ? 1 : SLIP) * view.coin, AY_FINGER / 2);
  const char *best = frame->hint || !frame->analysis ? frame->hint : ay_analysis_best(frame->analysis);
  AyCoinsSpot spot = ay_coins_from_canvas(&view, pointer), shown;
  if (view.table.shape == AY_COINS_STRIP)
    spot.y = 0;
  if (ay_point_distance(pointer, view.centre) <= magnet &&
      ay_coins_room_has(survey->arrangement.room, AY_COINS_CENTRE))
    return AY_COINS_CENTRE;
  if (best && ay_coins_spot_parse(best, &shown, NULL) &&
      ay_point_distance(pointer, ay_coins_to_canvas(&view, shown)) <= magnet)
    return shown;
  for (int i = 0; i < survey->images; i++)
    if (ay_point_distance(pointer, ay_coins_to_canvas(&view, survey->places[i].spot)) <= magnet)
      return survey->places[i].spot;
  ay_coins_room_snap(survey->arrangement.room, &spot, (int)(slip / view.scale * AY_COINS_UNIT));
  return spot;
}

gboolean ay_coins_aim(const AyFrame *frame, AyCoinsSpot *spot) {
  const Survey *survey = survey_of(frame);
  for (int i = 0; i < survey->count; i++) {
    *spot = survey->places[i].spot;
    if (g_strcmp0(frame->hover, survey->places[i].id) == 0)
      return TRUE;
  }
  if (!frame->has_pointer || !ay_rect_contains(ay_coins_view(frame).box, frame->pointer))
    return FALSE;
  *spot = aim_at(frame, frame->pointer);
  return TRUE;
}

void ay_coins_drop(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const AyCoinsState *state = frame->position->state;
  const AyCoinsSpot spot = aim_at(frame, frame->pointer);
  g_autofree char *move = ay_coins_spot_format(spot);
  if (!state->room_left)
    ay_action_set(action, (AyAction){.message = _("The game is over.")});
  else if (ay_coins_is_legal(state, spot, NULL))
    ay_action_set(action, (AyAction){.move = move});
  else
    ay_action_set(action, (AyAction){.message = ay_coins_find_touched(state, spot)
                                                    ? _("A coin must not touch another.")
                                                    : _("A coin must lie wholly on the table.")});
}

static void add_move(AyTargets *targets, AyTarget target, AyCoinsSpot spot) {
  g_autofree char *move = ay_coins_spot_format(spot);
  target.action.move = move;
  ay_targets_add(targets, &target);
}

void ay_coins_targets(const AyFrame *frame, AyTargets *targets) {
  const Survey *survey = survey_of(frame);
  const AyCoinsView view = ay_coins_view(frame);
  const int room = ay_coins_room_size(survey->arrangement.room);
  ay_targets_add(targets, &(AyTarget){.id = AY_COINS_TABLE_ID,
                                      .name = room ? _("table, with room for a coin") : _("table, full"),
                                      .kind = AY_TARGET_SURFACE,
                                      .shape = ay_shape_rect(view.box),
                                      .step = KEY_STEP * view.scale});
  /* These are mere dots, so that they take no clicks from the table. */
  for (int i = 0; i < survey->count; i++) {
    const Place *place = &survey->places[i];
    g_autofree char *coordinates = ay_coins_spot_tell(place->spot);
    /* Translators: %s is a pair of coordinates. */
    g_autofree char *name =
        place->name ? g_strdup(_(place->name)) : g_strdup_printf(_("free place at %s"), coordinates);
    add_move(targets,
             (AyTarget){.id = place->id,
                        .name = name,
                        .shape = ay_shape_circle(ay_coins_to_canvas(&view, place->spot), 1)},
             place->spot);
  }
  if (room)
    add_move(targets,
             (AyTarget){.id = "anywhere", .name = _("Place a Coin at Random"), .kind = AY_TARGET_COMMAND},
             ay_coins_room_at(survey->arrangement.room, (int)(frame->position->key % room)));
}
