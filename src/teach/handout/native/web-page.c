#include "teach/handout/web-page.h"

#include "core/link.h"
#include "core/wording.h"
#include "teach/handout/native/web-view.h"
#include "teach/web-resources.h"

#include <locale.h>

typedef struct {
  const AyPlanView *view;
  JsonObject *object; /* in the lesson's */
} Undrawn;

struct AyWebPage {
  const AyPlan *plan;
  JsonObject *lesson;
  AySvgStore *store;
  GArray *views; /* of Undrawn */
  guint drawn;
};

static JsonObject *list_words(void) {
  const char *const words[][2] = {
      {"back", _("Back")},
      {"next", _("Next")},
      {"finish", _("Finish")},
      {"showMe", _("Show Me")},
      {"again", _("Try Again")},
      {"restart", _("Start Again")},
      {"rules", _("Rules")},
      {"check", _("Check")},
      {"guess", _("Your guess")},
      {"right", _("Right!")},
      {"wellDone", _("Well done!")},
      {"said", _("You said “%s”. Have a look!")},
      {"counter", _("Step %d of %d")},
      {"why", _("Why it works")},
      {"earlier", _("Earlier in the reason")},
      {"later", _("Further in the reason")},
      {"answer", _("The answer: %s")},
      {"tap", _("Make your move on the board.")},
      {"onPaper", _("Work this one out on paper, and then look at the solution.")},
      {"noNumber", _("Write one number, with no separator of thousands.")},
      {"summary", _("Summary for your teacher")},
      {"copy", _("Copy")},
      {"copied", _("Copied")},
      {"line", _("Step %d: %s")},
      {"firstTry", _("right at the first try")},
      {"laterTry", _("right at try %d")},
      {"guessed", _("guessed “%s”")},
      {"shown", _("looked at the solution")},
      {"skipped", _("not done")},
      {"score", _("%d of %d right at the first try")}};
  JsonObject *object = json_object_new();
  for (gsize i = 0; i < G_N_ELEMENTS(words); i++)
    ay_web_set_text(object, words[i][0], words[i][1]);
  return object;
}

static JsonObject *list_views(AyWebPage *self, const AyPlanStep *step, const GPtrArray *views) {
  JsonObject *object = json_object_new();
  JsonArray *array = json_array_new();
  for (guint i = 0; i < views->len; i++) {
    const Undrawn undrawn = {views->pdata[i], json_object_new()};
    json_array_add_object_element(array, undrawn.object);
    g_array_append_val(self->views, undrawn);
  }
  json_object_set_array_member(object, "views", array);
  json_object_set_int_member(object, "first", ay_plan_first_view(step, views));
  return object;
}

static JsonObject *describe_step(AyWebPage *self, const AyPlanStep *planned) {
  const AyLessonStep *step = planned->step;
  const char *kind = planned->task->len                ? "task"
                     : ay_plan_step_is_worked(planned) ? "worked"
                     : step->ask == AY_ASK_CHOICE      ? "choice"
                     : step->ask == AY_ASK_NUMBER      ? "number"
                                                       : "read";
  const AyPosition *start = ((const AyPlanView *)planned->question->pdata[0])->picture.position;
  JsonObject *object = json_object_new();
  JsonArray *choices = json_array_new();
  for (int i = 0; step->ask == AY_ASK_CHOICE && step->choices[i]; i++)
    json_array_add_string_element(choices, step->choices[i]);
  json_object_set_array_member(object, "choices", choices);
  json_object_set_double_member(object, "right", step->answer);
  json_object_set_double_member(object, "tolerance", step->tolerance);
  ay_web_set_text(object, "kind", kind);
  ay_web_set_text(object, "text", step->text ? step->text : ay_wording_question(start));
  ay_web_set_text(object, "rules", ay_wording_rules(start));
  ay_web_set_text(object, "unit", step->unit);
  ay_web_set_text(object, "reveal", step->reveal);
  ay_web_set_text(object, "solution", planned->solution);
  json_object_set_object_member(
      object, "question", list_views(self, planned, planned->task->len ? planned->task : planned->question));
  json_object_set_object_member(object, "answer", list_views(self, planned, planned->answer));
  return object;
}

AyWebPage *ay_web_page_new(const AyPlan *plan) {
  AyWebPage *self = g_new(AyWebPage, 1);
  *self =
      (AyWebPage){plan, json_object_new(), ay_svg_store_new(), g_array_new(FALSE, FALSE, sizeof(Undrawn))};
  JsonArray *steps = json_array_new();
  for (int i = 0; i < plan->lesson->count; i++)
    json_array_add_object_element(steps, describe_step(self, &plan->steps[i]));
  /* A changed lesson is another one to the browser, whose stored answers would not fit it. */
  g_autofree char *text = ay_lesson_format(plan->lesson);
  g_autofree char *key = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
  ay_web_set_text(self->lesson, "key", key);
  ay_web_set_text(self->lesson, "title", plan->lesson->title);
  ay_web_set_text(self->lesson, "decimalPoint", localeconv()->decimal_point);
  json_object_set_array_member(self->lesson, "steps", steps);
  json_object_set_object_member(self->lesson, "words", list_words());
  json_object_set_array_member(self->lesson, "pieces", ay_svg_store_pieces(self->store));
  return self;
}

void ay_web_page_free(AyWebPage *self) {
  json_object_unref(self->lesson);
  ay_svg_store_free(self->store);
  g_array_unref(self->views);
  g_free(self);
}

double ay_web_page_advance(AyWebPage *self) {
  if (self->drawn < self->views->len) {
    const Undrawn *next = &g_array_index(self->views, Undrawn, self->drawn++);
    ay_web_view_fill(next->object, next->view, self->store);
  }
  return (double)self->drawn / self->views->len;
}

static const char *source_of(const char *name) {
  g_autofree char *path = g_strconcat("/web/", name, NULL);
  /* An uncompressed resource's data lasts as long as the program. */
  g_autoptr(GBytes) bytes =
      g_resource_lookup_data(ay_web_get_resource(), path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  return g_bytes_get_data(bytes, NULL);
}

GBytes *ay_web_page_finish(AyWebPage *self) {
  while (ay_web_page_advance(self) < 1)
    continue;
  g_autoptr(JsonNode) root = json_node_init_object(json_node_alloc(), self->lesson);
  g_autofree char *json = json_to_string(root, FALSE);
  g_autofree char *title = g_markup_escape_text(self->plan->lesson->title, -1);
  g_autofree char *script = g_strconcat(source_of("board.js"), source_of("number.js"), source_of("record.js"),
                                        source_of("lesson.js"), NULL);
  g_autoptr(GString) data = g_string_new(NULL);
  /* No text can end the element that holds it. */
  for (const char *at = json; *at; at++)
    g_string_append_len(data, *at == '<' ? "\\u003c" : at, *at == '<' ? -1 : 1);
  /* Translators: the code of your language, such as "de". */
  const char *const fillings[] = {C_("language of a web page", "en"), title, source_of("page.css"), data->str,
                                  script};
  g_auto(GStrv) parts = g_strsplit(source_of("page.html"), "@@", G_N_ELEMENTS(fillings) + 1);
  GString *page = g_string_new(parts[0]);
  for (gsize i = 0; i < G_N_ELEMENTS(fillings); i++)
    g_string_append(g_string_append(page, fillings[i]), parts[i + 1]);
  return g_string_free_to_bytes(page);
}
