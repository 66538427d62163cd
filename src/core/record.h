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
  AyPosition *position;                            /* a cache: use ay_record_position_at() */
};

typedef struct {
  AyNode *root;
  GHashTable *nodes; /* all but the root, by parent and move */
  char *title;       /* or NULL */
  char *tags;        /* lines that a foreign format wants back, such as PGN's tags; or NULL */
} AyTree;

struct AyRecord {
  const AyPuzzle *puzzle;
  AyParams *params;
  AyTree *tree;
  AyNode *place;
};

/* A document with the moves that led to the position, placed after the last. */
AyRecord *ay_record_new(const AyPosition *position);
AyRecord *ay_record_copy(const AyRecord *self);
/* A copy with other parameters. It keeps the tree unless they restart the game. */
AyRecord *ay_record_with_params(const AyRecord *self, const AyParams *params, GError **error);
void ay_record_free(AyRecord *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyRecord, ay_record_free)

const AyPosition *ay_record_position_at(const AyRecord *self, AyNode *node);
const AyPosition *ay_record_position(const AyRecord *self);
/* The node after a move, which is added unless it is there already. The place stays. */
AyNode *ay_record_add_move(AyRecord *self, AyNode *parent, const char *move, GError **error);
void ay_record_go_to(AyRecord *self, AyNode *node);
/* The nodes from the root through the place, and on along the moves last followed. */
GPtrArray *ay_record_line(const AyRecord *self);

/* Replaces a title or a note; empty text is stored as NULL. */
void ay_record_set_text(char **field, const char *text);
