#include "cli/output.h"
#include "core/link.h"

#include <stdio.h>

enum {
  KEY_COLUMN = 30
};

static const char *const type_ids[] = {
    [AY_PARAM_INT] = "integer",   [AY_PARAM_REAL] = "number", [AY_PARAM_LENGTH] = "length",
    [AY_PARAM_CHOICE] = "choice", [AY_PARAM_FLAG] = "flag",   [AY_PARAM_TEXT] = "text"};

static gboolean is_number(const AyParamSpec *spec) {
  return spec->type <= AY_PARAM_LENGTH;
}

static char *example_link(const AyPuzzle *puzzle, const AyExample *example) {
  g_autoptr(AyPosition) position = ay_position_from_query(puzzle, example->query, NULL);
  return ay_link_format(position);
}

static JsonArray *keys_json(const AyParamSpec *specs) {
  JsonArray *keys = json_array_new();
  for (const AyParamSpec *spec = specs; spec && spec->key; spec++) {
    JsonObject *key = json_object_new();
    json_object_set_string_member(key, "key", spec->key);
    json_object_set_string_member(key, "type", type_ids[spec->type]);
    json_object_set_string_member(key, "default", spec->preset);
    if (is_number(spec)) {
      json_object_set_double_member(key, "min", spec->min);
      json_object_set_double_member(key, "max", spec->max);
    } else if (spec->type == AY_PARAM_CHOICE) {
      JsonArray *choices = json_array_new();
      for (const AyChoice *choice = spec->choices; choice->id; choice++)
        json_array_add_string_element(choices, choice->id);
      json_object_set_array_member(key, "choices", choices);
    }
    json_array_add_object_element(keys, key);
  }
  return keys;
}

static JsonObject *puzzle_json(const AyPuzzle *puzzle) {
  JsonObject *object = json_object_new();
  JsonArray *examples = json_array_new();
  json_object_set_string_member(object, "id", puzzle->id);
  json_object_set_string_member(object, "title", puzzle->title);
  json_object_set_boolean_member(object, "game", puzzle->game != NULL);
  json_object_set_array_member(object, "keys", keys_json(puzzle->params));
  for (const AyExample *example = puzzle->examples; example->name; example++) {
    JsonObject *entry = json_object_new();
    g_autofree char *link = example_link(puzzle, example);
    json_object_set_string_member(entry, "name", example->name);
    json_object_set_string_member(entry, "link", link);
    json_array_add_object_element(examples, entry);
  }
  json_object_set_array_member(object, "examples", examples);
  return object;
}

static void print_keys(const AyParamSpec *specs, const char *indent) {
  for (const AyParamSpec *spec = specs; spec && spec->key; spec++) {
    g_autofree char *setting = g_strconcat(indent, spec->key, "=", spec->preset, NULL);
    g_autoptr(GString) text = g_string_new(spec->label ? _(spec->label) : "");
    if (is_number(spec)) {
      g_autofree char *min = ay_number_to_plain(spec->min);
      g_autofree char *max = ay_number_to_plain(spec->max);
      g_string_append_printf(text, ": %s … %s", min, max);
    } else if (spec->type == AY_PARAM_FLAG) {
      g_string_append(text, ": no, yes");
    }
    for (const AyChoice *choice = spec->choices; spec->type == AY_PARAM_CHOICE && choice->id; choice++)
      g_string_append_printf(text, "%s%s", choice == spec->choices ? ": " : ", ", choice->id);
    ay_output_row(setting, KEY_COLUMN, text->str);
  }
}

static void print_puzzle(const AyPuzzle *puzzle) {
  printf("%s: %s\n", puzzle->id, _(puzzle->question));
  print_keys(puzzle->params, "");
  for (const AyExperiment *experiment = puzzle->experiments; experiment && experiment->id; experiment++) {
    g_autofree char *command = g_strdup_printf("run %s %s", puzzle->id, experiment->id);
    ay_output_row(command, KEY_COLUMN, _(experiment->label));
    print_keys(experiment->params, "  ");
  }
  for (const AyExample *example = puzzle->examples; example->name; example++) {
    g_autofree char *link = example_link(puzzle, example);
    ay_output_row(_(example->name), KEY_COLUMN, link);
  }
  putchar('\n');
}

gboolean ay_command_list(const AyRequest *request, GError **error) {
  const AyPuzzle *only = request->words[0] ? ay_registry_find(request->words[0], error) : NULL;
  if (request->words[0] && !only)
    return FALSE;
  g_autoptr(JsonArray) puzzles = json_array_new();
  for (guint i = 0; i < ay_registry_count(); i++) {
    const AyPuzzle *puzzle = ay_registry_get(i)->puzzle;
    if (only && puzzle != only)
      continue;
    if (request->json)
      json_array_add_object_element(puzzles, puzzle_json(puzzle));
    else
      print_puzzle(puzzle);
  }
  if (request->json) {
    JsonObject *object = json_object_new();
    json_object_set_array_member(object, "puzzles", g_steal_pointer(&puzzles));
    ay_output_json(object);
  }
  return TRUE;
}
