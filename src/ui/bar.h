#pragma once

#include "ui/actions.h"
#include "ui/widgets/controls.h"

namespace ageview::ui {

/// Lit while it is on, and with its key in the tooltip.
Button buttonFor(Workspace& workspace, ActionId id, std::string label = {});
void actionButton(Workspace& workspace, const Rect& rect, ActionId id, std::string label = {});

/// A row of buttons. Short of room it drops their labels, and then moves the last into a menu.
class Bar {
public:
    /// It is given the button's place, for a menu to hang from.
    using Press = std::function<void(Workspace&, const Rect&)>;

    Bar(Workspace& workspace, float buttonSize, float gap) : workspace_(workspace), size_(buttonSize), gap_(gap) {}

    /// The result lasts until the next is added.
    Button& add(Button button, Press press);
    Button& add(ActionId id, std::string label = {});
    /// The button's icon, a track that `draw` fills, and its label. Short of room it is a button that opens the track.
    void addSlider(Button button, Press draw, float trackWidth = 96);
    /// Puts a line before the next button, or this icon.
    void separate(Icon icon = Icon::None) { nextSeparator_ = icon; }

    /// Returns its width.
    float fit(float room);
    void draw(Rect row);
    /// On a plate of its own within `area`, at the corner or the middle that `pivot` gives. Returns the plate.
    Rect drawFloating(const char* name, const Rect& area, vec2 pivot, float padding, float rounding);

private:
    struct Item {
        Button button;
        Press press;
        std::optional<Icon> separator;
        float width = 0;
        Press drawTrack;
        float trackWidth = 0;
    };

    [[nodiscard]] float spaceBefore(const Item& item) const;
    [[nodiscard]] float width() const;
    void moveLastToMenu();
    void drawSlider(const Item& item, Rect rect);

    Workspace& workspace_;
    float size_;
    float gap_;
    std::optional<Icon> nextSeparator_;
    std::vector<Item> items_;
    std::vector<Item> overflow_;
};

} // namespace ageview::ui
