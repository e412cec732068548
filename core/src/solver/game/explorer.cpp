#include "solver/game/explorer.hpp"

#include <atomic>

namespace ledge::detail::search {
namespace {

constexpr std::size_t most_graph_bytes = 400'000'000;
constexpr std::int64_t ticks_between_counts = 200'000;

/// The errands in one room, which share its graph and so go one after another.
struct Task {
    std::vector<const Errand*> errands;
    std::vector<std::shared_ptr<const Exploration>> results;
    std::int64_t ticks = 0;
    std::exception_ptr failure;
};

void perform(const Atlas& atlas, Task& task, Work& work) {
    RoomMemory& room = *task.errands.front()->room;
    for (const Errand* errand : task.errands) {
        const auto serves = [&](const auto& earlier) { return earlier->serves(*errand->place); };
        if (!errand->is_a_repeat && std::ranges::any_of(task.results, serves)) {
            continue;
        }
        if (!room.graph || room.graph->is_full()) {
            room.graph = std::make_unique<RoomGraph>();
        }
        Trials trials(atlas, atlas.level(errand->place->level), *room.graph, &room.footprints, work);
        task.results.push_back(
            std::make_shared<Exploration>(explore(trials, errand->place, *errand->inventory, errand->effort)));
    }
}

} // namespace

const Exploration* RoomMemory::find(const Place& place, bool must_be_mapped) const {
    const auto own = explorations.find(place.key);
    if (own != explorations.end() && (own->second->is_mapped || !must_be_mapped)) {
        return own->second.get();
    }
    const auto shared =
        std::ranges::find_if(explorations, [&](const auto& entry) { return entry.second->serves(place); });
    return shared != explorations.end() ? shared->second.get() : nullptr;
}

Explorer::Explorer(const Atlas& atlas, Findings& findings, const GameOptions& options)
    : atlas_(atlas),
      findings_(findings),
      options_(options),
      work_{CancelCheck(options.cancelled),
            std::min(options.max_steps, max_replay_ticks) * std::ssize(atlas.levels())} {
    std::set<std::uint64_t> keys;
    for (const Level& level : atlas.levels()) {
        keys.insert(level.key);
    }
    std::erase_if(findings.rooms, [&](const auto& entry) { return !keys.contains(entry.second.level_key); });
    std::erase_if(findings.fingerprints, [&](const auto& entry) { return atlas.find_level(entry.first) == nullptr; });
    for (auto& [context, room] : findings.rooms) {
        room.is_inherited = true;
        std::erase_if(room.explorations, [](const auto& entry) { return entry.second->ran_out; });
    }
}

RoomMemory& Explorer::room_for(const Level& level, const Inventory& inventory) {
    RoomMemory& room = findings_.rooms[context_of(atlas_, level, inventory)];
    room.level_key = level.key;
    return room;
}

void Explorer::run(std::span<const Errand> errands) {
    std::vector<Task> tasks;
    std::map<const RoomMemory*, std::size_t> positions;
    ++findings_.rounds;
    for (const Errand& errand : errands) {
        const std::size_t position = positions.try_emplace(errand.room, tasks.size()).first->second;
        tasks.resize(std::max(tasks.size(), position + 1));
        tasks[position].errands.push_back(&errand);
        errand.room->last_used = findings_.rounds;
        levels_reached_.insert(errand.place->level);
    }
    const std::int64_t allowance = std::min(options_.max_steps, work_.most_ticks - work_.ticks);
    std::atomic<bool> has_failed = false;
    const auto run_task = [&](std::size_t index) {
        Work work{CancelCheck(options_.cancelled), allowance};
        try {
            if (!has_failed) {
                perform(atlas_, tasks[index], work);
            }
        } catch (...) {
            tasks[index].failure = std::current_exception();
            has_failed = true;
        }
        tasks[index].ticks = work.ticks;
    };
    if (options_.parallel_for && tasks.size() > 1) {
        options_.parallel_for(tasks.size(), run_task);
    } else {
        for (std::size_t index = 0; index < tasks.size(); ++index) {
            run_task(index);
        }
    }
    for (Task& task : tasks) {
        work_.ticks += task.ticks;
        for (const std::shared_ptr<const Exploration>& result : task.results) {
            has_run_out_ = has_run_out_ || result->ran_out;
            replaced_.push_back(std::exchange(task.errands.front()->room->explorations[result->start->key], result));
        }
    }
    if (const auto failed = std::ranges::find_if(tasks, [](const Task& task) { return task.failure != nullptr; });
        failed != tasks.end()) {
        std::rethrow_exception(failed->failure);
    }
    if (work_.ticks >= next_count_) {
        next_count_ = work_.ticks + ticks_between_counts;
        spare_memory();
    }
    work_.cancel_check.poll(std::ssize(errands));
    if (options_.progress) {
        options_.progress({stage_, levels_reached_.size(), atlas_.levels().size(), work_.ticks});
    }
}

void Explorer::forget(RoomMemory& room) {
    for (const auto& [place, exploration] : room.explorations) {
        replaced_.push_back(exploration);
    }
    room = {.level_key = room.level_key};
}

void Explorer::spare_memory() {
    std::multimap<std::uint64_t, RoomMemory*> holders; // By their last use.
    std::size_t bytes = 0;
    for (auto& [context, room] : findings_.rooms) {
        if (room.graph) {
            holders.emplace(room.last_used, &room);
            bytes += room.graph->bytes();
        }
    }
    for (; bytes > most_graph_bytes && holders.size() > 1; holders.erase(holders.begin())) {
        std::unique_ptr<RoomGraph>& graph = holders.begin()->second->graph;
        bytes -= graph->bytes();
        graph.reset();
    }
}

} // namespace ledge::detail::search
