// The session's imports, which can be done again with other choices until they are finished.
#include "base/lists.hpp"
#include "edit/templates/templates.hpp"
#include "exchange/source_pictures.hpp"
#include "session/session.hpp"

namespace ledge::editor {

void Session::show_import(const ImportReport& report) {
    if (!report.levels.empty()) {
        workspace_.mode = Mode::level;
        workspace_.open_level(report.levels.front());
    }
    if (!report.levels.empty() && first_where(workspace_.level()->layers, [](const Layer& layer) {
                                      return static_cast<bool>(layer.rules.set);
                                  }) != nullptr) {
        workspace_.take_up_blocking();
    } else if (!report.tilesets.empty()) {
        workspace_.show_tileset(report.tilesets.front());
        workspace_.mode = report.levels.empty() ? Mode::tileset : Mode::level;
    }
}

Job::Work Session::import_work(const Reply<ImportReport>& reply, bool is_revision) {
    return [this, reply, is_revision, request = *import_](Progress& progress) -> Job::Completion {
        Project imported = request.base;
        const ImportReport report = import_files(request.files, imported, request.options, progress);
        return [this, reply, is_revision, request, imported, report] {
            const Id shown = workspace_.level_id();
            if (request.makes_project) {
                adopt(OpenedProject{imported}, {});
            } else {
                workspace_.document.apply("Import", [&](Project& project) { project = imported; }, request.interaction);
            }
            show_import(report);
            if (is_revision && imported.levels.contains(shown)) {
                workspace_.open_level(shown);
            }
            reply.succeed(report);
        };
    };
}

void Session::import(const std::vector<Path>& files, const Reply<ImportReport>& reply) {
    // The project is taken when the job's turn comes, so that several imports in a row add up.
    const auto prepare = [this, files, reply] {
        import_ = {.files = files,
                   .base = is_open_ ? workspace_.document.committed()
                                    : empty_project(project_name_for(files.front()), Template::platformer),
                   .options = {.project_folder = is_open_ ? folder().value_or(Path()) : Path(),
                               .guesses_view = !is_open_,
                               .skips_bad_maps = true,
                               .pictures = std::make_shared<SourcePictures>()},
                   .makes_project = !is_open_};
        return import_work(reply, false);
    };
    jobs_.add({"Importing", prepare, reply.on_failure, true});
}

void Session::revise_import(const std::function<void(ImportRequest&)>& change, const Reply<ImportReport>& reply) {
    const auto prepare = [this, change, reply] {
        if (!import_) {
            throw Error("There is no import to change.");
        }
        change(*import_);
        return import_work(reply, true);
    };
    jobs_.add({"Importing", prepare, reply.on_failure, true});
}

void Session::finish_import(bool keep) {
    jobs_.when_reached({}, [this, keep] {
        const std::optional<ImportRequest> request = std::exchange(import_, std::nullopt);
        if (keep || !request) {
            return;
        }
        if (request->makes_project) {
            adopt(std::nullopt, {});
        } else {
            workspace_.document.apply(
                "Import", [&](Project& project) { project = request->base; }, request->interaction);
        }
    });
}

} // namespace ledge::editor
