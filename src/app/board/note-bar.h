/* The note on a position. It is as high as its lines, up to a limit, and then scrolls. */
#pragma once

#include "app/room.h"

#include <adwaita.h>

#define AY_TYPE_NOTE_BAR (ay_note_bar_get_type())
G_DECLARE_FINAL_TYPE(AyNoteBar, ay_note_bar, AY, NOTE_BAR, GtkWidget)

/* Without a text it hides. */
void ay_note_bar_set_text(AyNoteBar *self, const char *text);
/* In a low room it stands beside the scene, takes nothing from it, and has no limit. */
void ay_note_bar_set_room(AyNoteBar *self, AyRoom room);
