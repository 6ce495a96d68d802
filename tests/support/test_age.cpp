#include "support/test_age.h"

#include "support/invariants.h"

namespace ageview::test {

format::Page readPage(Bytes bytes, const std::string& fileName) {
    format::Page page = format::openPage(format::DataFile::inMemory(std::move(bytes)), fileName);
    Progress progress;
    format::readRecords({&page, 1}, progress);
    return page;
}

scene::Scene load(const fs::path& path, const scene::LoadOptions& options) {
    scene::Scene scene = scene::loadScene(path, options);
    checkInvariants(scene);
    return scene;
}

scene::Scene sceneOf(const author::AgeBuilder& age) {
    std::vector<format::Page> records;
    for (const author::PageBuilder& page : age.pages()) {
        records.push_back(readPage(page.encode(), page.fileName()));
    }
    scene::StateDescriptions states;
    states.add({{records.front().header.age, 1, age.variables}});
    scene::Scene scene = scene::sceneFromPages(std::move(records), age.environment, states);
    checkInvariants(scene);
    return scene;
}

Key TestAge::paint(const vec3& color, format::LayerFlags flags, float opacity) {
    return main.material("Paint",
                         {{.flags = flags, .values = {.preshade = color, .runtime = vec3(0), .opacity = opacity}}});
}

Key TestAge::card(const std::string& name, const vec3& position, const Key& material, float side,
                  author::Ordering ordering) {
    Key object = main.object(name, author::translation(position));
    main.addMesh(object, author::card(vec2(side)), material, ordering);
    return object;
}

format::Icicle& TestAge::icicleOf(const Key& object) {
    const format::DrawInterface::Part& part = main.drawInterface(object).parts.front();
    auto& drawable = main.get<format::Drawable>(part.drawable);
    return drawable.icicles[drawable.spanGroups[part.group].indices.front()];
}

scene::SpanId spanNamed(const scene::Scene& scene, const std::string& name) {
    const scene::ObjectId object = scene.findObject(name);
    if (!object) {
        throw std::logic_error("no object is named " + name);
    }
    return scene.objects[object].spans.at(0);
}

std::vector<std::string> described(const Problems& problems) {
    std::vector<std::string> lines;
    for (const Problem& problem : problems) {
        lines.push_back(describe(problem));
    }
    return lines;
}

} // namespace ageview::test
