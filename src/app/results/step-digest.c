#include "app/results/step-digest.h"

#include "app/widgets/paragraph.h"
#include "app/widgets/text-button.h"

enum {
  SPACING = 6
};

static GtkWidget *new_sentence(const AyLessonStep *step, const AyTally *tally, const char *quote_action) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, SPACING);
  g_autofree char *told = ay_tally_tell(tally);
  GtkWidget *words = ay_paragraph_new(told, NULL);
  GtkWidget *button = ay_text_button_new(_("Show the Class"));
  gtk_widget_set_hexpand(words, TRUE);
  gtk_widget_set_valign(words, GTK_ALIGN_CENTER);
  gtk_widget_set_valign(button, GTK_ALIGN_CENTER);
  gtk_accessible_update_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tally->answer,
                                 -1);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "(ss)", step->text ? step->text : "",
                                   tally->answer);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), quote_action);
  gtk_box_append(GTK_BOX(row), words);
  gtk_box_append(GTK_BOX(row), button);
  return row;
}

static GtkWidget *new_card(const AyMarkbook *book, int index, const char *quote_action) {
  const AyLessonStep *step = &book->lesson->steps[index];
  GtkWidget *card = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING);
  gtk_widget_set_css_classes(card, (const char *[]){"card", "padded", NULL});
  g_autofree char *heading = ay_markbook_tell_question(book, index);
  g_autofree char *counts = ay_markbook_tell_step(book, index), *wrong = ay_markbook_tell_wrong(book, index);
  GtkWidget *title = ay_paragraph_new(heading, "heading");
  /* The keyboard stops here, so that a screen reader gets to the figures. */
  g_autofree char *figures = g_strjoin(". ", counts, wrong, NULL);
  gtk_widget_set_focusable(card, TRUE);
  gtk_widget_add_css_class(card, "readable");
  gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                 GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, figures, -1);
  gtk_box_append(GTK_BOX(card), title);
  gtk_box_append(GTK_BOX(card), ay_paragraph_new(counts, "muted"));
  gtk_box_append(GTK_BOX(card), ay_paragraph_new(wrong, NULL));
  g_autoptr(GArray) sentences = ay_markbook_list_sentences(book, index);
  for (guint i = 0; i < sentences->len; i++)
    gtk_box_append(GTK_BOX(card), new_sentence(step, &g_array_index(sentences, AyTally, i), quote_action));
  return card;
}

GtkWidget *ay_step_digest_new(const AyMarkbook *book, const char *quote_action) {
  GtkWidget *self = gtk_box_new(GTK_ORIENTATION_VERTICAL, 2 * SPACING);
  for (int i = 0; i < book->lesson->count; i++)
    if (book->lesson->steps[i].ask != AY_ASK_NOTHING)
      gtk_box_append(GTK_BOX(self), new_card(book, i, quote_action));
  return self;
}
