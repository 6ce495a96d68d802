// The pages of the manual that are made from the program.

#include "base/output_file.h"
#include "base/platform.h"
#include "base/text.h"
#include "support/process.h"
#include "ui/key_help.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <sstream>

namespace ageview::test {
namespace {

void expectManualPage(const char* name, const std::string& page) {
    const fs::path path = sourceFolder() / "docs" / name;
    if (platform::environment("AGEVIEW_UPDATE_DOCS")) {
        writeFile(path, asBytes(page));
    }
    EXPECT_EQ(textOf(path), page) << "scripts/update-docs rewrites it";
}

/// Each name with its description, from under a heading of a command's help.
std::vector<std::pair<std::string, std::string>> helpRows(Arguments command, const std::string& heading) {
    constexpr std::size_t kNameColumns = 30;
    command.emplace_back("--help");
    const std::string help = runAgeview(command).output;
    std::istringstream lines(help.substr(help.find(heading + ":\n") + heading.size() + 2));
    std::vector<std::pair<std::string, std::string>> rows;
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        if (line.starts_with("   ")) {
            rows.back() = {rows.back().first + rows.back().second, std::string(trim(line))};
        } else if (!line.starts_with("  -h,")) {
            rows.emplace_back(line.substr(0, kNameColumns), line.substr(std::min(kNameColumns, line.size())));
        }
    }
    for (auto& [name, description] : rows) {
        name = std::string(trim(name.substr(0, std::min(name.find(" Excludes:"), name.find(" REQUIRED")))));
    }
    return rows;
}

std::string optionRow(const std::string& name, const std::string& description) {
    std::string row = fmt::format("| `{}` | {} |\n", name, description);
    for (std::size_t bar = row.find('|', 1); bar < name.size() + 3; bar = row.find('|', bar + 2)) {
        row.insert(bar, "\\");
    }
    return row;
}

TEST(Manual, ItsTableOfKeysIsTheKeySheet) {
    std::string page = "# Keys\n\nF1 shows the same list in the window. Ctrl+K finds every command by its name.\n\n"
                       "| Group | Key | Does |\n|---|---|---|\n";
    for (const ui::KeyHelp& help : ui::keyHelp()) {
        page += fmt::format("| {} | {} | {} |\n", help.group, help.keys, help.effect);
    }
    expectManualPage("keys.md", page);
}

TEST(Manual, ItsTableOfOptionsIsTheHelp) {
    constexpr const char* kHead = "| Option | Does |\n|---|---|\n";
    auto view = helpRows({"render"}, "Options");
    std::erase_if(view, [bench = helpRows({"bench"}, "Options")](const auto& row) {
        return std::ranges::count(bench, row) == 0;
    });
    ASSERT_GT(view.size(), 20U);

    std::string page =
        fmt::format("# Options\n\n`--help` prints the same. Defaults are in brackets.\n\n## View options\n\n{}", kHead);
    for (const auto& [name, description] : view) {
        page += optionRow(name, description);
    }
    for (const auto& [command, summary] : helpRows({}, "Subcommands")) {
        auto rows = helpRows({std::string(trim(command))}, "Options");
        const bool takesView =
            std::ranges::all_of(view, [&](const auto& row) { return std::ranges::count(rows, row) > 0; });
        std::erase_if(rows, [&](const auto& row) { return takesView && std::ranges::count(view, row) > 0; });
        page += fmt::format("\n## {}\n\n{}.{}\n\n{}", command, summary,
                            takesView ? " It also takes the view options." : "", rows.empty() ? "" : kHead);
        for (const auto& [name, description] : rows) {
            page += optionRow(name, description);
        }
    }
    expectManualPage("options.md", page);
}

} // namespace
} // namespace ageview::test
