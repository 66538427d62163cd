#include "teach/claims.h"
#include "app/dialogs/dialog.h"

enum {
  WIDTH = 720,
  HEIGHT = 760,
  SPACING = 6
};

typedef struct Claims Claims;

typedef struct {
  const AyClaim *claim;
  GtkWidget *verdict, *found, *open;
  char *link;
} Row;

/* Slow claims get a lane of their own, so that they do not hold the others up. */
typedef struct {
  Claims *claims;
  gboolean slow;
  guint next;
  AyRun *run;
} Lane;

struct Claims {
  GArray *listed;
  Row *rows;
  Lane lanes[2];
};

static void free_claims(gpointer data) {
  Claims *self = data;
  for (gsize i = 0; i < G_N_ELEMENTS(self->lanes); i++)
    ay_run_cancel(&self->lanes[i].run);
  for (guint i = 0; i < self->listed->len; i++)
    g_free(self->rows[i].link);
  g_array_unref(self->listed);
  g_free(self->rows);
  g_free(self);
}

static gpointer check(gpointer claim, const AyJob *job, GError **error) {
  return ay_claim_check(claim, job);
}
static void check_next(Lane *lane);

static void checked_cb(gpointer owner, gpointer input, gpointer result, const GError *error) {
  Lane *lane = owner;
  Row *row = &lane->claims->rows[lane->next++];
  const AyFinding *finding = result;
  row->link = g_strdup(finding->link);
  gtk_widget_add_css_class(row->verdict, ay_verdict_id(finding->verdict));
  ay_label_show(row->verdict, ay_verdict_label(finding->verdict));
  ay_label_show(row->found, finding->found);
  gtk_widget_set_visible(row->open, row->link != NULL);
  check_next(lane);
}

static void check_next(Lane *lane) {
  for (; lane->next < lane->claims->listed->len; lane->next++) {
    const AyListedClaim *listed = &g_array_index(lane->claims->listed, AyListedClaim, lane->next);
    if ((listed->puzzle->game && listed->puzzle->game->survives_undo) == lane->slow) {
      ay_run_start(&lane->run, &(AyRunSpec){check, (gpointer)listed->claim, NULL,
                                            (GDestroyNotify)ay_finding_free, lane, checked_cb});
      return;
    }
  }
}

static void open_cb(GtkWidget *button, const Row *row) {
  ay_dialog_open_link(button, row->link);
}

static GtkWidget *build_row(Row *row, const AyClaim *claim) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, SPACING),
            *head = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2 * SPACING);
  GtkWidget *words = ay_paragraph_new(_(claim->claim), "heading");
  *row = (Row){claim, gtk_label_new(_("Checking…")), ay_paragraph_new("", "muted"),
               gtk_button_new_with_label(_("See for Yourself"))};
  g_object_set(row->open, "halign", GTK_ALIGN_START, "visible", FALSE, NULL);
  gtk_widget_set_hexpand(words, TRUE);
  gtk_widget_set_valign(row->verdict, GTK_ALIGN_START);
  gtk_widget_add_css_class(row->verdict, "stamp");
  gtk_widget_add_css_class(box, "card");
  gtk_widget_add_css_class(box, "padded");
  g_signal_connect(row->open, "clicked", G_CALLBACK(open_cb), row);
  gtk_box_append(GTK_BOX(head), words);
  gtk_box_append(GTK_BOX(head), row->verdict);
  gtk_box_append(GTK_BOX(box), head);
  gtk_box_append(GTK_BOX(box), row->found);
  gtk_box_append(GTK_BOX(box), row->open);
  return box;
}

void ay_show_claims(GtkWindow *parent) {
  Claims *self = g_new0(Claims, 1);
  self->listed = ay_claims_list();
  self->rows = g_new0(Row, self->listed->len);
  AyDialog *dialog = ay_dialog_new(parent, _("Check the Claims"), WIDTH, HEIGHT, self, free_claims);
  ay_dialog_add(dialog,
                ay_paragraph_new(_("The articles behind these puzzles make these claims. Each is worked out "
                                   "afresh on this computer, so the answers are given away below."),
                                 "muted"));
  for (guint i = 0; i < self->listed->len; i++) {
    const AyListedClaim *listed = &g_array_index(self->listed, AyListedClaim, i);
    if (i == 0 || listed[-1].puzzle != listed->puzzle)
      ay_dialog_add(dialog, ay_paragraph_new(_(listed->puzzle->title), "title-3"));
    ay_dialog_add(dialog, build_row(&self->rows[i], listed->claim));
  }
  for (int i = 0; i < (int)G_N_ELEMENTS(self->lanes); i++) {
    self->lanes[i] = (Lane){self, i};
    check_next(&self->lanes[i]);
  }
  gtk_window_present(GTK_WINDOW(dialog));
}
