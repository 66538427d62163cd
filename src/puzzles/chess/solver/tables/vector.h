/* The few operations on vectors of square sets that sweep.c needs, at the width that it is being compiled
 * for. A plane is VECTORS vectors, and a rank of the white king RANK_VECTORS of them. */
#pragma once

#include "puzzles/chess/solver/tables/geometry.h"

#if defined(AY_SWEEP_AVX512)
#include <immintrin.h>
#define LANES 8
#elif defined(AY_SWEEP_AVX2)
#include <immintrin.h>
#define LANES 4
#elif defined(AY_SWEEP_WASM)
#include <wasm_simd128.h>
#define LANES 2
#elif defined(AY_SWEEP_WIDE) /* AVX-512's width in plain C, so that any processor can test it */
#define LANES 8
#else
#define LANES 2
#endif

#if LANES == 8
#define EACH_LANE(F, n) F(0, n), F(1, n), F(2, n), F(3, n), F(4, n), F(5, n), F(6, n), F(7, n)
#elif LANES == 4
#define EACH_LANE(F, n) F(0, n), F(1, n), F(2, n), F(3, n)
#else
#define EACH_LANE(F, n) F(0, n), F(1, n)
#endif

enum {
  VECTORS = AY_CHESS_SQUARES / LANES,
  RANK_VECTORS = 8 / LANES,
  HELD_VECTORS = 8
};

typedef AyChessSquares Vector __attribute__((vector_size(8 * LANES), may_alias));

#define INLINE static inline __attribute__((always_inline))
/* Unrolled, so that a plane can live in registers. With a sanitizer's checks at each access, or with vectors
 * wider than the processor's, the unrolled loops would take minutes to compile. */
#if defined(AY_SANITIZED) || defined(AY_SWEEP_WIDE)
#define UNROLL(times)
#else
#define UNROLL(times) _Pragma(G_STRINGIFY(GCC unroll times))
#endif
#define FOR_VECTORS(i) UNROLL(32) for (int i = 0; i < VECTORS; i++)

#define FOR_HELD(i) UNROLL(8) for (int i = 0; i < HELD_VECTORS; i++)

#define SHUFFLE(a, b, F, n) __builtin_shufflevector(a, b, EACH_LANE(F, n))
#define LANE_PLUS(lane, n) ((lane) + (n))
#define LANE_XOR(lane, n) ((lane) ^ (n))
#define LANE_LOW_HALVES(lane, n) ((lane) & (n) ? LANES + (lane) - (n) : (lane))
#define LANE_HIGH_HALVES(lane, n) ((lane) & (n) ? LANES + (lane) : (lane) + (n))
#define LANE_CHOSEN(lane, bits) (-(AyChessSquares)((bits) >> (lane)&1))

INLINE Vector *vectors_of(AyPlane *plane) {
  return (Vector *)plane->words;
}

/* Each lane takes the word before it, or after it, of two vectors in a row. */
INLINE Vector words_before(Vector previous, Vector v) {
  return SHUFFLE(previous, v, LANE_PLUS, LANES - 1);
}

INLINE Vector words_after(Vector v, Vector next) {
  return SHUFFLE(v, next, LANE_PLUS, 1);
}

INLINE Vector reverse_lanes(Vector v) {
  return SHUFFLE(v, v, LANE_XOR, LANES - 1);
}

/* One step of a transposition: the lanes of `a` whose number has the bit `n` change places with those of `b`
 * that lack it. */
#define EXCHANGE_LANES(a, b, n)                                                                              \
  do {                                                                                                       \
    const Vector low = SHUFFLE(a, b, LANE_LOW_HALVES, (n) % LANES);                                          \
    (b) = SHUFFLE(a, b, LANE_HIGH_HALVES, (n) % LANES);                                                      \
    (a) = low;                                                                                               \
  } while (0)

/* Keeps the lanes of a plane's vector number `index` in which the white king is on one of the squares. */
INLINE Vector keep_lanes(Vector v, AyChessSquares squares, int index) {
#if defined(AY_SWEEP_AVX512)
  return (Vector)_mm512_maskz_mov_epi64((__mmask8)(squares >> LANES * index), (__m512i)v);
#elif defined(AY_SWEEP_WIDE)
  return v & (Vector){EACH_LANE(LANE_CHOSEN, squares >> LANES * index)};
#else
#define MASK(bits)                                                                                           \
  { EACH_LANE(LANE_CHOSEN, bits) }
#define FOUR_MASKS(bits) MASK(bits), MASK((bits) + 1), MASK((bits) + 2), MASK((bits) + 3)
  static const Vector masks[] = {FOUR_MASKS(0), FOUR_MASKS(4), FOUR_MASKS(8), FOUR_MASKS(12)};
  return v & masks[squares >> LANES * index & ((1 << LANES) - 1)];
#endif
}

/* A bit for each lane that is not empty. */
INLINE AyChessSquares filled_lanes(Vector v) {
#if defined(AY_SWEEP_AVX512)
  return _mm512_test_epi64_mask((__m512i)v, (__m512i)v);
#elif defined(AY_SWEEP_AVX2)
  return _mm256_movemask_pd((__m256d)(v == 0)) ^ 15;
#elif defined(AY_SWEEP_WASM)
  return wasm_i64x2_bitmask((v128_t)(v != 0));
#else
  AyChessSquares filled = 0;
  for (int lane = 0; lane < LANES; lane++)
    filled |= (AyChessSquares)(v[lane] != 0) << lane;
  return filled;
#endif
}

/* These three turn the board of the black king, in every lane. */
#define ANTIDIAGONAL 0x8040201008040201

INLINE Vector flip_files(Vector v) {
#if defined(AY_SWEEP_AVX512)
  return (Vector)_mm512_gf2p8affine_epi64_epi8((__m512i)v, _mm512_set1_epi64(ANTIDIAGONAL), 0);
#elif defined(AY_SWEEP_AVX2)
  const __m256i reversed =
      _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15));
  const AyChessSquares nibbles = 0x0f0f0f0f0f0f0f0fu;
  return (Vector)_mm256_shuffle_epi8(_mm256_slli_epi64(reversed, 4), (__m256i)(v & nibbles)) |
         (Vector)_mm256_shuffle_epi8(reversed, (__m256i)(v >> 4 & nibbles));
#elif defined(AY_SWEEP_WASM)
  const v128_t reversed = wasm_i8x16_const(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
  const AyChessSquares nibbles = 0x0f0f0f0f0f0f0f0fu;
  return (Vector)wasm_i8x16_swizzle(wasm_i64x2_shl(reversed, 4), (v128_t)(v & nibbles)) |
         (Vector)wasm_i8x16_swizzle(reversed, (v128_t)(v >> 4 & nibbles));
#else
  AY_FLIP_FILES(v);
  return v;
#endif
}

INLINE Vector flip_ranks(Vector v) {
#if LANES > 2 || defined(AY_SWEEP_WASM)
#define WORD_REVERSED(lane, n)                                                                               \
  8 * (lane) + 7, 8 * (lane) + 6, 8 * (lane) + 5, 8 * (lane) + 4, 8 * (lane) + 3, 8 * (lane) + 2,            \
      8 * (lane) + 1, 8 * (lane)
  typedef guint8 Bytes __attribute__((vector_size(sizeof(Vector))));
  return (Vector)SHUFFLE((Bytes)v, (Bytes)v, WORD_REVERSED, 0);
#else
  return (Vector){__builtin_bswap64(v[0]), __builtin_bswap64(v[1])};
#endif
}

INLINE Vector transpose(Vector v) {
#if defined(AY_SWEEP_AVX512)
  return (Vector)_mm512_gf2p8affine_epi64_epi8(_mm512_set1_epi64(ANTIDIAGONAL), (__m512i)flip_ranks(v), 0);
#else
  AY_TRANSPOSE(v);
  return v;
#endif
}

/* For each of the plane's `words` that are not empty, writes a byte that says which of its bytes are not; and
 * after all those, the bytes themselves. Returns the end, and may spoil the 64 bytes after it. */
INLINE guint8 *pack_words(const Vector *plane, AyChessSquares words, guint8 *masks) {
  guint8 *bytes = masks + __builtin_popcountll(words);
#if defined(AY_SWEEP_AVX512)
  _Alignas(Vector) AyChessSquares filled[VECTORS];
  FOR_VECTORS(i) {
    filled[i] = _mm512_test_epi8_mask((__m512i)plane[i], (__m512i)plane[i]);
    _mm512_storeu_si512(bytes, _mm512_maskz_compress_epi8(filled[i], (__m512i)plane[i]));
    bytes += __builtin_popcountll(filled[i]);
  }
  _mm512_mask_storeu_epi8(masks, _bzhi_u64(G_MAXUINT64, __builtin_popcountll(words)),
                          _mm512_maskz_compress_epi8(words, _mm512_load_si512(filled)));
#else
  AyPlane copy;
  FOR_VECTORS(i) vectors_of(&copy)[i] = plane[i];
  while (words) {
    const AyChessSquares word = copy.words[ay_chess_take(&words)], low_bits = 0x7f7f7f7f7f7f7f7fu;
    /* The top bit of each byte that is not empty; a multiplication then gathers the eight. */
    const AyChessSquares filled = (((word & low_bits) + low_bits) | word) & ~low_bits;
    *masks++ = filled * 0x0002040810204081u >> 56;
    UNROLL(8)
    for (int i = 0; i < 8; i++) {
      *bytes = word >> 8 * i;
      bytes += *bytes != 0;
    }
  }
#endif
  return bytes;
}
