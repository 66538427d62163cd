#include "puzzles/diffuser/solver/reason.h"

#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/model.h"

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
                               "arrows do not all reach the dashed circle there, so the sound is uneven."),
                      ay_echo_count_lobes(&echo)),
      "lobes = %d; even_lobes = %s", ay_echo_count_lobes(&echo), even ? "true" : "false");
  ay_analysis_illustrate(analysis, AY_DIFFUSER_PICTURE_LOBES, 0);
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
