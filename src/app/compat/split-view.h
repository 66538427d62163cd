/* Content with a sidebar, which is "collapsed" when the window is narrower than "threshold", and then lies
 * over the content while "show-sidebar" is set. It is AdwOverlaySplitView from libadwaita 1.4, and AdwFlap
 * before. Templates set "content", "sidebar", "sidebar-width" and "at-end". */
#pragma once

#include <adwaita.h>

#define AY_TYPE_SPLIT_VIEW (ay_split_view_get_type())
G_DECLARE_FINAL_TYPE(AySplitView, ay_split_view, AY, SPLIT_VIEW, AdwBin)

gboolean ay_split_view_is_collapsed(AySplitView *self);
gboolean ay_split_view_shows_sidebar(AySplitView *self);
/* Takes the sidebar away if it lies over the content. */
void ay_split_view_uncover(AySplitView *self);
