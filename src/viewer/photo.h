#pragma once

#include "viewer/document.h"

namespace ageview::viewer {

/// That of its first page, as `info` names it.
std::string versionOf(const scene::Scene& scene);

/// What a photo's file says about itself.
struct PhotoLabel {
    std::string command; ///< Run in the age's folder, it draws the photo again.
    std::string version; ///< Of the age's pages, since games share the names of ages.

    /// Nothing if the file is no PNG, or has none.
    static std::optional<PhotoLabel> of(ByteView file);
};

/// One moment of a document, held still for as long as drawing it takes.
class Photo {
public:
    /// `quality` must leave nothing to the driver's defaults, or the command would mean something else elsewhere.
    Photo(const Document& shown, Extent size, const plan::Settings& quality);

    [[nodiscard]] const Document& document() const { return *document_; }
    /// Whether the command says all that is in the picture.
    [[nodiscard]] bool repeatable() const { return repeatable_; }

    /// A PNG with the label.
    [[nodiscard]] Bytes encode(const Image& image) const;

private:
    std::unique_ptr<Document> document_;
    PhotoLabel label_;
    bool repeatable_ = true;
};

} // namespace ageview::viewer
