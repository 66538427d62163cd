/* Content with a side pane. When it is narrow the pane folds away, and lies over the content while
 * "open" is set. Its first child is the content and its second the pane. */
#pragma once

#include <gtk/gtk.h>

#define AY_TYPE_FOLD (ay_fold_get_type())
G_DECLARE_FINAL_TYPE(AyFold, ay_fold, AY, FOLD, GtkWidget)

gboolean ay_fold_is_folded(AyFold *self);
void ay_fold_close(AyFold *self);
