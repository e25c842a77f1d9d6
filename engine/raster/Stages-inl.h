// Includes the stages that work on lanes, in their order. Highway has this read once for each instruction
// set. Every operation in them rounds the same way on all of those.
#if defined(ZSTEP_STAGES_INL_H) == defined(HWY_TARGET_TOGGLE)
#ifdef ZSTEP_STAGES_INL_H
#undef ZSTEP_STAGES_INL_H
#else
#define ZSTEP_STAGES_INL_H
#endif

#include "Fragment.h"
#include "LineWalk.h"
#include "SetUp.h"

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
// clang-format off
#include "Lanes-inl.h"
#include "Cover-inl.h"
#include "Part-inl.h"
#include "Interpolate-inl.h"
#include "Shade-inl.h"
#include "Texture-inl.h"
#include "Test-inl.h"
#include "Stencil-inl.h"
#include "Blend-inl.h"
#include "Report-inl.h"
#include "Pipeline-inl.h"
// clang-format on
HWY_AFTER_NAMESPACE();

#endif
