/* The syntax of the Smart Game Format, FF[4], which is the same for every game. */
#pragma once

#include <glib.h>

enum {
  AY_SGF_NO_PARENT = -1
};

typedef struct {
  char name[8];       /* the capitals of its identifier */
  const char *values; /* in the text, from the first bracket */
  const char *end;
} AySgfProperty;

typedef struct {
  int parent;         /* an index, lower than its own */
  guint first, count; /* its properties */
} AySgfNode;

typedef struct {
  GArray *nodes, *properties;
  gboolean is_reversed; /* for its reader to set: W is the side that B usually is */
} AySgfTree;

gboolean ay_sgf_recognise(const char *text);
/* Reads the game tree that starts at the bracket `*text`, and goes past it. It points into the text. */
AySgfTree *ay_sgf_parse(const char **text, GError **error);
void ay_sgf_tree_free(AySgfTree *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AySgfTree, ay_sgf_tree_free)

const AySgfProperty *ay_sgf_property(const AySgfTree *self, guint node, guint index);
/* NULL if the node lacks it. */
const AySgfProperty *ay_sgf_find(const AySgfTree *self, guint node, const char *name);
/* Its values without escapes or outer spaces; none for NULL. */
GStrv ay_sgf_values(const AySgfProperty *property);
/* The first value of a node's property, or NULL. */
char *ay_sgf_get(const AySgfTree *self, guint node, const char *name);
/* Writes nothing if the value is NULL. */
void ay_sgf_write(GString *text, const char *name, const char *value);
