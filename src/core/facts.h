/* Named figures about a position, for the panel, the command line, JSON and the checks of lessons. */
#pragma once

#include "core/value.h"

typedef struct {
  const char *key;   /* its name in JSON, or NULL if it is for people only; static */
  GVariant *value;   /* what JSON gives under the key; an empty maybe is null */
  const char *label; /* translated and static, or NULL if it is for programs only */
  char *text;        /* for people, in their locale */
  AyShow needs;      /* the window shows it only under one of these switches; always, if none */
} AyFact;

typedef GArray AyFacts; /* of AyFact */

AyFacts *ay_facts_new(void);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AyFacts, g_array_unref)

/* Takes the fact's text and its floating value. */
void ay_facts_add(AyFacts *self, AyFact fact);
const AyFact *ay_facts_find(const AyFacts *self, const char *key);
gboolean ay_fact_is_shown(const AyFact *fact, AyShow show);
/* Adds a sentence for each that those switches show. */
void ay_facts_tell(const AyFacts *self, AyShow show, GString *text);
