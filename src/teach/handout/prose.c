#include "teach/handout/prose.h"

#define SHRINK_STEP 0.92
#define LEAST_SCALE 0.3

static void clear_paragraph(gpointer paragraph) {
  g_free(((AyProseParagraph *)paragraph)->text);
}

AyProse *ay_prose_new(void) {
  GArray *self = g_array_new(FALSE, FALSE, sizeof(AyProseParagraph));
  g_array_set_clear_func(self, clear_paragraph);
  return self;
}

void ay_prose_add(AyProse *self, const char *text, double size, gboolean bold) {
  g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", -1);
  for (char **line = lines; *line; line++)
    if (**line)
      g_array_append_vals(self, &(AyProseParagraph){g_strdup(*line), size, bold}, 1);
}

void ay_prose_add_labelled(AyProse *self, const char *label, const char *text, double size, gboolean bold) {
  g_autofree char *labelled = text && *text ? g_strdup_printf(_("%s: %s"), label, text) : NULL;
  ay_prose_add(self, labelled, size, bold);
}

static double measure_scaled(const AyProse *self, const AyFrame *frame, double width, double scale) {
  double height = 0;
  for (guint i = 0; i < self->len; i++) {
    const AyProseParagraph *each = &g_array_index(self, AyProseParagraph, i);
    height += ay_paper_measure(frame, width, each->text, scale * each->size, each->bold);
  }
  return height;
}

double ay_prose_measure(const AyProse *self, const AyFrame *frame, double width) {
  return measure_scaled(self, frame, width, 1);
}

void ay_prose_write(const AyProse *self, const AyFrame *frame, AyRect *room) {
  double scale = 1;
  while (scale > LEAST_SCALE && measure_scaled(self, frame, room->width, scale) > room->height)
    scale *= SHRINK_STEP;
  for (guint i = 0; i < self->len; i++) {
    const AyProseParagraph *each = &g_array_index(self, AyProseParagraph, i);
    ay_paper_write(frame, room, each->text, scale * each->size, each->bold);
  }
}
