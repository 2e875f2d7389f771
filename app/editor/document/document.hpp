#pragma once

#include <editor/document/history.hpp>

namespace fourcorner::editor {

/// The obstacles that have changed since someone last asked.
struct Touched {
    /// The whole scene was replaced.
    bool all = false;
    /// May repeat, and may name obstacles that are now gone.
    std::vector<ObstacleId> ids{};
};

/// The open scene, its spatial index, its selection and its history. Only an edit changes the
/// scene, and an edit costs what it changes, whatever the scene's size.
class Document {
public:
    /// Starts afresh on `scene`, with no history, as saved.
    void reset(Scene scene);

    /// Its obstacles are indexed by id, and a deleted one leaves a hole: find them through
    /// `world()`. The paths of its backdrop and source are absolute.
    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] const Obstacle& obstacle(ObstacleId id) const { return scene_.obstacles[id]; }
    /// Every obstacle, in list order. O(n).
    [[nodiscard]] std::vector<ObstacleId> ids() const;
    /// A copy of the scene with no holes. O(n).
    [[nodiscard]] Scene snapshot() const;

    /// Grows whenever the scene changes.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] Touched take_touched();

    /// Makes an edit, as one step of the history, unless it changes nothing.
    void apply(Edit edit);
    /// Shows an edit in place of the last one previewed, which must have named the same parts. A
    /// drag previews many and commits one.
    void preview(Edit edit);
    void commit();
    void cancel();
    [[nodiscard]] bool previewing() const { return pending_.has_value(); }

    void undo();
    void redo();
    [[nodiscard]] const History& history() const { return history_; }

    [[nodiscard]] bool modified() const { return previewing() || !history_.at_saved(); }
    void mark_saved() { history_.mark_saved(); }
    void mark_unsaved() { history_.mark_unsaved(); }

    [[nodiscard]] const Selection& selection() const { return selection_; }
    void select(Selection selection);
    /// The smallest rectangle round the selected obstacles, if there are any.
    [[nodiscard]] std::optional<Rect> selection_extent() const;
    /// Whether every selected obstacle is the scene's own, and there is one.
    [[nodiscard]] bool selection_is_editable() const;

    /// The trip that the panels and the tools work on. There is one whenever the scene has any.
    [[nodiscard]] std::optional<std::size_t> current_trip() const;
    void set_current_trip(std::size_t index) { current_trip_ = index; }

    /// The first of `count` free ids in a row, after the scene's own obstacles and before the walls
    /// of a linked level, which move up if they must.
    [[nodiscard]] ObstacleId make_room(std::size_t count);
    /// Replaces the walls of a linked level, and the bounds if it gives them. That is the level's
    /// change and not the user's, so it is no step of the history.
    void relink(std::vector<Obstacle> walls, std::optional<Rect> bounds);
    [[nodiscard]] bool bounds_are_locked() const;

private:
    void swap_with(Edit& edit);
    void swap_slot(Slot& slot);
    void swap_trips(TripSplice& splice);
    [[nodiscard]] bool would_change(const Edit& edit) const;
    [[nodiscard]] std::vector<Obstacle> take_linked_walls();
    void put_linked_walls(std::vector<Obstacle> walls);
    void note_change();

    Scene scene_;
    World world_;
    History history_;
    /// The inverse of the edit being previewed.
    std::optional<Edit> pending_;
    Selection selection_;
    mutable std::optional<Rect> selection_extent_;
    std::size_t current_trip_ = 0;
    /// In a linked scene, where the level's walls begin. No step of the history names a later id.
    ObstacleId first_linked_ = 0;
    std::uint64_t revision_ = 0;
    Touched touched_{.all = true};
};

} // namespace fourcorner::editor
