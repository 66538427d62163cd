/* The card with the verdict, the value of a pass and the figures. It hides when it is empty. */
#pragma once

#include "play/view.h"

#include <adwaita.h>

#define AY_TYPE_VERDICT_CARD (ay_verdict_card_get_type())
G_DECLARE_FINAL_TYPE(AyVerdictCard, ay_verdict_card, AY, VERDICT_CARD, GtkBox)

/* One that has only the verdict and what a pass would do, for when the panel is folded. */
AyVerdictCard *ay_verdict_card_new_brief(void);
/* Without a view it hides. */
void ay_verdict_card_set_view(AyVerdictCard *self, AyView *view);
/* Has a screen reader say it, unless it is hidden. */
void ay_verdict_card_read(AyVerdictCard *self);
