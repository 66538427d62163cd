/* The one running instance: its workspace, settings and window. A second launch hands its arguments to it. */
#pragma once

#include <adwaita.h>

#define AY_TYPE_APPLICATION (ay_application_get_type())
G_DECLARE_FINAL_TYPE(AyApplication, ay_application, AY, APPLICATION, AdwApplication)

GApplication *ay_application_new(void);
