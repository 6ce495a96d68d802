#include "base/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <future>
#include <thread>
#include <vector>

namespace ageview {

void parallelFor(std::size_t count, const std::function<void(std::size_t)>& task) {
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto work = [&] {
        try {
            for (std::size_t i = next++; i < count && !failed; i = next++) {
                task(i);
            }
        } catch (...) {
            if (!failed.exchange(true)) {
                failure = std::current_exception();
            }
        }
    };

    std::vector<std::future<void>> helpers; // Each waits for its thread as it goes.
    for (std::size_t i = 1; i < std::min<std::size_t>(count, std::thread::hardware_concurrency()); ++i) {
        helpers.push_back(std::async(std::launch::async, work));
    }
    work();
    helpers.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace ageview
