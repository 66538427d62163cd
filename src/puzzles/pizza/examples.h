/* The pizzas that serve as examples and as evidence for the claims. */
#pragma once

#define AY_PIZZA_SEVEN "1,3,1,3,1,3,1"
#define AY_PIZZA_EIGHT "8,2,5,3,1,6,9,4"
/* As a row, the greedy player loses this one and the odd-or-even player wins it. */
#define AY_PIZZA_BAIT "4,9,2,7,5,3"

/* Three ladders of five slices, with small (s), large (l) and larger (L) ones. */
#define AY_PIZZA_FIFTEEN(s, l, L)                                                                            \
#s "," #l "," #s "," #l "," #s "," #s "," #L "," #s "," #L "," #s "," #s "," #l "," #s "," #L "," #s

/* Ladders of five, seven and nine slices. */
#define AY_PIZZA_LADDER_5(s, l) #s "," #l "," #s "," #l "," #s
#define AY_PIZZA_LADDER_7(s, l) AY_PIZZA_LADDER_5(s, l) "," #l "," #s
#define AY_PIZZA_LADDER_9(s, l) AY_PIZZA_LADDER_7(s, l) "," #l "," #s
#define AY_PIZZA_TWENTY_ONE(s, l)                                                                            \
  AY_PIZZA_LADDER_5(s, l) "," AY_PIZZA_LADDER_7(s, l) "," AY_PIZZA_LADDER_9(s, l)

/* AY_PIZZA_FIFTEEN(1, 3, 5) with two more small slices after the first ladder. */
#define AY_PIZZA_PADDED "1,3,1,3,1,1,1,1,5,1,5,1,1,3,1,5,1"
