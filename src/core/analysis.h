/* What a solver found out about one position. It is immutable once it leaves the solver. */
#pragma once

#include "core/facts.h"
#include "core/stand.h"

typedef struct AyPosition AyPosition;
typedef struct AyAnalysis AyAnalysis;

/* Above this many moves a solver lists only the best. */
#define AY_MAX_LISTED_MOVES 10000

typedef struct {
  char *move;    /* canonical */
  AyValue value; /* for the player who makes it; its plies include the move */
  gboolean best;
} AyMoveValue;

/* One step of a reason. */
typedef struct {
  char *text;
  char *expect; /* what makes it true, in the conditions of docs/lessons.md; empty if it always is */
  int picture;  /* what the scene shows with it, by an enum of the puzzle's own; 0 is its usual picture */
  int subject;  /* which move, ladder or the like that picture is about */
  gboolean is_aside;       /* it is left out where the whole reason is told at once */
  gboolean points_at_move; /* the prover's move is pointed out on the board */
  int depth;               /* how many sequels on its position and its analysis are */
  char *line; /* the moves that it plays out from the position, with spaces between them; or NULL */
} AyReasonStep;

struct AyAnalysis {
  AyValue value;
  GArray *moves;      /* of AyMoveValue */
  gboolean only_best; /* there are too many moves to list the others */
  gboolean can_pass;  /* a pass makes sense here and was asked about, so `if_pass` is set */
  AyValue if_pass;    /* for the player to move, if they passed once */
  char *guess;        /* a move to try where values are unknown or tie; never shown as a value */
  char *remark;       /* a sentence under the verdict: why it is unknown, or what it ignores */
  GArray *steps;      /* of AyReasonStep, for "Why it works" */
  char *why;          /* their texts without the asides, or NULL */
  AyFacts *why_facts; /* JSON gives them inside "why", and conditions as KEY_sense */
  char *pass_remark;  /* what a pass would change, where the usual words fall short; or NULL */
  AyFacts *facts;     /* JSON gives those with a key beside "value" */
  gpointer detail;    /* the puzzle's own, for its scene: one block without pointers, so that it can travel */
  gsize detail_size;
  AyStand stand;
  /* Where the reason goes on, such as after the prover's move; or NULL. Its steps are among `steps` too. */
  AyPosition *sequel_position;
  AyAnalysis *sequel;
};

/* What a step of a reason shows. */
typedef struct {
  const AyPosition *position;
  const AyAnalysis *analysis;
} AyShown;

AyAnalysis *ay_analysis_new(void);
AyAnalysis *ay_analysis_ref(const AyAnalysis *self);
void ay_analysis_unref(AyAnalysis *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyAnalysis, ay_analysis_unref)

void ay_analysis_add_move(AyAnalysis *self, const char *move, AyValue value);
/* Takes the block. */
void ay_analysis_set_detail(AyAnalysis *self, gpointer detail, gsize size);
/* Adds a step without a condition. It takes `text`, and adds nothing if that is NULL. */
void ay_analysis_say(AyAnalysis *self, char *text);
/* Adds a step to the reason. It takes `text`, and adds nothing if that is NULL. `expect` is a format. */
void ay_analysis_explain(AyAnalysis *self, char *text, const char *expect, ...) G_GNUC_PRINTF(3, 4);
/* Gives the last step its picture. */
void ay_analysis_illustrate(AyAnalysis *self, int picture, int subject);
/* The same, and makes it an aside. */
void ay_analysis_illustrate_aside(AyAnalysis *self, int picture, int subject);
/* The last step, to be changed. There must be one. */
AyReasonStep *ay_analysis_last_step(AyAnalysis *self);
/* Lets the reason go on with that of another position. `line` leads there, or is NULL if that lies no further
 * on. `lead`, unless it is NULL, is put before the sequel's first sentence. */
void ay_analysis_go_on(AyAnalysis *self, const AyPosition *position, const AyAnalysis *sequel,
                       const char *line, const char *lead);
/* `self` is the analysis of `position`. It and `step` may be NULL. */
AyShown ay_analysis_show(const AyAnalysis *self, const AyPosition *position, const AyReasonStep *step);
/* The step with this index, or else the last one. NULL if there is none, or `self` is NULL. */
const AyReasonStep *ay_analysis_step(const AyAnalysis *self, guint index);
/* How much of a reason is told. */
typedef enum {
  AY_EXTENT_ALL,
  AY_EXTENT_HERE, /* until it first leaves its position */
  AY_EXTENT_IDEA  /* and only until it names a move or plays a line */
} AyExtent;

guint ay_analysis_count_steps(const AyAnalysis *self, AyExtent extent);
/* Marks the best moves, and sets the value from them if the solver has not and they prove one. */
void ay_analysis_conclude(AyAnalysis *self);

static inline const AyMoveValue *ay_analysis_move(const AyAnalysis *self, guint index) {
  return &g_array_index(self->moves, AyMoveValue, index);
}
/* NULL if the move is not listed, or `self` is NULL. */
const AyMoveValue *ay_analysis_find(const AyAnalysis *self, const char *move);
/* The guess if it is a best move, else the first best move, or NULL. */
const char *ay_analysis_best(const AyAnalysis *self);
/* How many moves keep the position's result and share, however slowly. */
guint ay_analysis_count_sound(const AyAnalysis *self);
gboolean ay_analysis_is_zugzwang(const AyAnalysis *self);
