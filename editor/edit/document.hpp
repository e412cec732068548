// The open project with its history. Every change to a project goes through here.
#pragma once

#include "edit/kept_edits.hpp"
#include "edit/terrain/terrain_rules.hpp"
#include "model/cell_set.hpp"

namespace ledge::editor {

/// Where the designer was and what they had selected, which undo and redo bring back.
struct Focus {
    Id level; ///< None in the Tileset view.
    Id layer; ///< None outside the Level view.
    CellSet cells;
    std::vector<Id> entities;
    std::optional<std::size_t> waypoint;

    bool operator==(const Focus&) const = default;
};

class Document {
public:
    /// If an edit throws, the document stays as it was. Shared layers and derived cells are put right after each one.
    using Edit = std::function<void(Project&)>;

    struct Step {
        std::string label; ///< What the edit that led here did, such as "Paint".
        Project project;
        std::size_t bytes = 0; ///< Held by this step and not by the one before it.
        EditBase base;
        /// After a change on disk, `project` is worked out from this when the step is next shown.
        std::optional<Lazy<Project>> awaited;
        Shared<Focus> focus_before;
        Shared<Focus> focus_after;
    };

    static constexpr std::size_t default_history_bytes = std::size_t{512} << 20U;

    explicit Document(Project project = {}, std::size_t history_bytes = default_history_bytes);

    /// The project as it is shown, with the drag in progress. Copy it to keep it across an edit.
    [[nodiscard]] const Project& project() const { return draft_ ? draft_->project : committed(); }
    [[nodiscard]] const Project& committed() const { return steps_[position_].project; }

    /// Grows whenever project() may have changed.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }

    /// The same for committed(), and for whether it is saved.
    [[nodiscard]] std::uint64_t committed_revision() const { return committed_revision_; }

    /// Makes one undo step, or none if nothing changed. Successive edits that give the same non-zero `interaction`,
    /// such as the keystrokes in one field, share a step. A drag in progress is committed first.
    void apply(std::string label, const Edit& edit, std::uint64_t interaction = 0);

    /// The same for a project that other documents have made, and so put right already.
    void apply_settled(std::string label, Project project);

    /// The project as it would be after the edit.
    [[nodiscard]] Project preview(const Edit& edit) const { return edited(project(), edit); }
    /// Those of project().
    [[nodiscard]] std::shared_ptr<const TerrainRules> terrain_rules() const { return rules_for(project()); }

    /// Takes in an image that was painted on. Every snapshot gets it, the saved one included, so it is no undo step and
    /// no unsaved work.
    void repaint(const std::string& key, const Lazy<Image>& image);

    /// Makes the edit in the earlier steps too, for one that must stay because it follows a file.
    void amend_earlier_steps(const Edit& edit);

    /// A drag is begin, any number of updates, then commit or cancel.
    void begin(std::string label);
    /// Replaces what the drag has done so far.
    void update(const Edit& edit);
    /// Adds to what the drag has done so far.
    void extend(const Edit& edit);
    void commit();
    void cancel();
    [[nodiscard]] bool dragging() const { return draft_.has_value(); }

    [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] bool can_undo() const { return position_ > 0; }
    [[nodiscard]] bool can_redo() const { return position_ + 1 < steps_.size(); }
    void undo();
    void redo();
    void go_to(std::size_t position);

    /// It is the focus before the next step, and after a step that was made since the last call.
    void note_focus(Focus focus);

    /// If nothing is `saved`, all of it counts as unsaved work.
    void replace_history(std::vector<Step> steps, std::size_t position, std::optional<Project> saved);
    /// That of committed().
    [[nodiscard]] const EditBase& base() const { return steps_[position_].base; }

    /// The snapshot that is on disk; null for a project that has never been saved.
    [[nodiscard]] const Project* saved() const { return saved_ ? &*saved_ : nullptr; }
    void mark_saved(Project snapshot);
    /// True if closing now would drop work: the project differs from the one last saved, or else first opened, or
    /// there are kept edits, even if the files happen to hold the same for now.
    [[nodiscard]] bool modified() const { return modified_; }

private:
    [[nodiscard]] Project edited(const Project& before, const Edit& edit) const;
    [[nodiscard]] std::shared_ptr<const TerrainRules> rules_for(const Project& project) const;
    void push(Step step, std::uint64_t interaction);
    void trim_history();
    void note_change();

    std::vector<Step> steps_;
    std::size_t position_ = 0;
    std::size_t history_bytes_;
    std::optional<Step> draft_;
    std::uint64_t last_interaction_ = 0;
    Shared<Focus> focus_;
    bool step_is_new_ = false; ///< No focus has been noted since it was made.
    std::uint64_t revision_ = 0;
    std::uint64_t committed_revision_ = 0;
    Project opened_;
    std::optional<Project> saved_;
    ImageStore repainted_; ///< For the steps that are awaited.
    bool modified_ = false;
    mutable std::shared_ptr<const TerrainRules> rules_; ///< The last that were asked for.
};

} // namespace ledge::editor
