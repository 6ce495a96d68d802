#pragma once

#include "viewer/document.h"

namespace ageview::test {

/// A scene in the view that is asked for. The scene must outlive it.
inline viewer::Document documentOf(const scene::Scene& scene, const viewer::ViewRequest& request = {}) {
    return {std::shared_ptr<const scene::Scene>(&scene, [](const scene::Scene*) {}), {}, request};
}

} // namespace ageview::test
