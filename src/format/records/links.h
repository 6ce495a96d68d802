// Links to other ages. Most parts are optional, and stored only if a flag before them says so.
#pragma once

#include "format/records/messages.h"

namespace ageview::format {

/// plAgeInfoStruct: which age, and which copy of it.
struct LinkedAge {
    enum Part : std::uint8_t {
        FileName = 0x1,
        InstanceName = 0x2,
        Guid = 0x4,
        UserName = 0x8,
        SequenceNumber = 0x10,
        Description = 0x20,
        Language = 0x40,
    };

    std::uint8_t parts = FileName; ///< Not in Myst V, where the link's own say which of the two names are stored.
    std::string fileName;
    std::string instanceName;
    Bytes guid;
    std::string userName;
    std::int32_t sequenceNumber = 0;
    std::string description;
    std::int32_t language = 0;
};

void layoutTextIf(auto& ar, bool present, Name name, std::string& text) {
    if (present) {
        ar.text16(name, text);
    }
}

void layout(auto& ar, LinkedAge& age) {
    ar.flags("parts", age.parts, "FileName InstanceName Guid UserName SequenceNumber Description Language");
    layoutTextIf(ar, age.parts & LinkedAge::FileName, "file_name", age.fileName);
    layoutTextIf(ar, age.parts & LinkedAge::InstanceName, "instance_name", age.instanceName);
    if (age.parts & LinkedAge::Guid) {
        ar.bulk("guid", age.guid, 16);
    }
    layoutTextIf(ar, age.parts & LinkedAge::UserName, "user_name", age.userName);
    if (age.parts & LinkedAge::SequenceNumber) {
        ar.field("sequence_number", age.sequenceNumber);
    }
    layoutTextIf(ar, age.parts & LinkedAge::Description, "description", age.description);
    if (age.parts & LinkedAge::Language) {
        ar.field("language", age.language);
    }
}

/// plSpawnPointInfo: where a link arrives.
struct LinkedSpawn {
    enum Part : std::uint32_t { Title = 0x1, ObjectName = 0x2, CameraStack = 0x4 };

    Bits parts = Title | ObjectName | CameraStack;
    std::string name;
    std::string title;
    std::string cameraStack;
};

void layout(auto& ar, LinkedSpawn& spawn) {
    ar.flags("parts", spawn.parts, "Title Name CameraStack");
    layoutTextIf(ar, spawn.parts.has(LinkedSpawn::Title), "title", spawn.title);
    layoutTextIf(ar, spawn.parts.has(LinkedSpawn::ObjectName), "name", spawn.name);
    layoutTextIf(ar, spawn.parts.has(LinkedSpawn::CameraStack), "camera_stack", spawn.cameraStack);
}

/// plLinkToAgeMsg
struct LinkMessage {
    enum Part : std::uint16_t {
        Age = 0x1,
        Rule = 0x2,
        OldestSpawn = 0x4,
        OldSpawn = 0x8,
        CustomerCare = 0x10,
        Spawn = 0x20,
        ParentAge = 0x40,
    };
    enum NewPart : std::uint32_t { NewFileName = 0x1, NewInstanceName = 0x2, NewSpawn = 0x4 };

    MessageHeader header;
    LinkedAge age;
    LinkedSpawn spawn;
    std::uint16_t parts = Age | Rule | Spawn;
    std::uint8_t mutes = 0;
    std::uint8_t rule = 0; ///< Picks the copy of the age that a server gives.
    std::string oldestSpawnName;
    std::uint8_t customerCare = 0;
    std::string parentAge;
    String arrivalAnimation;

    // Myst V's own.
    Bits newParts = NewFileName | NewSpawn;
    Bits effects;
    std::array<std::uint32_t, 4> unknownEffects{};
    std::uint8_t unknown = 0;

    [[nodiscard]] const std::string& spawnName() const { return spawn.name.empty() ? oldestSpawnName : spawn.name; }
};

void layoutUruLink(auto& ar, LinkMessage& link) {
    using enum LinkMessage::Part;
    ar.flags("mutes", link.mutes, "LinkOutSound LinkInSound");
    ar.flags("parts", link.parts, "Age Rule OldestSpawn OldSpawn CustomerCare Spawn ParentAge");
    if (link.parts & Age) {
        ar.field("age", link.age);
    }
    if (link.parts & Rule) {
        ar.choice("rule", link.rule, "Basic OriginalBook SubAgeBook OwnedBook VisitBook ChildAgeBook");
    }
    layoutTextIf(ar, link.parts & OldestSpawn, "oldest_spawn_name", link.oldestSpawnName);
    if (link.parts & OldSpawn) {
        ar.group("spawn", [&] {
            ar.text16("title", link.spawn.title);
            ar.text16("name", link.spawn.name);
        });
    } else if (link.parts & (Spawn | OldestSpawn)) { // The engine turns the one flag into the other as it reads.
        ar.field("spawn", link.spawn);
    }
    if (link.parts & CustomerCare) {
        ar.field("customer_care", link.customerCare);
    }
    layoutTextIf(ar, link.parts & ParentAge, "parent_age", link.parentAge);
    ar.field("arrival_animation", link.arrivalAnimation);
}

void layoutNewLink(auto& ar, LinkMessage& link) {
    using enum LinkMessage::NewPart;
    ar.flags("parts", link.newParts, "FileName InstanceName Spawn");
    ar.group("age", [&] {
        layoutTextIf(ar, link.newParts.has(NewFileName), "file_name", link.age.fileName);
        layoutTextIf(ar, link.newParts.has(NewInstanceName), "instance_name", link.age.instanceName);
    });
    if (link.newParts.has(NewSpawn)) {
        ar.field("spawn", link.spawn);
    }
    ar.flags("effects", link.effects, "ArrivalAnimation Unknown1 Unknown2 Unknown3 Unknown4");
    layoutTextIf(ar, link.effects.has(0x1), "arrival_animation", link.arrivalAnimation);
    constexpr std::array kNames{"unknown_1", "unknown_2", "unknown_3", "unknown_4"};
    for (std::size_t i = 0; i < kNames.size(); ++i) {
        if (link.effects.has(0x2 << i)) {
            ar.field(kNames[i], link.unknownEffects[i]);
        }
    }
    ar.field("unknown", link.unknown);
}

void layout(auto& ar, LinkMessage& link) {
    layout(ar, link.header);
    ar.newEngine() ? layoutNewLink(ar, link) : layoutUruLink(ar, link);
}

/// plLinkEffectsTriggerMsg: fades an avatar out or in.
struct LinkEffectMessage {
    MessageHeader header;
    std::int32_t invisibilityLevel = 0;
    Bool leavingAge;
    Key avatar;
    std::uint32_t flags = 0;
    Key arrivalAnimation;
};

void layout(auto& ar, LinkEffectMessage& message) {
    layout(ar, message.header);
    ar.field("invisibility_level", message.invisibilityLevel);
    ar.field("leaving_age", message.leavingAge);
    ar.field("avatar", message.avatar);
    ar.flags("flags", message.flags, "MuteSound");
    ar.field("arrival_animation", message.arrivalAnimation);
}

/// plPseudoLinkEffectMsg: looks like a link, but stays within the age.
struct PseudoLinkMessage {
    MessageHeader header;
    Key destination;
    Key avatar;
};

void layout(auto& ar, PseudoLinkMessage& message) {
    layout(ar, message.header);
    ar.field("destination", message.destination);
    ar.field("avatar", message.avatar);
}

} // namespace ageview::format
