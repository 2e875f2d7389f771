#include "any_level.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    fourcorner::test::read_any_level("level.ldtk", {reinterpret_cast<const char*>(data), size});
    return 0;
}
