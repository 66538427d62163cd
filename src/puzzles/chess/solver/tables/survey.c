/* Whole endings: reading their names, and searching them for mutual zugzwangs and the longest mate. */
#include "puzzles/chess/solver/tables/build.h"
#include "puzzles/chess/solver/tables/cache.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  ATTEMPTS = 3 /* at a table that turns out to be damaged or gone */
};

typedef struct {
  guint32 code; /* the same for all mirror images */
  AyTablesZugzwang zugzwang;
} Find;

typedef struct {
  const AyTablesPosition *material;
  gboolean swapped;  /* the tables have the colours the other way round */
  gboolean balanced; /* both sides have the same men */
  int symmetries;
  GArray *finds; /* of Find */
  AyTablesSurvey *survey;
} Search;

gboolean ay_tables_parse_material(const char *text, AyTablesPosition *material, GError **error) {
  static const char letters[] = "KQRBNP";
  if (!g_utf8_validate(text, -1, NULL) ||
      !g_regex_match_simple("^K[QRBNP]{0,15}[V-]?K[QRBNP]{0,15}$", text,
                            G_REGEX_CASELESS | G_REGEX_DOLLAR_ENDONLY | G_REGEX_RAW, 0))
    return ay_refuse(error, _("An ending is written as White’s men and then Black’s, each starting with the "
                              "king, such as KRvKN."));

  *material = (AyTablesPosition){0};
  int men = 0, pawns = 0, kings = 0;
  for (const char *each = text; *each; each++) {
    const char *letter = strchr(letters, g_ascii_toupper(*each));
    if (!letter)
      continue;
    const AyTablesKind kind = letter - letters;
    kings += kind == AY_TABLES_KING;
    pawns += kind == AY_TABLES_PAWN;
    if (men++ < AY_TABLES_MAX_MEN)
      material->men[material->count++] = (AyTablesMan){kind, kings == 1 ? AY_SIDE_FIRST : AY_SIDE_SECOND};
  }
  return men < AY_TABLES_MAX_MEN || (men == AY_TABLES_MAX_MEN && pawns <= 1) ||
         ay_refuse(error,
                   _("A hunt can search endings of up to four men, or of five men with at most one pawn."));
}

/* The men in the order of the material, and men of one type by their squares. */
static AyTablesPosition arrange(const Search *search, const AyTablesPosition *position, AySymmetry symmetry) {
  AyTablesPosition arranged = {.count = position->count, .to_move = AY_SIDE_FIRST};
  AyChessSquares squares[2][AY_TABLES_PAWN + 1] = {0};
  for (const AyTablesMan *man = position->men; man < position->men + position->count; man++)
    squares[man->side][man->kind] |= ay_chess_only(ay_geometry.image[symmetry][man->square]);
  for (int i = 0; i < arranged.count; i++) {
    AyTablesMan *man = &arranged.men[i];
    *man = search->material->men[i];
    man->square = ay_chess_take(&squares[man->side][man->kind]);
  }
  return arranged;
}

/* The position as the caller's colours have it. */
static AyTablesPosition place_kings(const Search *search, const AyLayout *layout, const int kings[2]) {
  AyTablesPosition position = {0};
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++)
    position.men[position.count++] = (AyTablesMan){AY_TABLES_KING, side, kings[side]};
  for (int i = 0; i < layout->count; i++)
    position.men[position.count++] = layout->men[i];
  if (search->swapped)
    position = ay_address_swap_colours(&position);
  return arrange(search, &position, AY_SYMMETRY_NONE);
}

static void add_find(Search *search, const AyLayout *layout, const int kings[2],
                     const AyTableRecord records[2]) {
  AyTablesPosition position = place_kings(search, layout, kings);
  Find best = {.code = G_MAXUINT32};
  for (int twin = 0; twin <= search->balanced; twin++, position = ay_address_swap_colours(&position)) {
    for (int symmetry = 0; symmetry < search->symmetries; symmetry++) {
      Find find = {.zugzwang.position = arrange(search, &position, symmetry)};
      for (int i = 0; i < position.count; i++)
        find.code = find.code * AY_CHESS_SQUARES + find.zugzwang.position.men[i].square;
      for (int side = 0; side < 2; side++)
        find.zugzwang.values[side] = ay_table_record_value(&records[side ^ twin ^ search->swapped], kings);
      if (find.code < best.code)
        best = find;
    }
  }
  g_array_append_val(search->finds, best);
}

static void find_zugzwangs(Search *search, const AyLayout *layout, const AyTableRecord records[2]) {
  AyPlane legal[2], lost[2] = {0}, won[2] = {0};
  for (AySide side = AY_SIDE_FIRST; side <= AY_SIDE_SECOND; side++) {
    ay_layout_legal(layout, side, &legal[side]);
    for (const AyTableFinding *each = records[side].first; each < records[side].end;
         each = ay_finding_next(each))
      ay_finding_toggle(each, each->tag % 2 ? &won[side] : &lost[side]);
  }
  for (AyChessSquare king = 0; king < AY_CHESS_SQUARES; king++) {
    AyChessSquares found = lost[0].words[king] | lost[1].words[king];
    for (int side = 0; side < 2; side++)
      found &= legal[side].words[king] & ~won[side].words[king];
    while (found)
      add_find(search, layout, (int[]){king, ay_chess_take(&found)}, records);
  }
}

static void find_longer_mate(Search *search, const AyLayout *layout, const AyTableRecord *record) {
  for (const AyTableFinding *each = record->first; each < record->end; each = ay_finding_next(each)) {
    for (int i = 0; each->tag % 2 && each->tag > search->survey->longest_white_mate &&
                    i < AY_CHESS_SQUARES * AY_CHESS_SQUARES;
         i++) {
      const int kings[2] = {i / AY_CHESS_SQUARES, i % AY_CHESS_SQUARES};
      if (ay_finding_has(each, kings)) {
        search->survey->longest_white_mate = each->tag;
        search->survey->longest_example = place_kings(search, layout, kings);
      }
    }
  }
}

/* FALSE if the table is gone or damaged. */
static gboolean search_table(Search *search, AyTableId table, const AyJob *job) {
  g_autoptr(AyTableFile) file = ay_cache_find(table);
  if (!file)
    return FALSE;
  g_autoptr(AyTableReader) reader = ay_table_reader_new(file);
  g_autoptr(GArray) keys = ay_table_keys(table);
  for (guint i = 0; i < keys->len && !ay_job_stopped(job); i++) {
    const AyLayoutKey key = g_array_index(keys, AyLayoutKey, i);
    const AyLayout layout = ay_layout_from_key(table, key);
    AyTableRecord records[2];
    if (layout.passer)
      continue;
    if (!ay_table_reader_read(reader, key, records)) {
      ay_cache_discard(file);
      return FALSE;
    }
    find_zugzwangs(search, &layout, records);
    find_longer_mate(search, &layout, &records[search->swapped]);
  }
  return TRUE;
}

/* Of AyTableId. With each man on a rank of its own, the files alone give every pawn file and bishop colour.
 */
static GArray *list_tables(const Search *search) {
  AyLayout layout = {0};
  for (int i = 0; i < search->material->count; i++) {
    AyTablesMan man = search->material->men[i];
    man.side = search->swapped ? ay_side_other(man.side) : man.side;
    if (man.kind != AY_TABLES_KING)
      layout.men[layout.count++] = man;
  }
  GArray *tables = g_array_new(FALSE, FALSE, sizeof(AyTableId));
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (int files = 0; files < 1 << 3 * layout.count; files++) {
    for (int i = 0; i < layout.count; i++)
      layout.men[i].square = 8 * (i + 1) + (files >> 3 * i) % 8;
    const AyTableId table = ay_layout_table(&layout, AY_CHESS_PASSES_NONE);
    if (g_hash_table_add(seen, GUINT_TO_POINTER(table)))
      g_array_append_val(tables, table);
  }
  return tables;
}

static Search start_search(const AyTablesPosition *material) {
  Search search = {material, ay_address_prefers_swap(material), .symmetries = AY_SYMMETRIES};
  int men[2][AY_TABLES_PAWN + 1] = {0};
  for (int i = 0; i < material->count; i++)
    men[material->men[i].side][material->men[i].kind]++;
  search.balanced = memcmp(men[0], men[1], sizeof men[0]) == 0;
  if (men[0][AY_TABLES_PAWN] || men[1][AY_TABLES_PAWN])
    search.symmetries = AY_SYMMETRY_FLIP_FILES + 1;
  return search;
}

static int compare_finds(gconstpointer a, gconstpointer b) {
  return (int)((const Find *)a)->code - (int)((const Find *)b)->code;
}

AyTablesSurvey *ay_tables_survey(const AyTablesPosition *material, const AyJob *job, GError **error) {
  ay_geometry_init();
  g_autoptr(AyTablesSurvey) self = g_new0(AyTablesSurvey, 1);
  g_autoptr(GArray) finds = g_array_new(FALSE, FALSE, sizeof(Find));
  self->zugzwangs = g_array_new(FALSE, FALSE, sizeof(AyTablesZugzwang));
  Search search = start_search(material);
  search.finds = finds;
  search.survey = self;

  g_autoptr(GArray) tables = list_tables(&search);
  for (int attempts = 0; tables->len > 0;) {
    if (search_table(&search, g_array_index(tables, AyTableId, 0), job)) {
      g_array_remove_index(tables, 0);
      attempts = 0;
    } else if (attempts++ == ATTEMPTS ? !ay_build_lacks_room(error)
                                      : !ay_build(tables, job, NULL, NULL, error)) {
      return NULL;
    }
    if (ay_job_stopped(job))
      return NULL;
  }

  g_array_sort(finds, compare_finds);
  for (guint i = 0; i < finds->len; i++) {
    const Find *find = &g_array_index(finds, Find, i);
    if (i == 0 || find->code != find[-1].code)
      g_array_append_val(self->zugzwangs, find->zugzwang);
  }
  return g_steal_pointer(&self);
}

void ay_tables_survey_free(AyTablesSurvey *self) {
  g_array_unref(self->zugzwangs);
  g_free(self);
}
