#include "app/results/pupil-table.h"

#include "app/compat/announce.h"
#include "app/widgets/paragraph.h"

enum {
  SPACING = 10,
  NAME_CHARACTERS = 22,
  DETAIL_CHARACTERS = 48,
  /* The columns before the steps'. */
  NAME_COLUMN = 0,
  SCORE_COLUMN,
  FIRST_STEP_COLUMN
};

static GtkWidget *add_cell(GtkGrid *grid, const char *text, const char *style, int column, int row) {
  GtkWidget *label = gtk_label_new(text);
  gtk_widget_add_css_class(label, "cell");
  gtk_widget_add_css_class(label, style);
  gtk_grid_attach(grid, label, column, row, 1, 1);
  return label;
}

static void show_details(GtkMenuButton *button, gpointer details) {
  if (!gtk_menu_button_get_popover(button)) {
    GtkWidget *words =
        g_object_new(GTK_TYPE_LABEL, "label", details, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                     "xalign", 0.0, "max-width-chars", DETAIL_CHARACTERS, NULL);
    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", words, "hscrollbar-policy", GTK_POLICY_NEVER,
                     "propagate-natural-width", TRUE, "propagate-natural-height", TRUE, NULL);
    gtk_widget_add_css_class(words, "padded");
    gtk_menu_button_set_popover(button, g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL));
  }
  ay_announce(GTK_WIDGET(button), details);
}

static GtkWidget *new_name(const AyMarkbook *book, const AyMarkRow *pupil) {
  GtkWidget *name = g_object_new(GTK_TYPE_LABEL, "label", pupil->label, "xalign", 0.0, "ellipsize",
                                 PANGO_ELLIPSIZE_END, "max-width-chars", NAME_CHARACTERS, "width-chars",
                                 (int)MIN(g_utf8_strlen(pupil->label, -1), NAME_CHARACTERS), NULL);
  GtkWidget *button =
      g_object_new(GTK_TYPE_MENU_BUTTON, "child", name, "has-frame", FALSE, "halign", GTK_ALIGN_START, NULL);
  gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_first_child(button)),
                                 GTK_ACCESSIBLE_PROPERTY_LABEL, pupil->label, -1);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), show_details,
                                        ay_pupil_result_tell(pupil->result, book->lesson), g_free);
  return button;
}

static void add_pupil(GtkGrid *grid, const AyMarkbook *book, guint index) {
  const AyMarkRow *pupil = book->rows->pdata[index];
  const AyScore score = ay_pupil_result_score(pupil->result, book->lesson);
  const int row = (int)index + 1;
  g_autofree char *total = g_strdup_printf(_("%d of %d"), score.right, score.out_of);
  gtk_grid_attach(grid, new_name(book, pupil), NAME_COLUMN, row, 1, 1);
  add_cell(grid, total, "figure", SCORE_COLUMN, row);
  int column = FIRST_STEP_COLUMN;
  for (int i = 0; i < book->lesson->count; i++) {
    const AyLessonStep *step = &book->lesson->steps[i];
    if (step->ask == AY_ASK_NOTHING)
      continue;
    const AyAttempt *attempt = ay_markbook_get(book, index, i);
    const AyStanding standing = ay_standing_of(attempt);
    g_autofree char *told = ay_attempt_tell(attempt, step);
    gtk_widget_set_tooltip_text(
        add_cell(grid, ay_standing_sign(standing), ay_standing_id(standing), column++, row), told);
  }
  g_autofree char *retake = g_strdup_printf(_("begun %d times"), pupil->result->takes);
  if (pupil->result->takes > 1)
    add_cell(grid, retake, "muted", column, row);
}

static void add_headings(GtkGrid *grid, const AyLesson *lesson) {
  add_cell(grid, _("First try"), "caption-heading", SCORE_COLUMN, 0);
  for (int i = 0, column = FIRST_STEP_COLUMN; i < lesson->count; i++) {
    const AyLessonStep *step = &lesson->steps[i];
    g_autofree char *number = g_strdup_printf(step->is_optional ? "%d+" : "%d", i + 1);
    if (step->ask != AY_ASK_NOTHING)
      gtk_widget_set_tooltip_text(add_cell(grid, number, "caption-heading", column++, 0), step->text);
  }
}

GtkWidget *ay_pupil_table_new(const AyMarkbook *book) {
  GtkWidget *self = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING), *grid = gtk_grid_new();
  gtk_widget_add_css_class(grid, "marks");
  add_headings(GTK_GRID(grid), book->lesson);
  for (guint i = 0; i < book->rows->len; i++)
    add_pupil(GTK_GRID(grid), book, i);
  g_autofree char *signs = ay_markbook_tell_signs(book);
  gtk_box_append(GTK_BOX(self), ay_paragraph_new(signs, "muted"));
  gtk_box_append(GTK_BOX(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", grid, "vscrollbar-policy",
                                             GTK_POLICY_NEVER, "focusable", FALSE, NULL));
  return self;
}
