/* Two lobes side by side, as rows of dials with their chains of arrows. The second row gets its extra turns,
 * is turned as a whole, and slides along until it is the first. */
#include "draw/controls.h"
#include "draw/layer.h"
#include "puzzles/diffuser/scene/dial-row.h"
#include "puzzles/diffuser/scene/fan.h"
#include "puzzles/diffuser/scene/section.h"
#include "puzzles/diffuser/solver/squares.h"

#define LISTENER "listener"

typedef struct {
  AyRect card;
  AyDialRow upper, lower;
  AyRect wells; /* in the first picture, in place of the upper row */
} Layout;

/* `risen` takes the upper row from the lower one's place, at 0, to its own. */
static Layout lay_out(const AyFrame *frame, double risen) {
  const double em = ay_frame_em(frame);
  const int wells = ay_diffuser_of(frame)->panel.count;
  Layout self = {ay_diffuser_stage(frame)};
  AyRect lower = ay_rect_inset(self.card, 0.6 * em);
  AyRect upper = ay_rect_cut(&lower, AY_EDGE_TOP, lower.height / 2);
  const gboolean is_wide = ay_diffuser_is_wide(self.card);
  self.lower = ay_row_new(lower, em, is_wide, wells);
  /* The lower row has its title under it, so that no words come between dials that are compared. */
  const double title = self.lower.title.height, top = self.lower.title.y;
  self.lower.above.y -= title;
  self.lower.dials.y -= title;
  self.lower.below.y -= title;
  self.lower.title.y = self.lower.below.y + 1.4 * title;
  self.wells = (AyRect){self.lower.dials.x, upper.y, self.lower.dials.width, top - upper.y - 0.5 * em};
  upper.y = ay_mix(lower.y, upper.y, risen);
  self.upper = ay_row_new(upper, em, is_wide, wells);
  return self;
}

/* How far something has come that happens between two moments of one picture. */
static double since(const AyFrame *frame, AyDiffuserPicture picture, double begin, double end) {
  if (ay_frame_picture(frame) != (int)picture)
    return ay_frame_picture(frame) > (int)picture;
  return frame->pressed ? 1 : ay_phase(frame->story, begin, end);
}

static AyArrows own_arrows(const AyFrame *frame, const AySquares *squares) {
  AyArrows self = {squares->prime};
  for (int n = 0; n < self.count; n++) {
    const double begin = ay_mix(0.1, 0.7, n / (self.count - 1.0));
    const double turned = since(frame, AY_DIFFUSER_PICTURE_SQUARES, begin, begin + 0.2);
    self.of[n] = (AyArrow){turned * ay_squares_own_clicks(squares, n), n};
  }
  return self;
}

static AyArrows lobe_arrows(const AyFrame *frame, const AySquares *squares) {
  AyArrows self = {squares->prime, .shift = squares->shift,
                   .slid = since(frame, AY_DIFFUSER_PICTURE_SLID, 0.15, 0.8)};
  const double ramp = squares->ramp * since(frame, AY_DIFFUSER_PICTURE_RAMP, 0.3, 0.9);
  const double turn = squares->turn * since(frame, AY_DIFFUSER_PICTURE_TURNED, 0.2, 0.85);
  for (int n = 0; n < self.count; n++)
    self.of[n] = (AyArrow){ay_squares_own_clicks(squares, n) + ramp * n + turn, n + self.slid * self.shift};
  return self;
}

static void write_wells(const AyFrame *frame, AyRect line, int count) {
  g_autofree char *longest = g_strdup_printf("%d", count - 1);
  const gboolean is_roomy = line.width / count > 3.6 * ay_frame_em(frame);
  for (int n = 0; n < count && ay_row_has_room(frame, line, count, longest); n++) {
    g_autofree char *text = g_strdup_printf(is_roomy ? "n = %d" : "%d", n);
    ay_row_write_figure(frame, line, count, n, text, AY_ROLE_MUTED, 1);
  }
}

/* The wells, with each one's square over it and what is left of that under it. */
static void draw_wells(const AyFrame *frame, gconstpointer value) {
  const AyPanel *panel = &ay_diffuser_of(frame)->panel;
  AyRect box = *(const AyRect *)value;
  const double height = MIN(1.8 * ay_frame_em(frame), box.height / 5);
  const AyRect above = ay_rect_cut(&box, AY_EDGE_TOP, height),
               below = ay_rect_cut(&box, AY_EDGE_BOTTOM, height);
  const AySection section = ay_section_new(panel, box);
  ay_section_draw(frame, &section, panel);
  for (int n = panel->count - 1; n >= 0; n--) {
    g_autofree char *square = g_strdup_printf("%d²", n);
    g_autofree char *left = n * n < panel->count ? g_strdup_printf("%d", n * n)
                                                 : g_strdup_printf("%d → %d", n * n, n * n % panel->count);
    if (n == panel->count - 1 && !ay_row_has_room(frame, above, panel->count, square))
      return;
    ay_row_write_figure(frame, above, panel->count, n, square, AY_ROLE_INK, 1);
    if (ay_row_has_room(frame, below, panel->count, "100 → 10"))
      ay_row_write_figure(frame, below, panel->count, n, left, AY_ROLE_WHY, 1);
  }
}

static char *signed_text(int number) {
  return g_strdup_printf("%s%d", number < 0 ? "−" : "+", ABS(number));
}

/* Over each dial of the lower row: what this picture does to it. */
static void write_changes(const AyFrame *frame, const AyDialRow *row, const AySquares *squares) {
  const AyDiffuserPicture picture = ay_frame_picture(frame);
  const int count = squares->prime;
  const double shown =
      picture == AY_DIFFUSER_PICTURE_SLID ? since(frame, picture, 0.82, 1) : since(frame, picture, 0.15, 0.3);
  g_autofree char *longest =
      signed_text(picture == AY_DIFFUSER_PICTURE_RAMP ? squares->ramp * (count - 1) : count);
  for (int n = 0; n < count && ay_row_has_room(frame, row->above, count, longest); n++) {
    g_autofree char *text =
        signed_text(picture == AY_DIFFUSER_PICTURE_RAMP ? squares->ramp * n : squares->turn);
    ay_row_write_figure(frame, row->above, count, n, picture == AY_DIFFUSER_PICTURE_SLID ? "=" : text,
                        AY_ROLE_WHY, shown);
  }
}

static char *lobe_formula(const AyFrame *frame, const AySquares *squares) {
  g_autofree char *shifted = g_strdup_printf("(n + %d)²", squares->shift);
  if (ay_frame_picture(frame) == AY_DIFFUSER_PICTURE_SLID)
    return ay_squares_times(squares, shifted);
  g_autofree char *own = ay_squares_times(squares, "n²");
  GString *text = g_string_new(own);
  g_string_append(text, squares->ramp < 0 ? " − " : " + ");
  if (ABS(squares->ramp) > 1)
    g_string_append_printf(text, "%d × ", ABS(squares->ramp));
  g_string_append_c(text, 'n');
  if (ay_frame_picture(frame) > AY_DIFFUSER_PICTURE_RAMP)
    g_string_append_printf(text, " + %d", squares->turn);
  return g_string_free(text, FALSE);
}

/* Under the row that slides, an arrow as long as its way. */
static void draw_way(const AyFrame *frame, const AyDialRow *row, const AyArrows *arrows) {
  const double y = row->below.y + row->below.height + 0.2 * ay_frame_em(frame);
  const AyPoint from = {ay_rect_centre(ay_row_cell(row->below, arrows->count, 0)).x, y};
  const AyPoint to = {ay_rect_centre(ay_row_cell(row->below, arrows->count, arrows->of[0].place)).x, y};
  ay_diffuser_draw_arrow(frame, from, to, ay_colour(frame, AY_ROLE_WHY), 0.25 * ay_frame_em(frame));
}

static void draw_lobe_row(const AyFrame *frame, const AyDialRow *row, const AySquares *squares,
                          const AyArrows *arrows, double radius) {
  const double shown = since(frame, AY_DIFFUSER_PICTURE_RAMP, 0.15, 0.25);
  const double walked = since(frame, AY_DIFFUSER_PICTURE_RAMP, 0.3, 0.9);
  const double direction = asin(ay_mix(sin(squares->mirror_direction), sin(squares->direction), walked));
  g_autofree char *formula = lobe_formula(frame, squares);
  ay_row_draw_fan(frame, row, direction);
  ay_row_write_title(frame, row, squares->direction, formula, shown);
  write_changes(frame, row, squares);
  ay_row_draw_dials(frame, row, arrows);
  draw_way(frame, row, arrows);
  ay_arrows_draw_chain(frame, row->chain, arrows, radius);
  if (ay_row_fan_radius(row) > 0)
    ay_draw_handle(frame, LISTENER, ay_fan_point(ay_row_fan_centre(row), ay_row_fan_radius(row), direction),
                   0.45 * ay_frame_em(frame));
}

static void draw(const AyFrame *frame) {
  const Layout layout = lay_out(frame, since(frame, AY_DIFFUSER_PICTURE_RAMP, 0, 0.18));
  AySquares squares;
  ay_diffuser_draw_one_card(frame);
  if (!ay_squares_find(ay_diffuser_of(frame), &squares)) {
    const AyRect whole = ay_rect_inset(layout.card, 1.5 * ay_frame_em(frame));
    AY_DRAW_LAYER_OF(ay_frame_settled(frame), layout.card, draw_wells, whole);
    return;
  }
  const AyArrows own = own_arrows(frame, &squares), other = lobe_arrows(frame, &squares);
  const gboolean is_alone = ay_frame_picture(frame) == AY_DIFFUSER_PICTURE_SQUARES;
  const double radius =
      is_alone ? ay_arrows_radius(&own) : MAX(ay_arrows_radius(&own), ay_arrows_radius(&other));
  g_autofree char *formula = ay_squares_times(&squares, "n²");
  if (is_alone)
    AY_DRAW_LAYER_OF(ay_frame_settled(frame), ay_rect_inset(layout.wells, -ay_frame_em(frame)), draw_wells,
                     layout.wells);
  else
    draw_lobe_row(frame, &layout.lower, &squares, &other, radius);
  ay_row_draw_fan(frame, &layout.upper, squares.mirror_direction);
  ay_row_write_title(frame, &layout.upper, squares.mirror_direction, formula, 1);
  write_wells(frame, layout.upper.above, own.count);
  ay_row_draw_dials(frame, &layout.upper, &own);
  ay_arrows_draw_chain(frame, layout.upper.chain, &own, radius);
}

static void list_targets(const AyFrame *frame, AyTargets *targets) {
  const AyDiffuserState *state = ay_diffuser_of(frame);
  const AyDialRow row = lay_out(frame, 1).lower;
  AySquares squares;
  if (!ay_squares_find(state, &squares)) {
    g_autofree char *tone = ay_diffuser_format_hz(ay_squares_lowest_tone(&state->panel));
    g_autofree char *name = g_strdup_printf(_("Tune to %s"), tone);
    g_autofree char *set = ay_diffuser_setting("frequency", ay_squares_lowest_tone(&state->panel));
    ay_targets_add_command(targets, "tune", name, (AyAction){.set = set});
    return;
  }
  g_auto(AyAction) onwards = {0};
  ay_diffuser_turn_to(ay_squares_next_direction(&squares, state, 1), &onwards);
  ay_targets_add_command(targets, "next-lobe", _("Next Lobe"), onwards);
  if (ay_frame_picture(frame) == AY_DIFFUSER_PICTURE_SQUARES || ay_row_fan_radius(&row) <= 0)
    return;
  g_autofree char *angle = ay_diffuser_format_degrees(squares.direction);
  g_autofree char *name =
      g_strdup_printf(_("listener at %s, where the arrows reach %.2f"), angle, sqrt(squares.prime));
  const AyPoint listener = ay_fan_point(ay_row_fan_centre(&row), ay_row_fan_radius(&row), squares.direction);
  ay_targets_add(targets, &(AyTarget){LISTENER, name, AY_TARGET_HANDLE,
                                      ay_shape_circle(listener, AY_FINGER / 2), onwards});
}

/* The listener goes from lobe to lobe. */
static void drag(const AyFrame *frame, const char *id, AyPoint from, AyAction *action) {
  const AyDialRow row = lay_out(frame, 1).lower;
  AyDiffuserState pointed = *ay_diffuser_of(frame);
  AySquares squares;
  pointed.direction = atan2(frame->pointer.x - ay_row_fan_centre(&row).x,
                            MAX(0, ay_row_fan_centre(&row).y - frame->pointer.y));
  if (ay_squares_find(&pointed, &squares))
    ay_diffuser_turn_to(squares.direction, action);
}

static void nudge(const AyFrame *frame, const char *id, int dx, int dy, AyAction *action) {
  AySquares squares;
  if (ay_squares_find(ay_diffuser_of(frame), &squares))
    ay_diffuser_turn_to(ay_squares_next_direction(&squares, ay_diffuser_of(frame), dx + dy > 0 ? 1 : -1),
                        action);
}

const AyDiffuserView ay_diffuser_dials_view = {
    draw,
    list_targets,
    drag,
    nudge,
    N_("Drag the listener. Dots mark the lobes, where a long wall sends its sound."),
    6};
