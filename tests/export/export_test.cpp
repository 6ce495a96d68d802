#include "base/output_file.h"
#include "export/file_names.h"
#include "export/textures.h"
#include "render/tiled_picture.h"
#include "support/document.h"
#include "support/pictures.h"
#include "support/process.h"
#include "support/sampler_age.h"

namespace ageview::test {
namespace {

using namespace author;
using testing::HasSubstr;

TEST(FileNames, AreSafeEverywhereAndNeverCollide) {
    exports::FileNames names;
    EXPECT_EQ(names.take("grass*0#2.hsm"), "grass_0_2.hsm");
    EXPECT_EQ(names.take("GRASS#0*2.hsm"), "GRASS_0_2.hsm-2");
    EXPECT_EQ(names.take("../../etc\\x:."), "_._.._etc_x__");
    EXPECT_EQ(names.take("Con.dds"), "_Con.dds");
    EXPECT_EQ(names.take(""), "_");
    EXPECT_EQ(names.take(std::string(999, 'a')).size(), 100U);
}

struct Textures : testing::Test {
    TempFolder folder;
    std::string age = samplerAge(Game::Moul).write(folder / "dat");
    scene::Scene scene = load(age);

    std::vector<format::Texels> facesOf(const char* name) {
        return std::ranges::find(scene.textures, name,
                                 [](const scene::Texture& texture) { return texture.origin.name; })
            ->readFaces();
    }
};

TEST_F(Textures, PngsEqualTheDecodedTextures) {
    EXPECT_THAT(runAgeview({"textures", age, "-o", folder / "out"}).output, HasSubstr("10 files"));
    for (const char* name : {"Checker", "Lightmap", "Disc", "Leaf"}) {
        EXPECT_TRUE(decodeImageFile(contentOf(folder / "out" / (name + std::string(".png"))), 999).pixels ==
                    facesOf(name)[0].image(0).pixels)
            << name;
    }
    EXPECT_TRUE(fs::exists(folder / "out/Cube_bottom.png"));
}

TEST_F(Textures, DdsFilesHoldTheStoredBlocksAndOpenInImageMagick) {
    ASSERT_EQ(runAgeview({"textures", age, "-o", folder / "out", "--format", "dds"}).status, 0);
    const auto disc =
        std::ranges::find(scene.textures, "Disc", [](const scene::Texture& texture) { return texture.origin.name; });
    const Bytes stored = disc->bitmap()->faces[0].texels.read();
    const Bytes file = contentOf(folder / "out/Disc.dds");
    EXPECT_EQ(file.size(), 128U + 256 + 64 + 16);
    EXPECT_TRUE(std::equal(file.begin() + 128, file.end(), stored.begin()));

    for (const char* name : {"Checker", "Lightmap", "Disc", "Leaf"}) {
        ASSERT_EQ(
            run({"convert", folder / "out" / (name + std::string(".dds")), "png32:" + utf8(folder / "theirs.png")})
                .status,
            0);
        EXPECT_EQ(shareDiffering(decodeImageFile(contentOf(folder / "theirs.png"), 999), facesOf(name)[0].image(0), 2),
                  0)
            << name;
    }
    EXPECT_THAT(run({"convert", folder / "out/Cube.dds", "info:"}).output, HasSubstr("[5] DDS 4x4"));
}

TEST_F(Textures, AFullDiskIsToldAndLeavesTheEarlierFileWhole) {
    writeFile(folder / "real.glb", asBytes("earlier"));
    fs::create_symlink("real.glb", folder / "out.glb");
    // Past this limit a write fails as it does on a full disk.
    Arguments command{"bash", "-c", "trap '' XFSZ; ulimit -f 4; exec \"$@\"", "-"};
    std::ranges::copy(ageviewCommand({"export", age, "-o", folder / "out.glb"}), std::back_inserter(command));
    const Outcome outcome = run(command);
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.errors, HasSubstr("cannot write"));
    EXPECT_EQ(textOf(folder / "out.glb"), "earlier");
    EXPECT_EQ(listFolder(folder.path()).size(), 3U) << "no temporary file is left";
}

TEST(TiledPicture, HasNoSeams) {
    const scene::Scene scene = sceneOf(samplerAge(Game::Moul));
    for (const bool orthographic : {false, true}) {
        const viewer::ViewRequest view{.size = {300, 170}, .orthographic = orthographic};
        const viewer::Document document = documentOf(scene, view);
        const world::Pose& pose = document.pose;
        render::Renderer renderer(scene, device());
        render::TiledPicture picture(view.size, 64);
        while (!picture.done()) {
            picture.drawNextTile(renderer, pose, document.camera, document.drawnWith());
        }
        EXPECT_LT(shareDiffering(picture.image(), renderView(scene, view), 6), 0.002);
    }
}

TEST_F(Textures, RenderGoesBeyondTheDriversLimit) {
    ASSERT_EQ(runAgeview({"render", age, "-o", folder / "wide.png", "--size", "20000x16", "--fov", "1"}).status, 0);
    EXPECT_EQ(decodeImageFile(contentOf(folder / "wide.png"), 1U << 20).size, Extent(20000, 16));
    EXPECT_EQ(runAgeview({"render", age, "-o", folder / "wide.png", "--size", "20000x20000"}).status, 2);
}

} // namespace
} // namespace ageview::test
