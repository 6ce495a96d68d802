#pragma once

#include "render/gl/handle.h"

#include <optional>

namespace ageview::render::gl {

/// Times the card's own work, which goes on after the commands have been handed over. It never waits for the card.
class Timer {
public:
    /// While an earlier time is still to come, the work is not timed.
    template <class Work>
    void time(const Work& work) {
        if (std::exchange(waiting_, true)) {
            return work();
        }
        glBeginQuery(GL_TIME_ELAPSED, query_.name());
        struct End {
            ~End() { glEndQuery(GL_TIME_ELAPSED); }
        } const end;
        work();
    }

    /// Once for each that has come.
    std::optional<double> takeMilliseconds() {
        GLuint ready = 0;
        if (waiting_) {
            glGetQueryObjectuiv(query_.name(), GL_QUERY_RESULT_AVAILABLE, &ready);
        }
        if (!ready) {
            return std::nullopt;
        }
        waiting_ = false;
        GLuint64 nanoseconds = 0;
        glGetQueryObjectui64v(query_.name(), GL_QUERY_RESULT, &nanoseconds);
        return static_cast<double>(nanoseconds) / 1e6;
    }

private:
    Query query_ = Query::create();
    bool waiting_ = false;
};

} // namespace ageview::render::gl
