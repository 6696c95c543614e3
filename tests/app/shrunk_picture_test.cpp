#include "render/shrunk_picture.hpp"
#include "support/catch.hpp"

namespace updraft::test {
namespace {

TEST_CASE("A picture that is too wide for a texture is averaged down to the limit") {
    const Image stripes =
        raster_of(8193, 3, [](int x, int y) { return glm::u8vec4(x % 2 * 200, y, x < 4096 ? 0 : 255, 255); });
    const Image shrunk = render::shrunk_picture(stripes, 4096);
    REQUIRE(shrunk.width == 4096);
    REQUIRE(shrunk.height == 3);
    CHECK(shrunk.at(0, 0) == glm::u8vec4(100, 0, 0, 255));
    CHECK(shrunk.at(4000, 2) == glm::u8vec4(100, 2, 255, 255));
}

} // namespace

} // namespace updraft::test
