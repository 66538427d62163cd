/* Exact values of chess endings, worked out on demand by retrograde analysis and cached on disk. This is
 * the only header of this folder that other code includes. docs/chess-solver.md explains the method.
 * Every function may be called from any thread, and from several at once. */
#pragma once

#include "core/error.h"
#include "core/job.h"
#include "puzzles/chess/rules/squares.h"

enum {
  AY_TABLES_MAX_MEN = 5,
  AY_TABLES_CACHE_CAP_MB = 2000 /* beyond this the tables used longest ago are deleted */
};

typedef enum {
  AY_TABLES_KING,
  AY_TABLES_QUEEN,
  AY_TABLES_ROOK,
  AY_TABLES_BISHOP,
  AY_TABLES_KNIGHT,
  AY_TABLES_PAWN
} AyTablesKind;

typedef struct {
  AyTablesKind kind;
  AySide side; /* White is AY_SIDE_FIRST */
  AyChessSquare square;
} AyTablesMan;

/* The men, kings included, come in any order. */
typedef struct {
  int count;
  AyTablesMan men[AY_TABLES_MAX_MEN];
  AySide to_move;
  /* The square that a pawn has just skipped, whether or not it can be taken; else 0 or -1. */
  AyChessSquare en_passant;
  AyChessSquares castling; /* the rooks that may still castle */
} AyTablesPosition;

typedef enum {
  AY_TABLES_DISTANCE,    /* the result, and the distance to mate */
  AY_TABLES_RESULT,      /* a win or a loss may come without its distance */
  AY_TABLES_QUICK_RESULT /* and a value stays unknown rather than start a long build for several pawns */
} AyTablesNeed;

/* Told, on the calling thread, that more is known while a table is still being built. A result may come
 * before its distance. */
typedef void (*AyTablesPartial)(const AyValue *values, int count, gpointer data);

/* How to answer. All zeros asks for distances, with no end to the wait and no word meanwhile. */
typedef struct {
  const AyJob *job;
  AyTablesNeed need;
  AyTablesPartial partial;
  gpointer data;
} AyTablesRequest;

/* Fills `values` for the side to move, with distances to mate in plies: checkmate is a loss in 0, stalemate a
 * draw. An illegal position, or one with too many men, stays unknown. Builds what the cache lacks, so it may
 * block for minutes; ask for a position and all its successors in one call. Positions of tables that are
 * already built cost about a microsecond each (more for the first of a block), even while another thread
 * builds.
 *
 * If the job stops, the values are what is known so far, and the result is still TRUE. FALSE means
 * AY_ERROR_FAILED: there is too little memory or room. */
gboolean ay_tables_probe(const AyTablesPosition *positions, int count, AyChessPasses passes, AyValue *values,
                         const AyTablesRequest *request, GError **error);

/* A placement, legal with either side to move, in which neither wins when on move and at least one loses. */
typedef struct {
  AyTablesPosition position; /* with White to move */
  AyValue values[2];         /* by AySide, for that side when it is to move */
} AyTablesZugzwang;

typedef struct {
  /* Of AyTablesZugzwang, one of each symmetry class, in a fixed order: eight symmetries without pawns,
   * left-right with pawns, and colour swaps too if both sides have the same men. */
  GArray *zugzwangs;
  int longest_white_mate;           /* in plies, with White to move; 0 if White never wins */
  AyTablesPosition longest_example; /* a position with that distance */
} AyTablesSurvey;

/* Reads an ending such as "KRvKN" (any case; "KR-KN" and "KRKN" too) into the men of `material`, White's
 * first. Refuses with AY_ERROR_INPUT what is no ending, or is too large to be searched whole: five men may
 * include one pawn. */
gboolean ay_tables_parse_material(const char *text, AyTablesPosition *material, GError **error);

/* Searches every placement of the men of `material`, whose squares are ignored. NULL with an error if there
 * is too little memory, and NULL without one if the job stopped. */
AyTablesSurvey *ay_tables_survey(const AyTablesPosition *material, const AyJob *job, GError **error);
void ay_tables_survey_free(AyTablesSurvey *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyTablesSurvey, ay_tables_survey_free)

/* The bytes that the tables take in the user's cache folder. */
guint64 ay_tables_cache_size(void);
/* Deletes them, and forgets those in memory. */
void ay_tables_cache_clear(void);
