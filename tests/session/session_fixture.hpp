// A session on a small project on disk, with the events that it has reported.
#pragma once

#include "session/session.hpp"
#include "storage/project_on_disk.hpp"

namespace ledge::editor {

struct OpenSession : ProjectOnDisk {
    std::vector<Event> events;
    std::optional<Session> session;

    OpenSession() {
        restart();
        session->open(folder);
        session->wait_until_idle();
        events.clear();
    }

    /// As after a crash: the project is not closed.
    void restart() {
        session.emplace(scratch.path / "state", [this](const Event& event) { events.push_back(event); });
    }

    Document& document() { return session->workspace().document; }
    const Project& project() { return document().project(); }
    [[nodiscard]] Project on_disk() const { return load_project(folder); }

    void paint(CellPoint place, Block block = Block::solid) {
        document().apply("Paint", [&](Project& edited) { edited = painted(edited, place, block); });
        session->poll();
    }

    void save() {
        session->save();
        session->wait_until_idle();
    }

    template <class Kind>
    [[nodiscard]] std::vector<Kind> reported() const {
        std::vector<Kind> found;
        for (const Event& event : events) {
            if (const Kind* wanted = std::get_if<Kind>(&event)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }

    /// Polls until `is_met`. Returns false if that takes too long.
    bool poll_until(const std::function<bool()>& is_met, std::chrono::milliseconds patience = std::chrono::minutes(1),
                    Activity activity = {}) {
        const auto deadline = std::chrono::steady_clock::now() + patience;
        while (!is_met() && std::chrono::steady_clock::now() < deadline) {
            std::this_thread::sleep_for(std::chrono::milliseconds(2));
            session->poll(activity);
        }
        return is_met();
    }

    template <class Kind>
    bool await() {
        return poll_until([this] { return !reported<Kind>().empty(); });
    }

    /// Waits for the reply to what `ask` asks of the session.
    template <class Value>
    Value answer_to(const std::function<void(const Reply<Value>&)>& ask) {
        std::optional<Value> answer;
        ask({[&](const Value& value) { answer = value; }});
        session->wait_until_idle();
        return answer.value();
    }

    std::vector<recovery::UnsavedWork> unsaved_work() {
        return answer_to<std::vector<recovery::UnsavedWork>>(
            [&](const auto& reply) { session->find_unsaved_work(reply); });
    }

    void crash_and_recover() {
        session->poll();
        restart();
        const std::vector<recovery::UnsavedWork> found = unsaved_work();
        ASSERT_EQ(found.size(), 1);
        session->recover(found[0]);
        session->wait_until_idle();
    }

    /// Waits for the cause of the failure of what `ask` asks.
    std::string failure_of(const std::function<void(const Reply<>&)>& ask) {
        std::string cause = "no failure";
        ask({{}, [&](const std::string& message) { cause = message; }});
        session->wait_until_idle();
        return cause;
    }
};

} // namespace ledge::editor
