#include "app/board/verdict-card.h"

#include "app/board/fact-row.h"
#include "app/compat/announce.h"
#include "app/compat/compat.h"
#include "app/style.h"
#include "app/widgets/paragraph.h"
#include "app/widgets/sheet.h"
#include "app/widgets/spoken.h"
#include "core/wording.h"
#include "play/words.h"

/* Most answers come within this time, and the card would flicker if it emptied for them. */
enum {
  PATIENCE_MS = 90
};

struct _AyVerdictCard {
  GtkBox parent_instance;
  AyFollower view;
  GtkWidget *heading, *verdict, *shares, *remark, *legend, *pass, *moving, *passing, *pass_text, *facts;
  gboolean is_brief;
  guint wait_id;
  guint told_hash; /* and of what the card then said */
};

G_DEFINE_FINAL_TYPE(AyVerdictCard, ay_verdict_card, GTK_TYPE_BOX)

static void show_value(GtkWidget *label, const AyPosition *position, AyValue value) {
  g_autofree char *text = ay_wording_verdict(position, value);
  const gboolean decided = value.result == AY_RESULT_WIN || value.result == AY_RESULT_LOSS;
  ay_paragraph_set_text(label, text);
  ay_style_mark_side(label,
                     decided ? (int)ay_position_side(position, ay_winner(position, value)).colour : -1);
}

static void show_facts(AyVerdictCard *self, const AyFacts *facts, AyShow show) {
  GtkWidget *row = gtk_widget_get_first_child(self->facts);
  gboolean any = FALSE;
  for (guint i = 0; i < facts->len; i++) {
    const AyFact *fact = &g_array_index(facts, AyFact, i);
    if (!fact->label || !fact->text || !ay_fact_is_shown(fact, show))
      continue;
    if (!row)
      gtk_box_append(GTK_BOX(self->facts), row = g_object_new(AY_TYPE_FACT_ROW, NULL));
    ay_fact_row_show(AY_FACT_ROW(row), fact->label, fact->text);
    row = gtk_widget_get_next_sibling(row);
    any = TRUE;
  }
  for (; row; row = gtk_widget_get_next_sibling(row))
    gtk_widget_set_visible(row, FALSE);
  const gboolean appears = any && !gtk_widget_get_visible(self->facts);
  gtk_widget_set_visible(self->facts, any);
  if (appears)
    ay_refresh_layout(self->facts);
}

static void show_pass(AyVerdictCard *self, const AyPosition *position, const AyAnalysis *analysis) {
  g_autofree char *text = analysis ? ay_wording_pass(position, analysis) : NULL;
  ay_paragraph_set_text(self->pass_text, text);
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
  const gboolean unfinished =
      value.result == AY_RESULT_UNKNOWN && ay_match_get_slow_task(ay_view_get_match(self->view.machine));
  if (answers && !unfinished) {
    show_value(self->verdict, position, value);
  } else {
    ay_paragraph_set_text(self->verdict, !show || (analysis && !answers) ? NULL
                                         : ay_match_is_stopped(ay_view_get_match(self->view.machine))
                                             ? _("Unknown")
                                             : _("Solving…"));
    ay_style_mark_side(self->verdict, -1);
  }
  ay_paragraph_set_text(self->heading,
                        show & AY_SHOW_ANSWERS ? ay_words_verdict_heading(self->view.machine) : NULL);
  gtk_widget_set_visible(self->shares, value.kind == AY_VALUE_SHARES);
  if (value.kind == AY_VALUE_SHARES) {
    const double first = (double)(ay_position_to_move(position) == AY_SIDE_FIRST ? value.mine : value.theirs);
    gtk_progress_bar_set_fraction(GTK_PROGRESS_BAR(self->shares),
                                  first / MAX(1, (double)value.mine + (double)value.theirs));
  }
}

void ay_verdict_card_read(AyVerdictCard *self) {
  g_autofree char *text = ay_spoken_text(self);
  if (gtk_widget_is_visible(GTK_WIDGET(self)))
    ay_announce(GTK_WIDGET(self), text);
}

static void announce(AyVerdictCard *self) {
  g_autofree char *text = ay_spoken_text(self);
  if (g_str_hash(text) != self->told_hash)
    ay_verdict_card_read(self);
  self->told_hash = g_str_hash(text);
}

static void abridge(AyVerdictCard *self) {
  const char *verdict = ay_paragraph_get_text(self->verdict);
  if (gtk_widget_get_visible(self->heading) && *verdict) {
    g_autofree char *line = g_strdup_printf(_("%s: %s"), ay_paragraph_get_text(self->heading), verdict);
    ay_paragraph_set_text(self->verdict, line);
  } else {
    ay_paragraph_set_text(self->verdict, NULL);
  }
  GtkWidget *const details[] = {self->heading, self->shares, self->remark,
                                self->pass,    self->facts,  self->legend};
  for (gsize i = 0; i < G_N_ELEMENTS(details); i++)
    gtk_widget_set_visible(details[i], FALSE);
}

static gboolean fill_cb(gpointer data) {
  AyVerdictCard *self = data;
  const AyPosition *position = ay_view_get_position(self->view.machine);
  const AyAnalysis *analysis = ay_view_get_analysis(self->view.machine);
  const AyShow show = ay_view_get_verdicts(self->view.machine);
  g_autoptr(AyFacts) figures = ay_facts_new();
  if (!analysis && position->puzzle->figures)
    position->puzzle->figures(position, figures);
  show_verdict(self, position, analysis, show);
  show_pass(self, position, show & AY_SHOW_PASS && !ay_position_is_over(position, NULL) ? analysis : NULL);
  ay_paragraph_set_text(self->remark,
                        analysis && (show != AY_SHOW_WHY || analysis->value.result == AY_RESULT_UNKNOWN)
                            ? analysis->remark
                            : NULL);
  ay_paragraph_set_text(self->legend, analysis && show & AY_SHOW_ANSWERS && analysis->moves->len
                                          ? ay_wording_badges(analysis)
                                          : NULL);
  show_facts(self, analysis ? analysis->facts : figures, ay_view_get_show(self->view.machine));
  if (self->is_brief)
    abridge(self);
  gboolean any = FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child(data); child; child = gtk_widget_get_next_sibling(child))
    any |= gtk_widget_get_visible(child);
  if (any && !gtk_widget_get_visible(data) && self->is_brief)
    ay_sheet_bring_into_view(data);
  gtk_widget_set_visible(data, any);
  /* The whole card speaks, even while it is folded away. */
  if (!self->is_brief)
    announce(self);
  self->wait_id = 0;
  return G_SOURCE_REMOVE;
}

static void update(gpointer data) {
  AyVerdictCard *self = data;
  const gboolean waits =
      ay_view_get_verdicts(self->view.machine) && !ay_view_get_analysis(self->view.machine);
  if (!waits) {
    g_clear_handle_id(&self->wait_id, g_source_remove);
    fill_cb(self);
  } else if (!self->wait_id) {
    self->wait_id = g_timeout_add(PATIENCE_MS, fill_cb, self);
  }
}

void ay_verdict_card_set_view(AyVerdictCard *self, AyView *view) {
  ay_follow(&self->view, view, AY_VIEW_SETTLED, update, self);
  g_clear_handle_id(&self->wait_id, g_source_remove);
  if (view)
    fill_cb(self);
  else
    gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

AyVerdictCard *ay_verdict_card_new_brief(void) {
  AyVerdictCard *self = g_object_new(AY_TYPE_VERDICT_CARD, "visible", FALSE, NULL);
  gtk_widget_set_css_classes(GTK_WIDGET(self), (const char *[]){"brief", NULL});
  self->is_brief = TRUE;
  return self;
}

static void ay_verdict_card_dispose(GObject *object) {
  g_clear_handle_id(&AY_VERDICT_CARD(object)->wait_id, g_source_remove);
  ay_unfollow(&AY_VERDICT_CARD(object)->view);
  gtk_widget_dispose_template(GTK_WIDGET(object), AY_TYPE_VERDICT_CARD);
  G_OBJECT_CLASS(ay_verdict_card_parent_class)->dispose(object);
}

static void ay_verdict_card_class_init(AyVerdictCardClass *klass) {
  G_OBJECT_CLASS(klass)->dispose = ay_verdict_card_dispose;
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
  g_type_ensure(AY_TYPE_PARAGRAPH);
  gtk_widget_class_set_template_from_resource(widget_class, "/ui/verdict-card.ui");
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, heading);
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, verdict);
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, shares);
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, remark);
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, legend);
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, pass);
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, moving);
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, passing);
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, pass_text);
  gtk_widget_class_bind_template_child(widget_class, AyVerdictCard, facts);
}

static void ay_verdict_card_init(AyVerdictCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
