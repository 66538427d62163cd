#include "puzzles/hex/solver/reason.h"

#include "core/text.h"
#include "puzzles/hex/solver/connections.h"

enum {
  MAX_SMALL_SPAN = 8, /* the cells that tie a stone on the third row to its edge */
  NO_CHAIN = G_MAXINT,
};

typedef struct {
  const AyHexConnections *connections;
  AySide side;
  AyHexSpan path[AY_HEX_PLACES];
  AyHexReason *best;
  int best_cost;
} ChainSearch;

static AyHexSpan span_of(const AyHexConnections *connections, AySide side, int from, int to,
                         AyHexCells carrier) {
  return (AyHexSpan){side, {from, to}, {connections->stones[from], connections->stones[to]}, carrier};
}

/* Several small spans are easier to see than one large one, so a span costs the square of its size. */
static void extend_chain(ChainSearch *search, int place, AyHexCells taken, int length, int cost) {
  const AyHexConnections *connections = search->connections;
  if (cost >= search->best_cost)
    return;
  if (place == AY_HEX_FAR_EDGE) {
    search->best_cost = cost;
    search->best->span_count = length;
    memcpy(search->best->spans, search->path, length * sizeof *search->path);
    return;
  }
  taken |= ay_hex_only(place);
  AY_HEX_EACH (next, connections->anchors & ~taken) {
    const AyHexPair *pair = connections->pairs[place][next];
    for (int i = 0; i < pair->link_count; i++) {
      const int size = ay_hex_count(pair->links[i]);
      search->path[length] = span_of(connections, search->side, place, next, pair->links[i]);
      if (!(pair->links[i] & taken))
        extend_chain(search, next, taken | pair->links[i], length + 1, cost + size * size);
    }
  }
}

/* Puts the side's plainest chain of spans into the reason if it costs less than `limit`; returns the lesser.
 */
static int find_chain(AyHexReason *self, AyHexConnections *connections, const AyHexBoard *board, AySide side,
                      int limit) {
  if (ay_hex_joins(board->size, side, board->stones[side])) {
    self->span_count = 0;
    return 0;
  }
  ChainSearch search = {connections, side, .best = self, .best_cost = limit};
  ay_hex_connect(connections, board, side, AY_HEX_UNTIL_DONE);
  if (ay_hex_across(connections)->link_count)
    extend_chain(&search, AY_HEX_NEAR_EDGE, 0, 0, 0);
  return search.best_cost;
}

/* Finds the winning move that leaves the plainest chain, and returns its cost. */
static int find_key(AyHexReason *self, AyHexConnections *connections, const AyHexBoard *board,
                    AyHexCells wins) {
  int limit = NO_CHAIN;
  AY_HEX_EACH (cell, wins) {
    const AyHexBoard next = ay_hex_play(board, cell);
    const int cost = find_chain(self, connections, &next, board->to_move, limit);
    if (cost < limit)
      self->key = cell;
    limit = cost;
  }
  return limit;
}

/* A move among `moves` that links the mover's edges even if the opponent had every cell outside `room`. */
static int linking_move(AyHexConnections *connections, AyHexBoard board, AyHexCells moves, AyHexCells room) {
  board.stones[ay_side_other(board.to_move)] |= ay_hex_empty(&board) & ~room;
  AY_HEX_EACH (cell, moves & room) {
    const AyHexBoard next = ay_hex_play(&board, cell);
    if (ay_hex_is_over(&next))
      return cell;
    ay_hex_connect(connections, &next, board.to_move, AY_HEX_UNTIL_LINK);
    if (ay_hex_across(connections)->link_count)
      return cell;
  }
  return AY_HEX_NOWHERE;
}

static void find_answers(AyHexReason *self, AyHexConnections *connections, AyHexBoard board) {
  AyHexCells room = 0;
  for (int i = 0; i < self->span_count; i++)
    room |= ay_hex_reason_span(self, i)->carrier;
  if (self->key != AY_HEX_NOWHERE)
    board.stones[self->side] |= ay_hex_only(self->key);
  board.to_move = self->side;
  for (int i = 0; i < self->span_count; i++) {
    const AyHexCells carrier = ay_hex_reason_span(self, i)->carrier;
    AY_HEX_EACH (cell, carrier)
      self->answers[cell] = linking_move(connections, board, carrier, room & ~ay_hex_only(cell));
  }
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
    const AyHexThreat threat = {linking_move(connections, board, carrier, carrier), carrier};
    self->threats[self->threat_count++] = threat;
  }
}

static int compare_spans(gconstpointer a, gconstpointer b) {
  return ay_hex_count(((const AyHexSpan *)a)->carrier) - ay_hex_count(((const AyHexSpan *)b)->carrier);
}

static void list_small_spans(GArray *spans, const AyHexConnections *connections, AySide side) {
  AY_HEX_EACH (from, connections->anchors)
    AY_HEX_EACH (to, connections->anchors & (ay_hex_only(from) - 1)) {
      const AyHexPair *pair = connections->pairs[from][to];
      for (int i = 0; i < pair->link_count; i++) {
        const AyHexSpan span = span_of(connections, side, from, to, pair->links[i]);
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
  g_array_sort(spans, compare_spans);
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

static gboolean find_any_chain(AyHexReason *self, AyHexConnections *connections, const AyHexBoard *board,
                               AyHexCells wins) {
  const AySide mover = board->to_move, opponent = ay_side_other(mover);
  if (find_chain(self, connections, board, opponent, NO_CHAIN) != NO_CHAIN) {
    self->side = opponent;
    return TRUE;
  }
  find_threats(self, connections, *board);
  self->side = mover;
  return find_chain(self, connections, board, mover, NO_CHAIN) != NO_CHAIN ||
         find_key(self, connections, board, wins) != NO_CHAIN;
}

AyHexReason *ay_hex_reason_new(const AyHexBoard *board, AyHexCells wins) {
  g_autofree AyHexConnections *connections = g_new(AyHexConnections, 1);
  AyHexReason *self = g_new0(AyHexReason, 1);
  self->key = AY_HEX_NOWHERE;

  for (int cell = 0; cell < AY_HEX_PLACES; cell++)
    self->answers[cell] = AY_HEX_NOWHERE;
  if (find_any_chain(self, connections, board, wins)) {
    self->kind = self->key == AY_HEX_NOWHERE ? AY_HEX_REASON_LINKED : AY_HEX_REASON_KEY;
    find_answers(self, connections, *board);
  } else {
    self->kind = self->must_play ? AY_HEX_REASON_MUST_PLAY : AY_HEX_REASON_SEARCH;
    find_small_spans(self, connections, board);
  }
  return self;
}

static char *key_words(const AyHexReason *self) {
  const AyHexName key = ay_hex_name(self->key);
  const gboolean red = self->side == AY_SIDE_FIRST;
  /* Translators: in these four, %s is a cell such as c3. */
  if (self->span_count == 0)
    return g_strdup_printf(red ? _("A stone on %s completes Red’s chain.")
                               : _("A stone on %s completes Blue’s chain."),
                           key.text);
  return g_strdup_printf(
      red ? _("After %s, Red cannot be cut off. Each shaded patch has more than one way through, and "
              "if Blue plays in a patch, Red answers in the same patch.")
          : _("After %s, Blue cannot be cut off. Each shaded patch has more than one way through, and "
              "if Red plays in a patch, Blue answers in the same patch."),
      key.text);
}

static const char *chainless_words(const AyHexReason *self, const AyHexBoard *board, AyResult result) {
  if (self->kind == AY_HEX_REASON_MUST_PLAY && result == AY_RESULT_LOSS)
    return board->to_move == AY_SIDE_FIRST
               ? _("One more move would give Blue a connection that cannot be cut. Only a stone in the "
                   "fenced region stops all of these threats, and a search shows that each of those loses "
                   "too.")
               : _("One more move would give Red a connection that cannot be cut. Only a stone in the fenced "
                   "region stops all of these threats, and a search shows that each of those loses too.");
  if (self->kind == AY_HEX_REASON_MUST_PLAY)
    return board->to_move == AY_SIDE_FIRST
               ? _("One more move would give Blue a connection that cannot be cut. Red must reply in the "
                   "fenced region, which all of Blue’s threats need. Any other move loses.")
               : _("One more move would give Red a connection that cannot be cut. Blue must reply in the "
                   "fenced region, which all of Red’s threats need. Any other move loses.");
  return _("No simple forced connection crosses the board yet, so it takes a search to tell who wins.");
}

static void tell_stealing(AySide first, AyAnalysis *analysis) {
  ay_analysis_explain(
      analysis,
      g_strdup(
          _("Fill the board in any way, and walk from a corner with red on one hand and blue on the other. "
            "The walk must come out at another corner, along one winning chain. So there is no draw.")),
      "winner != none");
  ay_analysis_illustrate(analysis, AY_HEX_PICTURE_WALK, 0);
  ay_analysis_explain(analysis,
                      g_strdup(_("The mirror in the long diagonal turns Blue’s edges into Red’s. So a "
                                 "winning plan for one would work for the other.")),
                      "winner != none");
  ay_analysis_illustrate(analysis, AY_HEX_PICTURE_MIRROR, 0);
  ay_analysis_explain(
      analysis,
      g_strdup(_("If going second won, the first player could put a stone anywhere, forget it, and steal "
                 "that plan. A spare stone never hurts. Both cannot win, so the first player does.")),
      "winner = %s", ay_side_id(first));
  ay_analysis_illustrate(analysis, AY_HEX_PICTURE_SPARE_STONE, 0);
}

void ay_hex_reason_tell(const AyHexReason *self, const AyHexBoard *board, AyHexValues values,
                        AyAnalysis *analysis) {
  const AyResult result = values.wins                            ? AY_RESULT_WIN
                          : values.losses == ay_hex_empty(board) ? AY_RESULT_LOSS
                                                                 : AY_RESULT_UNKNOWN;
  if (ay_hex_empty(board) == ay_hex_all(board->size) && result != AY_RESULT_LOSS)
    tell_stealing(board->to_move, analysis);
  if (self->kind == AY_HEX_REASON_KEY || self->kind == AY_HEX_REASON_LINKED) {
    ay_analysis_explain(analysis,
                        self->kind == AY_HEX_REASON_KEY
                            ? key_words(self)
                            : g_strdup(self->side == AY_SIDE_FIRST
                                           ? _("Red cannot be cut off any more. Each shaded patch has more "
                                               "than one way through, and if "
                                               "Blue plays in a patch, Red answers in the same patch.")
                                           : _("Blue cannot be cut off any more. Each shaded patch has more "
                                               "than one way through, and if "
                                               "Red plays in a patch, Blue answers in the same patch.")),
                        "winner = %s", ay_side_id(self->side));
    return;
  }
  ay_analysis_explain(analysis, g_strdup(chainless_words(self, board, result)), "winner = %s",
                      ay_winner_id(board->to_move, result));
  if (self->span_count)
    ay_analysis_explain(
        analysis,
        g_strdup(_("Each shaded patch joins its two ends for sure, if its owner answers every move in it.")),
        "%s", "");
}
