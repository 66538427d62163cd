#include "draw/poster.h"

#include "core/wording.h"
#include "draw/label.h"
#include "draw/proof-map.h"
#include "draw/shapes.h"

#define SMALLEST_WIDTH 1191.0 /* A3, in points */
#define WIDTH_PER_ROOT 230.0  /* for the square root of the number of boards */
#define LEAST_TEXT 5.0

typedef struct {
  const AyScene *scene;
  const AyProof *proof;
  AyPalette palette;
} Poster;

static void draw_poster(gconstpointer data, cairo_t *cr, AyRect area) {
  const Poster *self = data;
  const AyProofNode *first = ay_proof_node(self->proof, 0);
  const AyFrame frame = {cr, area, self->palette, LEAST_TEXT, first->position, .t = 1, .story = 1};
  const double em = 0.7 * ay_frame_em(&frame);
  g_autofree char *caption = ay_proof_map_describe(self->proof);
  g_autofree char *title =
      g_strdup_printf(_("%s: %s"), _(first->position->puzzle->title), ay_wording_question(first->position));
  g_autoptr(AyProofMap) map = ay_proof_map_new(self->scene, self->proof);
  cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  ay_fill(cr, ay_colour(&frame, AY_ROLE_BACKGROUND));
  AyRect rest = ay_rect_inset(area, 1.5 * em);
  ay_label(&frame, ay_rect_cut(&rest, AY_EDGE_TOP, 2.4 * em), title,
           (AyLabelStyle){1.7 * em, .bold = TRUE, .align = AY_ALIGN_START});
  ay_label(&frame, ay_rect_cut(&rest, AY_EDGE_TOP, 1.8 * em), caption,
           (AyLabelStyle){0.9 * em, .role = AY_ROLE_MUTED, .align = AY_ALIGN_START, .wrap = TRUE});
  ay_proof_map_fit(map, rest);
  ay_proof_map_draw(map, &frame, ay_proof_map_limit(map, (AyMapLook){.zoom = 1}), 0);
}

GBytes *ay_poster_export(const AyScene *scene, const AyProof *proof, AyPalette palette,
                         AyPictureFormat format) {
  const double width = MAX(SMALLEST_WIDTH, WIDTH_PER_ROOT * sqrt(proof->nodes->len));
  return ay_export_drawing(draw_poster, &(Poster){scene, proof, palette}, format, (int)width,
                           (int)(width / G_SQRT2));
}
