/* A problem with saving, which stays in view until it is mended. It hides while its "text" is empty. */
#pragma once

#include <adwaita.h>

#define AY_TYPE_BANNER (ay_banner_get_type())
G_DECLARE_FINAL_TYPE(AyBanner, ay_banner, AY, BANNER, AdwBin)
