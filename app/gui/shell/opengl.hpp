#pragma once

// All that differs between WebGL 2 and OpenGL 3.3, and between glad 2 and 0.1. Include this in
// place of their headers, and before GLFW's.

#ifdef FOURCORNER_GLAD_1
#include <glad/glad.h>
#elif defined(FOURCORNER_GLAD_2)
#include <glad/gl.h>
#else
#include <GLES3/gl3.h>
#endif

namespace fourcorner::gui {

#if defined(FOURCORNER_GLAD_1) || defined(FOURCORNER_GLAD_2)

inline constexpr const char* glsl_version = "#version 330 core";

/// `find` gives the address of an OpenGL function by its name.
inline bool load_opengl(void (*(*find)(const char*))()) {
#ifdef FOURCORNER_GLAD_1
    return gladLoadGLLoader(reinterpret_cast<GLADloadproc>(find)) != 0;
#else
    return gladLoadGL(find) != 0;
#endif
}

#else

inline constexpr const char* glsl_version = "#version 300 es";

#endif

} // namespace fourcorner::gui
