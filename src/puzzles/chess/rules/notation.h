/* Squares, men and moves as text. Moves are written in Standard Algebraic Notation (SAN), and read in that,
 * in long algebraic notation and in UCI's. */
#pragma once

#include "puzzles/chess/rules/moves.h"

#define AY_CHESS_PASS_TEXT "--"

typedef struct {
  char text[sizeof "Qa1xb2+"];
} AyChessSan;

const char *ay_chess_square_name(AyChessSquare square);
/* AY_CHESS_NOWHERE unless the whole text names a square. */
int ay_chess_square_named(const char *text);
/* A capital for White, a small letter for Black. */
char ay_chess_letter(AyChessMan man);
/* The kind with this letter, in either case, or AY_CHESS_NONE. */
AyChessKind ay_chess_kind_of(char letter);

AyChessSan ay_chess_san(const AyChessBoard *board, AyChessMove move);
/* With its number, as in "86. h6" or "85… Nf3". */
char *ay_chess_numbered_move(const AyChessBoard *board, const char *san);
/* Whether the text is one of the usual ways to write a pass. */
gboolean ay_chess_names_pass(const char *text);
/* Whether the word is the "e.p." that may follow a capture. */
gboolean ay_chess_names_en_passant(const char *word);
/* Finds the one legal move that the text means. An error gives the cause in lower case. */
gboolean ay_chess_move_parse(const AyChessBoard *board, const char *text, AyChessMove *move, GError **error);

/* What is left of a word after its move number, such as "85...". */
const char *ay_chess_skip_number(const char *word);
/* Whether the word ends a game score, as "1-0" and "*" do. */
gboolean ay_chess_names_result(const char *word);
/* The moves of a typed list, without numbers or a result. */
GStrv ay_chess_split_moves(const char *text);
