// Dialogs, with the cameras, skins and pictures that they use.
#pragma once

#include "format/records/common.h"

namespace ageview::format {

/// plPostEffectMod: draws one scene node over the world, through a camera of its own.
struct PostEffect {
    Bits state;
    float hither = 1;
    float yon = 100;
    vec2 fovDegrees{45, 33.75F}; ///< Wide and high, as full angles.
    Key sceneNode;
    Transform worldToCamera; ///< Unless an object lists the effect. This camera looks along +Z.
    Modifier modifier;
};

void layout(auto& ar, PostEffect& effect) {
    layout(ar, effect.modifier);
    ar.flags("state", effect.state, "Enabled");
    ar.field("near", effect.hither);
    ar.field("far", effect.yon);
    ar.field("fov_degrees", effect.fovDegrees);
    ar.field("scene_node", effect.sceneNode);
    ar.transform("world_to_camera", "camera_to_world", effect.worldToCamera);
}

/// pfGUIColorScheme
struct GuiScheme {
    vec4 text{1};
    vec4 background{0, 0, 0, 1};
    vec4 selectedText{1};
    vec4 selectedBackground{0, 0, 1, 1};
    std::uint32_t transparent = 0;
    String fontFace;
    std::uint8_t fontSize = 10;
    std::uint8_t fontFlags = 0;
};

void layout(auto& ar, GuiScheme& scheme) {
    ar.color("text", scheme.text);
    ar.color("background", scheme.background);
    ar.color("selected_text", scheme.selectedText);
    ar.color("selected_background", scheme.selectedBackground);
    ar.choice("transparent", scheme.transparent, "False True");
    ar.field("font_face", scheme.fontFace);
    ar.field("font_size", scheme.fontSize);
    ar.flags("font_flags", scheme.fontFlags, "Bold Italic Shadowed");
}

/// pfGUICtrlProcWriteableObject: what a control or a menu item does.
struct GuiHandler {
    enum class Kind : std::uint32_t { None, ConsoleCommand, Script, CloseDialog };

    Kind kind = Kind::None;
    std::string command;
};

void layout(auto& ar, GuiHandler& handler) {
    ar.choice("kind", handler.kind, "None ConsoleCommand Script CloseDialog");
    if (handler.kind == GuiHandler::Kind::ConsoleCommand) {
        ar.text32("command", handler.command);
    }
}

/// pfGUIDialogMod
struct GuiDialog {
    std::string name; ///< Ends at the first NUL.
    Key postEffect;
    Keys controls;
    std::uint32_t tag = 0;
    Key receiver;
    std::uint32_t version = 0;
    GuiScheme scheme;
    Key sceneNode;
    Modifier modifier;
};

void layout(auto& ar, GuiDialog& dialog, Names flagNames = "Modal") {
    layout(ar, dialog.modifier, flagNames);
    ar.field("post_effect", dialog.postEffect);
    ar.chars("name", dialog.name, 128);
    ar.list("controls", dialog.controls);
    ar.field("tag", dialog.tag);
    ar.field("receiver", dialog.receiver);
    ar.field("version", dialog.version);
    ar.field("scheme", dialog.scheme);
    ar.field("scene_node", dialog.sceneNode);
}

/// pfGUIPopUpMenu
struct GuiMenu {
    struct Item {
        std::string name; ///< Ends at the first NUL.
        GuiHandler handler;
        Key submenu;
    };

    GuiDialog dialog;
    std::uint16_t margin = 4;
    std::vector<Item> items;
    Key skin;
    Key anchor;
    Key anchorDialog;
    std::uint8_t alignment = 3;
};

void layout(auto& ar, GuiMenu& menu) {
    layout(ar, menu.dialog, "Modal StayOpenAfterClick ModalOutsideMenus OpenSubmenusOnHover ScaleWithResolution");
    ar.field("margin", menu.margin);
    ar.list("items", menu.items, [&](GuiMenu::Item& item) {
        ar.chars("name", item.name, 256);
        ar.field("handler", item.handler);
        ar.field("submenu", item.submenu);
    });
    ar.field("skin", menu.skin);
    ar.field("anchor", menu.anchor);
    ar.field("anchor_dialog", menu.anchorDialog);
    ar.choice("alignment", menu.alignment, "UpLeft UpRight DownLeft DownRight");
}

/// pfGUISkin: the corners, edges and arrows of menus and lists.
struct GuiSkin {
    std::uint16_t itemMargin = 0;
    std::uint16_t borderMargin = 0;
    std::vector<glm::u16vec4> rectangles; ///< In the texture: x, y, width, height.
    Key texture;
};

void layout(auto& ar, GuiSkin& skin) {
    ar.field("item_margin", skin.itemMargin);
    ar.field("border_margin", skin.borderMargin);
    ar.list("rectangles", skin.rectangles);
    ar.field("texture", skin.texture);
}

/// plImageLibMod: bitmaps that scripts use, such as book covers and linking panels.
struct ImageLibrary {
    Keys bitmaps;
    Modifier modifier;
};

void layout(auto& ar, ImageLibrary& library) {
    layout(ar, library.modifier);
    ar.list("bitmaps", library.bitmaps);
}

} // namespace ageview::format
