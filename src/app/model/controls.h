/* The actions on a view and its tutor, which each window offers under the prefix "view". */
#pragma once

#include "app/model/tutor.h"

#define AY_TYPE_CONTROLS (ay_controls_get_type())
G_DECLARE_FINAL_TYPE(AyControls, ay_controls, AY, CONTROLS, GSimpleActionGroup)

AyControls *ay_controls_new(void);
/* `tutor` is NULL when exploring. */
void ay_controls_attach(AyControls *self, AyView *view, AyTutor *tutor);
