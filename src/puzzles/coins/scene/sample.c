#include "puzzles/coins/scene/sample.h"

#include "core/threads.h"
#include "puzzles/coins/solver/reason.h"

#define NUDGE 600 /* steps of the table */

/* The draft. */
typedef struct {
  AyCoinsSpot spot;
} Tried;

typedef struct {
  guint64 key;
  AyCoinsMirror mirror;
} KeptMirror;

static void clear_kept_mirror(gpointer kept) {
  ay_coins_mirror_clear(&((KeptMirror *)kept)->mirror);
}

/* Playing the game takes too long for every frame, so it is kept until another is asked for. */
const AyCoinsMirror *ay_coins_shown_mirror(const AyFrame *frame) {
  static const AyCacheKind kind = {sizeof(KeptMirror), clear_kept_mirror};
  KeptMirror *kept = ay_thread_cache(&kind);
  if (!kept->mirror.full.coins || kept->key != frame->position->key) {
    clear_kept_mirror(kept);
    *kept = (KeptMirror){frame->position->key, ay_coins_mirror_of(frame->position->state)};
  }
  return &kept->mirror;
}

AyCoinsSpot ay_coins_tried_spot(const AyFrame *frame) {
  const AyCoinsMirror *mirror = ay_coins_shown_mirror(frame);
  const Tried *tried = AY_DRAFT_AS(Tried, frame->draft);
  return tried ? tried->spot
               : ay_coins_mirror_innermost(mirror,
                                           ay_coins_nth(mirror->full.coins, mirror->balanced.coins->len));
}

void ay_coins_add_tried_coin(const AyFrame *frame, AyTargets *targets) {
  if (ay_frame_picture(frame) != AY_COINS_PICTURE_APART)
    return;
  const AyCoinsView view = ay_coins_view(frame);
  const AyCoinsSpot spot = ay_coins_tried_spot(frame);
  g_autofree char *place = ay_coins_spot_tell(spot);
  g_autofree char *gap = ay_number_format(2 * (hypot(spot.x, spot.y) - view.table.radius) / AY_COINS_UNIT, 2);
  /* Translators: a pair of coordinates, and a length. */
  g_autofree char *name = g_strdup_printf(_("coin at %1$s, with a gap of %2$s to its twin"), place, gap);
  ay_targets_add(
      targets, &(AyTarget){AY_COINS_TRIED_ID, name, AY_TARGET_HANDLE,
                           ay_shape_circle(ay_coins_to_canvas(&view, spot), MAX(view.coin, AY_FINGER / 2))});
}

/* It goes to the nearest free place, so it slides round whatever is in its way. */
static void try_at(const AyFrame *frame, AyCoinsSpot spot, AyAction *action) {
  Tried tried = {
      {CLAMP(spot.x, -AY_COINS_UNIT, AY_COINS_UNIT), CLAMP(spot.y, -AY_COINS_UNIT, AY_COINS_UNIT)}};
  if (ay_coins_room_snap(ay_coins_shown_mirror(frame)->balanced.room, &tried.spot, AY_COINS_EVERYWHERE))
    ay_action_set(action, (AyAction){.draft = AY_DRAFT(Tried, tried)});
}

void ay_coins_drag_tried_coin(const AyFrame *frame, AyAction *action) {
  const AyCoinsView view = ay_coins_view(frame);
  try_at(frame, ay_coins_from_canvas(&view, frame->pointer), action);
}

void ay_coins_nudge_tried_coin(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  const AyCoinsSpot spot = ay_coins_tried_spot(frame);
  try_at(frame, (AyCoinsSpot){spot.x + NUDGE * dx, spot.y - NUDGE * dy}, action);
}
