#include "puzzles/chess/scene/layout.h"

#include "core/link.h"
#include "draw/target.h"
#include "puzzles/chess/solver/values.h"

#define LEAST_RIMMED 440.0 /* on screen a smaller board has no rim, for squares as large as a finger */
#define LEAST_RIM 22.0
#define RIM_SHARE 0.043
#define GLIDE_START 0.35 /* each move of a line begins with a pause */

/* In ems. */
#define MARGIN 0.55
#define GAP 0.9
#define LEAST_CARD_WIDTH 10.5
#define MOST_CARD_WIDTH 17.0
#define PALETTE_WIDTH 8.5
#define LEAST_CARD_HEIGHT 7.5
#define MOST_CARD_HEIGHT 18.0

AyChessSquare ay_chess_layout_square(const char *id) {
  return id ? ay_chess_square_named(id) : AY_CHESS_NOWHERE;
}

/* A view names its move with the number, so that it does not outlast the position. */
static char *line_view(const AyFrame *frame, const char *move) {
  const AyChessBoard *board = ay_chess_board(frame->position);
  return g_strdup_printf("%d%s%s", board->move_number, board->to_move == AY_CHESS_WHITE ? "." : "...", move);
}

char *ay_chess_line_query(const AyFrame *frame, const char *move) {
  g_autofree char *view = line_view(frame, move);
  return ay_query_setting("view", view);
}

static const AyChessPromotion *promotion_of(const AyFrame *frame) {
  return g_strcmp0(frame->selected, AY_CHESS_PROMOTING) == 0 ? AY_DRAFT_AS(AyChessPromotion, frame->draft)
                                                             : NULL;
}

/* A link's line opens with the reason. Later steps have pictures of their own, unless one is picked there. */
static gboolean heeds_view(const AyFrame *frame) {
  const AyReasonStep *first = ay_analysis_step(frame->analysis, 0);
  return !frame->step || AY_DRAFT_AS(AyChessPick, frame->draft) ||
         (first && g_str_equal(frame->step->text, first->text));
}

static int find_line(const AyFrame *frame, const AyChessReason *reason) {
  for (int i = 0; reason && heeds_view(frame) && i < reason->line_count; i++) {
    g_autofree char *view = line_view(frame, ay_analysis_move(frame->analysis, i)->move);
    if (g_str_equal(view, ay_params_text(frame->position->params, "view")))
      return i;
  }
  /* A man that is picked up brings the game back. */
  const gboolean holding = ay_chess_layout_square(frame->selected) != AY_CHESS_NOWHERE || promotion_of(frame);
  return reason && ay_frame_picture(frame) == AY_CHESS_PICTURE_LINE && !holding
             ? ay_chess_subject_passage(frame->step->subject).line
             : -1;
}

/* A step plays its own part of a line, and a line that the viewer has picked is played whole. */
static void find_passage(AyChessLayout *self, const AyChessLine *line) {
  const AyFrame *frame = self->frame;
  self->last_step = line->count;
  if (ay_frame_picture(frame) != AY_CHESS_PICTURE_LINE ||
      ay_chess_subject_passage(frame->step->subject).line != self->line)
    return;
  const int motif = ay_chess_subject_passage(frame->step->subject).motif;
  self->motif = motif < line->motif_count ? &line->motifs[motif] : NULL;
  self->last_step = self->motif ? self->motif->played : line->count;
  self->first_step = motif > 0 ? MIN(line->motifs[motif - 1].played, self->last_step - 1) : 0;
}

static void show_line(AyChessLayout *self) {
  const AyFrame *frame = self->frame;
  const AyChessLine *line = &self->reason->lines[self->line];
  find_passage(self, line);
  const double progress = ay_mix(self->first_step, self->last_step, frame->story);
  self->mode = AY_CHESS_MODE_LINE;
  if (frame->beat) {
    self->step = MIN(frame->beat, self->last_step);
  } else {
    self->step = MIN((int)progress + 1, self->last_step);
    self->glide = ay_phase(progress - (self->step - 1), GLIDE_START, 1);
  }
  self->before = ay_chess_line_board(&self->board, line, self->step - 1);
  self->last = line->moves[self->step - 1];
  self->board = ay_chess_play(&self->before, self->last);
}

static void show_play(AyChessLayout *self) {
  const AyFrame *frame = self->frame;
  self->last = ay_chess_state(frame->position)->last;
  if (frame->position->parent)
    self->before = *ay_chess_board(frame->position->parent);
  if (ay_frame_is_moving(frame))
    self->glide = ay_phase(frame->t, 0, 1);
  const AyChessPromotion *promotion = promotion_of(frame);
  if (promotion) {
    self->selected = promotion->from;
    self->promoting_on = promotion->to;
  }
}

static void show_setup(AyChessLayout *self) {
  const AyChessBoard *draft = AY_DRAFT_AS(AyChessBoard, self->frame->draft);
  self->mode = AY_CHESS_MODE_SETUP;
  if (draft)
    self->board = *draft;
}

/* The card's width beside the board, or its height under it; 0 where it is left out. */
static double card_extent(const AyChessLayout *self, AyRect room, double em) {
  const gboolean setup = self->mode == AY_CHESS_MODE_SETUP;
  const double spare = fabs(room.width - room.height) - GAP * em;
  const double least = (self->card_beside ? LEAST_CARD_WIDTH : LEAST_CARD_HEIGHT) * em;
  const double most = (self->card_beside ? MOST_CARD_WIDTH : MOST_CARD_HEIGHT) * em;
  if (setup)
    return MAX(PALETTE_WIDTH * em, 2.3 * AY_FINGER);
  if (self->mode == AY_CHESS_MODE_LINE)
    return CLAMP(spare, least, most);
  const gboolean wanted =
      self->frame->show & (AY_SHOW_ANSWERS | AY_SHOW_WHY) && ay_chess_is_solvable(&self->board);
  return wanted && spare >= least ? MIN(spare, most) : 0;
}

static void lay_out(AyChessLayout *self) {
  const AyRect area = self->frame->area;
  const double em = ay_frame_em(self->frame);
  const double least_rimmed = self->frame->interactive ? LEAST_RIMMED : 0;
  const AyRect room = ay_rect_inset(area, MIN(area.width, area.height) < least_rimmed ? 4 : MARGIN * em);
  /* A card that the board must make room for goes where it costs the board less. */
  const double bias = self->mode == AY_CHESS_MODE_LINE ? (LEAST_CARD_WIDTH - LEAST_CARD_HEIGHT) * em : 0;
  self->card_beside = room.width > room.height + bias;
  const double extent = card_extent(self, room, em), taken = extent > 0 ? extent + GAP * em : 0;
  const double beside = self->card_beside ? taken : 0, under = taken - beside;
  const double most = MIN(room.width - beside, room.height - under);
  self->rim =
      most < least_rimmed ? 0 : ceil(MAX(RIM_SHARE * most, MAX(LEAST_RIM, 1.4 * self->frame->min_text)));
  self->square = MAX(floor((most - 2 * self->rim) / AY_CHESS_FILES), 1);

  const double side = AY_CHESS_FILES * self->square + 2 * self->rim;
  AyRect both = ay_rect_around(ay_rect_centre(room), side + beside, side + under);
  both.x = round(both.x);
  both.y = round(both.y);
  self->outer = (AyRect){both.x, both.y, side, side};
  if (extent > 0)
    self->card = ay_rect_cut(&both, self->card_beside ? AY_EDGE_RIGHT : AY_EDGE_BOTTOM, extent);
  /* On a phone the palette needs the whole width for its tools to be as large as a finger. */
  if (self->mode == AY_CHESS_MODE_SETUP && !self->card_beside)
    self->card = (AyRect){room.x, self->card.y, room.width, self->card.height};
}

AyChessLayout ay_chess_layout(const AyFrame *frame) {
  AyChessLayout self = {.frame = frame,
                        .line = -1,
                        .board = *ay_chess_board(frame->position),
                        .glide = 1,
                        .selected = ay_chess_layout_square(frame->selected),
                        .promoting_on = AY_CHESS_NOWHERE,
                        .flipped = ay_params_flag(frame->position->params, "flip")};
  if (frame->show & AY_SHOW_WHY && frame->analysis && !(frame->show & AY_SHOW_EDIT)) {
    self.reason = frame->analysis->detail;
    self.line = find_line(frame, self.reason);
  }
  if (frame->show & AY_SHOW_EDIT)
    show_setup(&self);
  else if (self.line >= 0)
    show_line(&self);
  else
    show_play(&self);
  if (self.mode == AY_CHESS_MODE_LINE || self.selected == AY_CHESS_NOWHERE ||
      !self.board.men[self.selected].kind)
    self.selected = self.promoting_on = AY_CHESS_NOWHERE;
  lay_out(&self);
  return self;
}

AyRect ay_chess_layout_rect(const AyChessLayout *self, AyChessSquare square) {
  const int seen = self->flipped ? AY_CHESS_SQUARES - 1 - square : square;
  return (AyRect){self->outer.x + self->rim + ay_chess_file(seen) * self->square,
                  self->outer.y + self->rim + (AY_CHESS_FILES - 1 - ay_chess_rank(seen)) * self->square,
                  self->square, self->square};
}

AyPoint ay_chess_layout_centre(const AyChessLayout *self, AyChessSquare square) {
  return ay_rect_centre(ay_chess_layout_rect(self, square));
}

void ay_chess_layout_moves(const AyChessLayout *self, AyChessMoves *moves) {
  moves->count = 0;
  if (self->mode == AY_CHESS_MODE_PLAY && !ay_position_is_over(self->frame->position, NULL))
    ay_chess_list_moves(&self->board, moves);
}
