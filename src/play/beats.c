#include "play/beats.h"

static void add_command(AyTargets *targets, const char *id, const char *name, const AyBeats *beats,
                        int beat) {
  g_autofree char *setting = beats->key ? g_strdup_printf("%s=%d", beats->key, beat) : NULL;
  ay_targets_add_command(targets, id, name, (AyAction){.set = setting, .beat = setting ? 0 : beat});
}

/* Both are always there and go round, so that neither moves away under a pointer that presses it again. */
void ay_beats_add_commands(const AyScene *scene, const AyFrame *frame, AyTargets *targets) {
  const AyBeats beats = scene->beats ? scene->beats(frame) : (AyBeats){0};
  if (beats.count < 2)
    return;
  const int chosen = beats.key ? ay_params_int(frame->position->params, beats.key) : frame->beat;
  const int held = MIN(chosen, beats.count);
  /* A picture that is not held rests on its last beat. */
  const int shown = held ? held : beats.count;
  const char *name = held == beats.count ? _("First Step") : _("Next Step");
  add_command(targets, AY_PREVIOUS_BEAT, _("Step Back"), &beats, shown > 1 ? shown - 1 : beats.count);
  add_command(targets, AY_NEXT_BEAT, held ? name : _("Step by Step"), &beats, shown % beats.count + 1);
}
