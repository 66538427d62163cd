/* Long work that the user starts with a button: a hunt, a series of games, a measurement. The window
 * gives each a dialog with its parameters, progress, Cancel and the report. */
#pragma once

#include "core/job.h"
#include "core/params.h"

typedef struct AyPosition AyPosition;

typedef struct {
  char *link;
  char *caption;
} AyFind;

typedef struct {
  char *chart; /* the title; bars that follow each other under one title form a chart */
  char *label;
  double value;
  char *value_text;
} AyBar;

typedef struct {
  const AyPosition *page; /* the position that it was started from, while it runs */
  char *summary;          /* a sentence or two */
  guint64 count;          /* how many were found, which may be more than are kept */
  GArray *found;          /* of AyFind, in the gallery's order */
  GArray *bars;           /* of AyBar */
} AyReport;

typedef struct {
  const char *id; /* "hunt" answers to `after-you-cli hunt`; NULL ends a table */
  const char *label;
  const char *description;
  const AyParamSpec *params; /* its own settings, or NULL */
  /* `page` holds the puzzle's parameters. Refuse work that is too large before starting it. When the
   * job stops, return TRUE: the report is thrown away. */
  gboolean (*run)(const AyParams *page, const AyParams *settings, const AyJob *job, AyReport *report,
                  GError **error);
  /* Only for maintenance, which the window offers in Preferences: how things stand. It may block. */
  char *(*status)(void);
  gboolean (*applies)(const AyParams *page); /* whether it makes sense there; NULL for always */
} AyExperiment;

void ay_report_free(AyReport *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyReport, ay_report_free)
/* The position that a query of the puzzle's own gives. With `on_page`, the page's parameters hold. */
void ay_report_add_find(AyReport *self, gboolean on_page, const char *query, const char *caption);
void ay_report_add_bar(AyReport *self, const char *chart, const char *label, double value,
                       const char *value_text);

AyParams *ay_experiment_defaults(const AyExperiment *self);
/* Fails if the job stops first. */
AyReport *ay_experiment_run(const AyExperiment *self, const AyPosition *page, const AyParams *settings,
                            const AyJob *job, GError **error);
