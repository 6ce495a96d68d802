#include "world/history.h"

namespace ageview::world {

History::History(std::vector<Event> events) {
    std::ranges::stable_sort(events, {}, &Event::seconds);
    for (Event& event : events) {
        add(std::move(event));
    }
}

std::size_t History::size() const {
    return chunks_.empty() ? 0 : (chunks_.size() - 1) * kChunk + chunks_.back()->size();
}

std::size_t History::countUpTo(Step step) const {
    const auto chunk =
        std::ranges::upper_bound(chunks_, step, {}, [](const auto& each) { return each->back().step(); });
    if (chunk == chunks_.end()) {
        return size();
    }
    return (chunk - chunks_.begin()) * kChunk +
           (std::ranges::upper_bound(**chunk, step, {}, &Event::step) - (*chunk)->begin());
}

std::size_t History::countShared(const History& other) const {
    const std::size_t most = std::min(size(), other.size());
    std::size_t count =
        std::min<std::size_t>((std::ranges::mismatch(chunks_, other.chunks_).in1 - chunks_.begin()) * kChunk, most);
    while (count < most && (*this)[count] == other[count]) {
        ++count;
    }
    return count;
}

std::vector<Event> History::eventsUpTo(Step step) const {
    std::vector<Event> events(countUpTo(step));
    for (std::size_t i = 0; i < events.size(); ++i) {
        events[i] = (*this)[i];
    }
    return events;
}

void History::add(Event event) {
    if (size() % kChunk == 0) {
        chunks_.push_back(std::make_shared<std::vector<Event>>());
    }
    const auto longer = std::make_shared<std::vector<Event>>(*chunks_.back());
    longer->push_back(std::move(event));
    chunks_.back() = longer;
}

void History::dropAfter(Step step) {
    const std::size_t count = countUpTo(step);
    chunks_.resize((count + kChunk - 1) / kChunk);
    if (size() > count) {
        const auto first = chunks_.back()->begin();
        chunks_.back() =
            std::make_shared<std::vector<Event>>(first, first + static_cast<std::ptrdiff_t>(count % kChunk));
    }
}

} // namespace ageview::world
