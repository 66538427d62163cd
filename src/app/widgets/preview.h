/* A small picture of a position, without its answers. */
#pragma once

#include "core/position.h"

#include <adwaita.h>

#define AY_TYPE_PREVIEW (ay_preview_get_type())
G_DECLARE_FINAL_TYPE(AyPreview, ay_preview, AY, PREVIEW, GtkWidget)

void ay_preview_set_position(AyPreview *self, const AyPosition *position);
