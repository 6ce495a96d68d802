#pragma once

#include "format/age_folder.h"
#include "format/records/modifiers.h"
#include "format/records/motion.h"
#include "format/records/scene_objects.h"
#include "scene/collider.h"
#include "scene/dialog.h"
#include "scene/effects.h"
#include "scene/light.h"
#include "scene/material.h"
#include "scene/region.h"
#include "scene/shadow.h"
#include "scene/sound.h"
#include "scene/span.h"
#include "scene/text/journal.h"
#include "scene/variables.h"
#include "scene/wiring.h"

namespace ageview::scene {

struct Page {
    enum class Use {
        None,
        Resources, ///< Only for the textures and materials that other pages refer to.
        Whole,
    };

    format::PageFile file;
    Use use = Use::None;
    std::optional<format::PageHeader> header; ///< Once it has been opened.
    VariableId variable;                      ///< Decides whether it is loaded.
    bool inWorld = true;                      ///< Otherwise it is seen only as a dialog.

    [[nodiscard]] std::string fileName() const { return utf8(file.path.filename()); }
};

struct Billboard {
    const format::ViewFaceModifier* settings;
    ObjectId target; ///< None: the viewer.
};

struct Follower {
    const format::FollowModifier* settings;
    ObjectId leader; ///< None: the viewer.
};

struct Object {
    Origin origin;
    ObjectId parent;
    std::vector<ObjectId> children;
    bool hasTransform = false; ///< Without one it is at the origin, and its spans keep their own matrices.
    mat4 localToParent{1};
    const format::TransformFilter* filter = nullptr;
    std::shared_ptr<const Billboard> billboard;
    std::shared_ptr<const Follower> follower;
    std::shared_ptr<const PathFollower> pathFollower;
    const format::WindBone* windBone = nullptr;
    WaterId buoyOn;
    bool moves = false; ///< Its place can depend on the time or the viewer.

    std::vector<SpanId> spans;
    std::vector<LightId> lights;
    std::vector<AnimationId> animations; ///< Those that it is the master of.
    std::vector<Driver>
        drivers; ///< In order of property; of several for one, the first counts until another is played.
    ColliderId collider;
    std::vector<SoundId> sounds;
};

/// The object that lists an armature.
struct Character {
    ObjectId object;
    std::vector<std::string> moves; ///< Animations that the game has for it, each in a page of its own; loaded or not.
};

struct FogEnvironment {
    Origin origin;
    format::Fog fog;
};

/// An age with its keys resolved and its indices checked: every id in it is none or valid, and nothing forms a cycle.
/// It never changes once loaded; what depends on time is in `world`.
struct Scene {
    std::string name;
    fs::path path; ///< What was opened.
    format::AgeFile description;
    format::Environment environment;
    Problems problems;
    std::shared_ptr<const Folder> soundFolder = std::make_shared<Folder>(); ///< The game's `sfx`.

    Table<Page> pages;
    /// Its pages are numbered as above. Pointers to records, anywhere in the scene, point into it or into the copies.
    std::shared_ptr<const format::Store> records;
    std::vector<std::shared_ptr<const std::any>> finiteCopies; ///< Of records that hold a NaN or an infinity.

    Table<Object> objects;
    std::vector<ObjectId> parentsFirst; ///< Every object, each after its parent.
    std::vector<ObjectId> spawnPoints;
    std::vector<format::TravelPoint> travelPoints; ///< Read only for an age that has no spawn point.
    Table<Origin> drawables;
    Table<Span> spans;
    Table<Material> materials;
    Table<Layer> layers;
    Table<Texture> textures;
    Table<Light> lights;
    Table<ShadowCaster> shadowCasters;
    std::vector<ShadowMaster> shadowMasters;
    Table<FogEnvironment> fogs;
    Table<SoftVolume> volumes;
    Table<VisRegion> visRegions;
    std::vector<Occluder> occluders;
    Table<Dialog> dialogs;
    std::map<ScriptId, Journal> journals; ///< By the script that opens each.

    Table<Clock> clocks;
    Table<Animation> animations;
    std::vector<Skin> skins;
    std::vector<Character> characters;
    std::vector<Emitter> emitters;
    Table<Water> waters;
    std::vector<Rings> rings;
    Table<const format::GrassShader*, format::GrassShader> grasses;
    bool hasWindBones = false;
    std::vector<Fade> fades;
    std::vector<SpanId> bubbleInteriors; ///< Of Myst V's linking bubbles.
    Table<Variable> variables;
    Table<Collider> colliders;
    Table<Ladder> ladders;
    Table<Sound> sounds;
    Wiring wiring;

    [[nodiscard]] const format::Page& stored(PageId page) const { return records->pages()[page.index]; }
    [[nodiscard]] Origin originOf(RecordId record) const;

    /// Whether anything in it can change with time.
    [[nodiscard]] bool animated() const;

    /// The length of its day.
    [[nodiscard]] double daySeconds() const { return std::max(std::floor(description.dayLengthHours * 3600.0), 1.0); }

    /// The object of that name, preferring one that has the same case and then one that has something to show.
    [[nodiscard]] ObjectId findObject(std::string_view objectName) const;

    /// By the name of its page, in any case.
    [[nodiscard]] Id<Dialog> findDialog(std::string_view pageName) const;
    /// Among those that have a file, in any case.
    [[nodiscard]] PageId findPage(std::string_view pageName) const;
    /// Whether a character has a move of that name, in any case.
    [[nodiscard]] bool offersMove(std::string_view moveName) const;
    /// Whether water or wind changes the picture, whatever the clocks do.
    [[nodiscard]] bool flows() const;

    /// The object and all its descendants, parents first.
    [[nodiscard]] std::vector<ObjectId> family(ObjectId root) const;
    [[nodiscard]] std::vector<SpanId> spansOfFamily(ObjectId root) const;

    /// The name of a span's object, or else of its drawable.
    [[nodiscard]] const std::string& nameOf(SpanId span) const;

    [[nodiscard]] Problem problem(Severity severity, ProblemKind kind, const Origin& about, std::string message) const;
    [[nodiscard]] Problem unreadableTexture(TextureId id, std::string_view cause) const;
};

} // namespace ageview::scene
