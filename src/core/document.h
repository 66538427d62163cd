/* A document: parameters, a tree of moves with notes, and a place in it. Documents are cheap to copy,
 * since copies share the tree, which only ever grows. They belong to one thread. */
#pragma once

#include "core/position.h"

typedef struct AyNode AyNode;
struct AyNode {
  AyNode *parent;
  AyNode *first_child, *last_child, *next_sibling; /* the first child is the main line */
  AyNode *followed;                                /* the child that was visited last */
  char *move;                                      /* NULL at the root */
  char *note;                                      /* the user's, or NULL */
  AyPosition *position;                            /* a cache: use ay_document_position_at() */
};

typedef struct {
  AyNode *root;
  GHashTable *nodes; /* all but the root, by parent and move */
  char *title;       /* or NULL */
  char *tags;        /* lines that a foreign format wants back, such as PGN's tags; or NULL */
} AyTree;

struct AyDocument {
  const AyPuzzle *puzzle;
  AyParams *params;
  AyTree *tree;
  AyNode *place;
};

/* A document with the moves that led to the position, placed after the last. */
AyDocument *ay_document_new(const AyPosition *position);
AyDocument *ay_document_copy(const AyDocument *self);
/* A copy with other parameters. It keeps the tree unless they restart the game. */
AyDocument *ay_document_with_params(const AyDocument *self, const AyParams *params, GError **error);
void ay_document_free(AyDocument *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyDocument, ay_document_free)

const AyPosition *ay_document_position_at(const AyDocument *self, AyNode *node);
const AyPosition *ay_document_position(const AyDocument *self);
/* The node after a move, which is added unless it is there already. The place stays. */
AyNode *ay_document_add_move(AyDocument *self, AyNode *parent, const char *move, GError **error);
void ay_document_go_to(AyDocument *self, AyNode *node);
/* The nodes from the root through the place, and on along the moves last followed. */
GPtrArray *ay_document_line(const AyDocument *self);

/* Replaces a title or a note; empty text is stored as NULL. */
void ay_document_set_text(char **field, const char *text);
