// Runs the target that LEDGE_FUZZ_TARGET names, in the folder LEDGE_FUZZ_FOLDER. Without a target it lists them all.
// Time is counted on the processor, so that a busy machine neither shortens a run nor makes an input look slow.
#include "base/error.hpp"
#include "mutation.hpp"
#include "targets.hpp"

#include <fmt/core.h>
#include <ledge/error.hpp>
#include <sys/time.h>

#include <algorithm>
#include <csignal>
#include <ctime>
#include <fstream>
#include <sstream>

namespace ledge::editor::fuzz {
namespace {

constexpr int most_seconds_per_input = 20;

std::string environment_text(const char* name) {
    const char* const value = std::getenv(name); // NOLINT(concurrency-mt-unsafe)
    return value == nullptr ? "" : value;
}

const Target& chosen_target() {
    const std::string name = environment_text("LEDGE_FUZZ_TARGET");
    for (const Target& target : targets()) {
        if (target.name == name) {
            return target;
        }
    }
    for (const Target& target : targets()) {
        fmt::print("{}\n", target.name);
    }
    std::exit(name.empty() ? EXIT_SUCCESS : EXIT_FAILURE); // NOLINT(concurrency-mt-unsafe)
}

/// Whether the reader accepted the input.
bool run_input(std::string_view bytes) {
    static const Target& target = chosen_target();
    static const std::filesystem::path folder = environment_text("LEDGE_FUZZ_FOLDER");
    const itimerval limit{.it_value = {.tv_sec = most_seconds_per_input}};
    static_cast<void>(std::signal(SIGVTALRM, [](int) { std::abort(); }));
    setitimer(ITIMER_VIRTUAL, &limit, nullptr);
    try {
        target.run(bytes, folder);
    } catch (const Error&) {
        return false;
    } catch (const InputError&) {
        return false;
    }
    return true;
}

} // namespace
} // namespace ledge::editor::fuzz

#ifdef LEDGE_LIBFUZZER

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {
    ledge::editor::fuzz::chosen_target();
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most, unsigned seed) {
    const std::string text(data, data + size);
    if (seed % 3 == 0 || text.find('\0') != std::string::npos || text.find_first_of("{<") == std::string::npos) {
        return LLVMFuzzerMutate(data, size, most);
    }
    return ledge::editor::fuzz::mutated_text(text, seed).copy(reinterpret_cast<char*>(data), most);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const long seconds = std::atol(ledge::editor::fuzz::environment_text("LEDGE_FUZZ_SECONDS").c_str());
    ledge::editor::fuzz::run_input({reinterpret_cast<const char*>(data), size});
    if (seconds > 0 && std::clock() / CLOCKS_PER_SEC >= seconds) {
        // libFuzzer takes this as a request to print its figures and stop.
        std::raise(SIGUSR1);
    }
    return 0;
}

#else

int main(int count, char** arguments) {
    ledge::editor::fuzz::chosen_target();
    for (const char* const file : std::span(arguments, count).subspan(1)) {
        std::ostringstream bytes;
        bytes << std::ifstream(file, std::ios::binary).rdbuf();
        fmt::print("{} {}\n", ledge::editor::fuzz::run_input(bytes.str()) ? "accepted" : "refused", file);
    }
}

#endif
