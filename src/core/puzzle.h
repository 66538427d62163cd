/* The tables that a puzzle fills in. Strings in them are marked with N_(); functions return translated
 * text, newly allocated unless it is const. Any function may be called from several threads at once. */
#pragma once

#include "core/error.h"
#include "core/experiment.h"
#include "core/text.h"

typedef struct AyPuzzle AyPuzzle;
typedef struct AyRecord AyRecord;
typedef struct AyReading AyReading;
typedef struct AyProver AyProver;

/* How a side is marked in move lists and charts. */
typedef enum {
  AY_SIDE_RED,
  AY_SIDE_BLUE,
  AY_SIDE_WHITE,
  AY_SIDE_BLACK
} AySideColour;

typedef struct {
  const char *name;
  AySideColour colour;
} AySideInfo;

typedef enum {
  AY_GRADE_EASY,
  AY_GRADE_MEDIUM,
  AY_GRADE_HARD
} AyGrade;

/* Who may play a side. A game lists these first, and then any strategies of its own. */
// clang-format off
#define AY_PLAYER_CHOICES \
  {"person", N_("Person")}, {"perfect", N_("Perfect computer")}, \
  {"fallible", N_("Computer with mistakes")}, {"random", N_("Random computer")}
/* Every game's parameters end with these two. */
#define AY_PLAYER_PARAMS(list, first, second) \
  {"player1", N_("First player"), AY_PARAM_CHOICE, first, .choices = list, .place = AY_PLACE_PLAYERS, .change = AY_CHANGE_APPEARANCE}, \
  {"player2", N_("Second player"), AY_PARAM_CHOICE, second, .choices = list, .place = AY_PLACE_PLAYERS, .change = AY_CHANGE_APPEARANCE}
// clang-format on

/* A puzzle that is played in turns. */
typedef struct {
  AySideInfo (*side)(const AyParams *params, AySide side); /* named with N_(); NULL for Red and Blue */
  AySide (*to_move)(const AyPosition *position); /* NULL if the first side begins, and they take turns */
  /* Whether the game is over, and then its value for the player who would move next. */
  gboolean (*outcome)(const AyPosition *position, AyValue *value);
  /* The state after a move, and the move's canonical text, which holds no space. The game is not over.
   * An error gives the cause alone, in lower case; the caller names the move. */
  gpointer (*apply)(const AyPosition *position, const char *move, char **canonical, GError **error);
  /* Adds the canonical text of each legal move. NULL where moves cannot be listed. */
  void (*list_moves)(const AyPosition *position, GPtrArray *moves);
  /* Fills in an analysis; the game is not over. Values and moves are always wanted; `wanted` adds the
   * pass and the reason. When the job stops, return TRUE with what is proved and the rest unknown.
   * NULL leaves it to the plain solver. */
  gboolean (*analyse)(const AyPosition *position, AyShow wanted, const AyJob *job, AyAnalysis *analysis,
                      GError **error);

  /* The rest is optional. */
  const AyProver *prover;                        /* finds the reason of a known value: see core/prover.h */
  char *(*identify)(const AyPosition *position); /* for the plain solver: see core/plain-solver.h */
  char *(*random_move)(const AyPosition *position, GRand *random); /* needed if moves are not listed */
  /* The move of one of the game's own strategies, by its choice's id, perhaps with a remark. */
  char *(*strategy)(const AyPosition *position, const char *id, GRand *random, char **remark);
  GStrv (*split_moves)(const AyPosition *from,
                       const char *text);       /* instead of at spaces, commas and semicolons */
  char *(*move_label)(const AyPosition *after); /* for the move list, such as "85… Nf3" */
  char *(*move_words)(const AyPosition *after); /* for a sentence, where the label would mislead: "take 3" */
  char *(*verdict)(const AyPosition *position, AyValue value); /* may return NULL for the usual words */
  char *(*ending)(const AyPosition *position);                 /* why the game is over, as a whole sentence */
  /* A query for a random position that may make an exercise. Practice keeps it if few moves are sound. */
  char *(*practice)(AyGrade grade, GRand *random);
  /* For a solver whose long work outlasts the program: does that work for the position and for best play from
   * there. Such work goes on when the position changes, since the next one may need it. */
  gboolean (*prepare)(const AyPosition *position, const AyJob *job, GError **error);
  double patience;   /* seconds after which the computer plays its guess; 0 waits for the proof */
  gboolean on_paper; /* worksheets offer blank boards */
} AyGame;

/* A file format of the puzzle's own, such as PGN. */
typedef struct {
  const char *ending;                      /* in lower case, without the dot; NULL ends a table */
  const char *label;                       /* the menu item that writes it */
  gboolean clipboard;                      /* it is copied, not saved */
  char *(*write)(const AyRecord *record);  /* NULL if it is only read */
  gboolean (*recognise)(const char *text); /* NULL if it is only written */
  /* Adds each game in the text, at least one. */
  gboolean (*read)(const AyPuzzle *puzzle, const char *text, AyReading *reading, GError **error);
} AyFormat;

typedef struct {
  const char *name; /* must not give the answer away; NULL ends a table */
  const char *query;
} AyExample;

/* How an exercise is answered. Practice sets all but the written ones. */
typedef enum {
  AY_REPLY_WRITTEN,
  AY_REPLY_MOVE,
  AY_REPLY_CHOICE,
  AY_REPLY_NUMBER
} AyReply;

#define AY_EXERCISE_CHOICES 3

/* A question about the position that `query` gives, whose picture does not give the answer away. */
typedef struct {
  char *query;
  char *question, *answer, *reason;
  char *explained; /* the query of the position whose proof the reason tells, or NULL */
  char *answered;  /* the query of the picture that goes with the answer, where that is another; or NULL */
  char
      *clue; /* the hint after the puzzle's first: where to look, or how to begin; NULL for a written reply */
  AyReply reply;
  const char *choices[AY_EXERCISE_CHOICES]; /* translated and static */
  double number, tolerance;                 /* the right number, or the right choice from 1 */
  const char *unit;
  AyGrade grade;
} AyExercise;

typedef enum {
  AY_GROUP_GAMES,
  AY_GROUP_LOGIC,
  AY_GROUP_MEASURE
} AyGroup;

/* What another program's file says about teaching with a game. */
typedef struct {
  char *title;      /* of the study that it is a chapter of, or NULL */
  gboolean is_text; /* it is a chapter whose board says nothing */
  gboolean is_quiz; /* the learner is to find the main line's moves; the rest is then set */
  AySide learner;
  gboolean (*can_judge)(const AyPosition *position);
} AyStudy;

struct AyPuzzle {
  const char *id;
  const char *title;
  const char *question;
  const char *rules;
  const char *controls;   /* pointer and keyboard, for Help */
  const char *first_hint; /* in practice: the idea that helps in every exercise */
  const char *origin;     /* where it comes from, with credit */
  AyGroup group;
  AyShow switches; /* those of AY_SHOW_SOLVED that the page offers */
  const AyParamSpec *params;
  const AyExample *examples;
  const char *opening;   /* the query on which its page opens, if the defaults make a poor start; else NULL */
  const char *concealed; /* the query that takes the answer out of its picture, if that shows it; else NULL */
  /* The state at the start. It may refuse parameters that do not go together. */
  gpointer (*start)(const AyParams *params, GError **error);
  GDestroyNotify free_state;
  /* The position in words, for a screen reader. It gives no answer away. */
  char *(*describe)(const AyPosition *position);

  const AyGame *game; /* NULL if there are no turns */
  /* Quick figures. A puzzle without a game needs them; a game's stand beside its value, also at the end. */
  void (*figures)(const AyPosition *position, AyFacts *facts);
  /* The steps of the reason, for a puzzle without a game. It is as quick. */
  void (*explain)(const AyPosition *position, AyAnalysis *analysis);

  /* The rest is optional. */
  const char *(*question_for)(const AyParams *params); /* N_() text, or NULL for the usual one */
  char *(*rules_for)(
      const AyParams *params); /* the rules in force, with their numbers; or NULL for `rules` */
  /* Refuses what the command line takes but the window cannot show, beyond each `screen_max`. */
  gboolean (*fits_screen)(const AyParams *params, GError **error);
  const AyExperiment *experiments;
  const AyFormat *formats;
  /* From the tags that a format has kept: the drawings on a move, as marks or NULL, and its game's study. */
  char *(*read_marks)(const char *tags);
  AyStudy (*read_study)(const AyRecord *record);
  /* A seeded exercise, where the game has no `practice`. Successive variants differ in kind. */
  void (*exercise)(AyGrade grade, guint variant, GRand *random, AyExercise *exercise);
  /* The answer to the page's question, where the verdict alone could be misread as one; or NULL. */
  char *(*answer)(const AyPosition *position, AyValue value);
};

/* Finds a puzzle by its id, or says which ids there are. */
typedef const AyPuzzle *(*AyPuzzleLookup)(const char *id, GError **error);
