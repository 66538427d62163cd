/* Typed, bounded parameters. One table gives a puzzle its link keys, its file keys and its panel rows.
 * Labels in the tables are marked with N_() and translated where they are shown. */
#pragma once

#include "core/number.h"

typedef struct AyParams AyParams; /* immutable, and shared between threads */

typedef enum {
  AY_PARAM_INT,
  AY_PARAM_REAL,
  AY_PARAM_LENGTH, /* metres; may be typed with a unit */
  AY_PARAM_CHOICE,
  AY_PARAM_FLAG, /* "no" or "yes" */
  AY_PARAM_TEXT,
} AyParamType;

/* Where the window offers the parameter. */
typedef enum {
  AY_PLACE_PANEL,
  AY_PLACE_FOLDED,  /* under "More options" */
  AY_PLACE_TOP,     /* above the scene: tabs for a choice, a wide field for text */
  AY_PLACE_PLAYERS, /* see AY_PLAYER_PARAMS */
  AY_PLACE_NONE,    /* set by the scene or by links only */
} AyParamPlace;

/* What a change of the parameter does to a game. */
typedef enum {
  AY_CHANGE_RESTARTS,
  AY_CHANGE_RESOLVES,   /* the moves stay, but the analysis differs */
  AY_CHANGE_APPEARANCE, /* the moves and the analysis stay */
} AyParamChange;

typedef struct {
  const char *id;
  const char *label;
} AyChoice;

typedef struct {
  const char *key; /* NULL ends a table */
  const char *label;
  AyParamType type;
  const char *preset; /* the default, in canonical form; it never changes */
  double min, max;
  double screen_max;         /* a lower maximum for the window, or 0 */
  double step;               /* above 0: the row has a slider, which is logarithmic if `logarithmic` */
  gboolean logarithmic;      /* and then `step` is the least value that the slider gives */
  const char *unit;          /* shown after a number, such as "Hz" */
  const AyChoice *choices;   /* ends with a NULL id; for a number, named values offered in a list */
  const char *choices_label; /* the title of that list */
  /* Gives the canonical form of cleaned text, and may set a notice of what it dropped. Text needs
   * it; for a number it runs after the bounds check. */
  char *(*canonical)(const char *text, char **notice, GError **error);
  gboolean (*applies)(const AyParams *params); /* whether the row is shown; NULL for always */
  AyParamPlace place;
  AyParamChange change;
  char *(*display)(const char *text); /* canonical text as a field shows it, and takes it back; or NULL */
} AyParamSpec;

AyParams *ay_params_new(const AyParamSpec *specs);
AyParams *ay_params_ref(const AyParams *self);
void ay_params_unref(AyParams *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyParams, ay_params_unref)

/* A copy with the settings of a NULL-terminated list of "key=value". Keys are known, and given once. */
AyParams *ay_params_with(const AyParams *self, const char *const *settings, AyNotation notation,
                         GError **error);

const AyParamSpec *ay_params_find(const AyParams *self, const char *key);
/* What was dropped while reading these parameters, or NULL. */
const char *ay_params_notice(const AyParams *self);

const char *ay_params_text(const AyParams *self, const char *key);
double ay_params_real(const AyParams *self, const char *key);
int ay_params_int(const AyParams *self, const char *key);
gboolean ay_params_flag(const AyParams *self, const char *key);
/* The index of the choice, to be cast to the puzzle's enum; -1 if a number has no name. */
int ay_params_choice(const AyParams *self, const char *key);

/* Whether the two differ in a parameter whose change is at least as strong as `change`. */
gboolean ay_params_differ(const AyParams *self, const AyParams *other, AyParamChange change);

/* A number of this parameter as the window shows it, with its unit. */
char *ay_param_format(const AyParamSpec *spec, double number);
