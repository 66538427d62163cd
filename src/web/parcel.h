/* Orders and their outcomes as bytes, on their way between the page and a Worker. Both run the same program.
 */
#pragma once

#include "play/order.h"

/* The results are floating. */
GVariant *ay_order_pack(const AyOrder *order);
GVariant *ay_outcome_pack(const AyOutcome *outcome, const AyOrder *order);
/* Free it with ay_order_free(). */
AyOrder *ay_order_unpack(GVariant *packed);
AyOutcome *ay_outcome_unpack(GVariant *packed, const AyOrder *order);

/* A value with its type, and back. The bytes need not outlast the call. */
GBytes *ay_parcel_wrap(GVariant *packed);
GVariant *ay_parcel_unwrap(gconstpointer parcel, gsize size);
