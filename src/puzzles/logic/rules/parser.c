/* Reads a formula by recursive descent. From tight to loose: not; and, nand; xor; or, nor; implies; iff.
 * A tree knows only not, and, and or, so the others are written out in those. */
#include "core/error.h"
#include "core/text.h"
#include "puzzles/logic/rules/formula.h"

#define SPACES " \t\r\n"

enum {
  /* A group has two children at least, but each open bracket holds three unfinished groups. */
  MAX_NODES = 2 * AY_LOGIC_MAX_OCCURRENCES + 3 * (AY_LOGIC_MAX_DEPTH + 2)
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
  SYMBOL_NAND,
  SYMBOL_NOR,
  SYMBOL_XOR,
  SYMBOL_IMPLIES,
  SYMBOL_IFF,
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

/* These are words only between two operands. */
static const Spelling infixes[] = {{"v", SYMBOL_OR},    {"nand", SYMBOL_NAND},       {"nor", SYMBOL_NOR},
                                   {"xor", SYMBOL_XOR}, {"implies", SYMBOL_IMPLIES}, {"iff", SYMBOL_IFF},
                                   {"xnor", SYMBOL_IFF}};

static const Spelling signs[] = {
    {"^", SYMBOL_AND},       {"/\\", SYMBOL_AND},    {"\\/", SYMBOL_OR},      {"↑", SYMBOL_NAND},
    {"⊼", SYMBOL_NAND},      {"↓", SYMBOL_NOR},      {"⊽", SYMBOL_NOR},       {"⊕", SYMBOL_XOR},
    {"⊻", SYMBOL_XOR},       {"->", SYMBOL_IMPLIES}, {"-->", SYMBOL_IMPLIES}, {"=>", SYMBOL_IMPLIES},
    {"==>", SYMBOL_IMPLIES}, {"→", SYMBOL_IMPLIES},  {"⇒", SYMBOL_IMPLIES},   {"⊃", SYMBOL_IMPLIES},
    {"<->", SYMBOL_IFF},     {"<-->", SYMBOL_IFF},   {"<=>", SYMBOL_IFF},     {"<==>", SYMBOL_IFF},
    {"↔", SYMBOL_IFF},       {"⇔", SYMBOL_IFF},      {"≡", SYMBOL_IFF},       {"(", SYMBOL_OPEN},
    {")", SYMBOL_CLOSE},     {"+", SYMBOL_OR},       {"||", SYMBOL_OR},       {"|", SYMBOL_OR},
    {"∨", SYMBOL_OR},        {"*", SYMBOL_AND},      {"&&", SYMBOL_AND},      {"&", SYMBOL_AND},
    {"∧", SYMBOL_AND},       {"·", SYMBOL_AND},      {"⋅", SYMBOL_AND},       {"×", SYMBOL_AND},
    {"!", SYMBOL_NOT},       {"¬", SYMBOL_NOT},      {"~", SYMBOL_NOT},       {"'", SYMBOL_PRIME},
    {"’", SYMBOL_PRIME},     {"′", SYMBOL_PRIME},    {"⊤", SYMBOL_TRUE},      {"⊥", SYMBOL_FALSE}};

typedef struct {
  const char *text;
  Symbol symbol; /* the next one, which runs from `at` to `end` */
  const char *at, *end;
  int occurrences, depth;
  AyFormula *formula;
  GError **error;
} Parser;

static Symbol look_up(const Spelling *words, gsize count, const char *letters, gsize length) {
  for (gsize i = 0; i < count; i++)
    if (strlen(words[i].text) == length && g_ascii_strncasecmp(letters, words[i].text, length) == 0)
      return words[i].symbol;
  return SYMBOL_ATOM;
}

static Symbol keyword_of(const char *letters, gsize length) {
  return look_up(keywords, G_N_ELEMENTS(keywords), letters, length);
}

gboolean ay_formula_is_keyword(const char *letters, gsize length) {
  return keyword_of(letters, length) != SYMBOL_ATOM;
}

static const Spelling *sign_at(const char *text) {
  for (gsize i = 0; i < G_N_ELEMENTS(signs); i++)
    if (strncmp(text, signs[i].text, strlen(signs[i].text)) == 0)
      return &signs[i];
  return NULL;
}

static gboolean starts_operand(Symbol symbol) {
  return (symbol >= SYMBOL_ATOM && symbol <= SYMBOL_NOT) || symbol == SYMBOL_OPEN;
}

static gboolean ends_operand(Symbol symbol) {
  return (symbol >= SYMBOL_ATOM && symbol <= SYMBOL_FALSE) || symbol == SYMBOL_PRIME ||
         symbol == SYMBOL_CLOSE;
}

/* Canonical text is all capitals and has no spaces, and in it (A+B)XOR(C+D) has always held X, O and R. */
static Symbol infix_of(const Parser *self, Symbol before) {
  const gsize length = self->end - self->at;
  const char *next = self->end + strspn(self->end, SPACES);
  const Symbol infix = look_up(infixes, G_N_ELEMENTS(infixes), self->at, length);
  if (infix == SYMBOL_ATOM || !ends_operand(before) ||
      (strspn(self->at, G_CSET_A_2_Z) == length && next == self->end && !g_ascii_isspace(self->at[-1])))
    return SYMBOL_ATOM;
  const Symbol after = g_ascii_isalpha(*next) ? keyword_of(next, strspn(next, G_CSET_A_2_Z G_CSET_a_2_z))
                       : sign_at(next)        ? sign_at(next)->symbol
                                              : SYMBOL_END;
  return starts_operand(after) ? infix : SYMBOL_ATOM;
}

static void read_letters(Parser *self, Symbol before) {
  const gboolean starts_run = self->at == self->text || !g_ascii_isalpha(self->at[-1]);
  self->end = self->at + 1;
  while (starts_run && g_ascii_isalpha(*self->end))
    self->end++;
  const gboolean may_be_word = starts_run && !g_ascii_isdigit(*self->end);
  self->symbol = may_be_word ? keyword_of(self->at, self->end - self->at) : SYMBOL_ATOM;
  if (may_be_word && self->symbol == SYMBOL_ATOM)
    self->symbol = infix_of(self, before);
  if (self->symbol == SYMBOL_ATOM)
    self->end = self->at + 1 + strspn(self->at + 1, "0123456789");
  else if (!ay_formula_is_keyword(self->at, self->end - self->at))
    self->formula->is_rewritten = TRUE;
}

static void advance(Parser *self) {
  const Symbol before = self->symbol;
  self->at = self->end + strspn(self->end, SPACES);
  self->end = *self->at ? g_utf8_next_char(self->at) : self->at;
  self->symbol = *self->at ? SYMBOL_UNKNOWN : SYMBOL_END;
  const Spelling *sign = g_ascii_isalpha(*self->at) ? NULL : sign_at(self->at);
  if (g_ascii_isalpha(*self->at))
    read_letters(self, before);
  if (sign) {
    self->symbol = sign->symbol;
    self->end = self->at + strlen(sign->text);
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

static gboolean count_occurrences(Parser *self, int more) {
  self->occurrences += more;
  if (self->occurrences <= AY_LOGIC_MAX_OCCURRENCES)
    return TRUE;
  ay_refuse(self->error, _("the limit is %d occurrences of atoms"), AY_LOGIC_MAX_OCCURRENCES);
  return point_at(self, self->at);
}

static gboolean read_leaf(Parser *self, AyFormulaNode *out) {
  if (self->symbol < SYMBOL_ATOM || self->symbol > SYMBOL_FALSE)
    return refuse_symbol(self);
  if (!count_occurrences(self, 1))
    return FALSE;
  *out = (AyFormulaNode){self->symbol == SYMBOL_TRUE ? AY_NODE_TRUE : AY_NODE_FALSE, .size = 1};
  if (self->symbol == SYMBOL_ATOM && !read_atom(self, out))
    return point_at(self, self->at);
  advance(self);
  return TRUE;
}

static gboolean read_equivalence(Parser *self, AyFormulaNode *out);

static gboolean read_brackets(Parser *self, AyFormulaNode *out) {
  const char *opening = self->at;
  if (++self->depth > AY_LOGIC_MAX_DEPTH) {
    ay_refuse(self->error, _("the limit is %d brackets inside each other"), AY_LOGIC_MAX_DEPTH);
    return point_at(self, opening);
  }
  advance(self);
  if (!read_equivalence(self, out))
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

typedef gboolean Reader(Parser *self, AyFormulaNode *out);

/* Reads "a and b and c", or the same with "or". A single "nand" or "nor" may stand instead, but it cannot be
 * chained, since the order would matter. */
static gboolean read_group(Parser *self, AyFormulaNodeKind kind, Reader *read, AyFormulaNode *out) {
  const Symbol joint = kind == AY_NODE_OR ? SYMBOL_OR : SYMBOL_AND,
               negation = kind == AY_NODE_OR ? SYMBOL_NOR : SYMBOL_NAND;
  AyFormulaNode *end = out + 1;
  *out = (AyFormulaNode){kind};
  for (int count = 1;; count++) {
    if (!read(self, end))
      return FALSE;
    end = ay_tree_adopt(kind, end);
    const gboolean side_by_side =
        kind == AY_NODE_AND && (starts_operand(self->symbol) || self->symbol == SYMBOL_UNKNOWN);
    if (!side_by_side && self->symbol != joint && self->symbol != negation)
      break;
    if (out->negated || (self->symbol == negation && count > 1)) {
      ay_refuse(self->error, _("use brackets to say which two operands “nand” or “nor” joins"));
      return point_at(self, self->at);
    }
    out->negated = self->symbol == negation;
    self->formula->is_rewritten |= out->negated;
    if (!side_by_side)
      advance(self);
  }
  ay_tree_close(out, end);
  return TRUE;
}

static gboolean read_product(Parser *self, AyFormulaNode *out) {
  return read_group(self, AY_NODE_AND, read_factor, out);
}

static AyFormulaNode *add_child(AyFormulaNodeKind kind, AyFormulaNode *end, const AyFormulaNode *child,
                                gboolean negated) {
  memcpy(end, child, child->size * sizeof *child);
  end->negated ^= negated;
  return ay_tree_adopt(kind, end);
}

/* "a xor b" is A!B+!AB, and "a iff b" is AB+!A!B. The right operand follows the left one at `out`. */
static gboolean write_out(Parser *self, gboolean differ, AyFormulaNode *out) {
  g_autofree AyFormulaNode *left = g_memdup2(out, (out->size + ay_tree_end(out)->size) * sizeof *out);
  const AyFormulaNode *right = ay_tree_end(left);
  if (!count_occurrences(self, ay_tree_occurrences(left) + ay_tree_occurrences(right)))
    return FALSE;
  AyFormulaNode *end = out + 1;
  *out = (AyFormulaNode){AY_NODE_OR};
  for (gboolean negated = FALSE; negated <= TRUE; negated++) {
    AyFormulaNode *term = end;
    *term = (AyFormulaNode){AY_NODE_AND};
    end = add_child(AY_NODE_AND, add_child(AY_NODE_AND, term + 1, left, negated), right, negated != differ);
    ay_tree_close(term, end);
  }
  ay_tree_close(out, end);
  return self->formula->is_rewritten = TRUE;
}

static gboolean read_comparison(Parser *self, Symbol symbol, Reader *read, AyFormulaNode *out) {
  if (!read(self, out))
    return FALSE;
  while (accept_symbol(self, symbol))
    if (!read(self, out + out->size) || !write_out(self, symbol == SYMBOL_XOR, out))
      return FALSE;
  return TRUE;
}

static gboolean read_difference(Parser *self, AyFormulaNode *out) {
  return read_comparison(self, SYMBOL_XOR, read_product, out);
}

/* "a implies b implies c" groups from the right, and so is !A+!B+C. */
static gboolean read_implication(Parser *self, AyFormulaNode *out) {
  AyFormulaNode *end = out + 1;
  *out = (AyFormulaNode){AY_NODE_OR};
  for (gboolean is_premise = TRUE; is_premise; end = ay_tree_adopt(AY_NODE_OR, end)) {
    if (!read_group(self, AY_NODE_OR, read_difference, end))
      return FALSE;
    is_premise = accept_symbol(self, SYMBOL_IMPLIES);
    end->negated ^= is_premise;
    self->formula->is_rewritten |= is_premise;
  }
  ay_tree_close(out, end);
  return TRUE;
}

static gboolean read_equivalence(Parser *self, AyFormulaNode *out) {
  return read_comparison(self, SYMBOL_IFF, read_implication, out);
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
  if (!read_equivalence(&parser, nodes))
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
