/* Any text as a list of well depths: it is refused with a message, or gives a panel that reads back alike. */
#include "core/link.h"
#include "fuzz/fuzz.h"
#include "puzzles/diffuser/rules/state.h"
#include "puzzles/diffuser/solver/model.h"

static AyParams *read_wells(const char *text, GError **error) {
  g_autoptr(AyParams) defaults = ay_params_new(ay_diffuser_params);
  g_autofree char *setting = g_strconcat("wells=", text, NULL);
  return ay_params_with(defaults, (const char *const[]){"sequence=custom", setting, NULL}, AY_NOTATION_PLAIN,
                        error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup(size ? (const char *)data : "", size);
  g_autoptr(GError) error = NULL;
  g_autoptr(AyParams) params = read_wells(text, &error);
  if (!params) {
    g_assert(ay_error_is_input(error) && g_utf8_validate(error->message, -1, NULL));
    return 0;
  }
  g_autoptr(AyParams) again = read_wells(ay_params_text(params, "wells"), NULL);
  g_assert(again && !ay_params_differ(params, again, AY_CHANGE_APPEARANCE));
  const AyDiffuserState diffuser = ay_diffuser_from_params(params);
  const double diffusion = ay_panel_diffusion(&diffuser.panel, diffuser.hz);
  g_assert(diffusion >= 0 && diffusion <= 1);
  return 0;
}
