/* How high a lengthened rope rises. Lengths are in metres. */
#pragma once

/* The rope pulled taut at one point. */
typedef struct {
  double height;
  double angle; /* at the centre, from the peak to where the rope leaves the ground */
} AyRopePeak;

/* The gap under a rope that is lifted evenly, round any convex body. */
double ay_rope_gap(double extra);
AyRopePeak ay_rope_peak(double radius, double extra);
/* The extra length that lets the peak reach this height. */
double ay_rope_extra_for_peak(double radius, double height);
