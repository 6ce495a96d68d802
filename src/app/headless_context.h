#pragma once

#include "render/device.h"

namespace ageview::app {

/// A GL context with no window, current on the thread that made it. On Linux it needs no display either.
class HeadlessContext {
public:
    /// Throws Error, saying what to do, if there is no driver for it.
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

    render::Device& device() { return device_; }

private:
    struct Native;
    std::unique_ptr<Native> native_;
    render::Device device_;
};

} // namespace ageview::app
