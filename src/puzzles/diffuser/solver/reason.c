#include "puzzles/diffuser/solver/reason.h"

#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/model.h"
#include "puzzles/diffuser/solver/squares.h"

#include <math.h>

static void tell_arrows(const AyDiffuserState *self, AyAnalysis *analysis) {
  AyEcho echo;
  char reach[G_ASCII_DTOSTR_BUF_SIZE];
  ay_echo_init(&echo, &self->panel, self->hz);
  g_ascii_formatd(reach, sizeof reach, "%.2f", ay_echo_reach(&echo, self->direction));
  ay_analysis_explain(
      analysis,
      g_strdup_printf(_("Draw each well’s echo as an arrow, turned by how late it is, and lay them head to "
                        "tail. Towards the listener these %1$d reach %2$.2f."),
                      echo.count, ay_echo_reach(&echo, self->direction)),
      "reach ~ %s", reach);
  ay_analysis_illustrate(analysis, AY_DIFFUSER_PICTURE_ARROWS, 0);
  ay_analysis_explain(analysis,
                      g_strdup(_("As the listener walks round, some wells come nearer and their arrows turn. "
                                 "The outline shows how far they reach in each direction.")),
                      "%s", "");
  ay_analysis_illustrate_aside(analysis, AY_DIFFUSER_PICTURE_WALK, 0);
  if (ay_echo_count_lobes(&echo) == 1)
    return;
  const gboolean even = ay_echo_lobes_are_even(&echo);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(even ? _("A long wall of such panels sends its sound to the %d dots. At each the "
                               "arrows reach equally far, so none is favoured.")
                           : _("A long wall of such panels sends its sound to the %d dots. For this tone the "
                               "arrows do not all end on the dashed circle there, so the sound is uneven."),
                      ay_echo_count_lobes(&echo)),
      "lobes = %d; even_lobes = %s", ay_echo_count_lobes(&echo), even ? "true" : "false");
  ay_analysis_illustrate(analysis, AY_DIFFUSER_PICTURE_LOBES, 0);
}

/* The condition that arrows with these clicks reach the root of their number. The model adds them up, as
 * those of a panel whose steps are a click each. */
static char *expect_even(const AySquares *squares, int (*clicks_of)(const AySquares *squares, int well)) {
  char root[G_ASCII_DTOSTR_BUF_SIZE];
  GString *text = g_string_new(NULL);
  g_string_printf(
      text, "after-you:diffuser?sequence=custom&design=500&frequency=500&prime=%d&wells=", squares->prime);
  for (int n = 0; n < squares->prime; n++)
    g_string_append_printf(text, "%s%d", n ? "," : "", clicks_of(squares, n));
  g_string_append_printf(text, " @ reach ~ %s",
                         g_ascii_formatd(root, sizeof root, "%.4f", sqrt(squares->prime)));
  return g_string_free(text, FALSE);
}

static char *tell_clicks(const AySquares *squares) {
  g_autofree char *mirror = ay_diffuser_format_degrees(squares->mirror_direction);
  if (squares->multiple == 1)
    return g_strdup_printf(_("Why? Well n is n² steps deep, less whole multiples of %1$d. Towards %2$s, each "
                             "step turns its arrow by one click on a dial of %1$d."),
                           squares->prime, mirror);
  return g_strdup_printf(
      _("Why? Well n is n² steps deep, less whole multiples of %1$d. Towards %2$s, at %3$d times the design "
        "frequency, each step turns its arrow by %3$d clicks on a dial of %1$d."),
      squares->prime, mirror, squares->multiple);
}

static void tell_squares(const AySquares *squares, AyAnalysis *analysis) {
  g_autofree char *direction = ay_diffuser_format_degrees(squares->direction);
  g_autofree char *own = expect_even(squares, ay_squares_own_clicks);
  g_autofree char *other = expect_even(squares, ay_squares_lobe_clicks);
  ay_analysis_explain(analysis, tell_clicks(squares), "%s", own);
  ay_analysis_illustrate(analysis, AY_DIFFUSER_PICTURE_SQUARES, 0);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(_("Towards the dot at %s, the path changes by the same amount from each well "
                        "to the next. So the arrows get an extra turn that grows steadily."),
                      direction),
      "%s", other);
  ay_analysis_illustrate(analysis, AY_DIFFUSER_PICTURE_RAMP, 0);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(ngettext("Turn all these arrows %d click further. Their chain turns as a "
                               "whole, so it reaches just as far.",
                               "Turn all these arrows %d clicks further. Their chain turns as a "
                               "whole, so it reaches just as far.",
                               squares->turn),
                      squares->turn),
      "%s", "");
  ay_analysis_illustrate(analysis, AY_DIFFUSER_PICTURE_TURNED, 0);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(ngettext("Slide the row along by %d well: these are the very same arrows! "
                               "Their order does not change their sum.",
                               "Slide the row along by %d wells: these are the very same arrows! "
                               "Their order does not change their sum.",
                               squares->shift),
                      squares->shift),
      "%s", "");
  ay_analysis_illustrate(analysis, AY_DIFFUSER_PICTURE_SLID, 0);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(
          _("That is what squares do: sliding them adds only a steady turn and a fixed one. As %d is an odd "
            "prime, some slide fits every dot, so the arrows always reach equally far."),
          squares->prime),
      "even_lobes = true");
  ay_analysis_illustrate(analysis, AY_DIFFUSER_PICTURE_COMPLETED, 0);
}

/* Squares at another tone: name one at which they show what they can do. */
static void tell_tuning(const AyPosition *position, AyAnalysis *analysis) {
  const AyPanel *panel = &((const AyDiffuserState *)position->state)->panel;
  const double hz = ay_panel_is_of_squares(panel) ? ay_squares_lowest_tone(panel) : 0;
  if (hz <= 0)
    return;
  g_autofree char *tone = ay_diffuser_format_hz(hz);
  g_autofree char *plain = ay_number_to_plain(hz);
  g_autofree char *design = ay_number_to_plain(panel->design_hz);
  ay_analysis_explain(
      analysis,
      g_strdup_printf(_("Well n is n² steps deep, less whole multiples of %1$d. That spreads a tone "
                        "such as %2$s, a multiple of the design frequency, evenly over the lobes."),
                      panel->prime, tone),
      "after-you:diffuser?prime=%d&design=%s&frequency=%s&width=1000 @ even_lobes = true", panel->prime,
      design, plain);
  ay_analysis_illustrate(analysis, AY_DIFFUSER_PICTURE_SQUARES, 0);
}

void ay_diffuser_explain(const AyPosition *position, AyAnalysis *analysis) {
  const AyDiffuserState *self = position->state;
  const AyPanel *panel = &self->panel;
  const double wave = 1000 * AY_SOUND_SPEED / self->hz,
               width = ay_panel_pitch_mm(panel) * panel->count * panel->periods;
  g_autofree char *wave_text = ay_diffuser_format_mm(wave), *width_text = ay_diffuser_format_mm(width);
  if (ay_params_flag(position->params, "cable")) {
    ay_analysis_explain(
        analysis,
        g_strdup(
            _("High tones crowd to the skin of a strand, so thick strands carry them a little worse. But "
              "beside the speaker’s own resistance that hardly counts, however the copper is shared out.")),
        "cable = yes");
    return;
  }
  if (ay_panel_deepest_step(panel) > 0)
    ay_analysis_explain(
        analysis,
        g_strdup(_("Sound goes down each well and back, so the deeper the well, the later its echo.")),
        "deepest_mm > 0");
  else
    ay_analysis_explain(analysis, g_strdup(_("This panel is flat, so all its echoes set out together.")),
                        "deepest_mm = 0");
  tell_arrows(self, analysis);
  AySquares squares;
  if (ay_squares_find(self, &squares))
    tell_squares(&squares, analysis);
  else
    tell_tuning(position, analysis);
  if (width * (1 + fabs(sin(panel->incidence))) < wave)
    ay_analysis_explain(
        analysis,
        g_strdup_printf(
            _("This panel is only %1$s wide, and a wave of this tone is %2$s long. So small a thing spreads "
              "sound all round even when it is flat, and wells may only spoil that."),
            width_text, wave_text),
        "lobes = 1");
  if (self->hz > ay_panel_upper_hz(panel))
    ay_analysis_explain(
        analysis,
        g_strdup(_("These wells are wider than half a wave of this tone, so the model no longer holds.")),
        "upper_hz < %s", ay_params_text(position->params, "frequency"));
}
