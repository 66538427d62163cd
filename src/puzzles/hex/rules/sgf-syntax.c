#include "puzzles/hex/rules/sgf-syntax.h"

#include "core/position.h"

#define SPACES " \t\r\n\f\v"

static const char *skip_spaces(const char *text) {
  return text + strspn(text, SPACES);
}

gboolean ay_sgf_recognise(const char *text) {
  text = skip_spaces(text + (g_str_has_prefix(text, "\uFEFF") ? strlen("\uFEFF") : 0));
  return *text == '(' && *skip_spaces(text + 1) == ';';
}

void ay_sgf_tree_free(AySgfTree *self) {
  g_array_unref(self->nodes);
  g_array_unref(self->properties);
  g_free(self);
}

static gboolean refuse_at(const char *text, GError **error) {
  g_autofree char *excerpt = ay_text_excerpt(text);
  return *text ? ay_refuse(error, _("The SGF is damaged at “%s”"), excerpt)
               : ay_refuse(error, _("The SGF ends before its brackets are closed"));
}

/* Older versions pad names with small letters, as in AddBlack. */
static gboolean read_property(AySgfTree *self, const char **text, GError **error) {
  AySgfProperty property = {0};
  const char *at = *text;
  for (gsize length = 0; g_ascii_isalpha(*at); at++)
    if (g_ascii_isupper(*at) && length + 1 < sizeof property.name)
      property.name[length++] = *at;
  property.values = at = skip_spaces(at);
  if (!*property.name || *at != '[')
    return refuse_at(*text, error);
  for (; *at == '['; at = skip_spaces(property.end)) {
    while (*at && *at != ']')
      at += 1 + (at[0] == '\\' && at[1]);
    if (!*at)
      return refuse_at(at, error);
    property.end = at + 1;
  }
  g_array_append_val(self->properties, property);
  g_array_index(self->nodes, AySgfNode, self->nodes->len - 1).count++;
  *text = at;
  return TRUE;
}

static gboolean read_tree(AySgfTree *self, const char **text, GError **error) {
  g_autoptr(GArray) forks = g_array_new(FALSE, FALSE, sizeof(int));
  int last = AY_SGF_NO_PARENT;
  char before = '\0';
  do {
    const char sign = *(*text = skip_spaces(*text));
    if (self->nodes->len > AY_MAX_MOVES || self->properties->len > 4 * AY_MAX_MOVES)
      return ay_refuse(error, _("A document holds at most %d moves"), AY_MAX_MOVES);
    if (before == ';' && g_ascii_isalpha(sign)) {
      if (!read_property(self, text, error))
        return FALSE;
      continue;
    }
    if (sign == '(' && before != '(') {
      g_array_append_val(forks, last);
    } else if (sign == ')' && before != '(') {
      last = g_array_index(forks, int, forks->len - 1);
      g_array_set_size(forks, forks->len - 1);
    } else if (sign == ';' && before != ')') {
      g_array_append_vals(self->nodes, &(AySgfNode){last, self->properties->len}, 1);
      last = (int)self->nodes->len - 1;
    } else {
      return refuse_at(*text, error);
    }
    before = *(*text)++;
  } while (forks->len > 0);
  return TRUE;
}

AySgfTree *ay_sgf_parse(const char **text, GError **error) {
  g_assert(**text == '(');
  g_autoptr(AySgfTree) self = g_new(AySgfTree, 1);
  *self = (AySgfTree){g_array_new(FALSE, FALSE, sizeof(AySgfNode)),
                      g_array_new(FALSE, FALSE, sizeof(AySgfProperty))};
  return read_tree(self, text, error) ? g_steal_pointer(&self) : NULL;
}

const AySgfProperty *ay_sgf_property(const AySgfTree *self, guint node, guint index) {
  const AySgfNode *owner = &g_array_index(self->nodes, AySgfNode, node);
  return index < owner->count ? &g_array_index(self->properties, AySgfProperty, owner->first + index) : NULL;
}

const AySgfProperty *ay_sgf_find(const AySgfTree *self, guint node, const char *name) {
  const AySgfProperty *property = NULL;
  for (guint i = 0; (property = ay_sgf_property(self, node, i)); i++)
    if (g_str_equal(property->name, name))
      break;
  return property;
}

GStrv ay_sgf_values(const AySgfProperty *property) {
  g_autoptr(GStrvBuilder) values = g_strv_builder_new();
  for (const char *at = property ? property->values : NULL; property && at < property->end;
       at = skip_spaces(at + 1)) {
    g_autoptr(GString) value = g_string_new(NULL);
    for (at++; *at != ']'; at++) {
      const gboolean escaped = *at == '\\';
      at += escaped;
      if (!escaped || *at != '\n') /* an escaped line break is only there to keep lines short */
        g_string_append_c(value, *at);
    }
    g_strv_builder_add(values, g_strstrip(value->str));
  }
  return g_strv_builder_end(values);
}

char *ay_sgf_get(const AySgfTree *self, guint node, const char *name) {
  g_auto(GStrv) values = ay_sgf_values(ay_sgf_find(self, node, name));
  return g_strdup(values[0]);
}

void ay_sgf_write(GString *text, const char *name, const char *value) {
  if (!value)
    return;
  g_string_append_printf(text, "%s[", name);
  for (; *value; value++)
    g_string_append_c(g_string_append(text, *value == ']' || *value == '\\' ? "\\" : ""), *value);
  g_string_append_c(text, ']');
}
