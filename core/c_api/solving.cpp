// The solver. The web page is built without it.
#include "handles.hpp"

#include "io/text.hpp"

#include <ledge/game_solver.hpp>

using namespace ledge;
using namespace ledge::c_api;

namespace {

template <class Item, class Describe>
Data list_of_each(const std::vector<Item>& items, Describe describe) {
    Data::Items list;
    for (const Item& item : items) {
        list.push_back(describe(item));
    }
    return list;
}

Data verdict_data(Verdict verdict) {
    return verdict_names[static_cast<std::size_t>(verdict)];
}

Data solution_data(const Runtime& runtime, const GameSolution& solution) {
    const auto name_of = [&](std::uint64_t level) { return runtime.world(detail::id_text(level)).parts().name; };
    const auto place = [&](std::uint64_t level, GridPlace cell, const Data::Members& more) {
        return Data(Data::Members{{"level", name_of(level)}, {"x", cell.x}, {"y", cell.y}}).with(more);
    };
    return Data::Members{
        {"verdict", verdict_data(solution.verdict)},
        {"ran_out", solution.ran_out},
        {"proof", solution.proof ? Data(format_replay(*solution.proof)) : Data()},
        {"ticks", solution.proof ? Data(static_cast<double>(solution.proof->ticks())) : Data()},
        {"steps",
         list_of_each(solution.steps,
                      [&](const GameStep& step) { return place(step.at.level, step.at.cell, {{"what", step.what}}); })},
        {"blockers", list_of_each(solution.blockers,
                                  [&](const Blocker& blocker) {
                                      return place(blocker.at.level, blocker.at.cell, {{"text", blocker.text}});
                                  })},
        {"mapped", solution.mapped},
        {"soft_locks", list_of_each(solution.soft_locks,
                                    [&](const SoftLock& lock) {
                                        return place(lock.level, lock.cell, {{"witness", format_replay(lock.run)}});
                                    })},
        {"levels", list_of_each(solution.levels, [&](const LevelReport& level) {
             return Data(Data::Members{
                 {"name", name_of(level.level)}, {"reached", level.reached}, {"verdict", verdict_data(level.verdict)}});
         })}};
}

} // namespace

const LedgeValue* ledge_solve(LedgeGame* game, const char* level, int32_t whole, int32_t most_ticks) {
    return on_game(game, [&](Runtime& runtime) {
        const std::string_view first =
            optional_text(level).empty() ? std::string_view(runtime.index()["first_level"].text()) : level;
        const GameOptions options{.goal_only = whole == 0,
                                  .max_steps = most_ticks > 0 ? most_ticks : default_solver_steps};
        const MovementOverrides abilities = *runtime.journey().state().progress->abilities;
        const auto empowered = [&](const World& world) {
            return abilities.empty() ? world : world.with_movement(with_overrides(world.movement(), abilities));
        };
        const LevelSource levels = [&, own = runtime.levels()](std::uint64_t id) {
            const std::optional<World> world = own(id);
            return world ? std::optional(empowered(*world)) : std::nullopt;
        };
        GameSolution solution = solve_game(empowered(runtime.world(first)), levels, options);
        if (solution.proof) {
            solution.proof->abilities = abilities;
        }
        for (SoftLock& lock : solution.soft_locks) {
            lock.run.abilities = abilities;
        }
        return solution_data(runtime, solution);
    });
}
