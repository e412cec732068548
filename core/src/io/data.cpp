#include <ledge/data.hpp>

#include <algorithm>

namespace ledge {
namespace {

const Data& no_data() {
    static const Data none;
    return none;
}

} // namespace

Data::Data(Items items) : value_(std::make_shared<const Items>(std::move(items))) {}

Data::Data(Members members) : value_(std::make_shared<const Members>(std::move(members))) {}

bool Data::boolean() const {
    const bool* const value = std::get_if<bool>(&value_);
    return value != nullptr && *value;
}

double Data::number() const {
    const double* const value = std::get_if<double>(&value_);
    return value != nullptr ? *value : 0;
}

const std::string& Data::text() const {
    static const std::string none;
    const std::string* const value = std::get_if<std::string>(&value_);
    return value != nullptr ? *value : none;
}

std::span<const Data> Data::items() const {
    const auto* const items = std::get_if<std::shared_ptr<const Items>>(&value_);
    return items != nullptr ? std::span<const Data>(**items) : std::span<const Data>();
}

std::span<const Data::Member> Data::members() const {
    const auto* const members = std::get_if<std::shared_ptr<const Members>>(&value_);
    return members != nullptr ? std::span<const Member>(**members) : std::span<const Member>();
}

const Data& Data::operator[](std::string_view key) const {
    for (const auto& [name, value] : members()) {
        if (name == key) {
            return value;
        }
    }
    return no_data();
}

const Data& Data::operator[](std::size_t index) const {
    return index < items().size() ? items()[index] : no_data();
}

Data Data::with(const Members& changes) const {
    Members result(members().begin(), members().end());
    for (const Member& change : changes) {
        std::erase_if(result, [&](const Member& member) { return member.first == change.first; });
        if (!change.second.is_null()) {
            result.push_back(change);
        }
    }
    return result;
}

} // namespace ledge
