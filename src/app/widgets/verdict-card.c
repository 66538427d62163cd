#include "app/widgets/verdict-card.h"

#include "app/kit.h"
#include "app/style.h"
#include "core/wording.h"

/* Most answers come within this time, and the card would flicker if it emptied for them. */
enum {
  PATIENCE_MS = 90,
  FACT_GAP = 12,
  FACT_CHARACTERS = 14
};

struct _AyVerdictCard {
  GtkBox parent_instance;
  AyView *view;
  GtkWidget *heading, *verdict, *shares, *remark, *why, *pass, *moving, *passing, *pass_text, *facts;
  guint wait_id;
};

G_DEFINE_FINAL_TYPE(AyVerdictCard, ay_verdict_card, GTK_TYPE_BOX)

static void show_value(GtkWidget *label, const AyPosition *position, AyValue value) {
  g_autofree char *text = ay_wording_verdict(position, value);
  const gboolean decided = value.result == AY_RESULT_WIN || value.result == AY_RESULT_LOSS;
  ay_label_show(label, text);
  ay_style_mark_side(label, decided ? (int)ay_position_side(position, ay_winner(position, value)).look : -1);
}

static GtkWidget *new_fact_row(void) {
  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, FACT_GAP);
  GtkWidget *label = ay_paragraph_new("", "muted"), *figure = ay_paragraph_new("", "figure");
  g_object_set(label, "hexpand", TRUE, "valign", GTK_ALIGN_START, NULL);
  g_object_set(figure, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, "valign", GTK_ALIGN_START, NULL);
  gtk_box_append(GTK_BOX(row), label);
  gtk_box_append(GTK_BOX(row), figure);
  return row;
}

static gboolean show_facts(AyVerdictCard *self, const AyFacts *facts, AyShow show) {
  GtkWidget *row = gtk_widget_get_first_child(self->facts);
  gboolean any = FALSE;
  for (guint i = 0; i < facts->len; i++) {
    const AyFact *fact = &g_array_index(facts, AyFact, i);
    if (!fact->label || !fact->text || !ay_fact_is_shown(fact, show))
      continue;
    if (!row)
      gtk_box_append(GTK_BOX(self->facts), row = new_fact_row());
    GtkWidget *figure = gtk_widget_get_last_child(row);
    const gboolean is_long = g_utf8_strlen(fact->text, -1) > FACT_CHARACTERS;
    ay_label_show(gtk_widget_get_first_child(row), fact->label);
    ay_label_show(figure, fact->text);
    g_object_set(row, "orientation", is_long ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL,
                 "spacing", is_long ? 0 : FACT_GAP, "visible", TRUE, NULL);
    g_object_set(figure, "wrap", is_long, NULL);
    row = gtk_widget_get_next_sibling(row);
    any = TRUE;
  }
  for (; row; row = gtk_widget_get_next_sibling(row))
    gtk_widget_set_visible(row, FALSE);
  gtk_widget_set_visible(self->facts, any);
  return any;
}

static void show_pass(AyVerdictCard *self, const AyPosition *position, const AyAnalysis *analysis) {
  g_autofree char *text = analysis ? ay_wording_pass(position, analysis) : NULL;
  ay_label_show(self->pass_text, text);
  gtk_widget_set_visible(self->pass, analysis && analysis->can_pass);
  if (!analysis || !analysis->can_pass)
    return;
  show_value(self->moving, position, analysis->value);
  show_value(self->passing, position, analysis->if_pass);
}

static void show_verdict(AyVerdictCard *self, const AyPosition *position, const AyAnalysis *analysis,
                         AyShow show) {
  const gboolean answers = show & AY_SHOW_ANSWERS && analysis;
  const AyValue value = answers ? analysis->value : (AyValue){0};
  AyRunProgress progress;
  const gboolean unfinished =
      value.result == AY_RESULT_UNKNOWN && ay_session_progress(ay_view_session(self->view), &progress);
  if (answers && !unfinished) {
    show_value(self->verdict, position, value);
  } else {
    ay_label_show(self->verdict, !show || (analysis && !answers)                        ? NULL
                                 : ay_session_is_cancelled(ay_view_session(self->view)) ? _("Unknown")
                                                                                        : _("Solving…"));
    ay_style_mark_side(self->verdict, -1);
  }
  gtk_widget_set_visible(self->heading, show & AY_SHOW_ANSWERS);
  gtk_widget_set_visible(self->shares, value.kind == AY_VALUE_SHARES);
  if (value.kind == AY_VALUE_SHARES) {
    const double first = (double)(ay_position_to_move(position) == AY_SIDE_FIRST ? value.mine : value.theirs);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->shares),
                                  first / MAX(1, (double)value.mine + (double)value.theirs));
  }
}

static gboolean fill_cb(gpointer data) {
  AyVerdictCard *self = data;
  const AyPosition *position = ay_view_position(self->view);
  const AyAnalysis *analysis = ay_view_analysis(self->view);
  const AyShow show = position->puzzle->game ? ay_view_show(self->view) & AY_SHOW_SOLVED : AY_SHOW_NOTHING;
  g_autoptr(AyFacts) figures = ay_facts_new();
  if (!analysis && position->puzzle->figures)
    position->puzzle->figures(position, figures);
  show_verdict(self, position, analysis, show);
  show_pass(self, position, show & AY_SHOW_PASS && !ay_position_is_over(position, NULL) ? analysis : NULL);
  ay_label_show(self->remark, analysis && (show != AY_SHOW_WHY || analysis->value.result == AY_RESULT_UNKNOWN)
                                  ? analysis->remark
                                  : NULL);
  ay_label_show(self->why, analysis && show & AY_SHOW_WHY ? analysis->why : NULL);
  gboolean any = show_facts(self, analysis ? analysis->facts : figures, ay_view_show(self->view));
  for (GtkWidget *child = gtk_widget_get_first_child(data); child; child = gtk_widget_get_next_sibling(child))
    any |= gtk_widget_get_visible(child);
  gtk_widget_set_visible(data, any);
  self->wait_id = 0;
  return G_SOURCE_REMOVE;
}

static void update(AyVerdictCard *self) {
  const gboolean waits = ay_view_position(self->view)->puzzle->game &&
                         ay_view_show(self->view) & AY_SHOW_SOLVED && !ay_view_analysis(self->view);
  if (!waits) {
    g_clear_handle_id(&self->wait_id, g_source_remove);
    fill_cb(self);
  } else if (!self->wait_id) {
    self->wait_id = g_timeout_add(PATIENCE_MS, fill_cb, self);
  }
}

void ay_verdict_card_set_view(AyVerdictCard *self, AyView *view) {
  ay_follow(&self->view, view, G_CALLBACK(update), self);
  g_clear_handle_id(&self->wait_id, g_source_remove);
  if (view)
    fill_cb(self);
}

static void ay_verdict_card_dispose(GObject *object) {
  ay_verdict_card_set_view(AY_VERDICT_CARD(object), NULL);
  gtk_widget_dispose_template(GTK_WIDGET(object), AY_TYPE_VERDICT_CARD);
  G_OBJECT_CLASS(ay_verdict_card_parent_class)->dispose(object);
}

static void ay_verdict_card_class_init(AyVerdictCardClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_verdict_card_dispose;
  gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass), "/ui/verdict-card.ui");
  AY_BIND(klass, AyVerdictCard, heading);
  AY_BIND(klass, AyVerdictCard, verdict);
  AY_BIND(klass, AyVerdictCard, shares);
  AY_BIND(klass, AyVerdictCard, remark);
  AY_BIND(klass, AyVerdictCard, why);
  AY_BIND(klass, AyVerdictCard, pass);
  AY_BIND(klass, AyVerdictCard, moving);
  AY_BIND(klass, AyVerdictCard, passing);
  AY_BIND(klass, AyVerdictCard, pass_text);
  AY_BIND(klass, AyVerdictCard, facts);
}

static void ay_verdict_card_init(AyVerdictCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
