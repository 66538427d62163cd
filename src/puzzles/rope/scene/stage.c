#include "puzzles/rope/scene/stage.h"

#include "draw/coarse.h"
#include "draw/layer.h"
#include "puzzles/rope/scene/globe.h"

/* Between the sizes at which a changing body is drawn afresh. Cairo shrinks pixels quickly up to 4 : 3. */

/* Without a step, the one picture that says most. */
static AyRopePicture picture_of(const AyFrame *frame) {
  const AyRopeState *state = frame->position->state;
  if (frame->step)
    return frame->step->picture;
  if (state->pulled)
    return AY_ROPE_PICTURE_PEAK;
  return state->corners ? AY_ROPE_PICTURE_WEDGES : AY_ROPE_PICTURE_MORE_SIDES;
}

AyRopeStage ay_rope_stage(const AyFrame *frame) {
  const AyRopeHold *hold = AY_DRAFT_AS(AyRopeHold, frame->draft);
  AyRopeStage self = {frame->position->state, picture_of(frame), .em = ay_frame_em(frame)};
  self.sky = ay_rect_inset(frame->area, 0.5 * self.em);
  self.box = ay_rect_inset(self.sky, 0.9 * self.em);
  AyRect margin = ay_rect_inset(self.sky, 0.5 * self.em);
  self.note = ay_rect_cut(&margin, AY_EDGE_BOTTOM, 1.2 * self.em);
  self.cord = MAX(3, 0.022 * MIN(self.box.width, self.box.height));
  self.t = frame->pressed ? 1 : frame->story;
  /* While the story plays again, it moves the knob itself. */
  self.is_held = hold && self.t >= 1;
  self.held = self.is_held ? hold->share : 0;
  return self;
}

AyColour ay_rope_stage_colour(const AyFrame *frame, AyRole role) {
  return ay_palette_colour(frame->palette == AY_PALETTE_PRINT ? AY_PALETTE_PRINT : AY_PALETTE_DARK, role);
}

static void write_words(const AyFrame *frame, AyRect box, const char *text, double ems, AyRole role,
                        double shown) {
  ay_label(frame, box, text,
           (AyLabelStyle){.size = ems * ay_frame_em(frame),
                          .colour = ay_rope_stage_colour(frame, role),
                          .bold = TRUE,
                          .wrap = TRUE,
                          .optional = TRUE,
                          .fade = 1 - shown});
}

void ay_rope_stage_say(const AyFrame *frame, AyRect box, const char *text, AyRole role, double shown) {
  write_words(frame, box, text, 1.25, role, shown);
}

void ay_rope_stage_tell_length(const AyFrame *frame, AyRect box, const char *name, const char *length,
                               AyRole role, double shown) {
  ay_rope_stage_say(frame, ay_rect_cut(&box, AY_EDGE_TOP, 0.42 * box.height), name, role, shown);
  write_words(frame, box, length, 2, role, shown);
}

void ay_rope_stage_draw_note(const AyFrame *frame, const AyRopeStage *stage, const char *text) {
  AyLabelStyle style = ay_rope_sky_text(frame, 0.85 * stage->em, FALSE);
  style.align = AY_ALIGN_END;
  ay_label(frame, stage->note, text, style);
}

typedef struct {
  AyRopeBody body;
  double radius;
} Body;

static void draw_body(const AyFrame *frame, gconstpointer value) {
  const Body *body = value;
  const AyRopeGlobe globe = ay_rope_globe((AyPoint){0, 0}, body->radius);
  ay_rope_draw_globe(frame, &globe, body->body);
}

void ay_rope_stage_draw_body(const AyFrame *frame, const AyRopeStage *stage, AyPoint centre, double radius,
                             double full) {
  if (radius < 1)
    return;
  /* Its pixels serve down to half their size. */
  const double kept = frame->layers ? ldexp(full, (int)ceil(log2(radius / full) - 1e-9)) : radius;
  const Body body = {stage->state->body, kept};
  cairo_save(frame->cr);
  cairo_translate(frame->cr, round(centre.x), round(centre.y));
  cairo_scale(frame->cr, radius / kept, radius / kept);
  AY_DRAW_LAYER_OF(ay_frame_bare(frame), ay_rect_around((AyPoint){0, 0}, 2 * kept + 2, 2 * kept + 2),
                   draw_body, body);
  cairo_restore(frame->cr);
}
