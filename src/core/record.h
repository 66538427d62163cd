/* A record: parameters, a tree of moves with notes, and a place in it. It is what a document holds and a
 * file stores. Copies are cheap, since they share the tree. One thread at a time may use a tree.
 *
 * A node that is taken out of its tree lives as long as the tree, so that Undo can put it back. */
#pragma once

#include "core/position.h"

enum {
  AY_MAX_MARKS_BYTES = 100000 /* on one position */
};

typedef struct AyNode AyNode;
struct AyNode {
  AyNode *parent;
  AyNode *first_child, *last_child, *next_sibling; /* the first child is the main line */
  AyNode *followed;                                /* the child that was visited last */
  char *move;                                      /* NULL at the root */
  char *note;                                      /* the user's, or NULL */
  char *marks;          /* what the user has drawn, as draw/marks.h reads it; or NULL */
  char *lead;           /* a comment that stands before the move, or NULL */
  char *tags;           /* what a foreign format wants back, such as PGN's [%cal Ge2e4]; or NULL */
  AyPosition *position; /* a cache: use ay_record_position_at() */
};

typedef struct {
  AyNode *root;
  GPtrArray *owned;    /* every node that it has ever had */
  GHashTable *by_move; /* the children of those nodes, by parent and move */
  guint moves;         /* how many it has now */

  AyNode *end; /* the main line's last move, if variations go on from it; else NULL */
  char *title; /* or NULL */
  char *tags;  /* lines that a foreign format wants back, such as PGN's tags; or NULL */
} AyTree;

struct AyRecord {
  const AyPuzzle *puzzle;
  AyParams *params;
  AyTree *tree;
  AyNode *place;
};

/* A record with the moves that led to the position, placed after the last. */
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

/* Where a move stands among its siblings. */
typedef struct {
  AyNode *node;
  gboolean is_in_tree;
  AyNode *after; /* NULL for the first, which is the main line */
} AyNodeSlot;

/* Puts a move, with all that follows it, where the slot says. Returns where it was, which undoes this. */
AyNodeSlot ay_record_put(AyRecord *self, AyNodeSlot slot);
/* Whether the main line leads through it. */
gboolean ay_record_is_main(const AyRecord *self, const AyNode *node);

void ay_record_go_to(AyRecord *self, AyNode *node);
/* The nodes from the root through the place, and on along the moves last followed. */
GPtrArray *ay_record_line(const AyRecord *self);
/* The move after this one on that line, or NULL. */
AyNode *ay_record_next(const AyNode *node);
/* The next of all the nodes under `top`, with main lines before their variations. NULL after the last. */
AyNode *ay_record_walk(const AyNode *node, const AyNode *top);
/* The last move of the main line, or the root. */
AyNode *ay_record_main_end(const AyRecord *self);
/* Whether it holds more than a list of moves: notes, variations or tags. */
gboolean ay_record_is_annotated(const AyRecord *self);

/* Refuses marks past the limit. They may be NULL. */
gboolean ay_record_check_marks(const char *marks, GError **error);
