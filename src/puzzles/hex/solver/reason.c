#include "puzzles/hex/solver/reason.h"

#include "core/text.h"
#include "puzzles/hex/solver/connections.h"

enum {
  MAX_SMALL_SPAN = 8, /* the cells that tie a stone on the third row to its edge */
};

/* A move that links the mover's edges even if the opponent had every cell outside `room`. */
static int linking_move(AyHexConnections *connections, AyHexBoard board, AyHexCells room) {
  board.stones[ay_side_other(board.to_move)] |= ay_hex_empty(&board) & ~room;
  AY_HEX_EACH (cell, room) {
    const AyHexBoard next = ay_hex_play(&board, cell);
    if (ay_hex_is_over(&next))
      return cell;
    ay_hex_connect(connections, &next, board.to_move, AY_HEX_UNTIL_LINK);
    if (ay_hex_across(connections)->link_count)
      return cell;
  }
  return AY_HEX_NOWHERE;
}

/* `connections` are the opponent's. */
static void find_threats(AyHexReason *self, AyHexConnections *connections, AyHexBoard board) {
  const AyHexPair *across = ay_hex_across(connections);
  if (across->common == connections->empty)
    return;
  g_autoptr(GArray) carriers = g_array_new(FALSE, FALSE, sizeof(AyHexCells));
  self->must_play = across->common;
  ay_hex_threat_cover(across, carriers);
  board.to_move = ay_side_other(board.to_move);
  for (guint i = 0; i < carriers->len; i++) {
    const AyHexCells carrier = g_array_index(carriers, AyHexCells, i);
    const AyHexThreat threat = {linking_move(connections, board, carrier), carrier};
    self->threats[self->threat_count++] = threat;
  }
}

static int compare_spans(gconstpointer a, gconstpointer b, gpointer data) {
  return ay_hex_count(((const AyHexSpan *)a)->carrier) - ay_hex_count(((const AyHexSpan *)b)->carrier);
}

static void list_small_spans(GArray *spans, const AyHexConnections *connections, AySide side) {
  AY_HEX_EACH (from, connections->anchors)
    AY_HEX_EACH (to, connections->anchors & (ay_hex_only(from) - 1)) {
      const AyHexPair *pair = connections->pairs[from][to];
      for (int i = 0; i < pair->link_count; i++) {
        const AyHexSpan span = {side, {from, to}, pair->links[i]};
        if (ay_hex_count(span.carrier) <= MAX_SMALL_SPAN)
          g_array_append_val(spans, span);
      }
    }
}

/* Takes the smallest spans first, and leaves out those that overlap or that join what is joined already. */
static void find_small_spans(AyHexReason *self, AyHexConnections *connections, const AyHexBoard *board) {
  g_autoptr(GArray) spans = g_array_new(FALSE, FALSE, sizeof(AyHexSpan));
  AyHexCells joined[2][AY_HEX_PLACES] = {{0}}, taken = 0;
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    ay_hex_connect(connections, board, side, AY_HEX_UNTIL_DONE);
    list_small_spans(spans, connections, side);
  }
  g_array_sort_with_data(spans, compare_spans, NULL);
  for (guint i = 0; i < spans->len; i++) {
    const AyHexSpan *span = &g_array_index(spans, AyHexSpan, i);
    AyHexCells *parts = joined[span->side];
    const int from = span->ends[0], to = span->ends[1];
    if (span->carrier & taken || ay_hex_has(parts[from], to))
      continue;
    const AyHexCells whole = parts[from] | parts[to] | ay_hex_only(from) | ay_hex_only(to);
    AY_HEX_EACH (place, whole)
      parts[place] = whole;
    taken |= span->carrier;
    self->spans[self->span_count++] = *span;
  }
}

AyHexReason *ay_hex_reason_new(const AyHexBoard *board) {
  g_autofree AyHexConnections *connections = g_new(AyHexConnections, 1);
  AyHexReason *self = g_new0(AyHexReason, 1);
  ay_hex_connect(connections, board, board->to_move, AY_HEX_UNTIL_THREAT);
  const gboolean mover_gets_across =
      ay_hex_across(connections)->threat_count || ay_hex_across(connections)->link_count;
  ay_hex_connect(connections, board, ay_side_other(board->to_move), AY_HEX_UNTIL_DONE);
  if (!mover_gets_across && !ay_hex_across(connections)->link_count)
    find_threats(self, connections, *board);
  find_small_spans(self, connections, board);
  return self;
}

AyHexCells ay_hex_threat_keys(const AyHexReason *self) {
  AyHexCells keys = 0;
  for (int i = 0; i < self->threat_count; i++)
    keys |= self->threats[i].key == AY_HEX_NOWHERE ? 0 : ay_hex_only(self->threats[i].key);
  return keys;
}

static void tell_threats(const AyHexReason *self, AySide mover, AyAnalysis *analysis) {
  g_autofree char *threats = ay_hex_names(ay_hex_threat_keys(self), ", ");
  g_autofree char *cells = ay_hex_names(self->must_play, ", ");
  /* Translators: in these two, each %s is a list of cells. */
  ay_analysis_say(
      analysis,
      g_strdup_printf(mover == AY_SIDE_FIRST
                          ? _("Blue threatens to win by playing where a faint stone lies: %1$s. A stone "
                              "outside the fence "
                              "leaves such a threat standing, so Red’s only hope is inside it: %2$s.")
                          : _("Red threatens to win by playing where a faint stone lies: %1$s. A stone "
                              "outside the fence leaves "
                              "such a threat standing, so Blue’s only hope is inside it: %2$s."),
                      threats, cells));
  ay_analysis_illustrate(analysis, AY_HEX_PICTURE_THREATS, 0);
}

static void tell_stealing(AyAnalysis *analysis) {
  ay_analysis_say(
      analysis,
      g_strdup(
          _("Fill the board in any way, and walk from a corner with red on one hand and blue on the other. "
            "The walk must come out at another corner, along one winning chain. So there is no draw.")));
  ay_analysis_illustrate(analysis, AY_HEX_PICTURE_WALK, 0);
  ay_analysis_say(analysis, g_strdup(_("The mirror in the long diagonal turns Blue’s edges into Red’s. So a "
                                       "winning plan for one would work for the other.")));
  ay_analysis_illustrate(analysis, AY_HEX_PICTURE_MIRROR, 0);
  ay_analysis_say(
      analysis,
      g_strdup(_("If going second won, the first player could put a stone anywhere, forget it, and steal "
                 "that plan. A spare stone never hurts. Both cannot win, so the first player does.")));
  ay_analysis_illustrate(analysis, AY_HEX_PICTURE_SPARE_STONE, 0);
}

void ay_hex_reason_tell(const AyHexReason *self, const AyHexBoard *board, AyHexValues values,
                        AyAnalysis *analysis) {
  const AyResult result = values.wins                            ? AY_RESULT_WIN
                          : values.losses == ay_hex_empty(board) ? AY_RESULT_LOSS
                                                                 : AY_RESULT_UNKNOWN;
  if (ay_hex_empty(board) == ay_hex_all(board->size) && result != AY_RESULT_LOSS)
    tell_stealing(analysis);
  /* Where the game is lost there is more than a threat, and the proof shows it. */
  if (self->must_play && ay_hex_threat_keys(self) && result != AY_RESULT_LOSS)
    tell_threats(self, board->to_move, analysis);
  if (result != AY_RESULT_UNKNOWN)
    return;
  if (analysis->steps->len == 0)
    ay_analysis_say(
        analysis,
        g_strdup(
            _("No simple forced connection crosses the board yet, so it takes a search to tell who wins.")));
  if (self->span_count) {
    ay_analysis_say(
        analysis,
        g_strdup(_("Each shaded patch joins its two ends for sure, if its owner answers every move in it.")));
    ay_analysis_illustrate(analysis, AY_HEX_PICTURE_SPANS, 0);
  }
}
