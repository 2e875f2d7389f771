#include <editor/levels/landmarks.hpp>

#include <editor/edits/scene_edits.hpp>

namespace fourcorner::editor {

std::span<const Landmark> shown_landmarks(const Editor& editor) {
    const bool shown = editor.preferences.layers.has(picture::Layer::landmarks);
    return std::span(editor.file.landmarks).first(shown ? editor.file.landmarks.size() : 0);
}

std::string landmark_name_at(const Editor& editor, Point point) {
    const auto found = std::ranges::find(editor.file.landmarks, point, &Landmark::centre);
    return found == editor.file.landmarks.end() ? "" : found->name;
}

void move_end_to(Editor& editor, TripEnd end, const Landmark& landmark) {
    const std::size_t index = editor.document.current_trip().value();
    Trip trip = editor.scene().trips[index];
    (end == TripEnd::start ? trip.start : trip.goal) = landmark.centre;
    editor.document.apply(
        set_trip(end == TripEnd::start ? "Move start" : "Move goal", index, std::move(trip)));
}

} // namespace fourcorner::editor
