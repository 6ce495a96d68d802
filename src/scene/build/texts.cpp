// Gives signs, text boxes and journals their texts.

#include "base/text.h"
#include "format/loc_file.h"
#include "format/records/gui_controls.h"
#include "scene/build/builder.h"
#include "scene/text/text_scripts.h"

#include <fmt/format.h>

namespace ageview::scene {
namespace {

/// The arguments come from the server, such as a neighbourhood's name.
std::string withoutArguments(std::string text) {
    for (const std::string_view mark : {"%1s", "%2s"}) {
        if (const std::size_t at = text.find(mark); at != std::string::npos) {
            text.erase(at, mark.size());
        }
    }
    return text;
}

std::optional<std::string> findText(Builder& builder, const RecordEntry& user, const std::string& name) {
    const std::optional<std::string> text =
        builder.game ? builder.game->texts().find(builder.scene.name, name) : std::nullopt;
    // Uru keeps Cyan's own texts inside its compiled scripts, and only those have paths.
    if (!text && (!isClassic(user.game()) || name.find('.') == std::string::npos)) {
        builder.report(Severity::Warning, ProblemKind::MissingText, user,
                       fmt::format("its text \"{}\" is in {}, so it stays blank", name,
                                   isClassic(user.game()) ? "no file of ageresources" : "none of the .loc files"));
    }
    constexpr std::size_t kCopies = 16; // As code points, and in parts.
    return text && builder.afford(kCopies * text->size(), user, "its text") ? text : std::nullopt;
}

Canvas* canvasOf(Builder& builder, TextureId id) {
    return id ? std::get_if<Canvas>(&builder.scene.textures[id].source) : nullptr;
}

void letter(Builder& builder, const RecordEntry& user, Canvas& canvas, SignRequest request) {
    Lettering& lettering = request.lettering;
    if (!builder.afford(2 * areaOf(lettering.size) * sizeof(Rgba), user, "its canvas")) {
        return;
    }
    if (!request.textName.empty()) {
        lettering.text = withoutArguments(findText(builder, user, request.textName).value_or(""));
    }
    constexpr std::size_t kMostBytes = 65'536;
    lettering.text = format::englishPartOf(lettering.text).substr(0, kMostBytes);
    if (builder.game && !lettering.text.empty()) {
        lettering.font = builder.game->texts().font(request.face, lettering.points, request.fontFlags);
    }
    canvas.lettering = std::move(lettering);
}

void letterSign(Builder& builder, const Script& script) {
    const format::ScriptParameter* map = script.stored->find(1, format::ScriptParameter::Kind::Key);
    if (!map || map->key.type != format::Class::plDynamicTextMap) {
        return;
    }
    const RecordEntry& item = builder.catalog[script.record];
    Canvas* canvas = canvasOf(builder, textureFor(builder, map->key, item));
    if (std::optional<SignRequest> request = canvas ? signOf(script, canvas->wholeSize()) : std::nullopt) {
        letter(builder, item, *canvas, std::move(*request));
    }
}

/// The engine remakes a text box's canvas at its size on the screen. We take a screen of 1024 by 768.
Extent sizeOnScreen(const Builder& builder, const Dialog& dialog, ObjectId object) {
    Box seen;
    for (const SpanId id : builder.scene.objects[object].spans) {
        const Span& span = builder.scene.spans[id];
        const mat4 toEye = dialog.worldToEye * span.placeAmong(builder.places);
        for (const vec3& corner : span.localBounds.corners()) {
            const vec3 point = transformPoint(toEye, corner);
            seen.add(point / std::max(-point.z, 1e-3F));
        }
    }
    return isFinite(seen.size()) ? Extent(glm::clamp(vec2(seen.size()) * 384.0F / dialog.slope() + 0.5F, 1.0F, 2048.0F))
                                 : Extent(1);
}

SignRequest requestOf(const format::GuiTextBox& box, const format::GuiDialog& dialog, Extent size) {
    constexpr int kMargin = 4;
    using Justify = Lettering::Justify;
    const format::GuiScheme& scheme = box.control.hasScheme ? box.control.scheme : dialog.scheme;
    const format::Bits& flags = box.control.modifier.flags;
    const std::uint32_t own = flags.words.size() > 1 ? flags.words[1] : 0;
    SignRequest request{{.size = size,
                         .background = scheme.background,
                         .text = toUtf8UpToNul(box.text),
                         .points = scheme.fontSize,
                         .color = scheme.text,
                         .intoAlpha = flags.has(format::GuiControl::kTransparent) && scheme.background.a == 0,
                         .corner = Extent(kMargin),
                         .box = size - 2 * kMargin,
                         .justify = own & 1   ? Justify::Center
                                    : own & 2 ? Justify::Right
                                              : Justify::Left},
                        "",
                        toUtf8(scheme.fontFace),
                        scheme.fontFlags & std::uint32_t{format::Font::Bold | format::Font::Italic}};
    try {
        request.textName = box.localized ? toUtf8(box.localizationPath.units) : "";
    } catch (const Error& error) {
        request.textName = error.what(); // It names no text, and the problem that says so gives the cause.
    }
    return request;
}

void letterTextBoxes(Builder& builder) {
    Scene& scene = builder.scene;
    builder.forEachModifier<format::GuiTextBox>(
        [&](ObjectId object, const RecordEntry& item, const format::GuiTextBox& box) {
            const auto dialog =
                std::ranges::find(scene.dialogs, item.page, [](const Dialog& each) { return each.origin.page; });
            const TextureId texture = textureFor(builder, box.control.canvas, item);
            if (dialog == scene.dialogs.end() || !canvasOf(builder, texture)) {
                return;
            }
            letter(builder, item, *canvasOf(builder, texture),
                   requestOf(box, *builder.catalog[dialog->origin.record].as<format::GuiDialog>(),
                             sizeOnScreen(builder, *dialog, object)));
            if (const LayerId layer = layerFor(builder, box.control.canvasLayer, item)) {
                scene.layers[layer].values.transform = mat4(1);
            }
        });
}

/// As in the engine, part of a name will do.
TextureId pictureNamed(const Scene& scene, const std::string& name) {
    TextureId found;
    for (const TextureId id : scene.textures.ids()) {
        const Texture& texture = scene.textures[id];
        if (texture.bitmap() && !name.empty() &&
            (found ? equalsIgnoringCase : containsIgnoringCase)(texture.origin.name, name)) {
            found = id;
        }
    }
    return found;
}

Journal journalOf(Builder& builder, const Script& script, const std::vector<std::string>& names) {
    std::string markup;
    for (const std::string& name : names) {
        markup += findText(builder, builder.catalog[script.record], name).value_or("");
    }
    Journal journal{names.front().substr(names.front().rfind('.') + 1), parseJournal(markup)};
    for (Journal::Part& part : journal.parts) {
        builder.progress.throwIfCancelled();
        part.texture = part.kind == Journal::Part::Kind::Picture ? pictureNamed(builder.scene, part.text) : TextureId();
    }
    return journal;
}

} // namespace

void buildTexts(Builder& builder) {
    Scene& scene = builder.scene;
    for (const ScriptId id : scene.wiring.scripts.ids()) {
        const Script& script = scene.wiring.scripts[id];
        letterSign(builder, script);
        if (const std::vector<std::string> names = journalTextsOf(script); !names.empty()) {
            scene.journals[id] = journalOf(builder, script, names);
        }
    }
    letterTextBoxes(builder);
    if (builder.game) {
        std::ranges::move(builder.game->texts().takeProblems(), std::back_inserter(scene.problems));
    }
}

} // namespace ageview::scene
