#include "puzzles/chess/examples.h"

#include "puzzles/chess/rules/fen.h"

#define AS_WHITE "&player1=person&player2=perfect"
#define TWO_PEOPLE "&player1=person"
#define MOVE_81 "fen=8/8/5K2/3kn3/6B1/7P/8/8 b - - 0 81"
#define GAME_4 "fen=4B3/2k1n3/Kp4p1/p1p2p1p/P4P1P/2P3P1/1P6/8 b - - 33 61" TWO_PEOPLE

const AyExample ay_chess_examples[] = {
    {N_("Fischer–Taimanov 1971, move 85"), ""},
    {N_("Fischer–Taimanov, move 87"), "fen=8/8/6KP/5Bn1/5k2/8/8/8 b - - 2 87"},
    {N_("Take Taimanov’s seat at move 81"), MOVE_81},
    {N_("The ending as it was played, from move 81"),
     MOVE_81 TWO_PEOPLE "&moves=Ke4 Bc8 Kf4 h4 Nf3 h5 Ng5 Bf5 Nf3 h6 Ng5 Kg6 Nf3 h7 Ne5 Kf6"},
    {N_("Move 85, and Black may pass"), "passes=black"},
    {N_("Their fourth game, move 61"), GAME_4},
    {N_("Their fourth game, one move later"), GAME_4 "&moves=Kd8 Bxg6"},
    {N_("The trebuchet"), "fen=8/8/8/3pK3/2kP4/8/8/8 w" AS_WHITE},
    {N_("A trebuchet near the edge"), "fen=8/Kp6/1Pk5/8/8/8/8/8 w" AS_WHITE},
    {N_("Kings face to face"), "fen=8/4k3/8/4K3/4P3/8/8/8 b"},
    {N_("A pawn on the sixth rank"), "fen=2k5/8/2KP4/8/8/8/8/8 b"},
    {N_("A pawn on the seventh rank"), "fen=1k6/1P6/K7/8/8/8/8/8 b"},
    {N_("The king’s triangle"), "fen=8/2k5/p1P5/P1K5/8/8/8/8 w" AS_WHITE},
    {N_("Réti’s race, 1921"), "fen=7K/8/k1P5/7p/8/8/8/8 w" AS_WHITE},
    {N_("Lasker and Reichhelm, 1901"), "fen=8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w&goal=queen" AS_WHITE},
    {N_("Three pawns against three"), "fen=7k/ppp5/8/PPP5/8/8/8/7K w&goal=queen" AS_WHITE},
    {N_("Philidor 1777: queen against rook"), "fen=1k6/1r6/2K5/Q7/8/8/8/8 b"},
    {N_("The Saavedra position"), "fen=8/8/1KP5/3r4/8/8/8/k7 w" AS_WHITE},
    {N_("Saavedra, move 6"), "fen=8/2P5/8/8/3r4/8/2K5/k7 w - - 9 6" AS_WHITE},
    {N_("Rook against knight"), "fen=8/8/8/8/8/3KR3/8/3k2n1 b"},
    {N_("Rook against bishop"), "fen=8/8/8/8/8/1k6/b7/R1K5 b"},
    {N_("Rook against pawn, after Réti"), "fen=8/3K4/8/3k4/3p4/8/8/3R4 b"},
    {N_("Bishop and pawn in the corner"), "fen=kB6/8/1PK5/8/8/8/8/8 b"},
    {N_("Bishop against pawn"), "fen=8/8/8/8/8/8/1pK5/kB6 w" AS_WHITE},
    {N_("Two bishops against a knight"), "fen=8/8/8/8/8/6n1/2K4B/kB6 b"},
    {N_("A whole game for two people"), "fen=" AY_CHESS_OPENING_FEN TWO_PEOPLE},
    {NULL},
};
