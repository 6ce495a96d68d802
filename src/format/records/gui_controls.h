// The controls of dialogs. Their meshes are ordinary scene objects.
#pragma once

#include "format/records/gui.h"

namespace ageview::format {

/// pfGUIControlMod: what every control starts with, and all of a click map, drag bar, draggable or edit box.
struct GuiControl {
    static constexpr std::uint32_t kTransparent = 1 << 3;
    static constexpr std::uint32_t kScalesText = 1 << 4;
    static constexpr std::uint32_t kHasProxy = 1 << 6;

    std::uint32_t tag = 0;
    Bool visible = true;
    GuiHandler handler;
    Bool hasCanvas;
    Key canvasLayer;
    Key canvas;
    Bool hasScheme; ///< Or else it uses its dialog's.
    GuiScheme scheme;
    std::vector<std::int32_t> sounds;
    Key proxy;
    Key skin;
    Modifier modifier;
};

/// Each class has flags of its own from bit 32.
inline Names controlFlagNames(Class type) {
    static const std::string kCommon = "WantsInterest InheritsHandler Intangible TransparentBackground "
                                       "ScaleTextWithResolution TakesSpecialKeys HasProxy BetterHitTesting";
    static const std::map<Class, std::string> kByClass{
        {Class::pfGUIClickMapCtrl, kCommon + " 32=ReportDragging ReportHovering"},
        {Class::pfGUIDraggableMod, kCommon + " 32=ReportDragging HideCursorWhileDragging SnapBackToStart"},
        {Class::pfGUIKnobCtrl,
         kCommon + " 32=ReverseValues LeftToRight MapToScreenRange TriggerOnMouseUp MapToAnimationRange"},
        {Class::pfGUIListBoxMod,
         kCommon + " 32=SingleSelect DragAndDrop DisableSelection DisableKeys ManyInRow ScrollLeftToRight "
                   "MousePassesThrough Tree HandsOffMultiSelect ForbidNoSelection"},
        {Class::pfGUIMenuItem, kCommon + " 32=DrawSubmenuArrow ReportHovers"},
        {Class::pfGUIProgressCtrl, kCommon + " 32=ReverseValues"},
        {Class::pfGUIRadioGroupCtrl, kCommon + " 32=AllowNoSelection"},
        {Class::pfGUITextBoxMod, kCommon + " 32=CenterJustify RightJustify"}};
    const auto found = kByClass.find(type);
    return (found == kByClass.end() ? kCommon : found->second).c_str();
}

void layout(auto& ar, GuiControl& control) {
    layout(ar, control.modifier, controlFlagNames(ar.type()));
    ar.field("tag", control.tag);
    ar.field("visible", control.visible);
    ar.field("handler", control.handler);
    ar.field("has_canvas", control.hasCanvas);
    if (control.hasCanvas) {
        ar.field("canvas_layer", control.canvasLayer);
        ar.field("canvas", control.canvas);
    }
    ar.optional("has_scheme", control.hasScheme, "scheme", control.scheme);
    ar.list8("sounds", control.sounds);
    if (control.modifier.flags.has(GuiControl::kHasProxy)) {
        ar.field("proxy", control.proxy);
    }
    ar.field("skin", control.skin);
}

/// An animation that shows a control's state.
struct GuiAnimation {
    Keys receivers;
    String name;
};

void layout(auto& ar, GuiAnimation& animation) {
    ar.list("receivers", animation.receivers);
    ar.field("name", animation.name);
}

/// pfGUIButtonMod, pfGUIMenuItem
struct GuiButton {
    GuiControl control;
    GuiAnimation pressAnimation;
    GuiAnimation hoverAnimation;
    std::uint32_t notifiesOn = 0;
    glm::uvec2 unknown{0};
    Key draggable;
};

void layout(auto& ar, GuiButton& button) {
    layout(ar, button.control);
    ar.field("press_animation", button.pressAnimation);
    ar.field("hover_animation", button.hoverAnimation);
    ar.choice("notifies_on", button.notifiesOn, "Up Down UpAndDown");
    if (ar.newEngine()) {
        ar.field("unknown", button.unknown);
    }
    ar.field("draggable", button.draggable);
}

/// pfGUICheckBoxCtrl
struct GuiCheckBox {
    GuiControl control;
    GuiAnimation animation;
    Bool checked;
};

void layout(auto& ar, GuiCheckBox& box) {
    layout(ar, box.control);
    ar.field("animation", box.animation);
    ar.field("checked", box.checked);
}

/// pfGUIRadioGroupCtrl
struct GuiRadioGroup {
    GuiControl control;
    Keys checkBoxes;
    std::int16_t checked = -1; ///< At first; -1: none.
};

void layout(auto& ar, GuiRadioGroup& group) {
    layout(ar, group.control);
    ar.list("check_boxes", group.checkBoxes);
    ar.field("checked", group.checked);
}

/// pfGUIListBoxMod, pfGUIMultiLineEditCtrl. Scripts give them their contents.
struct GuiScrolledBox {
    GuiControl control;
    Bool hasScrollControl;
    Key scrollControl;
};

void layout(auto& ar, GuiScrolledBox& box) {
    layout(ar, box.control);
    ar.optional("has_scroll_control", box.hasScrollControl, "scroll_control", box.scrollControl);
}

/// pfGUITextBoxMod
struct GuiTextBox {
    GuiControl control;
    std::string text; ///< UTF-8 or Latin-1.
    Bool localized;
    WideString localizationPath;
    bool withoutLocalization = false; ///< Only one source says that Myst V has it.
};

void layout(auto& ar, GuiTextBox& box) {
    layout(ar, box.control);
    ar.text32("text", box.text);
    ar.eitherIf(ar.newEngine(), "without_localization", box, box.withoutLocalization, [&] {
        if (!ar.classic() && !box.withoutLocalization) {
            ar.optional("localized", box.localized, "localization_path", box.localizationPath);
        }
    });
}

/// pfGUIDynDisplayCtrl: lets scripts reach canvases.
struct GuiDisplay {
    GuiControl control;
    Keys canvases;
    Keys layers;
    Keys materials;
    bool primeMaterials = false; ///< The sources disagree on whether Prime lists any.
};

void layout(auto& ar, GuiDisplay& display) {
    const bool prime = ar.game() == Game::Prime;
    layout(ar, display.control);
    ar.list("canvases", display.canvases);
    ar.list("layers", display.layers);
    ar.eitherIf(prime, "has_materials", display, display.primeMaterials, [&] {
        if (!prime || display.primeMaterials) {
            ar.list("materials", display.materials);
        }
    });
}

/// pfGUIKnobCtrl, pfGUIProgressCtrl, pfGUIUpDownPairMod: shows or sets a number.
struct GuiValueControl {
    struct Range {
        float min = 0;
        float max = 0;
        float step = 0;
    };

    GuiControl control;
    Range range;
    GuiAnimation animation;
    vec3 startPosition{0}; ///< Of a knob, at the ends of its animation.
    vec3 endPosition{0};
    glm::uvec4 unknownIntegers{0};
    vec4 unknownNumbers{0};
    Key upButton;
    Key downButton;
    Range pairRange; ///< Replaces the other.
};

void layout(auto& ar, GuiValueControl::Range& range) {
    ar.field("min", range.min);
    ar.field("max", range.max);
    ar.field("step", range.step);
}

void layout(auto& ar, GuiValueControl& value) {
    layout(ar, value.control);
    ar.field("range", value.range);
    if (ar.is(Class::pfGUIUpDownPairMod)) {
        ar.field("up_button", value.upButton);
        ar.field("down_button", value.downButton);
        return ar.field("pair_range", value.pairRange);
    }
    ar.field("animation", value.animation);
    if (ar.is(Class::pfGUIKnobCtrl)) {
        ar.field("start_position", value.startPosition);
        ar.field("end_position", value.endPosition);
        if (ar.newEngine()) {
            ar.field("unknown_integers", value.unknownIntegers);
            ar.field("unknown_numbers", value.unknownNumbers);
        }
    }
}

} // namespace ageview::format
