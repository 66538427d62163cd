#include "teach/condition.h"

#include "core/link.h"
#include "core/text.h"
#include "puzzles/registry.h"

#define UNKNOWN "unknown"
#define SENSE "_sense" /* ends the name of a fact from the reason */

static char *tell_variant(GVariant *value) {
  if (g_variant_is_of_type(value, G_VARIANT_TYPE_MAYBE) ||
      g_variant_is_of_type(value, G_VARIANT_TYPE_VARIANT)) {
    g_autoptr(GVariant) inner = g_variant_n_children(value) ? g_variant_get_child_value(value, 0) : NULL;
    return inner ? tell_variant(inner) : g_strdup("null");
  }
  return g_variant_is_of_type(value, G_VARIANT_TYPE_STRING) ? g_variant_dup_string(value, NULL)
                                                            : g_variant_print(value, FALSE);
}

static char *look_up_fact(const AyFacts *facts, const char *name) {
  g_auto(GStrv) parts = g_strsplit(name, ".", 2);
  const AyFact *fact = ay_facts_find(facts, parts[0]);
  if (!fact || !parts[1])
    return fact ? tell_variant(fact->value) : NULL;
  const gsize index = g_ascii_strtoull(parts[1], NULL, 10);
  if (!g_variant_is_container(fact->value) || index >= g_variant_n_children(fact->value))
    return NULL;
  g_autoptr(GVariant) item = g_variant_get_child_value(fact->value, index);
  return tell_variant(item);
}

static char *list_best(const AyAnalysis *analysis) {
  GString *best = g_string_new(NULL);
  for (guint i = 0; i < analysis->moves->len; i++)
    if (ay_analysis_move(analysis, i)->best)
      g_string_append_printf(best, "%s%s", best->len ? " " : "", ay_analysis_move(analysis, i)->move);
  return g_string_free(best, FALSE);
}

static gboolean rests_on_unknown(const AyAnalysis *analysis, const char *name) {
  static const char *const from_the_value[] = {"plies", "first", "second", "best", "sound", "zugzwang", NULL};
  if (g_str_equal(name, "zugzwang") && analysis->can_pass && analysis->if_pass.result == AY_RESULT_UNKNOWN)
    return TRUE;
  return analysis->value.result == AY_RESULT_UNKNOWN && g_strv_contains(from_the_value, name);
}

static char *look_up_value(const AyPosition *position, const AyAnalysis *analysis, const char *name) {
  const AyValue value = analysis->value;
  if (g_str_equal(name, "winner"))
    return g_strdup(ay_winner_id(ay_position_to_move(position), value.result));
  if (g_str_has_suffix(name, SENSE)) {
    g_autofree char *key = g_strndup(name, strlen(name) - strlen(SENSE));
    return look_up_fact(analysis->why_facts, key);
  }
  if (rests_on_unknown(analysis, name))
    return g_strdup(UNKNOWN);
  if (g_str_equal(name, "plies"))
    return g_strdup_printf("%d", value.plies);
  if (value.kind == AY_VALUE_SHARES && (g_str_equal(name, "first") || g_str_equal(name, "second")))
    return g_strdup_printf("%" G_GINT64_FORMAT, g_str_equal(name, ay_side_id(ay_position_to_move(position)))
                                                    ? value.mine
                                                    : value.theirs);
  if (g_str_equal(name, "best"))
    return list_best(analysis);
  if (g_str_equal(name, "sound"))
    return g_strdup_printf("%u", ay_analysis_count_sound(analysis));
  if (g_str_equal(name, "moves"))
    return g_strdup_printf("%u", analysis->moves->len);
  if (g_str_equal(name, "over"))
    return g_strdup(ay_position_is_over(position, NULL) ? "true" : "false");
  if (g_str_equal(name, "zugzwang"))
    return g_strdup(ay_analysis_is_zugzwang(analysis) ? "true" : "false");
  return NULL;
}

char *ay_condition_look_up(const AyPosition *position, const char *name, const AyJob *job, GError **error) {
  g_autoptr(AyAnalysis) analysis = ay_position_analyse(position, position->puzzle->switches, job, error);
  if (!analysis)
    return NULL;
  char *found = position->puzzle->game ? look_up_value(position, analysis, name) : NULL;
  if (!found)
    found = look_up_fact(analysis->facts, name);
  if (!found && g_str_equal(name, "played"))
    found = g_strdup_printf("%d", position->ply);
  if (!found && ay_params_find(position->params, name))
    found = g_strdup(ay_params_text(position->params, name));
  if (!found)
    ay_refuse(error, _("a condition names “%s”, which this puzzle does not have"), name);
  return found;
}

static gboolean read_number(const char *text, double *number) {
  char *end = NULL;
  *number = g_ascii_strtod(text, &end);
  return *text && !*end;
}

/* Half a unit of the last digit written. */
static double rounding_of(const char *number) {
  const char *point = strchr(number, '.'), *power = strpbrk(number, "eE");
  const double decimals = point ? (double)strspn(point + 1, "0123456789") : 0;
  return 0.5 * pow(10, (power ? g_ascii_strtod(power + 1, NULL) : 0) - decimals);
}

static gboolean compare(const char *found, const char *relation, const char *wanted) {
  /* What is unknown may be the very thing that "!=" rules out. */
  if (g_str_equal(found, UNKNOWN) && !g_str_equal(wanted, UNKNOWN))
    return FALSE;
  double a = 0, b = 0;
  const gboolean numbers = read_number(found, &a) && read_number(wanted, &b);
  const gboolean equal = numbers ? a == b : g_str_equal(found, wanted);
  if (g_str_equal(relation, "~"))
    return numbers && fabs(a - b) <= ay_number_reach(b, rounding_of(wanted));
  if (g_str_equal(relation, "!="))
    return !equal;
  return (strchr(relation, '=') && equal) ||
         (numbers && ((*relation == '<' && a < b) || (*relation == '>' && a > b)));
}

gboolean ay_condition_parse(const char *text, AyCondition *condition, GError **error) {
  enum {
    LINK = 1,
    NAME,
    RELATION,
    VALUE,
    PART_COUNT
  };
  g_auto(GStrv) parts =
      g_regex_split_simple("^(?:(\\S+) +@ +)?([\\w.-]+) *(!=|<=|>=|[=<>~]) *(.*)$", text, 0, 0);
  if (g_strv_length(parts) < PART_COUNT) {
    ay_refuse(error, _("“%s” is no condition"), text);
    return FALSE;
  }
  *condition = (AyCondition){*parts[LINK] ? g_strdup(parts[LINK]) : NULL, g_strdup(parts[NAME]),
                             g_strdup(parts[RELATION]), g_strdup(parts[VALUE])};
  return TRUE;
}

void ay_condition_clear(AyCondition *self) {
  g_free(self->link);
  g_free(self->name);
  g_free(self->relation);
  g_free(self->value);
}

static gboolean condition_holds(const char *text, const AyPosition *given, const AyJob *job, GError **error) {
  g_auto(AyCondition) condition = {0};
  if (!ay_condition_parse(text, &condition, error))
    return FALSE;
  g_autoptr(AyPosition) position =
      condition.link ? ay_link_parse(condition.link, ay_registry_find, error) : ay_position_ref(given);
  g_autofree char *found = position ? ay_condition_look_up(position, condition.name, job, error) : NULL;
  return found && (compare(found, condition.relation, condition.value) ||
                   ay_refuse(error, _("“%1$s” fails: it is %2$s"), text, found));
}

gboolean ay_conditions_hold(const char *conditions, const AyPosition *position, const AyJob *job,
                            GError **error) {
  g_auto(GStrv) list = g_strsplit(conditions, ";", -1);
  for (gsize i = 0; list[i]; i++)
    if (*g_strstrip(list[i]) && !condition_holds(list[i], position, job, error))
      return FALSE;
  return TRUE;
}

const char *ay_figure_unit(const char *name) {
  if (g_str_has_suffix(name, "_m"))
    return "m";
  if (g_str_has_suffix(name, "_mm"))
    return "mm";
  return g_str_has_suffix(name, "_hz") ? "Hz" : NULL;
}

gboolean ay_figure_of_fact(const AyFact *fact, double *value) {
  if (!fact->key || !fact->label)
    return FALSE;
  if (g_variant_is_of_type(fact->value, G_VARIANT_TYPE_DOUBLE))
    *value = g_variant_get_double(fact->value);
  else if (g_variant_is_of_type(fact->value, G_VARIANT_TYPE_INT32))
    *value = g_variant_get_int32(fact->value);
  else
    return FALSE;
  return TRUE;
}
