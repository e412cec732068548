#include "platform/files.hpp"
#include "session/session_fixture.hpp"

namespace ledge::editor {
namespace {

struct SessionImports : OpenSession {
    std::filesystem::path map = scratch.path / "well.tmx";

    SessionImports() {
        write_file(map, R"(<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
            <objectgroup name="Things"><object id="1" type="Goo" width="16" height="16"/></objectgroup></map>)");
    }

    ImportReport import_map() {
        return answer_to<ImportReport>([&](const auto& reply) { session->import({map}, reply); });
    }

    void choose_hazard() {
        session->revise_import(
            [](ImportRequest& request) { request.options.choices.push_back(parse_choice("class:Goo=hazard")); }, {});
    }

    void finish(bool keep) {
        session->finish_import(keep);
        session->wait_until_idle();
    }
};

TEST_F(SessionImports, AnImportAndItsChoicesAreOneStep) {
    const Project before = project();
    const Id level = import_map().levels.at(0);
    choose_hazard();
    finish(true);
    EXPECT_TRUE(project().level(level).layers[0].entities[0].behaviour.flags.on.has(Flag::hazard));
    EXPECT_EQ(project().import_choices.size(), 1);
    document().undo();
    EXPECT_EQ(project(), before);
    EXPECT_FALSE(document().can_undo());
}

TEST_F(SessionImports, ACancelledImportLeavesNothing) {
    const Project before = project();
    import_map();
    choose_hazard();
    finish(false);
    EXPECT_EQ(project(), before);
    EXPECT_FALSE(document().modified());
    EXPECT_FALSE(document().can_undo());
}

TEST_F(SessionImports, ACopyOfTheProjectStillKnowsTheSources) {
    const Id level = import_map().levels.at(0);
    finish(true);
    paint({3, 3});
    const std::size_t steps = document().steps().size();
    session->save_as(scratch.path / "deeper" / "copy");
    session->wait_until_idle();
    EXPECT_FALSE(document().modified());
    EXPECT_EQ(document().steps().size(), steps);
    document().undo();
    EXPECT_EQ(project().levels.at(level).origin.file, "../../well.tmx");
    EXPECT_EQ(import_map().levels, std::vector{level});
}

TEST_F(SessionImports, ARefusedCopyLeavesTheSourcesAsTheyWere) {
    import_map();
    finish(true);
    const Project before = project();
    const std::filesystem::path other = scratch.path / "deeper" / "other";
    save_project(starter_project("Other", Template::platformer), other, nullptr, progress);
    EXPECT_NE(failure_of([&](const Reply<>& reply) { session->save_as(other, reply); }), "no failure");
    EXPECT_EQ(project(), before);
}

} // namespace
} // namespace ledge::editor
