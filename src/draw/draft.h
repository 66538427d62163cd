/* A scene's passing state, such as a half-made set-up or a slider's notch: a struct of the scene's own,
 * without pointers, which the player keeps for it. */
#pragma once

#include <glib.h>

typedef struct {
  const char *type;  /* the struct's name, so that it is never read as another */
  const void *state; /* NULL if there is none */
  gsize size;
} AyDraft;

/* A draft that borrows a variable of this type. */
#define AY_DRAFT(Type, variable) ((AyDraft){#Type, _Generic((variable), Type : &(variable)), sizeof(Type)})
/* What a draft holds, or NULL if that is nothing of this type. */
#define AY_DRAFT_AS(Type, draft) ((const Type *)ay_draft_get(draft, #Type))

const void *ay_draft_get(AyDraft self, const char *type);
/* Copies `from`, in place of what `self` owned. */
void ay_draft_set(AyDraft *self, AyDraft from);
gboolean ay_draft_equal(AyDraft a, AyDraft b);
