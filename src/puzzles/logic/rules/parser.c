/* Reads a formula by recursive descent. "Not" binds tightest, then "and", then "or". */
#include "core/error.h"
#include "core/text.h"
#include "puzzles/logic/rules/formula.h"

enum {
  /* A group has two children at least, but each open bracket holds two unfinished groups. */
  MAX_NODES = 2 * AY_LOGIC_MAX_OCCURRENCES + 2 * (AY_LOGIC_MAX_DEPTH + 2)
};

typedef enum {
  SYMBOL_END,
  SYMBOL_ATOM,
  SYMBOL_TRUE,
  SYMBOL_FALSE,
  SYMBOL_NOT,
  SYMBOL_PRIME,
  SYMBOL_AND,
  SYMBOL_OR,
  SYMBOL_OPEN,
  SYMBOL_CLOSE,
  SYMBOL_UNKNOWN,
} Symbol;

typedef struct {
  const char *text;
  Symbol symbol;
} Spelling;

static const Spelling keywords[] = {{"and", SYMBOL_AND},
                                    {"or", SYMBOL_OR},
                                    {"not", SYMBOL_NOT},
                                    {"true", SYMBOL_TRUE},
                                    {"false", SYMBOL_FALSE}};

static const Spelling signs[] = {
    {"(", SYMBOL_OPEN}, {")", SYMBOL_CLOSE}, {"+", SYMBOL_OR},    {"||", SYMBOL_OR},   {"|", SYMBOL_OR},
    {"∨", SYMBOL_OR},   {"*", SYMBOL_AND},   {"&&", SYMBOL_AND},  {"&", SYMBOL_AND},   {"∧", SYMBOL_AND},
    {"·", SYMBOL_AND},  {"⋅", SYMBOL_AND},   {"×", SYMBOL_AND},   {"!", SYMBOL_NOT},   {"¬", SYMBOL_NOT},
    {"~", SYMBOL_NOT},  {"'", SYMBOL_PRIME}, {"’", SYMBOL_PRIME}, {"′", SYMBOL_PRIME}, {"⊤", SYMBOL_TRUE},
    {"⊥", SYMBOL_FALSE}};

typedef struct {
  const char *text;
  Symbol symbol; /* the next one, which runs from `at` to `end` */
  const char *at, *end;
  int occurrences, depth;
  AyFormula *formula;
  GError **error;
} Parser;

static Symbol keyword_of(const char *letters, gsize length) {
  for (gsize i = 0; i < G_N_ELEMENTS(keywords); i++)
    if (strlen(keywords[i].text) == length && g_ascii_strncasecmp(letters, keywords[i].text, length) == 0)
      return keywords[i].symbol;
  return SYMBOL_ATOM;
}

gboolean ay_formula_is_keyword(const char *letters, gsize length) {
  return keyword_of(letters, length) != SYMBOL_ATOM;
}

static void read_letters(Parser *self) {
  const gboolean starts_run = self->at == self->text || !g_ascii_isalpha(self->at[-1]);
  self->end = self->at + 1;
  while (starts_run && g_ascii_isalpha(*self->end))
    self->end++;
  self->symbol = g_ascii_isdigit(*self->end) ? SYMBOL_ATOM : keyword_of(self->at, self->end - self->at);
  if (self->symbol == SYMBOL_ATOM)
    self->end = self->at + 1 + strspn(self->at + 1, "0123456789");
}

static void advance(Parser *self) {
  self->at = self->end + strspn(self->end, " \t\r\n");
  self->end = *self->at ? g_utf8_next_char(self->at) : self->at;
  self->symbol = *self->at ? SYMBOL_UNKNOWN : SYMBOL_END;
  if (g_ascii_isalpha(*self->at))
    read_letters(self);
  for (gsize i = 0; self->symbol == SYMBOL_UNKNOWN && i < G_N_ELEMENTS(signs); i++) {
    if (strncmp(self->at, signs[i].text, strlen(signs[i].text)) == 0) {
      self->symbol = signs[i].symbol;
      self->end = self->at + strlen(signs[i].text);
    }
  }
}

static gboolean accept_symbol(Parser *self, Symbol symbol) {
  if (self->symbol != symbol)
    return FALSE;
  advance(self);
  return TRUE;
}

/* Adds the place to the error that has just been set. */
static gboolean point_at(const Parser *self, const char *place) {
  const int offset = (int)g_utf8_pointer_to_offset(self->text, place);
  /* Translators: a place in a formula. The cause follows, such as "this bracket is never closed". */
  g_prefix_error(self->error, _("At character %d: "), offset + 1);
  ay_error_point_at(self->error, offset);
  return FALSE;
}

static gboolean refuse_symbol(const Parser *self) {
  g_autofree char *symbol = g_strndup(self->at, self->end - self->at);
  g_autofree char *excerpt = ay_text_excerpt(symbol);
  if (self->symbol == SYMBOL_END)
    ay_refuse(self->error, _("the formula ends where an atom should come"));
  else if (self->symbol == SYMBOL_UNKNOWN)
    ay_refuse(self->error,
              _("“%s” has no meaning here; an atom is a letter from A to Z, perhaps with digits"), excerpt);
  else
    ay_refuse(self->error, _("an atom should come before “%s”"), excerpt);
  return point_at(self, self->at);
}

static gboolean read_atom(Parser *self, AyFormulaNode *out) {
  AyFormula *formula = self->formula;
  char name[sizeof formula->names[0]] = {0};
  if (self->end - self->at > AY_LOGIC_MAX_DIGITS + 1)
    return ay_refuse(self->error, _("the limit is %d digits in an atom"), AY_LOGIC_MAX_DIGITS);
  memcpy(name, self->at, self->end - self->at);
  name[0] = g_ascii_toupper(name[0]);
  int atom = ay_formula_find(formula, name);
  if (atom < 0 && formula->atom_count == AY_LOGIC_MAX_ATOMS)
    return ay_refuse(self->error, _("the limit is %d different atoms"), AY_LOGIC_MAX_ATOMS);
  if (atom < 0) {
    atom = formula->atom_count++;
    memcpy(formula->names[atom], name, sizeof name);
  }
  *out = (AyFormulaNode){AY_NODE_ATOM, atom, .size = 1};
  return TRUE;
}

static gboolean read_leaf(Parser *self, AyFormulaNode *out) {
  if (self->symbol < SYMBOL_ATOM || self->symbol > SYMBOL_FALSE)
    return refuse_symbol(self);
  if (++self->occurrences > AY_LOGIC_MAX_OCCURRENCES) {
    ay_refuse(self->error, _("the limit is %d occurrences of atoms"), AY_LOGIC_MAX_OCCURRENCES);
    return point_at(self, self->at);
  }
  *out = (AyFormulaNode){self->symbol == SYMBOL_TRUE ? AY_NODE_TRUE : AY_NODE_FALSE, .size = 1};
  if (self->symbol == SYMBOL_ATOM && !read_atom(self, out))
    return point_at(self, self->at);
  advance(self);
  return TRUE;
}

static gboolean read_group(Parser *self, AyFormulaNodeKind kind, AyFormulaNode *out);

static gboolean read_brackets(Parser *self, AyFormulaNode *out) {
  const char *opening = self->at;
  if (++self->depth > AY_LOGIC_MAX_DEPTH) {
    ay_refuse(self->error, _("the limit is %d brackets inside each other"), AY_LOGIC_MAX_DEPTH);
    return point_at(self, opening);
  }
  advance(self);
  if (!read_group(self, AY_NODE_OR, out))
    return FALSE;
  self->depth--;
  if (self->symbol == SYMBOL_END) {
    ay_refuse(self->error, _("this bracket is never closed"));
    return point_at(self, opening);
  }
  return accept_symbol(self, SYMBOL_CLOSE) || refuse_symbol(self);
}

static gboolean read_factor(Parser *self, AyFormulaNode *out) {
  gboolean negated = FALSE;
  while (accept_symbol(self, SYMBOL_NOT))
    negated = !negated;
  if (!(self->symbol == SYMBOL_OPEN ? read_brackets(self, out) : read_leaf(self, out)))
    return FALSE;
  while (accept_symbol(self, SYMBOL_PRIME))
    negated = !negated;
  out->negated ^= negated;
  return TRUE;
}

static gboolean group_goes_on(Parser *self, AyFormulaNodeKind kind) {
  if (kind == AY_NODE_OR)
    return accept_symbol(self, SYMBOL_OR);
  return accept_symbol(self, SYMBOL_AND) ||
         (self->symbol != SYMBOL_END && self->symbol != SYMBOL_OR && self->symbol != SYMBOL_CLOSE);
}

static gboolean read_group(Parser *self, AyFormulaNodeKind kind, AyFormulaNode *out) {
  AyFormulaNode *end = out + 1;
  *out = (AyFormulaNode){kind};
  do {
    if (!(kind == AY_NODE_OR ? read_group(self, AY_NODE_AND, end) : read_factor(self, end)))
      return FALSE;
    end = ay_tree_adopt(kind, end);
  } while (group_goes_on(self, kind));
  ay_tree_close(out, end);
  return TRUE;
}

static int compare_names(const void *first, const void *second) {
  const char *a = first, *b = second;
  if (a[0] != b[0])
    return a[0] - b[0];
  return strlen(a) != strlen(b) ? (int)strlen(a) - (int)strlen(b) : strcmp(a, b);
}

static void number_nodes(AyFormula *formula) {
  const AyFormula unsorted = *formula;
  qsort(formula->names, formula->atom_count, sizeof formula->names[0], compare_names);
  for (int i = 0; i < formula->tree->size; i++) {
    AyFormulaNode *node = &formula->tree[i];
    node->origin = i;
    if (node->kind == AY_NODE_ATOM)
      node->atom = ay_formula_find(formula, unsorted.names[node->atom]);
  }
}

AyFormula *ay_formula_parse(const char *text, GError **error) {
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  g_autofree AyFormulaNode *nodes = g_new(AyFormulaNode, MAX_NODES);
  g_autoptr(AyFormula) formula = g_atomic_rc_box_new0(AyFormula);
  Parser parser = {.text = valid, .end = valid, .formula = formula, .error = error};
  advance(&parser);
  if (parser.symbol == SYMBOL_END) {
    ay_refuse(error, _("The formula is empty; try AB+C"));
    ay_error_point_at(error, 0);
    return NULL;
  }
  if (!read_group(&parser, AY_NODE_OR, nodes))
    return NULL;
  if (parser.symbol == SYMBOL_CLOSE) {
    ay_refuse(error, _("this bracket was never opened"));
    point_at(&parser, parser.at);
    return NULL;
  }
  formula->tree = g_memdup2(nodes, nodes->size * sizeof *nodes);
  number_nodes(formula);
  return g_steal_pointer(&formula);
}
