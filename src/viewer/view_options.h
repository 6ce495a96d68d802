// From a view to the options that ask for it.
#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

struct CopiedView {
    ViewRequest request;
    bool whole = true; ///< False if something that no option can say has been left out.
};

CopiedView copyView(const Document& document);

/// Sets what a request says of the camera, to a thousandth of a foot: finer than any picture shows.
void requestCamera(ViewRequest& request, const plan::Camera& camera);

/// The view of a bookmark, as it is drawn by default.
ViewRequest requestFor(const Bookmark& bookmark);

/// The arguments with which `ageview` shows that view of that age.
std::vector<std::string> argumentsFor(const fs::path& age, const scene::LoadOptions& load, const ViewRequest& request);

} // namespace ageview::viewer
