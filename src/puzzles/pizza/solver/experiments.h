/* The hunt for round pizzas on which the cutter wins, among all cuttings up to turning and flipping. */
#pragma once

#include "core/experiment.h"

#define AY_PIZZA_HUNT_MAX_SLICES 40
/* The most winning cuttings that are listed. All of them are counted. */
#define AY_PIZZA_HUNT_KEPT 20000

typedef struct {
  guint8 sizes[AY_PIZZA_HUNT_MAX_SLICES]; /* turned and flipped to come first in dictionary order */
  int picker, cutter;                     /* the totals of A and B */
} AyPizzaFind;

typedef struct {
  guint64 tried, won;
  GArray *best; /* of AyPizzaFind, the cutter's largest share first */
} AyPizzaHunt;

/* Tries sizes from 0 to `largest`, on every core. */
AyPizzaHunt ay_pizza_hunt(int slices, int largest, const AyJob *job);
void ay_pizza_hunt_clear(AyPizzaHunt *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AyPizzaHunt, ay_pizza_hunt_clear)

/* How many cuttings such a hunt tries, by Burnside's lemma. */
double ay_pizza_hunt_size(int slices, int largest);

extern const AyExperiment ay_pizza_experiments[];
