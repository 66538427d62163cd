/* Leads through the games or chapters of the last file that had several, while one of them is shown. */
#pragma once

#include "session/collection.h"
#include "session/workspace.h"

#include <adwaita.h>

#define AY_TYPE_CHAPTER_BAR (ay_chapter_bar_get_type())
G_DECLARE_FINAL_TYPE(AyChapterBar, ay_chapter_bar, AY, CHAPTER_BAR, GtkBox)

/* Gives the window the actions "previous-chapter", "next-chapter" and "chapters". */
void ay_chapter_bar_attach(AyChapterBar *self, GActionMap *window, AyWorkspace *workspace);
void ay_chapter_bar_set_collection(AyChapterBar *self, AyCollection *collection);
/* The document on the screen, or NULL. */
void ay_chapter_bar_set_document(AyChapterBar *self, AyDocument *document);
/* NULL unless the document on the screen is one of it. */
const AyCollection *ay_chapter_bar_get_collection(AyChapterBar *self);
