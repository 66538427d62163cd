#include "draw/scene.h"
#include "draw/label.h"
#include "puzzles/logic/state.h"

static void draw(const AyFrame *frame) {
  g_autofree char *text = frame->position->puzzle->describe(frame->position);
  ay_label(frame, frame->area, text, (AyLabelStyle){.wrap = TRUE});
}

static void targets(const AyFrame *frame, AyTargets *list) {
}

static char *prompt(const AyFrame *frame) {
  return g_strdup(_("Choose an atom."));
}

static void thumbnail(const AyFrame *frame) {
  ay_label(frame, frame->area, "A+B", (AyLabelStyle){.size = 40, .bold = TRUE});
}

const AyScene ay_logic_scene = {.draw = draw, .targets = targets, .prompt = prompt, .thumbnail = thumbnail};
