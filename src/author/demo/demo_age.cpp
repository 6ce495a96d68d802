#include "author/demo/demo_age.h"

#include "author/demo/grotto.h"
#include "author/demo/island.h"
#include "base/output_file.h"

namespace ageview::author {
namespace {

constexpr std::string_view kRoute = R"({"version": 1, "age": "Demo", "seconds": 45, "stops": [
  {"name": "The jetty", "eye": [-16.6, -94, 8.5], "look_at": [0, 0, 20]},
  {"name": "The shore", "eye": [-52, -70, 12], "look_at": [-30, -20, 14]},
  {"name": "The beacon", "eye": [-70, -36, 24], "look_at": [0, 0, 30]},
  {"name": "The stairs", "eye": [-14, -46, 29], "look_at": [0, -10, 28]},
  {"name": "The terrace", "eye": [0, -28, 27], "look_at": [0, 0, 28]},
  {"name": "The door", "eye": [0, -17, 26.7], "look_at": [0, 0, 28], "do": ["0:set=doorClosed=0"]},
  {"name": "The orrery", "eye": [0, -10, 26.7], "look_at": [-2, 0, 28], "do": ["0:operate=Lever"]},
  {"name": "The hall", "eye": [6.5, -7, 33], "look_at": [-2, 0, 30]},
  {"name": "The telescope", "eye": [6, -4.5, 44], "look_at": [-1, 1, 43]}
]}
)";

} // namespace

void writeDemo(const fs::path& root) {
    demo::writeIsland(root / "dat");
    demo::writeGrotto(root / "dat");
    writeFile(root / "dat/Demo-route.json", asBytes(kRoute));
}

} // namespace ageview::author
