#include "web/setup.h"

#include "play/param-editor.h"
#include "web/browser.h"
#include "web/html.h"
#include "web/site.h"

/* Text that a field did not take. It stays there, with its error, until the parameters change. */
static struct {
  const AyParamSpec *spec;
  AyParams *params;
  char *typed;
  GError *error;
} refused;

static AyGesture sliding;

static AyMatch *match(void) {
  return ay_view_get_match(ay_site.player.view);
}

static const AyParams *params(void) {
  return ay_match_get_record(match())->params;
}

static AyParamEditor editor_of(const char *key) {
  return (AyParamEditor){ay_params_find(params(), key), ay_param_apply_to_match, match()};
}

static void write_list(GString *html, const AyParamSpec *spec, const char *title) {
  int count = 0;
  while (spec->choices[count].id)
    count++;
  const int chosen = ay_params_choice(params(), spec->key);
  ay_html_open_list(html, spec->choices_label ? _(spec->choices_label) : title, "pick", spec->key,
                    chosen < 0 ? count : chosen);
  for (int i = 0; i < count; i++)
    ay_html_option(html, _(spec->choices[i].label));
  if (ay_param_is_number(spec))
    ay_html_option(html, _("Other"));
  ay_html_close_list(html);
}

static void write_slider(GString *html, const AyParamSpec *spec, const char *title, const char *shown) {
  const AySliderScale scale = ay_param_slider_scale(spec);
  g_autofree char *low = ay_number_to_plain(scale.low), *high = ay_number_to_plain(scale.high);
  g_autofree char *step = ay_number_to_plain(scale.step);
  g_autofree char *place = ay_number_to_plain(ay_param_slider_place(spec, params()));
  ay_html(html,
          "<input id='slide-%s' type='range' data-do='slide' data-with='%s' min='%s' max='%s' step='%s' "
          "value='%s' "
          "aria-label='%s' aria-valuetext='%s'>",
          spec->key, spec->key, low, high, step, place, title, shown);
}

static void write_refusal(GString *html, const AyParamSpec *spec) {
  const char *label = NULL, *query = NULL;
  ay_html(html, "<p id='refusal' class='refusal' role='alert' data-news='%u'>%s</p>",
          g_str_hash(refused.typed), refused.error->message);
  if (ay_error_get_offer(refused.error, &label, &query))
    ay_html_button(html, (AyButton){label, "offer", spec->key});
}

static void write_field(GString *html, const AyParamSpec *spec, const char *title) {
  const gboolean is_number = ay_param_is_number(spec), slides = is_number && spec->step > 0;
  const gboolean steps = spec->type == AY_PARAM_INT && !slides;
  const gboolean is_refused = refused.error && refused.spec == spec && refused.params == params();
  g_autofree char *shown = ay_param_show(spec, params());
  g_autofree char *less = g_strdup_printf(_("Decrease: %s"), title),
                  *more = g_strdup_printf(_("Increase: %s"), title);
  ay_html(html, "<div id='row-%s' class='row %s'><label for='type-%s'>%s</label>", spec->key,
          !is_number ? "text"
          : steps    ? "steps"
                     : "number",
          spec->key, title);
  if (steps)
    ay_html_button(html, (AyButton){less, "decrease", spec->key, "icon less"});
  ay_html(
      html,
      "<input id='type-%s' data-do='type' data-with='%s' data-applies value='%s' aria-invalid='%s' dir='ltr' "
      "autocomplete='off' autocapitalize='off' spellcheck='false'>",
      spec->key, spec->key, is_refused ? refused.typed : shown, is_refused ? "true" : "false");
  if (steps)
    ay_html_button(html, (AyButton){more, "increase", spec->key, "icon more"});
  if (slides)
    write_slider(html, spec, title, shown);
  if (is_refused)
    write_refusal(html, spec);
  ay_html(html, "</div>");
}

void ay_write_params(GString *html, AyParamPlace place) {
  const AyPosition *position = ay_match_get_position(match());
  AySide side = AY_SIDE_FIRST;
  for (const AyParamSpec *spec = position->puzzle->params; spec->key; spec++) {
    if (spec->place != place)
      continue;
    const char *title = place == AY_PLACE_PLAYERS ? ay_position_side(position, side).name : _(spec->label);
    side = AY_SIDE_SECOND;
    if (spec->applies && !spec->applies(params()))
      continue;
    if (spec->type == AY_PARAM_FLAG)
      ay_html_button(html,
                     (AyButton){title, "toggle", spec->key, "switch",
                                .state = ay_params_flag(params(), spec->key) ? AY_BUTTON_ON : AY_BUTTON_OFF});
    else if (spec->choices)
      write_list(html, spec, title);
    if (spec->type != AY_PARAM_FLAG && spec->type != AY_PARAM_CHOICE)
      write_field(html, spec, title);
  }
}

/* A history that an example opened is labelled with its name, and shows it until it is modified. */
void ay_write_examples(GString *html) {
  const AyExample *examples = ay_match_get_position(match())->puzzle->examples;
  const AyHistory *history = ay_match_get_history(match());
  int chosen = 0;
  for (int i = 0; examples[i].name && !ay_history_is_modified(history); i++)
    if (g_strcmp0(_(examples[i].name), ay_history_get_label(history)) == 0)
      chosen = i + 1;
  ay_html_open_list(html, _("Example"), "example", "", chosen);
  ay_html_option(html, _("Choose one…"));
  for (const AyExample *example = examples; example->name; example++)
    ay_html_option(html, _(example->name));
  ay_html_close_list(html);
}

void ay_setup_open_example(const char *unused, const char *index) {
  const gint64 chosen = g_ascii_strtoll(index, NULL, 10);
  const AyExample *examples = ay_match_get_position(match())->puzzle->examples;
  if (chosen > 0)
    ay_match_open_example(match(), examples[chosen - 1].query, _(examples[chosen - 1].name));
}

/* Takes the error, which may be NULL. */
static void note_refusal(const AyParamSpec *spec, const char *typed, GError *error) {
  g_clear_error(&refused.error);
  g_clear_pointer(&refused.params, ay_params_unref);
  refused.spec = spec;
  refused.params = ay_params_ref(params());
  refused.error = error;
  g_autofree char *earlier = refused.typed;
  refused.typed = g_strdup(typed);
  if (!error && ay_params_notice(params()))
    ay_browser_toast(ay_params_notice(params()));
}

void ay_setup_type(const char *key, const char *text) {
  const AyParamEditor editor = editor_of(key);
  /* What a field shows is rounded, so setting it again would change the number. */
  g_autofree char *shown = ay_param_show(editor.spec, params());
  GError *error = NULL;
  if (!g_str_equal(text, shown))
    ay_param_editor_set(&editor, text, AY_NOTATION_LOCALE, AY_NO_GESTURE, &error);
  note_refusal(editor.spec, text, error);
}

void ay_setup_take_offer(const char *key, const char *unused) {
  const AyParamEditor editor = editor_of(key);
  const char *label = NULL, *query = NULL;
  GError *error = NULL;
  ay_error_get_offer(refused.error, &label, &query);
  ay_param_editor_take_offer(&editor, query, refused.typed, &error);
  note_refusal(editor.spec, refused.typed, error);
}

static void choose(const char *key, const char *id) {
  const AyParamEditor editor = editor_of(key);
  g_autoptr(GError) error = NULL;
  if (id && !ay_param_editor_set(&editor, id, AY_NOTATION_PLAIN, AY_NO_GESTURE, &error))
    ay_browser_toast(error->message);
}

void ay_setup_pick(const char *key, const char *index) {
  choose(key, editor_of(key).spec->choices[g_ascii_strtoll(index, NULL, 10)].id);
}

void ay_setup_toggle(const char *key, const char *unused) {
  choose(key, ay_params_flag(params(), key) ? "no" : "yes");
}

void ay_setup_increase(const char *key, const char *unused) {
  const AyParamEditor editor = editor_of(key);
  ay_param_editor_step(&editor, params(), 1);
}

void ay_setup_decrease(const char *key, const char *unused) {
  const AyParamEditor editor = editor_of(key);
  ay_param_editor_step(&editor, params(), -1);
}

void ay_setup_slide(const char *key, const char *place) {
  const AyParamEditor editor = editor_of(key);
  if (sliding == AY_NO_GESTURE)
    sliding = ay_gesture_new();
  ay_param_editor_slide(&editor, params(), g_ascii_strtod(place, NULL), sliding);
}

void ay_setup_end_slide(const char *key, const char *unused) {
  sliding = AY_NO_GESTURE;
}
