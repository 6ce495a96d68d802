#include "format/records/responders.h"

#include "base/text.h"
#include "format/records/avatar_messages.h"
#include "format/records/client_messages.h"
#include "format/records/messages.h"
#include "scene/checks/checks.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

using format::AnimationMessage;
using format::CallbackMessage;
using format::SoundMessage;

/// A callback that a command asks for.
struct Request {
    int number = 0;
    bool endless = false;
    std::string obstacle; ///< Why it will not come; empty if it may.
};

class ResponderChecker {
public:
    ResponderChecker(const Scene& scene, RecordId id, const format::Responder& responder)
        : scene_(scene), id_(id), responder_(responder) {
        for (const format::Responder::State& state : responder.states) {
            for (const format::Responder::Command& command : state.commands) {
                for (const Request& request : requestsOf(command.message)) {
                    if (request.endless && request.obstacle.empty()) {
                        standing_[request.number] = "";
                    }
                }
            }
        }
    }

    /// Where the first state that cannot finish stops, and why. Empty if there is none.
    [[nodiscard]] std::string firstFault() const {
        for (std::size_t number = 0; number < responder_.states.size(); ++number) {
            if (const std::string fault = faultOf(responder_.states[number]); !fault.empty()) {
                return fmt::format("in state {}, {}", number, fault);
            }
        }
        return "";
    }

private:
    /// By callback. It is empty for one that may come.
    using Obstacles = std::map<int, std::string>;

    [[nodiscard]] std::string faultOf(const format::Responder::State& state) const {
        Obstacles obstacles = standing_;
        const auto obstacleTo = [&](int callback) {
            return obstacles.contains(callback) ? obstacles[callback] : "no earlier command asks for it";
        };
        for (std::size_t number = 0; number < state.commands.size(); ++number) {
            const auto& [message, waitsFor] = state.commands[number];
            if (message.type != format::Class::None && waitsFor != -1 && !obstacleTo(waitsFor).empty()) {
                return fmt::format("command {} waits for callback {}, but {}", number, waitsFor, obstacleTo(waitsFor));
            }
            for (const Request& request : requestsOf(message)) {
                if (!obstacleTo(request.number).empty()) {
                    obstacles[request.number] = request.obstacle;
                }
            }
        }
        for (int callback = 0; callback < state.callbackCount; ++callback) {
            if (!obstacleTo(callback).empty()) {
                return fmt::format("its end waits for callback {}, but {}", callback, obstacleTo(callback));
            }
        }
        return "";
    }

    [[nodiscard]] std::vector<Request> requestsOf(const format::Message& message) const {
        std::vector<Request> requests;
        const auto add = [&](const std::vector<format::Message>& callbacks, const std::string& obstacle) {
            for (const format::Message& each : callbacks) {
                if (const auto* callback = each.as<CallbackMessage>()) {
                    requests.push_back({callback->user, callback->repeats != 0,
                                        obstacle.empty() ? obstacleToReply(callback->header.receivers) : obstacle});
                }
            }
        };
        const std::string unregistered = "the command that holds it lacks AddCallbacks";
        if (const auto* timer = message.as<format::TimerMessage>()) {
            requests.push_back({timer->id, false, obstacleToReply(timer->header.receivers)});
        } else if (const auto* animation = message.as<AnimationMessage>()) {
            add(animation->callbacks, animation->commands.has(AnimationMessage::AddCallbacks)
                                          ? obstacleToDelivery(animation->header, animation->animation)
                                          : unregistered);
        } else if (const auto* sound = message.as<SoundMessage>()) {
            add(sound->callbacks,
                sound->commands.has(SoundMessage::AddCallbacks) ? obstacleToDelivery(sound->header, "") : unregistered);
        } else if (const auto* transition = message.as<format::TransitionMessage>()) {
            add(transition->callbacks, "");
        } else if (const auto* oneShot = message.as<format::OneShotMessage>()) {
            for (const format::OneShotMessage::Callback& callback : oneShot->callbacks) {
                const std::string obstacle = obstacleToDelivery(oneShot->header, "");
                requests.push_back(
                    {callback.user, false, obstacle.empty() ? obstacleToReply({callback.receiver}) : obstacle});
            }
        }
        return requests;
    }

    [[nodiscard]] RecordId find(const format::Key& key) const {
        return scene_.records->find(key, scene_.records->pageNumberOf(id_));
    }

    [[nodiscard]] std::string obstacleToReply(const format::Keys& receivers) const {
        const bool toUs = std::ranges::any_of(receivers, [&](const format::Key& key) { return find(key) == id_; });
        return toUs ? "" : "it is not addressed to this responder";
    }

    /// A receiver in a page that is not loaded gets the benefit of the doubt.
    [[nodiscard]] std::string obstacleToDelivery(const format::MessageHeader& header,
                                                 std::string_view animation) const {
        if ((header.flags & format::MessageHeader::kBroadcast) != 0) {
            return "";
        }
        std::string obstacle = "the command that asks for it has no receiver";
        for (const format::Key& key : header.receivers) {
            const RecordId receiver = find(key);
            const auto* master = receiver ? (*scene_.records)[receiver].as<format::AnimationMaster>() : nullptr;
            if (master && !mayPlay(*master, animation)) {
                obstacle = fmt::format("\"{}\" has no animation \"{}\"", toUtf8(key.name), toUtf8(animation));
            } else if (key && !receiver && isLoaded(key.location)) {
                obstacle = fmt::format("\"{}\", which should send it, does not exist", toUtf8(key.name));
            } else if (key) {
                return "";
            }
        }
        return obstacle;
    }

    [[nodiscard]] bool mayPlay(const format::AnimationMaster& master, std::string_view name) const {
        return std::ranges::any_of(master.animations, [&](const format::Key& key) {
            const RecordId id = find(key);
            const auto* animation = id ? (*scene_.records)[id].as<format::Animation>() : nullptr;
            return !animation || equalsIgnoringCase(animation->name, name.empty() ? "(Entire Animation)" : name);
        });
    }

    [[nodiscard]] bool isLoaded(const format::Location& location) const {
        return std::ranges::any_of(scene_.pages, [&](const Page& page) {
            return page.use == Page::Use::Whole && page.header && page.header->location.sequence == location.sequence;
        });
    }

    const Scene& scene_;
    RecordId id_;
    const format::Responder& responder_;
    Obstacles standing_; ///< Callbacks that repeat, and so may come during any state.
};

} // namespace

void checkResponders(Scene& scene) {
    forEachRecord<format::Responder>(
        scene, format::Class::plResponderModifier, [&](RecordId id, const format::Responder& responder) {
            if (const std::string fault = ResponderChecker(scene, id, responder).firstFault(); !fault.empty()) {
                scene.problems.push_back(scene.problem(Severity::Warning, ProblemKind::StuckResponder,
                                                       scene.originOf(id),
                                                       fault + ". In the game this responder will stop there, and "
                                                               "ignore every later trigger; remove the wait, "
                                                               "or mend the command that it waits for"));
            }
        });
}

} // namespace ageview::scene
