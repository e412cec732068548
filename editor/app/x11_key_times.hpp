// Keeps GLFW from losing keys under X11. To filter the copies that input methods make, it drops a press whose time, in
// milliseconds, equals that of the key's last press. A macro or a remote desktop can really press a key that fast.
#pragma once

namespace ledge::editor {

/// Gives each key press that comes from the X server a time of its own. An input method's copies do not come that way,
/// so they are still dropped. Call it once, after glfwInit(). On other systems it does nothing.
void keep_key_times_apart();

} // namespace ledge::editor
