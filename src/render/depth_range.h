#pragma once

#include "render/executor.h"

namespace ageview::render {

/// The distances between which nearly all that a view shows lies, apart from its sky. It draws the view, very small.
vec2 surveyDepths(Executor& executor, const plan::ViewPlan& plan);

} // namespace ageview::render
