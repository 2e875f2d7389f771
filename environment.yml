# For systems without apt. See docs/installing.md.
name: fourcorner
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - pkg-config
  # Files and the command line
  - cpp-expected
  - fmt
  - nlohmann_json
  - pugixml
  - zlib
  - zstd
  - cli11
  # The editor
  - imgui
  - libvulkan-headers
  - glfw
  - glad
  - libpng
  - libjpeg-turbo
  - fonts-conda-forge
  # Tests
  - gtest
  - gmock
  - git
