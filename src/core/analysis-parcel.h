/* An analysis as plain data, for a host whose jobs share no memory with it. Only the very same build can
 * unpack a parcel, which is trusted. */
#pragma once

#include "core/position.h"

/* These give floating values. `position` is the one that was analysed. */
GVariant *ay_analysis_pack(const AyAnalysis *self, const AyPosition *position);
AyAnalysis *ay_analysis_unpack(GVariant *parcel, const AyPosition *position);

/* The way from one position of a game to another. */
GVariant *ay_route_pack(const AyPosition *from, const AyPosition *to);
AyPosition *ay_route_unpack(GVariant *parcel, const AyPosition *from);
