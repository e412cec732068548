// What an export says of a game, a level, an entity or a tile, in the shape of its JSON.
#pragma once

#include <concepts>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ledge {

/// It never changes, so a copy is cheap. Asking it for what it is not gives 0, false, no text or a null Data, so that
/// lookups can be chained: `entity["fields"]["health"].number()`.
class Data {
public:
    enum class Kind : std::uint8_t { null, boolean, number, text, list, object };
    using Items = std::vector<Data>;
    using Member = std::pair<std::string, Data>;
    using Members = std::vector<Member>;

    // Each converts by itself, so that a Data is written like the JSON that it stands for.
    Data() = default;
    template <std::same_as<bool> Boolean>
    Data(Boolean value) : value_(value) {}
    Data(double value) : value_(value) {}
    Data(std::string value) : value_(std::move(value)) {}
    Data(std::string_view value) : value_(std::string(value)) {}
    Data(const char* value) : value_(std::string(value)) {}
    Data(Items items);
    Data(Members members);

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(value_.index()); }
    [[nodiscard]] bool is_null() const { return kind() == Kind::null; }
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] std::span<const Data> items() const;
    [[nodiscard]] std::span<const Member> members() const;

    [[nodiscard]] const Data& operator[](std::string_view key) const;
    [[nodiscard]] const Data& operator[](std::size_t index) const;

    /// This object with more members, which replace those of the same key. A null one only removes.
    [[nodiscard]] Data with(const Members& changes) const;

private:
    std::variant<std::monostate, bool, double, std::string, std::shared_ptr<const Items>,
                 std::shared_ptr<const Members>>
        value_;
};

} // namespace ledge
